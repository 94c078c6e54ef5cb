import { checkBoolean, checkShare } from '../../base/checks.js';
import { Scope } from '../../core/draw/scope.js';
import { Composite } from '../../core/tree/composite.js';
import { checkNode, Node2D } from '../../core/tree/node.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { FIXED, HIDDEN, type NodeState } from '../../core/tree/node-state.js';
import { childrenOf } from '../../core/tree/siblings.js';
import { cornersOf, enclose, grow, type Point, type Rect } from '../../math/geometry.js';
import type { Matrix } from '../../math/matrix.js';
import type { Pass } from '../../render/draw-list.js';
import { compositorOf } from '../../render/effects/compositor.js';
import { drawnCorners } from '../../render/effects/drawn-corners.js';
import { drawMasked } from '../../render/effects/mask.js';
import type { Renderer } from '../../render/renderer.js';

export interface ClippingNodeOptions extends NodeOptions {
  readonly stencil?: Node2D | null;
  readonly inverted?: boolean;
  readonly alphaThreshold?: number;
}

/** A turned rectangle as a mask. `place` runs across a quad that is a little larger, to leave room for a soft edge. */
const RECTANGLE = `
uniform vec2 inner;
void main() {
  vec2 inside = (inner - abs(place - 0.5)) / vec2(length(vec2(dFdx(place.x), dFdy(place.x))), length(vec2(dFdx(place.y), dFdy(place.y))));
  inside = clamp(inside + 0.5, 0.0, 1.0);
  color = vec4(inside.x * inside.y);
}`;
/** Pixels round a mask that its soft edge may touch. */
const EDGE_PIXELS = 2;

const isUpright = ({ a, b, c, d }: Matrix): boolean => (b === 0 && c === 0) || (a === 0 && d === 0);

function covers(state: NodeState, point: Point): boolean {
  if (state.flags & HIDDEN) return false;
  const hasPicture = state.texture !== null || state.quads !== null;
  return (hasPicture && state.node.contains(point)) || childrenOf(state).some((child) => covers(child, point));
}

/**
 * Shows its children only inside its own rectangle, or only where its `stencil` would draw. Clips may be nested, and
 * what is cut away cannot be touched.
 */
export class ClippingNode extends Composite {
  #inverted: boolean;
  #alphaThreshold: number;
  /** Holds the stencil in a pass of its own, which draws nothing in its turn. A camera inside leaves it still. */
  readonly #holder = new Node2D({ cascadeOpacity: false });

  constructor(options: ClippingNodeOptions = {}) {
    super(options);
    this.#inverted = checkBoolean('inverted', options.inverted ?? false);
    this.#alphaThreshold = checkShare('alphaThreshold', options.alphaThreshold ?? 0);
    const holder = this.#holder.$state;
    holder.flags |= FIXED;
    holder.scope = Object.assign(new Scope(), { effect: { draw: () => {} } });
    this.$addPart(this.#holder);
    this.stencil = options.stencil ?? null;
    this.$state.scope = new Scope();
    this.$state.scope.effect = {
      draw: (renderer: Renderer, pass: Pass) => this.#draw(renderer, pass),
      hides: (point) => (this.stencil === null ? this.contains(point) : covers(holder, point)) === this.#inverted,
    };
  }

  /**
   * Any node, with its children, placed as a child would be. It is not drawn, but it runs, so actions can move it.
   * With null, the clip is this node's `width` and `height`.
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

  /** Above 0, the children show fully where the stencil's alpha reaches this. At 0, the default, they fade with it. */
  get alphaThreshold(): number {
    return this.#alphaThreshold;
  }
  set alphaThreshold(value: number) {
    this.#alphaThreshold = checkShare('alphaThreshold', value);
  }

  #draw(renderer: Renderer, pass: Pass): void {
    const compositor = compositorOf(renderer);
    const toPixels = compositor.toPixels(pass.space);
    const rect = { x: 0, y: 0, width: this.width, height: this.height };
    const { stencil } = this;
    const draw = (): void => renderer.drawCommands(pass);
    const corners =
      stencil === null
        ? cornersOf(rect).map((corner) => toPixels.apply(corner))
        : drawnCorners(stencil.$state, toPixels, renderer.stage.records);
    const drawMask = (): void =>
      stencil === null ? drawRectangle(renderer, rect, toPixels) : this.#drawStencil(renderer, pass);
    if (this.#inverted) drawMasked(renderer, this, drawMask, draw);
    else if (stencil === null && isUpright(toPixels)) compositor.clippedTo(corners, draw);
    else if (corners.length > 0) {
      const area = cornersOf(grow(enclose(corners), EDGE_PIXELS));
      compositor.clippedTo(area, () => drawMasked(renderer, this, drawMask, draw));
    }
  }

  /** Drawing the children has placed the holder's pass. */
  #drawStencil(renderer: Renderer, { commands }: Pass): void {
    const { scope } = this.#holder.$state;
    renderer.drawCommands(commands.find((command) => command.kind === 'pass' && command.scope === scope) as Pass);
  }
}

function drawRectangle(renderer: Renderer, rect: Rect, toPixels: Matrix): void {
  if (toPixels.determinant === 0 || rect.width === 0 || rect.height === 0) return;
  const { gl } = renderer;
  const compositor = compositorOf(renderer);
  const quad = grow(rect, EDGE_PIXELS / Math.sqrt(Math.abs(toPixels.determinant)));
  const program = compositor.use(RECTANGLE);
  gl.uniform2f(program.locate('inner'), rect.width / quad.width / 2, rect.height / quad.height / 2);
  gl.blendFunc(gl.ONE, gl.ZERO);
  compositor.drawQuad(program, [], compositor.cornersFor(quad, toPixels));
}
