import type { Director } from '../core/director/director.js';
import { HitTest } from '../core/input/hit-test.js';
import type { InputDevice } from '../core/input/router.js';
import { ASLEEP } from '../core/tree/node-state.js';
import { HiddenField } from './hidden-field.js';
import { pageOf } from './page.js';
import type { TextInput } from './text-input.js';

/** Tracks which of a director's text inputs has the focus. In a browser, the hidden field is open while any has it. */
export class TextFocus implements InputDevice {
  /** The running inputs that a tap focuses. */
  readonly tappable = new Set<TextInput>();
  current: TextInput | null = null;
  readonly #field: HiddenField | null = null;
  #openedByTap = false;
  #handingOver = false;
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    director.input.$router.devices.push(this);
    const page = pageOf(director);
    if (page === null) return;
    this.#field = new HiddenField(page);
    // iOS shows its keyboard only from inside the tap's own event, which is a frame before the game hears of it.
    const openEarly = (event: MouseEvent): void => {
      const hitTest = new HitTest(page.toDesign(event));
      const tapped = [...this.tappable].find((input) => input.$isEnabled() && hitTest.hits(input.node.$state));
      if (tapped === undefined || tapped.node.$state.flags & ASLEEP || !director.input.$open) return;
      this.#field?.open(tapped.inputMode, tapped.label);
      this.#openedByTap = true;
    };
    page.canvas.addEventListener('click', openEarly, { signal: page.signal });
    page.polls.push(() => this.#syncField());
  }

  /** The field stays open from one input to the next, because iOS would not show its keyboard again. */
  give(input: TextInput): void {
    this.#handingOver = true;
    try {
      while (this.current !== null && this.current !== input) this.current.blur();
    } finally {
      this.#handingOver = false;
    }
    this.current = input;
    this.#place(input);
    this.#field?.open(input.inputMode, input.label);
  }

  release(wasComposing: boolean): void {
    this.current = null;
    if (wasComposing || !this.#handingOver) this.#field?.close();
  }

  /** Takes the focus from an input whose node was paused. It would otherwise swallow the pause menu's keys. */
  interrupt(): void {
    const { current } = this;
    if (current !== null && current.node.$state.flags & ASLEEP)
      this.#director.$stage.errorBoundary.call(() => current.blur(), undefined);
  }

  #syncField(): void {
    const field = this.#field;
    const { current } = this;
    if (current !== null) this.#place(current);
    // A tap opens the field early. If the input has no focus a frame later, another listener took that tap.
    else if (!this.#openedByTap && field?.isOpen) field.close();
    this.#openedByTap = false;
  }

  #place({ node }: TextInput): void {
    const { viewport } = this.#director;
    const { x, y } = viewport.toScreen(node.worldBounds());
    this.#field?.moveTo({ x: x / viewport.frameSize.width, y: y / viewport.frameSize.height });
  }
}
