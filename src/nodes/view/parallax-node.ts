import { checkChoice, checkFinite, checkPoint } from '../../base/checks.js';
import type { Director } from '../../core/director/director.js';
import { Node2D } from '../../core/tree/node.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import type { Point } from '../../math/geometry.js';

export interface ParallaxOptions extends NodeOptions {
  /**
   * - `camera`: the node's own movement on screen, whether a camera, a scrolling parent or the game causes it.
   * - `slide`: the home screen behind a wallpaper.
   *
   * Default `camera`.
   */
  readonly follow?: 'camera' | 'slide';
  /** With `slide`: the points that a layer of ratio 1 moves from the first page to the last. Default (480, 0). */
  readonly travel?: Point;
}

/** Layers are arranged after the game's own updates, which may move the camera. */
const LAST = { priority: 1e9 };
/** The `yOffset` that a launcher reports if it does not scroll vertically. */
const MIDDLE = 0.5;

/** Layers that move at different speeds, which gives depth. */
export class ParallaxNode extends Node2D {
  readonly follow: 'camera' | 'slide';
  #travel: Point;
  /** Each layer sits in a holder, so that its own position stays the game's to set. */
  readonly #holders = new Map<Node2D, Point>();

  constructor(options: ParallaxOptions = {}) {
    super(options);
    this.follow = checkChoice('follow', options.follow ?? 'camera', ['camera', 'slide']);
    this.#travel = checkPoint('travel', options.travel ?? { x: 480, y: 0 });
    const arrange = (): void => this.#arrange();
    this.on('enter', arrange);
    this.on('update', arrange, LAST);
    // Slides go on while the director is paused.
    if (this.follow === 'slide') this.on('slide', arrange);
  }

  get travel(): Point {
    return this.#travel;
  }
  set travel(value: Point) {
    this.#travel = checkPoint('travel', value);
    this.#arrange();
  }

  /**
   * Adds a layer and returns it. At a ratio of 0 it stands still on screen, and at 1 it moves at full speed. Its
   * `zIndex` at this moment orders it among the layers. To take it out, call its `removeFromParent`.
   */
  addLayer<T extends Node2D>(layer: T, ratio: number | Point): T {
    const both = typeof ratio === 'number' ? { x: checkFinite('ratio', ratio), y: ratio } : checkPoint('ratio', ratio);
    const holder = new Node2D({ cascadeColor: true });
    holder.addChild(layer);
    holder.zIndex = layer.zIndex;
    this.#holders.set(holder, both);
    this.#arrange();
    this.addChild(holder);
    return layer;
  }

  #arrange(): void {
    if (this.director === null) return;
    const place = this.follow === 'slide' ? this.#slidePlace(this.director) : this.#cameraPlace();
    for (const [holder, ratio] of this.#holders) {
      const { x, y } = place(ratio);
      holder.setPosition(x, y);
      if (holder.childCount > 0) continue;
      this.#holders.delete(holder);
      holder.removeFromParent();
    }
  }

  #slidePlace({ input }: Director): (ratio: Point) => Point {
    const { xOffset = 0, yOffset = MIDDLE } = input.slide ?? {};
    const travel = this.#travel;
    return (ratio) => ({ x: 0 - xOffset * travel.x * ratio.x, y: (yOffset - MIDDLE) * travel.y * ratio.y });
  }

  #cameraPlace(): (ratio: Point) => Point {
    const origin = this.toWorld({ x: 0, y: 0 });
    return (ratio) => this.toLocal({ x: origin.x * ratio.x, y: origin.y * ratio.y });
  }
}
