import { checkArray, checkBoolean, checkChoice, checkFinite, checkObject, checkSize } from '../base/checks.js';
import type { GameWheelEvent } from '../core/input/events.js';
import { addPart } from '../core/tree/custom-nodes.js';
import { checkNode, Node2D } from '../core/tree/node.js';
import { isWithin } from '../core/tree/siblings.js';
import { boundsUnder, matrixWithin } from '../core/tree/transform.js';
import { clamp, cornersOf, enclose, type Point, type Rect, type Size } from '../math/geometry.js';
import { ClippingNode } from '../nodes/effects/clipping-node.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { boxOf, ChangeDetector } from './boxes.js';
import { addWidgetEvents, defineWidget, refreshWidget } from './custom-widgets.js';
import { glide } from './feedback.js';
import { ScrollAxis } from './scroll-axis.js';
import { ScrollDrag } from './scroll-drag.js';
import { Widget, type WidgetEvents, type WidgetOptions } from './widget.js';
import type { WidgetCommand, WidgetDescription } from './widget-hooks.js';

export type ScrollDirection = 'vertical' | 'horizontal' | 'both';

export interface ScrollViewOptions extends WidgetOptions {
  /** The size of the visible area, in points. */
  readonly width: number;
  readonly height: number;
  /** Default `vertical`. */
  readonly direction?: ScrollDirection;
  readonly children?: readonly Node2D[];
  readonly contentSize?: Size | null;
}

export interface ScrollViewEvents extends WidgetEvents {
  /** The view has scrolled. It comes at most once a frame, with `scrollX` and `scrollY`. */
  scroll: Point;
}

/** Points. */
const BAR_WIDTH = 5;
const BAR_MARGIN = 5;
const SHORTEST_BAR = 24;
const KEY_STRIDE = 60;
/** Room left round a widget that takes the focus, so that its ring shows. */
const REVEAL_MARGIN = 12;

const PAGE_SHARE = 0.9;
const BAR_OPACITY = { resting: 0.25, moving: 0.7 };

/**
 * A window onto children that are larger than it, scrolled by dragging, the wheel, keys or a gamepad. Children are put
 * in its `content`, whose top left corner starts at the view's.
 */
export class ScrollView extends Widget<ScrollViewEvents> {
  readonly direction: ScrollDirection;
  readonly #clip = addPart(this, new ClippingNode({ cascadeColor: true }));
  /** The node that holds the view's children, and that moves as the view scrolls. */
  readonly content: Node2D = this.#clip.addChild(new Node2D({ cascadeColor: true }));
  /** @internal Tells `Node2D`'s `reparent` and `removeChild` that the children are in `content`. */
  override readonly $holder: Node2D = this.content;
  #contentSize: Size | null = null;
  #extent: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #barOpacity = BAR_OPACITY.resting;
  readonly #bars = addPart(this, new DrawNode());
  readonly #sensor = addPart(this, new Node2D());
  readonly #x = new ScrollAxis();
  readonly #y = new ScrollAxis();
  readonly #changeDetector = new ChangeDetector();
  #announced: Point = { x: 0, y: 0 };
  readonly #emit = addWidgetEvents<ScrollViewEvents>(this, ['scroll']);

