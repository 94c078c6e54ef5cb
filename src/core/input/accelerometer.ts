import type { Point } from '../../math/geometry.js';
import type { Stage } from '../director/stage.js';
import { dispatch, notify } from './dispatch.js';
import type { Tilt, TiltStatus } from './events.js';
import { KeyTilt } from './key-tilt.js';
import type { Keyboard } from './keyboard.js';

const LEVEL: Tilt = /* @__PURE__ */ Object.freeze({ x: 0, y: 0, z: 0 });
/** Seconds. A reading after a longer silence stands for one frame, not for the silence. */
const LONGEST_GAP = 0.25;

/** Dispatches at most one reading a frame. Keys or a stick emulate tilt until the sensor's first reading arrives. */
export class Accelerometer {
  tilt = LEVEL;
  status: TiltStatus = 'off';
  /** A gamepad's stick, while it serves as tilt and is off centre. */
  stick: Point | null = null;
  /** The sensor's last reading, after any smoothing. Null until the first one arrives. */
  sensed: Tilt | null = null;
  /** Sets `sensed`, and returns what the game is told. */
  filter = ({ x, y, z }: Tilt, _dt: number): Tilt => {
    this.sensed = { x, y, z };
    return this.sensed;
  };
  readonly #keys = new KeyTilt();
  #stickWasUsed = false;
  #pending: (Tilt & { readonly time: number }) | null = null;
  #sinceLastReading = Number.POSITIVE_INFINITY;
  readonly #isDown: (code: string) => boolean;
  readonly #stage: Stage;

  constructor(stage: Stage, keyboard: Keyboard) {
    this.#stage = stage;
    this.#isDown = (code) => keyboard.held.has(code);
  }

  get #isEmulating(): boolean {
    return this.sensed === null && this.#stage.wants('accelerate');
  }

  usesKey(code: string): boolean {
    return this.#isEmulating && this.#keys.uses(code);
  }

  beginFrame(dt: number): void {
    this.#sinceLastReading += dt;
    if (this.#isEmulating) this.#keys.hold(dt);
  }

  pollKeys(): void {
    if (this.#isEmulating) this.#keys.poll(this.#isDown);
  }

  setStatus(status: TiltStatus, time: number): void {
    if (status === this.status) return;
    // When the sensor fails, the keys emulate tilt again.
    if (this.sensed !== null && (status === 'denied' || status === 'unavailable')) this.reset();
    this.status = status;
    notify(this.#stage, 'tiltStatus', { status, time });
  }

  read({ x, y, z }: Tilt, time: number): void {
    this.#pending = { x, y, z, time };
    if (this.#stage.wants('accelerate')) this.setStatus('active', time);
  }

  endFrame(frameDt: number, frameTime: number): void {
    this.pollKeys();
    const pending = this.#pending;
    // A sensor may be slower than the screen, so its reading also stands for the frames that had none.
    const dt = pending !== null && this.#sinceLastReading <= LONGEST_GAP ? this.#sinceLastReading : frameDt;
    const reading = pending !== null ? this.filter(pending, dt) : this.#isEmulating ? this.#emulate() : null;
    if (reading === null) return;
    this.#pending = null;
    this.#sinceLastReading = 0;
    this.tilt = Object.freeze(reading);
    dispatch(this.#stage, 'accelerate', { ...reading, time: pending?.time ?? frameTime, dt });
  }

  #emulate(): Tilt | null {
    const stickWasUsed = this.#stickWasUsed;
    const { stick } = this;
    const fromKeys = this.#keys.take();
    this.#stickWasUsed = stick !== null;
    return stick !== null ? { ...stick, z: 0 } : (fromKeys ?? (stickWasUsed ? LEVEL : null));
  }

  /** Called when the first `accelerate` listener is added, and when the last is removed. */
  reset(): void {
    this.tilt = LEVEL;
    this.status = 'off';
    this.#keys.reset();
    this.sensed = this.#pending = null;
    this.#stickWasUsed = false;
    this.#sinceLastReading = Number.POSITIVE_INFINITY;
  }
}
