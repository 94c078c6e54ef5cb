import { checkChoice, checkFunction, checkNonNegative, checkObject } from '../base/checks.js';
import { setNaturalSize } from '../core/tree/custom-nodes.js';
import { boxOf, ChangeDetector } from './boxes.js';
import { Choice, checkItems, checkSelectedIndex } from './choice.js';
import { addWidgetEvents, defineWidget, refreshWidget } from './custom-widgets.js';
import { flex, isSideSet } from './flex.js';
import { Column, type Layout, Row } from './layout.js';
import { setTheme } from './subtree-theme.js';
import { Widget, type WidgetEvents, type WidgetOptions } from './widget.js';
import type { WidgetCommand } from './widget-hooks.js';

export interface RadioGroupOptions extends WidgetOptions {
  readonly items: readonly string[];
  readonly selectedIndex?: number | null;
  /** `radio` puts a mark beside each text. `tabs` puts each text on a face, and they share a set `width`. Default `radio`. */
  readonly appearance?: 'radio' | 'tabs';
  /** Default `column`, and `row` for tabs. */
  readonly direction?: 'row' | 'column';
  /** Points between items. Default 8. */
  readonly gap?: number;
  /** A listener for the `change` event. */
  readonly onChange?: (index: number) => void;
}

export interface RadioGroupEvents extends WidgetEvents {
  /** The player has chosen the item at that index. */
  change: number;
}

/** A few texts of which one is chosen. Arrows move the focus among them, and a press chooses. Give it a `label`. */
export class RadioGroup extends Widget<RadioGroupEvents> {
  #items: readonly string[] = [];
  #selectedIndex: number | null = null;
  #hadFocus = false;
  readonly #choices: Choice[] = [];
  readonly #areTabs: boolean;
  readonly #line: Layout;
  readonly #themeChanges = new ChangeDetector();
  readonly #emit = addWidgetEvents<RadioGroupEvents>(this, ['change']);

  constructor(options: RadioGroupOptions) {
    super(checkObject('options', options));
    const { items, appearance = 'radio', gap = 8, onChange } = options;
    this.#areTabs = checkChoice('appearance', appearance, ['radio', 'tabs']) === 'tabs';
    const direction = checkChoice('direction', options.direction ?? (this.#areTabs ? 'row' : 'column'), [
      'row',
      'column',
    ]);
    const style = {
      gap: checkNonNegative('gap', gap),
      align: 'start',
      anchorX: 0,
      anchorY: 0,
      cascadeColor: true,
    } as const;
    this.$refresher.watchChildrenOf(this);
    this.#line = this.addChild(direction === 'row' ? new Row({ ...style, wrap: !this.#areTabs }) : new Column(style));
    if (onChange !== undefined) this.on('change', checkFunction('onChange', onChange));
    this.items = items;
    this.selectedIndex = options.selectedIndex === undefined ? (items.length > 0 ? 0 : null) : options.selectedIndex;
    defineWidget(this, {
      refresh: () => this.#refresh(),
      isIdle: () => true,
      describe: () => ({ role: 'radiogroup' }),
      takesFocus: () => false,
      focusRect: () => null,
      navigate: (command) => this.#navigate(command),
      isTabStop: (descendant) => descendant === (this.#choices.find(({ focused }) => focused) ?? this.#entry),
    });
  }

  /** The texts. If there are fewer than `selectedIndex` needs, none is chosen. */
  get items(): readonly string[] {
    return this.#items;
  }
  set items(value: readonly string[]) {
    const items = checkItems(value);
    this.#items = items;
    for (const choice of this.#choices.splice(items.length)) choice.removeFromParent();
    while (this.#choices.length < items.length) {
      const choice = new Choice(this.#areTabs ? 'tab' : 'radio', (index) => this.#choose(index));
      for (const type of ['focus', 'blur'] as const) choice.on(type, () => this.#announceFocus());
      if (this.#areTabs) flex(choice, { grow: 1, stretch: true });
      this.#choices.push(this.#line.addChild(choice));
    }
    this.selectedIndex = (this.#selectedIndex ?? 0) < items.length ? this.#selectedIndex : null;
  }

  /** The chosen item, or null for none. Setting it does not send `change`. Default: the first. */
  get selectedIndex(): number | null {
    return this.#selectedIndex;
  }
  set selectedIndex(value: number | null) {
    this.#selectedIndex = checkSelectedIndex(value, this.#items);
    for (const [index, choice] of this.#choices.entries()) choice.show(this.#items, index, value);
    refreshWidget(this);
  }

  /** Whether one of the items has the focus. */
  override get focused(): boolean {
    return this.#choices.some(({ focused }) => focused);
  }

  /** Gives the focus to the chosen item, or else to the first. */
  override focus(): void {
    this.#entry?.focus();
  }

  override blur(): void {
    for (const choice of this.#choices) choice.blur();
  }

  get #entry(): Choice | undefined {
    return this.#choices[this.#selectedIndex ?? 0];
  }

  /** The group sends `focus` and `blur` as the focus comes in and goes out, and not as it moves among the items. */
  #announceFocus(): void {
    if (this.focused === this.#hadFocus) return;
    this.#hadFocus = this.focused;
    this.$focusChanged(this.#hadFocus);
  }

  #choose(index: number): void {
    if (index === this.#selectedIndex) return;
    this.selectedIndex = index;
    this.theme.sounds?.change?.play();
    this.#emit('change', index);
  }

  #navigate(command: WidgetCommand): boolean {
    if (command !== 'home' && command !== 'end') return false;
    this.#choices.at(command === 'home' ? 0 : -1)?.focus();
    return true;
  }

  #refresh(): void {
    const { theme, enabled, focusable } = this;
    const line = this.#line;
    if (this.#themeChanges.hasChanged([theme])) setTheme(line, theme);
    for (const choice of this.#choices) {
      if (choice.enabled !== enabled || choice.focusable !== focusable) Object.assign(choice, { enabled, focusable });
    }
    for (const side of ['width', 'height'] as const) {
      if (isSideSet(this, side) && (line[side] !== this[side] || !isSideSet(line, side))) line[side] = this[side];
    }
    const { width, height } = boxOf(line);
    setNaturalSize(this, width, height);
  }
}
