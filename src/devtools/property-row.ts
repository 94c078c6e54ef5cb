import type { Node2D } from '../core/tree/node.js';
import { editNode } from '../replay/node-edits.js';
import { element, hasFocus } from './dom.js';
import { formatValue, isColor, isPlain, parseValue } from './property-values.js';
import { messageOf } from './words.js';

/** The arrow keys move these by a tenth, and other numbers by one. Shift makes it ten times as much. */
const FINE = /scale|anchor|opacity|zoom|progress|threshold|dim/i;
const FINE_STEP = 0.1;
const SHIFTED = 10;

/** One property's name, its field, and the error of a value that it has refused. */
export class PropertyRow {
  readonly element: HTMLElement;
  /** The field holds what the user has typed, and not yet the node's value. */
  #isDraft = false;
  readonly #field: HTMLInputElement | HTMLTextAreaElement;
  readonly #swatch: HTMLInputElement | null = null;
  readonly #error = element('div', { class: 'refusal', role: 'alert', hidden: '' });
  readonly #node: Node2D;
  readonly #name: string;
  readonly #isEditable: boolean;
  readonly #onEdit: (name: string) => void;

  constructor(node: Node2D, name: string, isEditable: boolean, onEdit: (name: string) => void) {
    this.#node = node;
    this.#name = name;
    this.#isEditable = isEditable;
    this.#onEdit = onEdit;
    const value = this.#read();
    const attributes = { 'aria-label': name, spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off' };
    // An input would drop a text's line breaks.
    const field =
      typeof value === 'string'
        ? element('textarea', { ...attributes, rows: '1' })
        : element('input', { ...attributes, type: typeof value === 'boolean' ? 'checkbox' : 'text' });
    this.#field = field;
    const label = element('label', {}, element('span', { title: name }, name), field);
    if (isEditable && isColor(name, value)) {
      const swatch = label.appendChild(element('input', { type: 'color', 'aria-label': `Choose ${name}` }));
      swatch.addEventListener('input', () => this.#write(() => parseValue(name, swatch.value, 0)));
      this.#swatch = swatch;
    }
    const isWide = typeof value === 'string' || this.#swatch !== null;
    this.element = element('div', { class: isWide ? 'property wide' : 'property' }, label, this.#error);
    // A checkbox has already changed when `click` fires, and the panel refreshes on `click`, which precedes `input`.
    field.addEventListener(field.type === 'checkbox' ? 'click' : 'input', () => {
      this.#isDraft = true;
    });
    field.addEventListener('change', () => this.#commit());
    field.addEventListener('keydown', (event) => this.#press(event as KeyboardEvent));
    this.#show();
  }

  /** Shows the node's current value, unless the user is editing the field. */
  update(): void {
    if (!this.#isDraft && (this.#field.type === 'checkbox' || !hasFocus(this.#field))) this.#show();
  }

  /** The property's value, or the error if a getter of the game's own throws. */
  #read(): unknown {
    try {
      return Reflect.get(this.#node, this.#name);
    } catch (error) {
      return error;
    }
  }

  #show(): void {
    const [field, value] = [this.#field, this.#read()];
    const text = value instanceof Error ? value.message : formatValue(this.#name, value);
    field.readOnly = !this.#isEditable || !isPlain(value);
    if (field.type === 'checkbox') Object.assign(field, { checked: value === true, disabled: field.readOnly });
    else if (field.value !== text) field.value = text;
    if (this.#swatch !== null && isColor(this.#name, value)) this.#swatch.value = text;
  }

  #press(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    const value = this.#read();
    const direction = { ArrowUp: 1, ArrowDown: -1 }[key];
    if (this.#field.readOnly || isComposing) return;
    if (key === 'Enter' && !shiftKey) this.#commit();
    else if (key === 'Escape' && this.#isDraft) this.#finishEdit(null);
    else if (direction !== undefined && typeof value === 'number' && this.#swatch === null) {
      this.#write(() => value + direction * (FINE.test(this.#name) ? FINE_STEP : 1) * (shiftKey ? SHIFTED : 1));
    } else return;
    event.preventDefault();
  }

  #commit(): void {
    const field = this.#field as HTMLInputElement;
    if (!this.#isDraft) return;
    this.#write(() => (field.type === 'checkbox' ? field.checked : parseValue(this.#name, field.value, this.#read())));
  }

  #write(newValue: () => unknown): void {
    try {
      editNode(this.#node, this.#name, newValue());
    } catch (error) {
      this.#finishEdit(messageOf(error));
      return;
    }
    this.#finishEdit(null);
    this.#onEdit(this.#name);
  }

  /** Shows the setter's error, if any. Text that the setter refused stays in its field, so that the user can fix it. */
  #finishEdit(refusal: string | null): void {
    Object.assign(this.#error, { hidden: refusal === null, textContent: refusal });
    this.#field.ariaInvalid = String(refusal !== null);
    this.#isDraft &&= refusal !== null && this.#field.type !== 'checkbox';
    if (!this.#isDraft) this.#show();
  }
}
