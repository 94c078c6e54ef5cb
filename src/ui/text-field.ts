import { checkBoolean, checkFunction, checkString } from '../base/checks.js';
import { graphemesOf } from '../base/graphemes.js';
import { setNaturalSize } from '../core/tree/custom-nodes.js';
import type { Node2D } from '../core/tree/node.js';
import { TextInput, type TextInputMode } from '../devices/text-input.js';
import { clamp, grow, type Point } from '../math/geometry.js';
import { ClippingNode } from '../nodes/effects/clipping-node.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { Label } from '../nodes/text/label.js';
import { ChangeDetector } from './boxes.js';
import { addWidgetEvents, defineWidget, refreshWidget, widgetBody } from './custom-widgets.js';
import { applyFont, mixColors } from './theme.js';
import { Widget, type WidgetEvents, type WidgetOptions } from './widget.js';
import type { WidgetCommand, WidgetDescription } from './widget-hooks.js';

export interface TextFieldOptions extends WidgetOptions {
  readonly text?: string;
  /** Shown faintly while there is no text. Screen readers use it if there is no `label`. */
  readonly placeholder?: string;
  /** In characters as a reader counts them. Default: no limit. */
  readonly maxLength?: number;
  /** Which soft keyboard a phone shows. Default `text`. */
  readonly inputMode?: TextInputMode;
  /** Shows dots in place of the text. The browser does not treat it as a password. Default false. */
  readonly masked?: boolean;
  /** A listener for the `change` event. */
  readonly onChange?: (text: string) => void;
  /** A listener for the `submit` event. */
  readonly onSubmit?: (text: string) => void;
}

export interface TextFieldEvents extends WidgetEvents {
  change: string;
  /** The player pressed Enter. */
  submit: string;
}

// In font sizes.
const WIDTH = 12;
const HEIGHT = 2.1;
const PADDING = 0.55;
const CARET_HEIGHT = 1.15;

/** Points. */
const LINE_WIDTH = 2;
/** Seconds. */
const BLINK_PERIOD = 1.1;
const PLACEHOLDER_OPACITY = 0.55;
const BORDER_LIGHT = 0.25;
const DOT = '•';

/** One line of text, with a caret, that takes any keyboard, input method or paste. It is edited while it has the focus. */
export class TextField extends Widget<TextFieldEvents> {
  readonly masked: boolean;
  readonly #input: TextInput;
  /** The text that the game last knew of. */
  #announced: string;
  #sinceEdit = 0;
  /** Points by which the text is moved left, to keep the caret in view. */
  #scroll = 0;
  readonly #box = widgetBody(this).addChild(new DrawNode());
  readonly #clip = widgetBody(this).addChild(new ClippingNode({ cascadeColor: true }));
  readonly #textLabel = this.#clip.addChild(new Label({ anchorX: 0 }));
  readonly #caretDrawing = this.#clip.addChild(new DrawNode());
  /** Hidden, and used only to measure. */
  readonly #ruler = this.#clip.addChild(new Label({ visible: false }));
  readonly #placeholder: Label;
  readonly #changeDetector = new ChangeDetector();
  readonly #emit = addWidgetEvents<TextFieldEvents>(this, ['change', 'submit']);

