import { HiddenElement } from './hidden-element.js';
import type { Page } from './page.js';

/** A text and its selection, in UTF-16 units. `anchor` is the end of the selection at which the caret is not. */
export interface FieldState {
  readonly text: string;
  readonly anchor: number;
  readonly caret: number;
}

export type FieldKind = 'line' | 'lines' | 'password';

/** The browser cannot know where the game wraps its lines, so in a text of several lines the game moves the caret for these. */
const BY_LAYOUT = ['Home', 'End'];
const NATIVE_KEYS = ['ArrowLeft', 'ArrowRight', 'Delete', 'Insert', 'Undo', 'Redo', ...BY_LAYOUT];
const VERTICAL_KEYS = ['ArrowUp', 'ArrowDown'];

/**
 * An invisible field that holds a `TextField`'s whole text. The browser edits it with its own shortcuts, clipboard, undo
 * and input methods, and each result goes to the game as an `edit` event.
 */
export class EditingField extends HiddenElement {
  /** An input method's text, and where it starts. Null while nothing is being composed. */
  #composed: { start: number; text: string } | null = null;
  /** The last state that the field and the game agreed on or that was sent, as JSON. */
  #known = '';
  /** Events that were sent and that the game has not had yet. Its state is behind the field's while there are any. */
  #unheard = 0;

  constructor(page: Page, kind: FieldKind) {
    super(page, kind === 'lines' ? 'textarea' : 'input');
    const { element } = this;
    if (kind === 'password') element.setAttribute('type', 'password');
    this.listen('compositionstart', () => {
      this.#composed = { start: element.selectionStart ?? 0, text: '' };
    });
    this.listen('compositionupdate', ({ data }) => {
      if (this.#composed !== null) this.#composed.text = data;
    });
    this.listen('compositionend', ({ timeStamp }) => {
      this.#composed = null;
      this.report(timeStamp);
    });
    this.listen('input', ({ timeStamp }) => {
      this.#findComposition();
      this.report(timeStamp);
    });
    this.listen('keydown', (event) => {
      // A key's own effect comes later, but that of the key before it must not be overtaken.
      this.report(event.timeStamp);
      if (event.isComposing) return;
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
      const isByLayout = kind === 'lines' && BY_LAYOUT.includes(event.key);
      const isForGame = isPlain && (VERTICAL_KEYS.includes(event.key) || isByLayout);
      if (isForGame || (event.key === 'Enter' && kind !== 'lines')) event.preventDefault();
      if (event.key === 'Enter' && kind !== 'lines') page.send({ type: 'text', text: '\n' }, event.timeStamp);
      if (!isForGame && [...NATIVE_KEYS, ...VERTICAL_KEYS].includes(event.key)) page.editingKeys.add(event);
    });
  }

  /** Sends the field's state if it is new. Moves of the caret have no event that every browser fires, so call it each frame. */
  report(timestamp?: number): void {
    if (this.isClosing || !this.isOpen) return;
    const { value, selectionStart, selectionEnd, selectionDirection } = this.element;
    const ends = [selectionStart ?? 0, selectionEnd ?? 0];
    const [anchor, caret] = selectionDirection === 'backward' ? ends.reverse() : ends;
    const { start = 0, text: composition = '' } = this.#composed ?? {};
    const text = value.slice(0, start) + value.slice(start + composition.length);
    const state = composition === '' ? { text, anchor, caret } : { text, anchor: start, caret: start, composition };
    if (JSON.stringify(state) === this.#known) return;
    this.#known = JSON.stringify(state);
    this.#unheard++;
    this.page.send({ type: 'edit', ...state }, timestamp);
  }

  /** Call it at the start of each frame, which delivers all that has been sent. */
  poll(): void {
    this.report();
    this.#unheard = 0;
  }

  /** Makes the field agree with the game. That empties the browser's undo history only if the text differs. */
  show({ text, anchor, caret }: FieldState, isForced = false): void {
    const state = JSON.stringify({ text, anchor, caret });
    if (!isForced && (this.#composed !== null || this.#unheard > 0 || state === this.#known)) return;
    this.#known = state;
    const { element } = this;
    if (element.value !== text) element.value = text;
    element.setSelectionRange(
      Math.min(anchor, caret),
      Math.max(anchor, caret),
      caret < anchor ? 'backward' : 'forward',
    );
  }

  /** A password does not stay in the page. */
  protected reset(): void {
    this.element.value = this.#known = '';
    this.#composed = null;
  }

  /** A phone's keyboard may take a word that is already there as its composition, which then starts before the caret. */
  #findComposition(): void {
    const composed = this.#composed;
    const { value, selectionEnd } = this.element;
    if (composed === null || value.startsWith(composed.text, composed.start)) return;
    composed.start = Math.max(0, value.lastIndexOf(composed.text, selectionEnd ?? 0));
  }
}
