import type { TiltStatus } from '../../core/input/events.js';
import { type MotionSensor, onGrid } from '../../devices/page.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import type { BrowserPage } from './browser-page.js';

/** m/s². */
const STANDARD_GRAVITY = 9.80665;
const TILT_GRID = 16384;
/** Milliseconds. A sensor that exists and has permission sends its first reading within this time. */
const LONGEST_SILENCE = 1000;

/** An iPad's user agent says Mac. Testing for `requestPermission` would not identify iOS, because Chrome has it too. */
function isAppleHandheld(): boolean {
  return (
    /iP(hone|ad|od)/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)
  );
}

/** Degrees anticlockwise from the position in which the sensor's axes are the screen's. */
function screenAngle(): number {
  // An iPad's sensor axes and `window.orientation` count from portrait, but its `screen.orientation` from landscape.
  return (isAppleHandheld() ? globalThis.orientation : undefined) ?? screen.orientation?.angle ?? 0;
}

/** Keeps the sensor on while the game listens. */
export function listenToMotion(page: BrowserPage): void {
  const sensor = globalThis.DeviceMotionEvent as MotionSensor | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;
  let answer: 'granted' | 'denied' | null = null;

  const report = (status: TiltStatus): void => {
    if (page.wants('accelerate')) page.send({ type: 'tiltStatus', status }, performance.now());
  };

  const onMotion = ({ accelerationIncludingGravity: force, timeStamp }: DeviceMotionEvent): void => {
    clearTimeout(silence);
    const readings = [force?.x, force?.y, force?.z];
    if (!readings.every(Number.isFinite)) {
      report(answer === 'denied' ? answer : 'unavailable');
      return;
    }
    // The standard gives the force that holds the device up. iOS gives gravity itself.
    const toGs = (isAppleHandheld() ? 1 : -1) / STANDARD_GRAVITY;
    const [x, y, z] = readings.map((value) => onGrid((value as number) * toGs, TILT_GRID));
    const [sin, cos] = [sinDegrees(screenAngle()), cosDegrees(screenAngle())];
    page.send({ type: 'accelerate', x: x * cos - y * sin + 0, y: x * sin + y * cos + 0, z }, timeStamp);
  };

  const sync = (): void => {
    clearTimeout(silence);
    removeEventListener('devicemotion', onMotion);
    if (!page.wants('accelerate')) return;
    if (sensor === undefined || answer === 'denied') {
      report(sensor === undefined ? 'unavailable' : 'denied');
      return;
    }
    report('waiting');
    addEventListener('devicemotion', onMotion);
    const mayAsk = sensor.requestPermission !== undefined && answer === null;
    silence = setTimeout(report, LONGEST_SILENCE, mayAsk ? 'needsPermission' : 'unavailable');
  };
  page.watchDemand(['accelerate'], sync);
  page.tiltPermissionObservers.add((granted) => {
    answer = granted ? 'granted' : 'denied';
    sync();
  });
}
