import { HiddenElement } from './hidden-element.js';
import type { Page } from './page.js';

/** The field always holds this character, because a phone's keyboard reports no deletion from an empty field. */
const SENTINEL = '\u200b';

/** The field of a plain `TextInput`. It holds no text, and passes on what is typed and deleted. */
export class HiddenField extends HiddenElement {
  #composing = false;

  constructor(page: Page) {
    super(page, 'textarea');
    this.reset();
    this.listen('compositionstart', () => {
      this.#composing = true;
    });
    this.listen('compositionupdate', ({ data, timeStamp }) =>
      page.send({ type: 'composition', text: data }, timeStamp),
    );
    this.listen('compositionend', ({ timeStamp }) => {
      this.#composing = false;
      if (this.isSilent) return;
      page.send({ type: 'composition', text: '' }, timeStamp);
      this.#flush('', timeStamp);
    });
    this.listen('input', (event) => {
      if (!this.#composing) this.#flush((event as InputEvent).inputType, event.timeStamp);
    });
    // Arrow keys would move the caret to where nothing can be deleted.
    this.listen('keydown', () => this.#composing || this.#placeCaret());
  }

  override open(inputMode: string, label: string): void {
    super.open(inputMode, label);
    if (!this.#composing) this.#placeCaret();
  }

  protected reset(): void {
    this.element.value = SENTINEL;
    this.#composing = false;
  }

  #placeCaret(): void {
    this.element.setSelectionRange(SENTINEL.length, SENTINEL.length);
  }

  /** Sends the edit that the field's value shows. Some keyboards' key and input events do not say what was typed. */
  #flush(inputType: string | undefined, timestamp: number): void {
    const { element, page } = this;
    const { value } = element;
    if (value === SENTINEL) return;
    element.value = SENTINEL;
    if (this.isSilent || inputType?.startsWith('history')) return;
    if (value === '') page.send({ type: 'deleteBackward' }, timestamp);
    else page.send({ type: 'text', text: value.replace(SENTINEL, '') }, timestamp);
  }
}
