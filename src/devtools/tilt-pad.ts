import type { Director } from '../core/director/director.js';
import type { InputDevice } from '../core/input/router.js';
import { clamp, type Point } from '../math/geometry.js';
import { button, element } from './dom.js';

const FLAT: Point = { x: 0, y: 0 };
/** Tilt is rounded to this many parts of a g. */
const GRID = 100;
/** The change of tilt for each press of an arrow key, in g. */
const KEY_STEP = 0.1;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
  ArrowUp: { x: 0, y: 1 },
};

/** Stands in for the tilt sensor. It stays where it is left, so that a tilted game can be stepped. */
export class TiltPad implements InputDevice {
  readonly element: HTMLElement;
  #tilt = FLAT;
  /** `levelling`: the last reading has been sent, and the game has yet to hear it. */
  #state: 'off' | 'tilted' | 'levelling' = 'off';
  #hadRealSensor = false;
  readonly #knob = element('div', { class: 'knob' });
  readonly #pad = element('div', { class: 'pad', tabindex: '0', role: 'application', 'aria-label': 'Tilt pad' });
  readonly #figures = element('output', { class: 'dim' });
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    const pad = this.#pad;
    pad.title = 'Drag, or use the arrow keys';
    pad.append(this.#knob);
    pad.addEventListener('pointerdown', (event) => {
      pad.setPointerCapture(event.pointerId);
      this.#drag(event);
    });
    pad.addEventListener('pointermove', (event) => pad.hasPointerCapture(event.pointerId) && this.#drag(event));
    pad.addEventListener('keydown', (event) => this.#press(event));
    const level = button('Level', 'Lay the device flat, and give tilt back to the keys', () => this.level());
    this.element = element('div', { class: 'tilt' }, pad, this.#figures, level);
    this.#show();
  }

  level(): void {
    if (this.#state !== 'tilted') return;
    this.#tiltTo(FLAT);
    this.#state = 'levelling';
  }

  /** A real sensor reports continuously, so each frame queues a reading for the next. */
  endFrame(): void {
    if (this.#state === 'tilted') this.#send();
    if (this.#state !== 'levelling') return;
    this.#state = 'off';
    const { input } = this.#director;
    // Keys and gamepad sticks go back to simulating tilt only once the sensor is reported as unavailable.
    if (!this.#hadRealSensor) input.push({ type: 'tiltStatus', status: 'unavailable' });
    // Removal is deferred, because the router is iterating over its devices.
    queueMicrotask(() => this.#leave());
  }

  #leave(): void {
    const { devices } = this.#director.input.$router;
    if (this.#state === 'off' && devices.includes(this)) devices.splice(devices.indexOf(this), 1);
  }

  #drag({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = this.#pad.getBoundingClientRect();
    this.#tiltTo({ x: (2 * (clientX - left)) / width - 1, y: 1 - (2 * (clientY - top)) / height });
  }

  #press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow === undefined) return;
    event.preventDefault();
    this.#tiltTo({ x: this.#tilt.x + arrow.x * KEY_STEP, y: this.#tilt.y + arrow.y * KEY_STEP });
  }

  #tiltTo({ x, y }: Point): void {
    const { input } = this.#director;
    const onGrid = (value: number): number => Math.round((value / Math.max(1, Math.hypot(x, y))) * GRID) / GRID + 0;
    if (this.#state === 'off') this.#hadRealSensor = input.tiltStatus === 'active';
    if (!input.$router.devices.includes(this)) input.$router.devices.push(this);
    this.#state = 'tilted';
    this.#tilt = { x: onGrid(x), y: onGrid(y) };
    this.#send();
    this.#show();
  }

  #send(): void {
    const { x, y } = this.#tilt;
    // Gravity is 1 g however the device is held.
    const z = -Math.round(Math.sqrt(clamp(1 - x * x - y * y, 0, 1)) * GRID) / GRID + 0;
    this.#director.input.push({ type: 'accelerate', x, y, z });
  }

  #show(): void {
    const { x, y } = this.#tilt;
    Object.assign(this.#knob.style, { left: `${50 + 50 * x}%`, top: `${50 - 50 * y}%` });
    this.#figures.textContent = `x ${x.toFixed(2)}  y ${y.toFixed(2)}`;
  }
}
