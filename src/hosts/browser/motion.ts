import type { TiltStatus } from '../../core/input/events.js';
import { styledTransformOf } from '../../devices/css-geometry.js';
import { type MotionSensor, onGrid } from '../../devices/page.js';
import type { Point } from '../../math/geometry.js';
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
function screenAngle(window: Window): number {
  // An iPad's sensor axes and `window.orientation` count from portrait, but its `screen.orientation` from landscape.
  return (isAppleHandheld() ? window.orientation : undefined) ?? window.screen.orientation?.angle ?? 0;
}

/** Turns a tilt to the axes of a canvas that CSS has turned or mirrored, as pages do to force landscape. */
function alongCanvas({ x, y }: Point, canvas: HTMLCanvasElement): Point {
  // The y of CSS points down, and the y of a tilt points up.
  const turned = styledTransformOf(canvas).applyInverse({ x, y: -y });
  const rescale = Math.hypot(x, y) / Math.hypot(turned.x, turned.y);
  if (!Number.isFinite(rescale)) return { x: 0, y: 0 };
  return { x: onGrid(turned.x * rescale, TILT_GRID), y: onGrid(-turned.y * rescale, TILT_GRID) };
}

/** Keeps the sensor on while the game listens. */
export function listenToMotion(page: BrowserPage): void {
  const { window, canvas } = page;
  const sensor = window.DeviceMotionEvent as MotionSensor | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;
  let answer: 'granted' | 'denied' | null = null;

  const report = (status: TiltStatus): void => {
    if (page.wants('accelerate')) page.send({ type: 'tiltStatus', status });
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
    const [sin, cos] = [sinDegrees(screenAngle(window)), cosDegrees(screenAngle(window))];
    const onScreen = { x: x * cos - y * sin, y: x * sin + y * cos };
    page.send({ type: 'accelerate', ...alongCanvas(onScreen, canvas), z }, timeStamp);
  };

  const sync = (): void => {
    clearTimeout(silence);
    window.removeEventListener('devicemotion', onMotion);
    if (!page.wants('accelerate')) return;
    if (sensor === undefined || answer === 'denied') {
      report(sensor === undefined ? 'unavailable' : 'denied');
      return;
    }
    report('waiting');
    window.addEventListener('devicemotion', onMotion);
    const mayAsk = sensor.requestPermission !== undefined && answer === null;
    silence = setTimeout(report, LONGEST_SILENCE, mayAsk ? 'needsPermission' : 'unavailable');
  };
  page.watchDemand(['accelerate'], sync);
  page.tiltPermissionObservers.add((granted) => {
    answer = granted ? 'granted' : 'denied';
    sync();
  });
}