  constructor(options: ScrollViewOptions) {
    super({ ...checkObject('options', options), ...checkSize('options', options) });
    this.direction = checkChoice('direction', options.direction ?? 'vertical', ['vertical', 'horizontal', 'both']);
    this.contentSize = options.contentSize ?? null;
    for (const child of checkArray('children', options.children ?? [])) this.addChild(child);
    new ScrollDrag(this.#sensor, this.#x, this.#y, () => this.enabled);
    this.onTouch({ hitTest: true, swallow: true });
    this.on('wheel', (event) => this.#onWheel(event));
    defineWidget(this, {
      refresh: () => this.#refresh(),
      animate: (dt) => this.#animate(dt),
      command: (command) => this.#handleCommand(command),
      describe: () => this.#describe(),
      takesFocus: () => this.#x.range + this.#y.range > 0,
      reveal: (descendant) => this.reveal(descendant),
    });
  }

  override get children(): readonly Node2D[] {
    return this.content.children;
  }

  override get childCount(): number {
    return this.content.childCount;
  }

  override addChild<T extends Node2D>(child: T): T {
    return this.content.addChild(child);
  }

  override removeAllChildren(): void {
    this.content.removeAllChildren();
  }

  /** With null, the default, the content reaches from its origin to the edges of its visible children. */
  get contentSize(): Size | null {
    return this.#contentSize;
  }
  set contentSize(value: Size | null) {
    this.#contentSize = value === null ? null : checkSize('contentSize', value);
  }

  /** Points from the content's left edge. Setting it stops any motion. */
  get scrollX(): number {
    return this.#x.offset;
  }
  set scrollX(value: number) {
    this.scrollTo({ x: value }, { animated: false });
  }

  /** Points down from the content's top edge. */
  get scrollY(): number {
    return this.#y.offset;
  }
  set scrollY(value: number) {
    this.scrollTo({ y: value }, { animated: false });
  }

  /** The largest `scrollX` and `scrollY`. */
  get scrollRange(): Point {
    this.#measure();
    return { x: this.#x.range, y: this.#y.range };
  }

  /** Goes to that `scrollX` and `scrollY`, or as near as it can. It glides unless `animated` is false. */
  scrollTo(offset: Partial<Point>, options: { readonly animated?: boolean } = {}): void {
    const animated = checkBoolean('animated', checkObject('options', options).animated ?? true);
    const goals = (['x', 'y'] as const).map((name) => {
      const goal = checkObject('offset', offset)[name];
      return goal === undefined ? null : checkFinite(name, goal);
    });
    this.#measure();
    for (const [index, axis] of [this.#x, this.#y].entries()) {
      const goal = goals[index];
      if (goal === null) continue;
      if (animated) axis.goal = axis.limit(goal);
      else axis.jumpTo(goal);
    }
    refreshWidget(this);
  }

  /** Scrolls as little as it must to show a descendant. */
  reveal(node: Node2D, options: { readonly animated?: boolean } = {}): void {
    if (!isWithin(checkNode('node', node).$state, this.content.$state))
      throw new Error('The node is not in the scroll view');
    refreshWidget(this);
    // This avoids world space, where a dialog that is about to grow from scale 0 has no size.
    const box = boundsUnder(node.$state, matrixWithin(node.$state, this.content.$state));
    const extent = this.#extent;
    const nearest = (axis: ScrollAxis, start: number, length: number): number =>
      Math.min(start - REVEAL_MARGIN, Math.max(axis.goal ?? axis.offset, start + length + REVEAL_MARGIN - axis.size));
    const x = nearest(this.#x, box.x - extent.x, box.width);
    const y = nearest(this.#y, extent.y + extent.height - box.y - box.height, box.height);
    this.scrollTo({ x: Math.round(x), y: Math.round(y) }, options);
  }

  #describe(): WidgetDescription {
    // `aria-disabled` would spread to the widgets inside, which still work in a disabled view.
    return { role: 'region', states: { disabled: undefined } };
  }

  #handleCommand(command: WidgetCommand): boolean {
    const main = this.direction === 'horizontal' ? this.#x : this.#y;
    const moves: Partial<Record<WidgetCommand, [ScrollAxis, number]>> = {
      left: [this.#x, -KEY_STRIDE],
      right: [this.#x, KEY_STRIDE],
      up: [this.#y, -KEY_STRIDE],
      down: [this.#y, KEY_STRIDE],
      pageUp: [main, -PAGE_SHARE * main.size],
      pageDown: [main, PAGE_SHARE * main.size],
      home: [main, -main.range],
      end: [main, main.range],
    };
    const [axis, distance = 0] = moves[command] ?? [];
    return axis?.glideBy(distance) === true;
  }

  #animate(dt: number): void {
    const [x, y] = [this.#x, this.#y];
    x.advance(dt);
    y.advance(dt);
    this.#barOpacity = glide(this.#barOpacity, BAR_OPACITY[x.moving || y.moving ? 'moving' : 'resting'], dt / 4);
    if (x.offset === this.#announced.x && y.offset === this.#announced.y) return;
    this.#announced = Object.freeze({ x: x.offset, y: y.offset });
    this.#emit('scroll', this.#announced);
  }

  #refresh(): void {
    this.#measure();
    const { width, height, theme } = this;
    const [x, y] = [this.#x, this.#y];
    const extent = this.#extent;
    if (
      !this.#changeDetector.hasChanged([
        width,
        height,
        theme,
        x.offset,
        y.offset,
        this.#barOpacity,
        ...Object.values(extent),
      ])
    )
      return;
    for (const part of [this.#clip, this.#sensor]) Object.assign(part, { width, height });
    this.content.setPosition(0 - extent.x - x.offset, height - extent.y - extent.height + y.offset);
    this.#bars.clear().opacity = this.#barOpacity;
    this.#drawBar(x, (along) => ({ x: along, y: BAR_MARGIN }));
    this.#drawBar(y, (along) => ({ x: width - BAR_MARGIN, y: height - along }));
  }

  #measure(): void {
    const corners = (this.#contentSize === null ? this.children : [])
      .filter((child) => child.visible)
      .flatMap((child) => {
        const box = boxOf(child);
        return cornersOf({ ...box, x: child.x + box.x, y: child.y + box.y });
      });
    this.#extent =
      this.#contentSize === null ? enclose([{ x: 0, y: 0 }, ...corners]) : { x: 0, y: 0, ...this.#contentSize };
    this.#x.resize(this.width, this.direction === 'vertical' ? 0 : this.#extent.width);
    this.#y.resize(this.height, this.direction === 'horizontal' ? 0 : this.#extent.height);
  }

  #drawBar({ offset, range, size }: ScrollAxis, pointAt: (along: number) => Point): void {
    if (range === 0) return;
    const track = size - 2 * BAR_MARGIN;
    const length = Math.max(SHORTEST_BAR, (track * size) / (size + range));
    const start = BAR_MARGIN + (track - length) * clamp(offset / range, 0, 1);
    this.#bars.drawLine(pointAt(start), pointAt(start + length), {
      stroke: this.theme.textColor,
      strokeWidth: BAR_WIDTH,
    });
  }

  /** A view that can scroll no further leaves the wheel event to an enclosing scroll view. */
  #onWheel(event: GameWheelEvent): void {
    const scale = this.director?.viewport.scaleY ?? 1;
    const sideways = event.deltaX - (this.direction === 'horizontal' ? event.deltaY : 0);
    const moved = [
      this.#x.glideBy(this.enabled ? sideways / scale : 0),
      this.#y.glideBy(this.enabled ? -event.deltaY / scale : 0),
    ];
    if (moved.includes(true)) event.stopPropagation();
  }
}
