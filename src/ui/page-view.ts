import {
  checkArray,
  checkBoolean,
  checkChoice,
  checkFunction,
  checkInteger,
  checkObject,
  wrongValue,
} from '../base/checks.js';
import type { Node2D } from '../core/tree/node.js';
import { isWithin } from '../core/tree/siblings.js';
import { clamp } from '../math/geometry.js';
import { BoxFiller } from './box-filler.js';
import { ChangeDetector } from './boxes.js';
import { addWidgetEvents, defineWidget, refreshWidget } from './custom-widgets.js';
import { focusableWidgetsIn, middleOf, nearestTo } from './navigation.js';
import { PageIndicator } from './page-indicator.js';
import { checkAnimated, Scroller, type ScrollViewEvents } from './scroller.js';
import { Widget, type WidgetOptions } from './widget.js';
import type { WidgetCommand } from './widget-hooks.js';
import { focusOf } from './widget-service.js';

export interface PageViewOptions extends WidgetOptions {
  /** The size of one page, in points. Leave it out only where a layout or a pin sets it. */
  readonly width?: number;
  readonly height?: number;
  /** The pages. Each is centred, and is given the view's size on the sides that it has not set. */
  readonly children?: readonly Node2D[];
  /** Default `horizontal`. */
  readonly direction?: 'horizontal' | 'vertical';
  readonly page?: number;
  readonly indicator?: boolean;
  /** A listener for the `change` event. */
  readonly onChange?: (page: number) => void;
}

export interface PageViewEvents extends ScrollViewEvents {
  /** The player has turned to that page. It comes as the view starts to settle there. */
  change: number;
}

/** Shows one of its visible children at a time. A swipe, the wheel, an arrow or a bumper turns to the next. */
export class PageView extends Widget<PageViewEvents> {
  readonly direction: 'horizontal' | 'vertical';
  /** @internal */
  readonly $scroller: Scroller;
  /** @internal Tells `Node2D`'s `reparent` and `removeChild` where the children are. */
  override readonly $holder: Node2D;
  #page = 0;
  /** The node of the present page, which stays in view when pages before it come or go. */
  #pageNode: Node2D | undefined;
  #showsIndicator: boolean;
  readonly #indicator: PageIndicator;
  readonly #fillers = new WeakMap<Node2D, BoxFiller>();
  readonly #placeChanges = new ChangeDetector();
  readonly #emit = addWidgetEvents<PageViewEvents>(this, ['change']);

  constructor(options: PageViewOptions) {
    super(checkObject('options', options));
    const { direction = 'horizontal', children = [], page, indicator = true, onChange } = options;
    this.direction = checkChoice('direction', direction, ['horizontal', 'vertical']);
    this.#showsIndicator = checkBoolean('indicator', indicator);
    const scroller = new Scroller(this, direction, { scrollBars: 'never' });
    this.$scroller = scroller;
    this.$holder = scroller.content;
    scroller.main.snapToPages();
    this.#indicator = new PageIndicator(this, direction === 'horizontal');
    this.$refresher.watchChildrenOf(scroller.content);
    if (onChange !== undefined) this.on('change', checkFunction('onChange', onChange));
    for (const child of checkArray('children', children)) this.addChild(child);
    defineWidget(this, { ...scroller.hooks, command: undefined });
    defineWidget(this, {
      refresh: () => this.#refresh(),
      animate: () => this.#noticeTurn(),
      isIdle: () => true,
      command: (command) => this.#handleCommand(command),
      navigate: (command) => this.#handleCommand(command),
      describe: () => {
        const text = this.pageCount === 0 ? '' : `${this.#page + 1} / ${this.pageCount}`;
        return { role: 'region', text, states: { disabled: undefined } };
      },
      // Only the present page can take the focus, and it is in view already.
      reveal: () => {},
      exposes: ({ $state }) => this.#pageNode !== undefined && isWithin($state, this.#pageNode.$state),
    });
    if (page !== undefined) this.page = page;
  }

  override get children(): readonly Node2D[] {
    return this.$holder.children;
  }

  override get childCount(): number {
    return this.$holder.childCount;
  }

  override addChild<T extends Node2D>(child: T): T {
    return this.$holder.addChild(child);
  }

  override removeAllChildren(): void {
    this.$holder.removeAllChildren();
  }

  get pageCount(): number {
    return this.#pages.length;
  }

