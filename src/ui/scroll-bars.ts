import { touchesOf } from '../core/input/gestures/gesture.js';
import type { TouchPoint } from '../core/input/touch-types.js';
import { addPart } from '../core/tree/custom-nodes.js';
import type { Node2D } from '../core/tree/node.js';
import { clamp, type Point, type Rect } from '../math/geometry.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { glide } from './feedback.js';
import { actsAsFirstRelease } from './first-release.js';
import type { ScrollAxis } from './scroll-axis.js';
import { lookOf } from './skin.js';
import { pictureSizeOf, SkinPicture } from './skin-picture.js';
import type { Widget } from './widget.js';

/** When scroll bars are shown. */
export type ScrollBarMode = 'always' | 'whileScrolling' | 'never';

/** Points. */
const PLAIN_WIDTH = 5;
const MARGIN = 5;
const SHORTEST_THUMB = 24;

const PLAIN_OPACITY = { resting: 0.25, moving: 0.7 };

interface Bar {
  readonly axis: ScrollAxis;
  readonly isLevel: boolean;
  readonly track: SkinPicture;
  readonly thumb: SkinPicture;
}

/** Points along a bar from its top or left end. `travel` is how far the thumb can move. */
interface Thumb {
  readonly start: number;
  readonly length: number;
  readonly travel: number;
}

/** @internal The two bars of a view that scrolls. A mouse can drag their thumbs. */
export class ScrollBars {
  #opacity: number;
  /** `grip` is points from the start of the thumb to the mouse. */
  #drag: { readonly bar: Bar; readonly grip: number } | null = null;
  readonly #view: Widget;
  readonly #mode: ScrollBarMode;
  readonly #node: DrawNode;
  readonly #bars: readonly Bar[];

  constructor(view: Widget, x: ScrollAxis, y: ScrollAxis, mode: ScrollBarMode) {
    const node = addPart(view, new DrawNode());
    this.#view = view;
    this.#mode = mode;
    this.#node = node;
    this.#opacity = mode === 'always' ? PLAIN_OPACITY.resting : 0;
    this.#bars = [x, y].map((axis) => ({
      axis,
      isLevel: axis === x,
      track: new SkinPicture(node),
      thumb: new SkinPicture(node, 1),
    }));
  }

  /** What the bars' look depends on, besides the view and its axes. */
  get looks(): unknown[] {
    return [this.#opacity, this.#drag];
  }

  get isIdle(): boolean {
    return this.#opacity === this.#goal;
  }

  /** `sensor` covers the view, in front of its content. */
  listenOn(sensor: Node2D): void {
    const letGo = (): void => {
      this.#drag?.bar.axis.release(0);
      this.#drag = null;
      this.#view.$refresher.wake();
    };
    sensor.onTouch({
      hitTest: true,
      swallow: true,
      began: (touch) => this.#begin(touch),
      moved: (touch) => this.#move(touch),
      ended: letGo,
      cancelled: letGo,
    });
  }

  animate(dt: number): void {
    this.#opacity = glide(this.#opacity, this.#goal, dt / 4);
  }

  draw(): void {
    const { theme, enabled } = this.#view;
    const { scrollTrack, scrollThumb } = theme.skin ?? {};
    // Art is shown as it was drawn, and fades only when the bars are to disappear.
    const artOpacity = this.#mode === 'always' ? 1 : this.#opacity / PLAIN_OPACITY.moving;
    this.#node.clear().opacity = lookOf(scrollThumb).frame ? artOpacity : this.#opacity;
    for (const bar of this.#bars) {
      const isShown = this.#mode !== 'never' && bar.axis.range > 0;
      const states = { pressed: this.#drag?.bar === bar, disabled: !enabled };
      const [track, thumb] = [scrollTrack, scrollThumb].map((part) => lookOf(isShown ? part : null, states));
      const { start, length } = this.#thumbOf(bar);
      const trackRect = this.#rectOf(bar, MARGIN, bar.axis.size - 2 * MARGIN, pictureSizeOf(track)?.width ?? 0);
      bar.track.show(track, trackRect, bar.isLevel);
      const thumbRect = this.#rectOf(bar, start, length, pictureSizeOf(thumb)?.width ?? 0);
      if (bar.thumb.show(thumb, thumbRect, bar.isLevel) || !isShown) continue;
      const style = { stroke: theme.textColor, strokeWidth: PLAIN_WIDTH };
      this.#node.drawLine(this.#pointOn(bar, start), this.#pointOn(bar, start + length), style);
    }
  }

  get #goal(): number {
    if (this.#mode === 'never') return 0;
    if (this.#bars.some(({ axis }) => axis.moving)) return PLAIN_OPACITY.moving;
    return this.#mode === 'always' ? PLAIN_OPACITY.resting : 0;
  }

  /** Points from the edge of the view to the middle of a bar. */
  get #inset(): number {
    const { scrollTrack, scrollThumb } = this.#view.theme.skin ?? {};
    return Math.max(MARGIN, ...[scrollTrack, scrollThumb].map((part) => (pictureSizeOf(lookOf(part))?.width ?? 0) / 2));
  }

  #thumbOf({ axis: { offset, range, size } }: Bar): Thumb {
    const track = size - 2 * MARGIN;
    const shortest = Math.max(SHORTEST_THUMB, pictureSizeOf(lookOf(this.#view.theme.skin?.scrollThumb))?.height ?? 0);
    const length = Math.max(shortest, (track * size) / (size + range || 1));
    return { start: MARGIN + (track - length) * clamp(offset / (range || 1), 0, 1), length, travel: track - length };
  }

  #pointOn({ isLevel }: Bar, along: number): Point {
    const { width, height } = this.#view;
    return isLevel ? { x: along, y: this.#inset } : { x: width - this.#inset, y: height - along };
  }

  #rectOf(bar: Bar, start: number, length: number, breadth: number): Rect {
    const { x, y } = this.#pointOn(bar, start);
    return bar.isLevel
      ? { x, y: y - breadth / 2, width: length, height: breadth }
      : { x: x - breadth / 2, y: y - length, width: breadth, height: length };
  }

  /** A touch's distance along a bar, and from the edge of the view at which the bar lies. */
  #placeOf({ isLevel }: Bar, touch: Point): { along: number; aside: number } {
    const view = this.#view;
    const { x, y } = view.toLocal(touch);
    return isLevel ? { along: x, aside: y } : { along: view.height - y, aside: view.width - x };
  }

  #begin(touch: TouchPoint): boolean {
    const view = this.#view;
    if (touch.pointerType !== 'mouse' || this.#opacity === 0 || !view.enabled || actsAsFirstRelease(view)) return false;
    for (const bar of this.#bars) {
      const { along, aside } = this.#placeOf(bar, touch);
      const { start, length } = this.#thumbOf(bar);
      if (bar.axis.range === 0 || aside > 2 * this.#inset || along < start || along > start + length) continue;
      touchesOf(view).take(touch.id, 'drag');
      bar.axis.grab();
      this.#drag = { bar, grip: along - start };
      view.$refresher.wake();
      return true;
    }
    return false;
  }

  #move(touch: TouchPoint): void {
    if (this.#drag === null) return;
    const { bar, grip } = this.#drag;
    const share = (this.#placeOf(bar, touch).along - grip - MARGIN) / Math.max(1, this.#thumbOf(bar).travel);
    bar.axis.jumpTo(share * bar.axis.range);
  }
}
