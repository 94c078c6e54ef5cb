import {
  checkArray,
  checkBoolean,
  checkFunction,
  checkInteger,
  checkObject,
  checkString,
  wrongValue,
} from '../base/checks.js';
import { setNaturalSize } from '../core/tree/custom-nodes.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { safeRect } from '../devices/safe-area.js';
import { LayerColor } from '../nodes/shapes/layer-color.js';
import { Label } from '../nodes/text/label.js';
import { boxOf, ChangeDetector } from './boxes.js';
import { Button, type ButtonOptions } from './button.js';
import { carryFocus } from './carry-focus.js';
import { addWidgetEvents, defineWidget, refreshWidget, widgetBody } from './custom-widgets.js';
import { glide } from './feedback.js';
import { isSideSet } from './flex.js';
import { Column } from './layout.js';
import { Menu } from './menu.js';
import { focusableWidgetsIn } from './navigation.js';
import { Backing, fixToScreen, makeDismissible, OVERLAY_Z } from './overlay.js';
import { pin } from './pin.js';
import { ScrollView } from './scroll-view.js';
import { applyTextLook } from './skin-picture.js';
import { setTheme } from './subtree-theme.js';
import { Widget, type WidgetEvents, type WidgetOptions } from './widget.js';

export interface DialogOptions extends WidgetOptions {
  readonly title?: string;
  readonly text?: string;
  /** Any node, shown under the text. */
  readonly content?: Node2D;
  /** The texts or the options of the buttons. Each closes the dialog. Default: one, with the text OK. */
  readonly buttons?: readonly (string | ButtonOptions)[];
  /** The index of the button that starts with the focus. Default: the dialog's first widget has it. */
  readonly defaultButton?: number;
  readonly dismissible?: boolean;
  /** A listener for the `close` event. */
  readonly onClose?: (button: number | null) => void;
}

export interface DialogEvents extends WidgetEvents {
  /** The dialog has closed, with the index of the button that was pressed, or null if it was dismissed. */
  close: number | null;
}

// In font sizes.
const WIDTH = 20;
const PADDING = 1.1;
const GAP = 0.5;
const SCREEN_MARGIN = 0.6;
const LEAST_SCROLL_HEIGHT = 2;

const TITLE_SCALE = 1.25;
const SHADE_OPACITY = 0.6;
/** The shade is this many screens wide and high, so it still covers the screen while an action moves or scales the dialog. */
const SHADE_SCREENS = 10;
/** Points round the scrolling part, in which a focus ring shows. */
const RING_ROOM = 8;

/**
 * A modal panel in the middle of the screen, over a shade. Add it to the scene to open it, and it removes itself when it
 * closes. Its text scrolls if the screen is too small.
 */
export class Dialog extends Widget<DialogEvents> {
  readonly buttons: readonly Button[];
  #dismissible: boolean;
  /** From 0 to 1 as the shade comes in. */
  #shown = 0;
  readonly #shade = widgetBody(this).addChild(new LayerColor({ color: 0, opacity: 0, zIndex: -2 }));
  readonly #backing = new Backing(this, 'dialog');
  readonly #title = new Label({ align: 'center' });
  readonly #text = new Label({ align: 'center' });
  readonly #first: Button | undefined;
  readonly #scrolled: Column;
  readonly #view: ScrollView;
  readonly #menu: Menu;
  readonly #column: Column;
  readonly #themeChanges = new ChangeDetector();
  readonly #emit = addWidgetEvents<DialogEvents>(this, ['close']);

