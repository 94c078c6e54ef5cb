import { checkBoolean, checkChoice, checkFunction, checkInteger, checkObject, checkString } from '../base/checks.js';
import { graphemesOf } from '../base/graphemes.js';
import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import type { GameEvent } from '../core/input/events.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { ASLEEP } from '../core/tree/node-state.js';
import type { FieldKind, FieldState } from './editing-field.js';
import { TextFocus } from './text-focus.js';

/** Which soft keyboard a phone shows. */
export type TextInputMode = 'text' | 'numeric' | 'decimal' | 'email' | 'url' | 'tel' | 'search';

export interface TextInputOptions {
  readonly text?: string;
  /** In characters as a reader counts them: a family emoji is one. Default: no limit. */
  readonly maxLength?: number;
  /** Default `text`. */
  readonly inputMode?: TextInputMode;
  /** The field's name for screen readers. */
  readonly label?: string;
  /** Whether a tap on the node gives it the focus. Default true. */
  readonly focusOnTap?: boolean;
  /** Called when the player changes the text or the composition, and when the focus comes or goes. */
  readonly onChange?: (input: TextInput) => void;
  /** Called on Enter, in place of adding a newline. Giving this option makes the text a single line. */
  readonly onSubmit?: (input: TextInput) => void;
}

const INPUT_MODES: readonly TextInputMode[] = ['text', 'numeric', 'decimal', 'email', 'url', 'tel', 'search'];
/** The focused input hears before the game's other listeners. */
const FIRST = { priority: -1e9 };

/**
 * Text that the player edits at a caret, with any keyboard, input method or paste. It draws nothing: show `text` and
 * `composition` in a label. It loses the focus on back, and when its node is paused or exits.
 */
export class TextInput {
  readonly node: Node2D;
  readonly maxLength: number;
  readonly inputMode: TextInputMode;
  /** @internal */
  $label: string;
  /** @internal Whether a tap focuses it just now. */
  $isEnabled = (): boolean => true;
  /** @internal With a kind, the browser's own field edits the whole text. */
  $fieldKind: FieldKind | null = null;
  readonly #onChange: (input: TextInput) => void;
  readonly #onSubmit: ((input: TextInput) => void) | undefined;
  /** The text before and after the caret. */
  #before = '';
  #after = '';
  /** The UTF-16 offset of the selection's other end. Null while nothing is selected. */
  #anchor: number | null = null;
  #composition = '';
  /** Null unless the input has the focus. */
  #session: { readonly focus: TextFocus; readonly stops: readonly (() => void)[] } | null = null;

  constructor(node: Node2D, options: TextInputOptions = {}) {
    checkNode('node', node);
    const { text = '', maxLength, inputMode = 'text', label = '', focusOnTap = true } = checkObject('options', options);
    const { onChange = () => {}, onSubmit } = options;
    this.node = node;
    this.maxLength = maxLength === undefined ? Number.POSITIVE_INFINITY : checkInteger('maxLength', maxLength, 1);
    this.inputMode = checkChoice('inputMode', inputMode, INPUT_MODES);
    this.$label = checkString('label', label);
    this.#onChange = checkFunction('onChange', onChange);
    this.#onSubmit = onSubmit === undefined ? undefined : checkFunction('onSubmit', onSubmit);
    this.text = text;
    if (checkBoolean('focusOnTap', focusOnTap)) this.#focusOnTap();
  }

  get label(): string {
    return this.$label;
  }

  /** The text, without the composition. Setting it puts the caret at the end, and does not call `onChange`. */
  get text(): string {
    return this.#before + this.#after;
  }
  set text(value: string) {
    this.#before = checkString('text', value);
    this.#after = '';
    this.#anchor = null;
  }

