import { checkBoolean, checkShare } from '../../base/checks.js';
import { Scope } from '../../core/draw/scope.js';
import { addPart } from '../../core/tree/custom-nodes.js';
import { checkNode, Node2D } from '../../core/tree/node.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { FIXED, HIDDEN, type NodeState } from '../../core/tree/node-state.js';
import { childrenOf } from '../../core/tree/siblings.js';
import type { Point } from '../../math/geometry.js';
import { drawClipped } from '../../render/effects/draw-clipped.js';
import { PassEffect } from '../../render/pass-effect.js';

export interface ClippingNodeOptions extends NodeOptions {
  readonly stencil?: Node2D | null;
  readonly inverted?: boolean;
  readonly alphaThreshold?: number;
}

function covers(state: NodeState, point: Point): boolean {
  if (state.flags & HIDDEN) return false;
  const hasPicture = state.texture !== null || state.quads !== null;
  return (hasPicture && state.node.contains(point)) || childrenOf(state).some((child) => covers(child, point));
}

/**
 * Shows its children only inside its own rectangle, or only where its `stencil` would draw. Clips may be nested, and
 * what is cut away cannot be touched.
 */
export class ClippingNode extends Node2D {
  #inverted: boolean;
  #alphaThreshold: number;
  /** Keeps the stencil in a separate pass that is never drawn directly. A camera inside the clip does not move it. */
  readonly #holder = new Node2D({ cascadeOpacity: false });

  constructor(options: ClippingNodeOptions = {}) {
    super(options);
    this.#inverted = checkBoolean('inverted', options.inverted ?? false);
    this.#alphaThreshold = checkShare('alphaThreshold', options.alphaThreshold ?? 0);
    const holder = this.#holder.$state;
    holder.flags |= FIXED;
    holder.scope = new Scope();
    holder.scope.effect = new PassEffect(() => {});
    addPart(this, this.#holder);
    this.stencil = options.stencil ?? null;
    this.$state.scope = new Scope();
    this.$state.scope.effect = new PassEffect(
      (renderer, pass) => drawClipped(renderer, pass, this, this.stencil?.$state ?? null),
      (point) => (this.stencil === null ? this.contains(point) : covers(holder, point)) === this.#inverted,
    );
  }

  /**
   * The node whose drawn shape, children included, is the clip. It is placed as a child would be. It is not drawn, but
   * it runs, so actions can move it. With null, the clip is this node's `width` and `height`.
   */
  get stencil(): Node2D | null {
    return this.#holder.children[0] ?? null;
  }
  set stencil(value: Node2D | null) {
    const old = this.stencil;
    if (value === old) return;
    if (value !== null) this.#holder.addChild(checkNode('stencil', value));
    old?.removeFromParent();
  }

  /** Shows the children outside the shape instead. Default false. */
  get inverted(): boolean {
    return this.#inverted;
  }
  set inverted(value: boolean) {
    this.#inverted = checkBoolean('inverted', value);
  }

  /**
   * Above 0, the children show fully wherever the stencil's alpha reaches this value. At 0, the default, they fade with
   * the stencil's alpha.
   */
  get alphaThreshold(): number {
    return this.#alphaThreshold;
  }
  set alphaThreshold(value: number) {
    this.#alphaThreshold = checkShare('alphaThreshold', value);
  }
}