  constructor(options: TextFieldOptions = {}) {
    super(options);
    const { text = '', placeholder = '', maxLength, inputMode, masked = false, onChange, onSubmit } = options;
    this.masked = checkBoolean('masked', masked);
    this.#placeholder = this.#clip.addChild(
      new Label({ text: checkString('placeholder', placeholder), anchorX: 0, opacity: PLACEHOLDER_OPACITY }),
    );
    this.#input = new TextInput(this, {
      text: oneLine(text),
      maxLength,
      inputMode,
      label: this.label || placeholder,
      onChange: () => this.#onEdit(),
      onSubmit: (input) => this.#emit('submit', input.text),
    });
    // A `TextInput` fixes its label and `focusOnTap` when it is made, but a field's label and `enabled` can change.
    this.#input.$isEnabled = () => this.enabled;
    this.on('focus', () => this.#onFocusChanged(true));
    this.on('blur', () => this.#onFocusChanged(false));
    this.#announced = this.#input.text;
    if (onChange !== undefined) this.on('change', checkFunction('onChange', onChange));
    if (onSubmit !== undefined) this.on('submit', checkFunction('onSubmit', onSubmit));
    this.on('tap', (tap) => this.#input.focused && this.#placeCaret(tap));
    this.onTouch({ hitTest: true, swallow: true });
    defineWidget(this, {
      refresh: () => this.#refresh(),
      animate: (dt) => this.#animate(dt),
      command: (command, repeated) => this.#handleCommand(command, repeated),
      describe: () => this.#describe(),
      keepsFocusUnder: (point) => this.contains(point),
    });
  }

  /** The field's text. Setting it puts the caret at the end, and does not send `change`. */
  get text(): string {
    return this.#input.text;
  }
  set text(value: string) {
    this.#input.text = oneLine(value);
    this.#announced = this.#input.text;
    refreshWidget(this);
  }

  get placeholder(): string {
    return this.#placeholder.text;
  }
  set placeholder(value: string) {
    this.#placeholder.text = checkString('placeholder', value);
    refreshWidget(this);
  }

  /** How many characters come before the caret. */
  get caret(): number {
    return this.#input.caret;
  }
  set caret(value: number) {
    this.#input.caret = value;
    this.#sinceEdit = 0;
  }

  #describe(): WidgetDescription {
    return { role: 'textbox', name: this.placeholder, text: this.#mask(this.text) };
  }

  #handleCommand(command: WidgetCommand, repeated: boolean): boolean {
    const input = this.#input;
    const { caret } = input;
    const goals: Partial<Record<WidgetCommand, number>> = {
      left: caret - 1,
      right: caret + 1,
      home: 0,
      end: this.text.length,
    };
    const goal = goals[command];
    if (command === 'activate') input.focus();
    else if (command === 'delete') input.deleteForward();
    else if (goal === undefined) return false;
    else this.caret = Math.max(0, goal);
    // An arrow that finds the end of the text leaves the field, which is the only way out for a gamepad in a row.
    return input.caret !== caret || (repeated && this.focused) || (command !== 'left' && command !== 'right');
  }

  #onFocusChanged(focused: boolean): void {
    this.#input.$label = this.label || this.placeholder;
    if (focused) this.#input.focus();
    else this.#input.blur();
  }

  #animate(dt: number): void {
    this.#sinceEdit += dt;
    // A field that is not `focusable` can be typed in after a tap, and gets no `blur` when it is disabled or hidden.
    if (!this.enabled || !isShown(this)) this.#input.blur();
  }

  #refresh(): void {
    const { theme } = this;
    const { fontSize: em } = theme;
    setNaturalSize(this, WIDTH * em, Math.ceil(HEIGHT * em));
    const { width, height } = this;
    const { text, composition, caret, focused } = this.#input;
    for (const label of [this.#textLabel, this.#ruler, this.#placeholder]) applyFont(label, theme, theme.textColor);
    const caretShows = focused && this.#sinceEdit % BLINK_PERIOD < BLINK_PERIOD / 2;
    if (
      !this.#changeDetector.hasChanged([
        width,
        height,
        theme,
        text,
        composition,
        caret,
        focused,
        caretShows,
        this.#textLabel.width,
      ])
    )
      return;

    const rect = grow({ x: 0, y: 0, width, height }, -Math.min(LINE_WIDTH, width, height) / 2);
    const stroke = mixColors(theme.surfaceColor, theme.textColor, BORDER_LIGHT);
    this.#box
      .clear()
      .drawRect(rect, { fill: theme.surfaceColor, stroke, strokeWidth: LINE_WIDTH, radius: theme.radius });
    const room = Math.max(0, width - 2 * PADDING * em);
    Object.assign(this.#clip, { x: PADDING * em - LINE_WIDTH, width: room + 2 * LINE_WIDTH, height });

    const characters = graphemesOf(text);
    const before = characters.slice(0, caret).join('');
    this.#textLabel.text = this.#mask(before + composition + characters.slice(caret).join(''));
    const [composedFrom, caretAt] = [before, before + composition].map((part) => this.#widthOf(part));
    const furthest = Math.max(0, this.#textLabel.width - room);
    this.#scroll = focused ? clamp(clamp(this.#scroll, caretAt - room, caretAt), 0, furthest) : 0;
    const origin = LINE_WIDTH - this.#scroll;
    this.#textLabel.setPosition(origin, height / 2);
    this.#placeholder.setPosition(LINE_WIDTH, height / 2).visible = this.#textLabel.text === '';
    const [bottom, top] = [-1, 1].map((side) => (height + side * CARET_HEIGHT * em) / 2);
    const style = { stroke: theme.accentColor, strokeWidth: LINE_WIDTH };
    const drawing = this.#caretDrawing.clear().setPosition(origin, 0);
    if (composition !== '') drawing.drawLine({ x: composedFrom, y: bottom }, { x: caretAt, y: bottom }, style);
    if (caretShows) drawing.drawLine({ x: caretAt, y: bottom }, { x: caretAt, y: top }, style);
  }

  #mask(text: string): string {
    return this.masked ? DOT.repeat(graphemesOf(text).length) : text;
  }

  #widthOf(text: string): number {
    this.#ruler.text = this.#mask(text);
    return this.#ruler.width;
  }

  #placeCaret(tap: Point): void {
    const { x } = this.#caretDrawing.toLocal(tap);
    const characters = graphemesOf(this.text);
    const edge = (count: number): number => this.#widthOf(characters.slice(0, count).join(''));
    let [low, high] = [0, characters.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (x < (edge(middle) + edge(middle + 1)) / 2) high = middle;
      else low = middle + 1;
    }
    this.caret = low;
  }

  /** The input gains its focus by a tap, and loses it by back or when the soft keyboard closes. The widget's focus follows. */
  #onEdit(): void {
    const { text, focused } = this.#input;
    this.#sinceEdit = 0;
    if (focused) this.focus();
    else this.blur();
    if (text === this.#announced) return;
    this.#announced = text;
    this.#emit('change', text);
  }
}

function isShown(node: Node2D | null): boolean {
  return node === null || (node.visible && isShown(node.parent));
}

function oneLine(text: string): string {
  return checkString('text', text).replace(/\r\n?|[\n\u2028\u2029]/g, ' ');
}
