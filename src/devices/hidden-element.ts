import type { Point } from '../math/geometry.js';
import { contentSize, layOver, OVERLAY_STYLE } from './css-geometry.js';
import { focusedNear } from './dom-tree.js';
import type { Page } from './page.js';

/** CSS pixels. iOS zooms in on a field whose font is smaller. */
const FONT_SIZE = 16;
const STYLE =
  'position:fixed;width:1px;height:1em;padding:0;border:0;opacity:0;pointer-events:none;resize:none;overflow:hidden;white-space:pre';

/** An invisible field of the page. Only a real field gets an input method, the clipboard and the soft keyboard. */
export abstract class HiddenElement {
  protected readonly element: HTMLTextAreaElement | HTMLInputElement;
  /** The engine itself is changing the element, so its events are not the player's. */
  protected isSilent = false;

  constructor(
    protected readonly page: Page,
    tag: 'textarea' | 'input',
  ) {
    const element = page.window.document.createElement(tag);
    this.element = element;
    element.style.cssText = `${STYLE};${OVERLAY_STYLE};font-size:${FONT_SIZE}px`;
    Object.assign(element, {
      tabIndex: -1,
      spellcheck: false,
      autocapitalize: 'off',
      autocomplete: 'off',
      dir: 'auto',
    });
    element.setAttribute('autocorrect', 'off');
    page.addBesideCanvas(element);
    this.listen('blur', ({ timeStamp }) => {
      // When the whole window loses focus, the field gets it back by itself.
      if (!this.isSilent && !this.isOpen && page.textField === element)
        page.send({ type: 'keyboardClosed' }, timeStamp);
    });
    page.canvas.addEventListener('mousedown', (event) => this.isOpen && event.preventDefault(), {
      signal: page.signal,
    });
  }

  get isOpen(): boolean {
    return focusedNear(this.element) === this.element;
  }

  /** Takes the page's focus, if need be from another hidden field, so that a phone's keyboard stays up. */
  open(inputMode: string, label: string): void {
    Object.assign(this.element, { inputMode, ariaLabel: label });
    this.page.textField = this.element;
    if (!this.isOpen) this.element.focus({ preventScroll: true });
  }

  /** An input method shows its candidates here. The point is a fraction of the canvas, from its top left. */
  moveTo({ x, y }: Point): void {
    const { canvas } = this.page;
    const size = contentSize(canvas);
    if (size !== null) layOver(this.element, canvas, { x: x * size.width, y: y * size.height - FONT_SIZE });
  }

  /** Gives up the focus, and drops whatever was being composed. */
  close(): void {
    this.isSilent = true;
    this.element.blur();
    this.reset();
    this.isSilent = false;
  }

  protected abstract reset(): void;

  protected listen<K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void {
    (this.element as HTMLElement).addEventListener(type, listener, { signal: this.page.signal });
  }
}