  /** How many characters come before the place where the player types. Only the game moves it. */
  get caret(): number {
    return graphemesOf(this.#before).length;
  }
  set caret(value: number) {
    const characters = graphemesOf(this.text);
    this.#before = characters.slice(0, checkInteger('caret', value, 0)).join('');
    this.#after = characters.slice(value).join('');
    this.#anchor = null;
  }

  /** @internal How many characters come before the selection's other end. Setting the caret moves it there too. */
  get $anchor(): number {
    return this.#anchor === null ? this.caret : graphemesOf(this.text.slice(0, this.#anchor)).length;
  }
  /** @internal */
  set $anchor(value: number) {
    const offset = graphemesOf(this.text).slice(0, value).join('').length;
    this.#anchor = offset === this.#before.length ? null : offset;
  }

  /** @internal */
  get $fieldState(): FieldState {
    return { text: this.text, anchor: this.#anchor ?? this.#before.length, caret: this.#before.length };
  }

  /** @internal Makes what is being composed part of the text. */
  $commit(): void {
    if (this.#composition !== '') this.#edit(() => this.#extendedBy(this.#composition), '');
  }

  /** @internal What goes beyond `maxLength` is taken off before the caret, where it has just been added. */
  $takeEdit({ text, anchor, caret, composition = '' }: FieldState & { readonly composition?: string }): void {
    const lines = this.#onSubmit === undefined ? text : text.replace(/[\r\n\u2028\u2029]/g, ' ');
    const limit = Math.max(this.maxLength, graphemesOf(this.text).length);
    const excess = lines.length <= limit ? 0 : graphemesOf(lines).length - limit;
    const before = lines.slice(0, caret);
    this.#before = excess > 0 ? graphemesOf(before).slice(0, -excess).join('') : before;
    this.#after = lines.slice(caret);
    this.#anchor = excess > 0 || anchor === caret ? null : Math.min(anchor, lines.length);
    this.#composition = composition;
    this.#onChange(this);
  }

  /** Deletes the character after the caret, as the Delete key does. */
  deleteForward(): void {
    if (this.#after === '' && this.#anchor === null) return;
    if (!this.#deleteSelection()) this.#after = graphemesOf(this.#after).slice(1).join('');
    this.#onChange(this);
  }

  /** What an input method is composing, which is not yet part of `text`. */
  get composition(): string {
    return this.#composition;
  }

  get focused(): boolean {
    return this.#session !== null;
  }

  /** Takes the focus from any other input. The node must be running and not paused. */
  focus(): void {
    const { node } = this;
    if (node.director === null || node.$state.flags & ASLEEP) {
      throw new Error('A text input cannot take the focus until its node is running and not paused');
    }
    const focus = serviceOf(node.director, TextFocus);
    focus.give(this);
    if (this.focused) return;
    const consume =
      <T extends GameEvent>(handle: (event: T) => void) =>
      (event: T): void => {
        event.stopPropagation();
        handle(event);
      };
    const blur = (): void => this.blur();
    const stops = [
      node.on(
        'text',
        consume(({ text }) => this.#insert(text)),
        FIRST,
      ),
      node.on(
        'deleteBackward',
        consume(() => this.#deleteBackward()),
        FIRST,
      ),
      node.on(
        'composition',
        consume(({ text }) => text === this.#composition || this.#edit(() => this.#before, text)),
        FIRST,
      ),
      node.on('back', consume(blur), FIRST),
      node.on('keyboardClosed', blur),
      node.on('exit', blur),
    ];
    this.#session = { focus, stops };
    this.#onChange(this);
  }

  /** Gives up the focus. Whatever was being composed is added to the text as it stands. */
  blur(): void {
    const session = this.#session;
    if (session === null) return;
    this.#session = null;
    for (const stop of session.stops) stop();
    session.focus.release(this.#composition !== '');
    this.#before = this.#extendedBy(this.#composition);
    this.#composition = '';
    this.#onChange(this);
  }

  #focusOnTap(): void {
    const { node } = this;
    const tappable = (): Set<TextInput> => serviceOf(node.director as Director, TextFocus).tappable;
    node.on('tap', () => this.$isEnabled() && this.focus());
    node.on('enter', () => tappable().add(this));
    node.on('exit', () => tappable().delete(this));
    if (node.director !== null) tappable().add(this);
  }

  #insert(typed: string): void {
    const text = typed.replace(/\r\n?/g, '\n');
    if (this.#onSubmit === undefined) this.#edit(() => this.#extendedBy(text), '');
    else if (text === '\n') this.#onSubmit(this);
    else this.#edit(() => this.#extendedBy(text.replaceAll('\n', ' ')), '');
  }

  #deleteBackward(): void {
    if (this.#deleteSelection()) this.#onChange(this);
    else this.#edit(() => graphemesOf(this.#before).slice(0, -1).join(''), this.#composition);
  }

  /** Returns whether there was one. */
  #deleteSelection(): boolean {
    const { text, anchor, caret } = this.$fieldState;
    this.#before = text.slice(0, Math.min(anchor, caret));
    this.#after = text.slice(Math.max(anchor, caret));
    this.#anchor = null;
    return anchor !== caret;
  }

  /** Returns the text before the caret with as much of the addition as `maxLength` allows. */
  #extendedBy(addition: string): string {
    const before = this.#before + addition;
    if (before.length + this.#after.length <= this.maxLength) return before;
    // Text that the game set beyond the limit is not cut.
    const room = Math.max(this.maxLength - graphemesOf(this.#after).length, this.caret);
    return graphemesOf(before).slice(0, room).join('');
  }

  /** Deletes the selection, and then replaces the text before the caret. */
  #edit(newBefore: () => string, composition: string): void {
    const hadSelection = this.#deleteSelection();
    const before = newBefore();
    if (!hadSelection && before === this.#before && composition === this.#composition) return;
    this.#before = before;
    this.#composition = composition;
    this.#onChange(this);
  }
}
