import { checkArray, checkChoice, checkObject, checkString } from '../base/checks.js';
import { Node2D } from '../core/tree/node.js';
import { Button, type ButtonOptions } from './button.js';
import { Layout, type LayoutOptions } from './layout.js';
import type { WidgetTheme } from './theme.js';
import { Widget } from './widget.js';
import type { WidgetDescription } from './widget-hooks.js';
import { registerFocusable } from './widget-service.js';

export interface MenuOptions extends Omit<LayoutOptions, 'children'> {
  /** Any nodes, or the options of buttons. */
  readonly items?: readonly (Node2D | ButtonOptions)[];
  /** Default `column`. */
  readonly direction?: 'row' | 'column';
  /** The menu's name for screen readers. */
  readonly label?: string;
  /** The theme for the widgets in `items`, at any depth, except inside another menu. A widget's own theme comes first. */
  readonly theme?: Partial<WidgetTheme>;
}

function spreadTheme(node: Node2D, theme: Partial<WidgetTheme>): void {
  if (node instanceof Menu) return;
  if (node instanceof Widget) node.$inherit(theme);
  for (const child of node.children) spreadTheme(child, theme);
}

function childrenFrom({ items = [], theme }: MenuOptions): Node2D[] {
  const children = checkArray('items', items).map((item, index) =>
    item instanceof Node2D ? item : new Button(checkObject(`items[${index}]`, item)),
  );
  if (theme !== undefined) for (const child of children) spreadTheme(child, checkObject('theme', theme));
  return children;
}

/**
 * A column or row of buttons and other widgets. Its buttons are equally wide, arrow keys and the d-pad always reach it,
 * and they go round from its last item to its first.
 */
export class Menu extends Layout {
  /** @internal */
  readonly $isMenu = true;
  readonly label: string;

  constructor(options: MenuOptions = {}) {
    const direction = checkChoice('direction', checkObject('options', options).direction ?? 'column', [
      'row',
      'column',
    ]);
    super(direction, { ...options, children: childrenFrom(options) });
    this.label = checkString('label', options.label ?? '');
    registerFocusable(this);
    this.$arrange();
  }

  /** Gives the focus to its first widget that can take it, now or when it starts to run. */
  focus(): void {
    const widgetsIn = (node: Node2D): Node2D[] =>
      !node.visible ? [] : node instanceof Widget ? [node] : node.children.flatMap(widgetsIn);
    const widgets = this.children.flatMap(widgetsIn) as Widget[];
    widgets.find((widget) => widget.enabled && widget.focusable)?.focus();
  }

  /** @internal */
  $describe(): WidgetDescription {
    return { role: 'group', name: this.label };
  }

  /** @internal */
  $takesFocus(): boolean {
    return false;
  }

  /** @internal */
  override $place(): void {
    const buttons = this.children.filter((child) => child instanceof Button);
    for (const button of buttons) button.$arrange();
    const widest = buttons.reduce((width, button) => Math.max(width, button.visible ? button.$ownWidth : 0), 0);
    for (const button of buttons) {
      const leastWidth = button.text === '' ? 0 : widest;
      if (leastWidth !== button.$leastWidth) button.$refresher.invalidate();
      button.$leastWidth = leastWidth;
    }
    super.$place();
  }
}
