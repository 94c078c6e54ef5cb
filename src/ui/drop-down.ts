import { checkFunction, checkObject, checkString } from '../base/checks.js';
import { setNaturalSize } from '../core/tree/custom-nodes.js';
import { WHITE } from '../math/color.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { Label } from '../nodes/text/label.js';
import { ChangeDetector } from './boxes.js';
import { checkItems, checkSelectedIndex } from './choice.js';
import { addWidgetEvents, defineWidget, refreshWidget, widgetBody } from './custom-widgets.js';
import { openDropDownList } from './drop-down-list.js';
import { skinHooks, statesOf, trackHover } from './feedback.js';
import { onPress } from './press.js';
import { lookOf, type SkinStates } from './skin.js';
import { applyTextLook, centredOn, pictureSizeOf, SkinPicture } from './skin-picture.js';
import { mixColors } from './theme.js';
import { Widget, type WidgetEvents, type WidgetOptions } from './widget.js';
import { isShown } from './widget-registry.js';

export interface DropDownOptions extends WidgetOptions {
  readonly items: readonly string[];
  readonly selectedIndex?: number | null;
  readonly placeholder?: string;
  /** A listener for the `change` event. */
  readonly onChange?: (index: number) => void;
}

export interface DropDownEvents extends WidgetEvents {
  /** The player has chosen the item at that index. */
  change: number;
}

// In font sizes.
const WIDTH = 12;
const HEIGHT = 2.1;
const PADDING = 0.6;
const ARROW = { width: 0.6, height: 0.36 };

const HOVER_LIGHT = 0.12;
const PLACEHOLDER_OPACITY = 0.55;

/** Shows the chosen one of any number of texts. A press opens their list in front of the scene. Give it a `label`. */
export class DropDown extends Widget<DropDownEvents> {
  #items: readonly string[];
  #selectedIndex: number | null;
  #placeholder: string;
  #held = false;
  #list: Widget | null = null;
  readonly #drawing = widgetBody(this).addChild(new DrawNode());
  readonly #box = new SkinPicture(widgetBody(this));
  readonly #arrow = new SkinPicture(widgetBody(this), 1);
  readonly #label = widgetBody(this).addChild(new Label({ anchorX: 0, overflow: 'ellipsis' }));
  readonly #changeDetector = new ChangeDetector();
  readonly #emit = addWidgetEvents<DropDownEvents>(this, ['change']);
  readonly #isHovered = trackHover(this);

