import { graphemesOf } from '../base/graphemes.js';
import { HiddenElement } from './hidden-element.js';
import type { Page } from './page.js';
import { isSameState } from './rebase-edit.js';

/** A text and its selection, in UTF-16 units. `anchor` is the end of the selection at which the caret is not. */
export interface FieldState {
  readonly text: string;
  readonly anchor: number;
  readonly caret: number;
}

export type FieldKind = 'line' | 'lines' | 'masked' | 'password';

/** The browser cannot know where the game wraps its lines, so in a text of several lines the game moves the caret for these. */
const BY_LAYOUT = ['Home', 'End'];
const NATIVE_KEYS = ['ArrowLeft', 'ArrowRight', 'Delete', 'Insert', 'Undo', 'Redo', ...BY_LAYOUT];
const EMPTY: FieldState = { text: '', anchor: 0, caret: 0 };
const VERTICAL_KEYS = ['ArrowUp', 'ArrowDown'];

/**
 * An invisible field that holds a `TextField`'s whole text. The browser edits it with its own shortcuts, clipboard, undo
 * and input methods, and each result goes to the game as an `edit` event.
 */
export class EditingField extends HiddenElement {
  /** An input method's text, and where it starts. Null while nothing is being composed. */
  #composed: { start: number; text: string } | null = null;
  /** The last state that was sent to the game or taken from it, and the composition that was last sent. */
  #known: FieldState = EMPTY;
  #sentComposition = '';
  /** The game's text at the end of the last frame's input. */
  #shownText = '';
  #maxLength = Number.POSITIVE_INFINITY;

  constructor(page: Page, kind: FieldKind) {
    super(page, kind === 'lines' ? 'textarea' : 'input');
    const { element } = this;
    if (kind === 'password') element.setAttribute('type', 'password');
    // Dots run from left to right, and so must the arrows.
    if (kind === 'password' || kind === 'masked')
      Object.assign(element.style, { direction: 'ltr', unicodeBidi: 'bidi-override' });
    this.listen('beforeinput', (event) => {
      // The game would take the key off again, which empties the undo history.
      const { value, selectionStart, selectionEnd } = element;
      const result = value.slice(0, selectionStart ?? 0) + event.data + value.slice(selectionEnd ?? 0);
      const isFull = graphemesOf(result).length > Math.max(this.#maxLength, graphemesOf(value).length);
      const isAgreed = value === this.#shownText && graphemesOf(event.data ?? '').length === 1;
      if (event.inputType === 'insertText' && isAgreed && isFull) event.preventDefault();
    });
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
    if (this.isSilent || !this.isOpen) return;
    const { value, selectionStart, selectionEnd, selectionDirection } = this.element;
    const ends = [selectionStart ?? 0, selectionEnd ?? 0];
    const [anchor, caret] = selectionDirection === 'backward' ? ends.reverse() : ends;
    const { start = 0, text: composition = '' } = this.#composed ?? {};
    const text = value.slice(0, start) + value.slice(start + composition.length);
    const state = composition === '' ? { text, anchor, caret } : { text, anchor: start, caret: start };
    if (isSameState(state, this.#known) && composition === this.#sentComposition) return;
    this.#known = state;
    this.#sentComposition = composition;
    this.page.send({ type: 'edit', ...state, composition }, timestamp);
  }

  startWith(state: FieldState, maxLength: number): void {
    this.#maxLength = maxLength;
    this.#sentComposition = '';
    this.#write(state);
  }

  /** Makes the field agree with the game. If they differ that ends a composition, and a new text empties the undo history. */
  show(state: FieldState): void {
    this.#shownText = state.text;
    if (!isSameState(state, this.#known)) this.#write(state);
  }

  #write(state: FieldState): void {
    const { text, anchor, caret } = state;
    const { element } = this;
    const wasComposing = this.#composed !== null;
    this.#known = state;
    this.#composed = null;
    this.isSilent = true;
    // Only another value makes every browser drop its composition.
    if (wasComposing) element.value = '';
    if (element.value !== text) element.value = text;
    element.setSelectionRange(
      Math.min(anchor, caret),
      Math.max(anchor, caret),
      caret < anchor ? 'backward' : 'forward',
    );
    this.isSilent = false;
  }

  /** A password does not stay in the page. */
  protected reset(): void {
    this.element.value = this.#shownText = this.#sentComposition = '';
    this.#known = EMPTY;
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
