import type { Director } from '../core/director/director.js';
import type { GameInput } from '../core/input/game-input.js';
import { HitTest } from '../core/input/hit-test.js';
import type { InputDevice } from '../core/input/router.js';
import { ASLEEP } from '../core/tree/node-state.js';
import { EditingField, type FieldKind, type FieldState } from './editing-field.js';
import type { HiddenElement } from './hidden-element.js';
import { HiddenField } from './hidden-field.js';
import { type Page, pageOf } from './page.js';
import { rebaseEdit } from './rebase-edit.js';
import type { TextInput } from './text-input.js';

/** Tracks which of a director's text inputs has the focus. In a browser, the hidden field is open while any has it. */
export class TextFocus implements InputDevice {
  /** The running inputs that a tap focuses. */
  readonly tappable = new Set<TextInput>();
  current: TextInput | null = null;
  /** The page's hidden fields by their kind, each made when it is first needed. Null is a plain `TextInput`'s. */
  readonly #fields = new Map<FieldKind | null, HiddenElement>();
  /** The one that was opened last. */
  #field: HiddenElement | null = null;
  readonly #page: Page | null;
  /** What the page's field held at its last report. Reports that were sent before a change of focus still start from it. */
  #fieldState: FieldState | null = null;
  #openedFor: TextInput | null = null;
  #openedByTap = false;
  #handingOver = false;
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    director.input.$router.devices.push(this);
    const page = pageOf(director);
    this.#page = page;
    if (page === null) return;
    // iOS shows its keyboard only from inside the tap's own event, which is a frame before the game hears of it.
    const openEarly = (event: MouseEvent): void => {
      const hitTest = new HitTest(page.toDesign(event));
      const tapped = [...this.tappable].find((input) => input.$isEnabled() && hitTest.hits(input.node.$state));
      if (tapped === undefined || tapped.node.$state.flags & ASLEEP || !director.input.$open) return;
      if (tapped === this.current || this.current === null) this.#open(tapped);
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
    this.#fieldState ??= input.$fieldState;
    this.#open(input);
  }

  release(wasComposing: boolean): void {
    this.current = this.#openedFor = null;
    if (wasComposing || !this.#handingOver) this.#field?.close();
  }

  /** Takes the focus from an input whose node was paused. It would otherwise swallow the pause menu's keys. */
  interrupt(): void {
    const { current } = this;
    if (current !== null && current.node.$state.flags & ASLEEP)
      this.#director.$stage.errorBoundary.call(() => current.blur(), undefined);
  }

  handle(event: GameInput): void {
    const { current } = this;
    if (event.type !== 'edit' || current === null || !this.#director.input.$open) return;
    const own = current.$fieldState;
    const edit = { ...rebaseEdit(this.#fieldState ?? own, event, own), composition: event.composition };
    this.#fieldState = event;
    this.#director.$stage.errorBoundary.call(() => current.$takeEdit(edit), undefined);
  }

  endFrame(): void {
    const state = this.current?.$fieldState ?? null;
    this.#fieldState = state;
    if (state !== null && this.#field instanceof EditingField) this.#field.show(state);
  }

  #open(input: TextInput): void {
    const page = this.#page;
    if (page === null) return;
    const kind = input.$fieldKind;
    const field = this.#fields.get(kind) ?? (kind === null ? new HiddenField(page) : new EditingField(page, kind));
    const old = this.#field;
    const isNew = !field.isOpen || input !== this.#openedFor;
    this.#fields.set(kind, field);
    this.#field = field;
    this.#openedFor = input;
    this.#place(input);
    field.open(input.inputMode, input.label);
    if (old !== field) old?.close();
    if (isNew && field instanceof EditingField) field.startWith(input.$fieldState, input.maxLength);
  }

  #syncField(): void {
    const field = this.#field;
    const { current } = this;
    if (field instanceof EditingField) field.report();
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