  constructor(options: DropDownOptions) {
    super(checkObject('options', options));
    const { placeholder = '', onChange } = options;
    this.#items = checkItems(options.items);
    this.#placeholder = checkString('placeholder', placeholder);
    const { selectedIndex = placeholder === '' && this.#items.length > 0 ? 0 : null } = options;
    this.#selectedIndex = checkSelectedIndex(selectedIndex, this.#items);
    if (onChange !== undefined) this.on('change', checkFunction('onChange', onChange));
    onPress(this, {
      pressed: () => this.open(),
      heldChanged: (held) => {
        this.#held = held;
        refreshWidget(this);
      },
    });
    for (const type of ['exit', 'resize'] as const) this.on(type, () => this.close());
    defineWidget(this, {
      refresh: () => this.#refresh(),
      animate: () => (this.enabled && isShown(this.$state)) || this.close(),
      isIdle: () => this.#list === null,
      command: (command) => {
        if (command === 'activate') this.open();
        return command === 'activate';
      },
      describe: () => ({
        role: 'combobox',
        name: this.#placeholder,
        text: this.#items[this.#selectedIndex ?? -1],
        states: { haspopup: 'listbox', expanded: this.isOpen },
      }),
      ...skinHooks(this, 'dropDown'),
    });
  }

  /** The texts. Setting them closes the list. If there are fewer than `selectedIndex` needs, none is chosen. */
  get items(): readonly string[] {
    return this.#items;
  }
  set items(value: readonly string[]) {
    this.#items = checkItems(value);
    this.selectedIndex = (this.#selectedIndex ?? 0) < value.length ? this.#selectedIndex : null;
  }

  /** The chosen item, or null for none. Setting it does not send `change`. Default: the first, unless there is a placeholder. */
  get selectedIndex(): number | null {
    return this.#selectedIndex;
  }
  set selectedIndex(value: number | null) {
    this.#selectedIndex = checkSelectedIndex(value, this.#items);
    this.close();
    refreshWidget(this);
  }

  /** Shown faintly while no item is chosen. Screen readers use it if there is no `label`. */
  get placeholder(): string {
    return this.#placeholder;
  }
  set placeholder(value: string) {
    this.#placeholder = checkString('placeholder', value);
    refreshWidget(this);
  }

  get isOpen(): boolean {
    return this.#list !== null;
  }

  /** Opens the list, unless the drop-down is empty, disabled or not running. */
  open(): void {
    if (this.isOpen || !this.enabled || this.director === null || this.#items.length === 0) return;
    const list = openDropDownList(this, this.#items, this.#selectedIndex, (index) => this.#choose(index));
    this.#list = list;
    list.on('exit', () => {
      if (this.#list === list) this.#list = null;
      refreshWidget(this);
    });
    this.theme.sounds?.open?.play();
    refreshWidget(this);
  }

  close(): void {
    const list = this.#list;
    this.#list = null;
    list?.removeFromParent();
  }

  /** `index` is null when the list was dismissed. */
  #choose(index: number | null): void {
    const isChange = index !== null && index !== this.#selectedIndex;
    this.selectedIndex = index ?? this.#selectedIndex;
    this.theme.sounds?.[isChange ? 'change' : 'close']?.play();
    if (isChange) this.#emit('change', index);
  }

  #refresh(): void {
    const { theme } = this;
    const { fontSize: em, skin } = theme;
    const states = statesOf(this, this.#isHovered(), this.#held, this.isOpen);
    const look = lookOf(skin?.dropDown, states);
    const label = applyTextLook(this.#label, theme, look);
    label.text = this.#items[this.#selectedIndex ?? -1] ?? this.#placeholder;
    label.opacity = this.#selectedIndex === null ? PLACEHOLDER_OPACITY : 1;
    setNaturalSize(
      this,
      WIDTH * em,
      Math.ceil(Math.max(HEIGHT * em, pictureSizeOf(lookOf(skin?.dropDown))?.height ?? 0)),
    );
    const { width, height } = this;
    if (!this.#changeDetector.hasChanged([width, height, theme, ...Object.values(states)])) return;
    const rect = { x: 0, y: 0, width, height };
    const fill = mixColors(theme.surfaceColor, WHITE, states.hovered || states.pressed ? HOVER_LIGHT : 0);
    this.#drawing.clear();
    if (!this.#box.show(look, rect)) this.#drawing.drawRect(rect, { fill, radius: theme.radius });
    const offset = look.contentOffset ?? { x: 0, y: 0 };
    const arrowStart = this.#drawArrow(states, width - PADDING * em + offset.x, height / 2 + offset.y);
    label.maxWidth = Math.max(1, arrowStart - 1.5 * PADDING * em);
    label.setPosition(PADDING * em + offset.x, height / 2 + offset.y);
  }

  /** Returns the x of the arrow's left edge. */
  #drawArrow(states: SkinStates, right: number, y: number): number {
    const { fontSize: em, skin } = this.theme;
    const look = lookOf(skin?.dropDownArrow, states);
    const size = pictureSizeOf(look) ?? { width: ARROW.width * em, height: ARROW.height * em };
    const left = right - size.width;
    if (this.#arrow.show(look, centredOn(left + size.width / 2, y, size))) return left;
    const rise = (states.checked ? -size.height : size.height) / 2;
    const corners = [
      { x: left, y: y + rise },
      { x: right, y: y + rise },
      { x: (left + right) / 2, y: y - rise },
    ];
    this.#drawing.drawPolygon(corners, { fill: this.#label.textColor });
    return left;
  }
}
