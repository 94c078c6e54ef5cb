import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { TiltFilter, type TiltSettings } from '../core/input/tilt-filter.js';
import { type MotionSensor, type Page, pageOf } from './page.js';

export interface TiltSensor extends TiltSettings {
  /** Asks the player, where the browser demands it: at once if a tap allows that, and otherwise on the next tap. */
  requestPermission(): void;
}

class SensorService extends TiltFilter implements TiltSensor {
  readonly #page: Page | null;

  constructor(director: Director) {
    super(director.input.$router.accelerometer);
    this.#page = pageOf(director);
  }

  readonly requestPermission = (): void => {
    const page = this.#page;
    if (page === null) return;
    (page.window.DeviceMotionEvent as MotionSensor | undefined)?.requestPermission?.().then(
      (state) => page.setTiltPermission(state === 'granted'),
      // The browser refuses to prompt outside a user gesture, so the next click asks again.
      () => page.canvas.addEventListener('click', this.requestPermission, { signal: page.signal, once: true }),
    );
  };
}

/** The settings of a director's accelerometer. Every call returns the same object. */
export function tiltSensor(director: Director): TiltSensor {
  return serviceOf(director, SensorService);
}
