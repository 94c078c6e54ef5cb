import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { GamepadService, type Pad, type PadButton } from '../core/input/gamepads.js';
import { TextFocus } from '../devices/text-focus.js';
import { isKey, isPadButton, leanOf } from './bindings.js';

const idOf = (pad: Pad, button: PadButton): string => `${pad.index} ${button}`;

/**
 * Reads the keys, buttons and sticks for one set of controls. A press that an earlier listener stopped, as a focused
 * widget does, or a key that goes down while text is being typed, does not count until it is pressed again.
 */
export class HeldInputs {
  padIndex: number | null = null;
  /** The held keys and buttons whose press reached the controls. */
  #reached = new Set<string>();
  #stops: (() => void)[] = [];
  readonly #director: Director;
  readonly #gamepads: GamepadService;

  constructor(director: Director) {
    this.#director = director;
    this.#gamepads = serviceOf(director, GamepadService);
  }

  get pads(): GamepadService['pads'] {
    const { pads } = this.#gamepads;
    return this.padIndex === null ? pads : pads.filter(({ index }) => index === this.padIndex);
  }

  /** Listens to just these bindings. Naming the keys also keeps them from scrolling the page. */
  listenTo(bindings: readonly string[]): void {
    const { input } = this.#director;
    for (const stop of this.#stops) stop();
    const keys = bindings.filter(isKey);
    this.#stops = [];
    if (keys.length > 0) this.#stops.push(input.on('keyDown', ({ code }) => this.#onKey(code), { keys }));
    if (bindings.some(isPadButton))
      this.#stops.push(input.on('buttonDown', ({ pad, button }) => this.#reached.add(idOf(pad, button))));
  }

  /** Lets everything that is held now count, although its press was not heard. */
  acceptAll(): void {
    this.#reached = new Set(this.#heldIds());
  }

  forgetReleased(): void {
    if (this.#reached.size > 0) this.#reached = new Set(this.#heldIds().filter((id) => this.#reached.has(id)));
  }

  /** From 0 to 1. */
  valueOf(binding: string): number {
    if (isKey(binding)) {
      const press = this.#director.input.$router.keyboard.held.get(binding);
      // A press during a transition was dispatched to nobody, so nobody took it.
      return Number(press !== undefined && (!press.heard || this.#reached.has(binding)));
    }
    return this.pads.reduce((most, pad) => {
      if (!isPadButton(binding)) return Math.max(most, leanOf(pad, binding));
      const isTaken = pad.held.get(binding) === true && !this.#reached.has(idOf(pad, binding));
      return isTaken ? most : Math.max(most, pad.pressure(binding));
    }, 0);
  }

  #onKey(code: string): void {
    if (serviceOf(this.#director, TextFocus).current === null) this.#reached.add(code);
  }

  #heldIds(): string[] {
    const buttons = this.#gamepads.pads.flatMap((pad) => [...pad.held.keys()].map((button) => idOf(pad, button)));
    return [...this.#director.input.$router.keyboard.held.keys(), ...buttons];
  }
}
