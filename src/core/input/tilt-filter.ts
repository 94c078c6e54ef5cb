import { checkFinite, checkNonNegative, checkObject } from '../../base/checks.js';
import type { Accelerometer } from './accelerometer.js';
import type { Tilt } from './events.js';

/** Settings for the real sensor's readings. They do not affect tilt from keys or a stick. */
export interface TiltSettings {
  /** Seconds over which readings are smoothed. About 0.1 takes the tremble out. Default 0. */
  smoothing: number;
  /** The reading that counts as lying flat, or null. Readings are turned so that it becomes (0, 0, −1). */
  neutral: Tilt | null;
  /** Makes the way the device is held now the neutral position. If no reading has come yet, the next one is used. */
  calibrate(): void;
}

/** A neutral position this close to face down has no single shortest turn to face up. */
const FACE_DOWN_TOLERANCE = 1e-6;

const lengthOf = ({ x, y, z }: Tilt): number => Math.sqrt(x * x + y * y + z * z);

/** Rodrigues' rotation, by the shortest turn that takes `neutral` to (0, 0, −1). */
function relativeTo(neutral: Tilt, { x, y, z }: Tilt): Tilt {
  const length = lengthOf(neutral);
  const cosine = -neutral.z / length;
  if (1 + cosine < FACE_DOWN_TOLERANCE) return { x, y: -y, z: -z };
  const axisX = -neutral.y / length;
  const axisY = neutral.x / length;
  const along = (axisX * x + axisY * y) / (1 + cosine);
  return {
    x: x * cosine + axisY * z + axisX * along,
    y: y * cosine - axisX * z + axisY * along,
    z: z * cosine + axisX * y - axisY * x,
  };
}

/** @internal */
export class TiltFilter implements TiltSettings {
  #smoothingTime = 0;
  #neutralTilt: Tilt | null = null;
  #calibrating = false;
  readonly #accelerometer: Accelerometer;

  constructor(accelerometer: Accelerometer) {
    this.#accelerometer = accelerometer;
    accelerometer.filter = (raw, dt) => this.#filter(raw, dt);
  }

  get smoothing(): number {
    return this.#smoothingTime;
  }
  set smoothing(value: number) {
    this.#smoothingTime = checkNonNegative('smoothing', value);
  }

  get neutral(): Tilt | null {
    return this.#neutralTilt;
  }
  set neutral(value: Tilt | null) {
    if (value !== null && !checkFinite('the length of neutral', lengthOf(checkObject('neutral', value)))) {
      throw new RangeError('neutral must not be (0, 0, 0)');
    }
    this.#neutralTilt = value && Object.freeze({ x: value.x, y: value.y, z: value.z });
    this.#calibrating = false;
  }

  calibrate(): void {
    const { sensed } = this.#accelerometer;
    this.#calibrating = true;
    if (sensed !== null && lengthOf(sensed) > 0) this.neutral = sensed;
  }

  #filter(raw: Tilt, dt: number): Tilt {
    const accelerometer = this.#accelerometer;
    const smoothingTime = this.#smoothingTime;
    const before = accelerometer.sensed ?? raw;
    const kept = smoothingTime === 0 ? 0 : smoothingTime / (smoothingTime + dt);
    const mix = (axis: keyof Tilt): number => raw[axis] + (before[axis] - raw[axis]) * kept;
    const smooth = { x: mix('x'), y: mix('y'), z: mix('z') };
    accelerometer.sensed = smooth;
    if (this.#calibrating) this.calibrate();
    return this.#neutralTilt === null ? smooth : relativeTo(this.#neutralTilt, smooth);
  }
}
