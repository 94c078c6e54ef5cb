import type { Director } from '../core/director/director.js';
import { Signal } from '../core/tree/signal.js';

// Hysteresis, as for a gamepad's own buttons: a stick that rests near one threshold does not press over and over.
const PRESSED_ABOVE = 0.5;
const RELEASED_BELOW = 0.4;

/** One named button: whether it is down, and the signals that say so. */
export class ButtonState {
  readonly pressed = new Signal<number>();
  readonly released = new Signal<number>();
  /** The values at which on-screen controls hold the button. */
  readonly driven = new Map<object, number>();
  isDown = false;
  /** Whether the button went down in a way that counts as a press. */
  #isPress = false;
  #hasAnnouncedPress = false;

  /** Runs no game code, so that listeners later find every button up to date. */
  update(value: number, mayPress: boolean): void {
    const wasDown = this.isDown;
    this.isDown = wasDown ? value >= RELEASED_BELOW : value > PRESSED_ABOVE;
    if (this.isDown !== wasDown) this.#isPress = this.isDown && mayPress;
  }

  announce({ $stage }: Director, time: number): void {
    if (this.#isPress === this.#hasAnnouncedPress) return;
    this.#hasAnnouncedPress = this.#isPress;
    const signal = this.#isPress ? this.pressed : this.released;
    $stage.errorBoundary.call(() => signal.emit(time), undefined);
  }
}