  /** The present page, counted from 0. Setting it goes there at once, and does not send `change`. */
  get page(): number {
    this.$arrange();
    return this.#page;
  }
  set page(value: number) {
    this.scrollToPage(value, { animated: false });
  }

  /** Whether a row of dots shows which page is in view. Default true. */
  get indicator(): boolean {
    return this.#showsIndicator;
  }
  set indicator(value: boolean) {
    this.#showsIndicator = checkBoolean('indicator', value);
    refreshWidget(this);
  }

  /** Gives the focus to the first widget of the present page, or to the view itself if the page has none. */
  override focus(): void {
    this.$arrange();
    const [first] = this.#pageNode === undefined ? [] : focusableWidgetsIn(this.#pageNode);
    if (first === undefined) super.focus();
    else first.focus();
  }

  /** Goes to a page, and does not send `change`. It glides unless `animated` is false. */
  scrollToPage(page: number, options: { readonly animated?: boolean } = {}): void {
    const animated = checkAnimated(options);
    if (checkInteger('page', page, 0) >= Math.max(1, this.pageCount))
      throw wrongValue('page', `below pageCount (${this.pageCount})`, page);
    this.$arrange();
    const axis = this.$scroller.main;
    if (animated) axis.goal = page * axis.size;
    else axis.jumpTo(page * axis.size);
    this.#setPage(page);
  }

  get #pages(): Node2D[] {
    return this.children.filter(({ visible }) => visible);
  }

  #setPage(page: number): void {
    this.#page = page;
    this.#pageNode = this.#pages[page];
    this.#placeChanges.hasChanged([page, this.$scroller.main.size]);
    const focus = focusOf(this);
    if (focus !== null) focus.registry.version++;
    refreshWidget(this);
  }

  #announce(page: number): void {
    this.theme.sounds?.change?.play();
    this.#emit('change', page);
  }

  /** A finger and the wheel move the axis, and the page follows from where that will come to rest. */
  #noticeTurn(): void {
    this.$arrange();
    const axis = this.$scroller.main;
    if (axis.isHeld || axis.size === 0) return;
    const page = Math.round(axis.limit(axis.goal ?? axis.offset) / axis.size);
    if (page === this.#page) return;
    this.#setPage(page);
    this.#announce(page);
  }

  #handleCommand(command: WidgetCommand): boolean {
    const isLevel = this.direction === 'horizontal';
    const [from, last] = [this.page, Math.max(0, this.pageCount - 1)];
    const goals: Partial<Record<WidgetCommand, number>> = {
      [isLevel ? 'left' : 'up']: from - 1,
      [isLevel ? 'right' : 'down']: from + 1,
      pageUp: from - 1,
      pageDown: from + 1,
      home: 0,
      end: last,
    };
    const page = clamp(goals[command] ?? from, 0, last);
    if (page === from || !this.enabled) return false;
    const place = middleOf(focusOf(this)?.current ?? this);
    this.scrollToPage(page);
    // The new page is still beside the view, so its nearest widget is the one at the edge by which the focus comes in.
    (nearestTo(place, focusableWidgetsIn(this.#pages[page])) ?? this).focus();
    this.#announce(page);
    return true;
  }

  #refresh(): void {
    const { width, height } = this;
    const { main: axis, content } = this.$scroller;
    const isLevel = this.direction === 'horizontal';
    const size = isLevel ? width : height;
    const pages = this.#pages;
    const kept = pages.indexOf(this.#pageNode as Node2D);
    this.#page = kept >= 0 ? kept : clamp(this.#page, 0, Math.max(0, pages.length - 1));
    this.#pageNode = pages[this.#page];
    axis.resize(size, size * pages.length);
    if (this.#placeChanges.hasChanged([this.#page, size])) axis.jumpTo(this.#page * size);
    for (const [index, page] of pages.entries()) {
      const filler = this.#fillers.get(page) ?? new BoxFiller(page);
      this.#fillers.set(page, filler);
      filler.fill({ x: isLevel ? index * size : 0, y: isLevel ? 0 : -index * size, width, height });
    }
    if (this.$scroller.draw()) content.setPosition(isLevel ? 0 - axis.offset : 0, isLevel ? 0 : axis.offset);
    const nearest = axis.isHeld && size > 0 ? Math.round(axis.limit(axis.offset) / size) : this.#page;
    this.#indicator.draw(this.#showsIndicator && pages.length > 1 ? pages.length : 0, nearest);
  }
}
