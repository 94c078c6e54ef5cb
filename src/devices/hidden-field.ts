import type { Point } from '../math/geometry.js';
import { contentSize, layOver, OVERLAY_STYLE } from './css-geometry.js';
import { focusedNear } from './dom-tree.js';
import type { Page } from './page.js';

/** The field always holds this character, because a phone's keyboard reports no deletion from an empty field. */
const SENTINEL = '\u200b';
/** CSS pixels. iOS zooms in on a field whose font is smaller. */
const FONT_SIZE = 16;
const STYLE =
  'position:fixed;width:1px;height:1em;padding:0;border:0;opacity:0;pointer-events:none;resize:none;overflow:hidden;white-space:pre';

/** An invisible textarea. Only a real field gets an input method, the clipboard and the soft keyboard. */
export class HiddenField {
  readonly #field: HTMLTextAreaElement;
  #composing = false;
  #closing = false;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    const field = page.window.document.createElement('textarea');
    this.#field = field;
    const { signal, canvas } = page;
    field.style.cssText = `${STYLE};${OVERLAY_STYLE};font-size:${FONT_SIZE}px`;
    Object.assign(field, {
      value: SENTINEL,
      tabIndex: -1,
      spellcheck: false,
      autocapitalize: 'off',
      autocomplete: 'off',
    });
    field.setAttribute('autocorrect', 'off');
    page.addBesideCanvas(field);
    page.textField = field;

    const listen = <K extends keyof HTMLElementEventMap>(
      type: K,
      listener: (event: HTMLElementEventMap[K]) => void,
    ): void => field.addEventListener(type, listener, { signal });
    listen('compositionstart', () => {
      this.#composing = true;
    });
    listen('compositionupdate', ({ data, timeStamp }) => page.send({ type: 'composition', text: data }, timeStamp));
    listen('compositionend', ({ timeStamp }) => {
      this.#composing = false;
      if (this.#closing) return;
      page.send({ type: 'composition', text: '' }, timeStamp);
      this.#flush('', timeStamp);
    });
    listen('input', (event) => {
      if (!this.#composing) this.#flush((event as InputEvent).inputType, event.timeStamp);
    });
    // Arrow keys would move the caret to where nothing can be deleted.
    listen('keydown', () => this.#composing || this.#placeCaret());
    listen('blur', ({ timeStamp }) => {
      // When the whole window loses focus, the field gets it back by itself.
      if (!this.#closing && !this.isOpen) page.send({ type: 'keyboardClosed' }, timeStamp);
    });
    canvas.addEventListener('mousedown', (event) => this.isOpen && event.preventDefault(), { signal });
  }

  get isOpen(): boolean {
    return focusedNear(this.#field) === this.#field;
  }

  open(inputMode: string, label: string): void {
    Object.assign(this.#field, { inputMode, ariaLabel: label });
    if (this.isOpen) return;
    this.#field.focus({ preventScroll: true });
    this.#placeCaret();
  }

  /** An input method shows its candidates here. The point is a fraction of the canvas, from its top left. */
  moveTo({ x, y }: Point): void {
    const { canvas } = this.#page;
    const size = contentSize(canvas);
    if (size !== null) layOver(this.#field, canvas, { x: x * size.width, y: y * size.height - FONT_SIZE });
  }

  /** Gives up the focus, and drops whatever was being composed. */
  close(): void {
    this.#closing = true;
    this.#field.blur();
    this.#field.value = SENTINEL;
    this.#closing = this.#composing = false;
  }

  #placeCaret(): void {
    this.#field.setSelectionRange(SENTINEL.length, SENTINEL.length);
  }

  /** Sends the edit that the field's value shows. Some keyboards' key and input events do not say what was typed. */
  #flush(inputType: string | undefined, timestamp: number): void {
    const field = this.#field;
    const page = this.#page;
    const { value } = field;
    if (value === SENTINEL) return;
    field.value = SENTINEL;
    if (this.#closing || inputType?.startsWith('history')) return;
    if (value === '') page.send({ type: 'deleteBackward' }, timestamp);
    else page.send({ type: 'text', text: value.replace(SENTINEL, '') }, timestamp);
  }
}