  constructor(options: DialogOptions = {}) {
    super({ zIndex: OVERLAY_Z, ...checkObject('options', options) });
    const { title = '', text = '', content, buttons = ['OK'], defaultButton, dismissible = true, onClose } = options;
    this.#title.text = checkString('title', title);
    this.#text.text = checkString('text', text);
    this.#dismissible = checkBoolean('dismissible', dismissible);
    this.buttons = Object.freeze(checkArray('buttons', buttons).map((given, index) => this.#makeButton(given, index)));
    if (defaultButton !== undefined && checkInteger('defaultButton', defaultButton, 0) >= buttons.length)
      throw wrongValue('defaultButton', `below the number of buttons (${buttons.length})`, defaultButton);
    if (onClose !== undefined) this.on('close', checkFunction('onClose', onClose));
    const children = content === undefined ? [this.#text] : [this.#text, checkNode('content', content)];
    this.#scrolled = new Column({ children, padding: RING_ROOM });
    this.#view = new ScrollView({ width: 1, height: 1, children: [this.#scrolled] });
    defineWidget(this.#view, { describe: () => ({ role: 'group', text: this.text, states: { disabled: undefined } }) });
    this.#menu = new Menu({ items: this.buttons, direction: 'row', wrap: true, justify: 'center' });
    this.#menu.visible = buttons.length > 0;
    this.$refresher.watchChildrenOf(this);
    this.#column = this.addChild(
      new Column({ anchorX: 0, anchorY: 0, children: [this.#title, this.#view, this.#menu] }),
    );
    fixToScreen(this);
    makeDismissible(this, () => this.#dismiss());
    this.#first = this.buttons[defaultButton ?? -1];
    carryFocus(this, this.#first);
    this.on('enter', () => {
      this.#shown = 0;
      refreshWidget(this);
      this.theme.sounds?.open?.play();
    });
    defineWidget(this, {
      refresh: () => this.#refresh(),
      animate: (dt) => {
        this.#shown = glide(this.#shown, 1, dt);
      },
      isIdle: () => this.#shown === 1,
      describe: () => ({
        role: 'dialog',
        name: this.title || this.text,
        states: { modal: true, description: (this.title && this.text) || undefined },
      }),
      takesFocus: () => false,
    });
    pin(this, { centerX: 0, centerY: 0 });
  }

  get title(): string {
    return this.#title.text;
  }
  set title(value: string) {
    this.#title.text = checkString('title', value);
    refreshWidget(this);
  }

  get text(): string {
    return this.#text.text;
  }
  set text(value: string) {
    this.#text.text = checkString('text', value);
    refreshWidget(this);
  }

  /** Whether back, Escape, a gamepad's east button and a tap outside close it. Default true. */
  get dismissible(): boolean {
    return this.#dismissible;
  }
  set dismissible(value: boolean) {
    this.#dismissible = checkBoolean('dismissible', value);
  }

  /** Gives the focus to the default button, or else to the first widget, now or when the dialog starts to run. */
  override focus(): void {
    focusableWidgetsIn(this.#first ?? this)[0]?.focus();
  }

  /** Removes the dialog, and then sends `close` with that value. It does nothing if the dialog has no parent. */
  close(button: number | null = null): void {
    if (button !== null) checkInteger('button', button, 0);
    if (this.parent === null) return;
    this.removeFromParent();
    this.#emit('close', button);
  }

  #makeButton(given: string | ButtonOptions, index: number): Button {
    const button = new Button({
      overflow: 'shrink',
      ...(typeof given === 'string' ? { text: given } : checkObject(`buttons[${index}]`, given)),
    });
    button.on('press', () => this.close(index));
    return button;
  }

  #dismiss(): void {
    if (!this.#dismissible) return;
    this.theme.sounds?.close?.play();
    this.close();
  }

  #refresh(): void {
    const { theme, director } = this;
    const { fontSize: em } = theme;
    const [column, view, menu, title, text] = [this.#column, this.#view, this.#menu, this.#title, this.#text];
    const { look } = this.#backing;
    if (this.#themeChanges.hasChanged([theme])) {
      setTheme(column, theme);
      Object.assign(column, { padding: PADDING * em, gap: GAP * em });
      applyTextLook(text, theme, look);
      applyTextLook(title, theme, {
        text: { ...look.text, fontSize: TITLE_SCALE * text.fontSize, fontWeight: 'bold' },
      });
    }
    const screen = director === null ? { width: Infinity, height: Infinity } : safeRect(director);
    const widest = (screen.width - 2 * SCREEN_MARGIN * em) / Math.max(1, this.scaleX);
    const width = isSideSet(this, 'width') ? this.width : Math.max(0, Math.min(WIDTH * em, widest));
    const inner = Math.max(1, width - 2 * PADDING * em);
    for (const node of [title, view, menu, this.#scrolled]) if (node.width !== inner) node.width = inner;
    for (const button of this.buttons) {
      if (button.$mostWidth === inner) continue;
      button.$mostWidth = inner;
      refreshWidget(button);
    }
    text.maxWidth = Math.max(1, inner - 2 * RING_ROOM);
    for (const label of [title, text]) label.visible = label.text !== '';
    view.visible = this.#scrolled.children.some(({ visible }) => visible);

    const others = boxOf(column).height - (view.visible ? view.height : 0);
    const tallest = isSideSet(this, 'height') ? this.height : screen.height - 2 * SCREEN_MARGIN * em;
    const viewHeight = Math.min(boxOf(this.#scrolled).height, Math.max(LEAST_SCROLL_HEIGHT * em, tallest - others));
    if (view.height !== viewHeight) view.height = viewHeight;
    setNaturalSize(this, width, boxOf(column).height);
    column.y = this.height - column.height;
    this.#backing.draw();
    if (director === null) return;
    const reach = (SHADE_SCREENS * Math.max(screen.width, screen.height)) / 2;
    Object.assign(this.#shade, { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach });
    this.#shade.opacity = SHADE_OPACITY * this.#shown;
  }
}
