import { wrongValue } from '../../base/checks.js';
import { Scope } from '../../core/draw/scope.js';
import { Layer } from '../../core/tree/layer.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { HEIGHT_SET, WIDTH_SET } from '../../core/tree/node-state.js';
import { matrixWithin } from '../../core/tree/transform.js';
import { cornersOf, type Point, polygonContains } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { drawShadedPass, type ShadedPicture } from '../../render/effects/draw-shaded.js';
import { PassEffect } from '../../render/pass-effect.js';
import { groupTintOf } from './group-tint.js';
import { Shader } from './shader.js';

export interface ShaderNodeOptions extends NodeOptions {
  readonly shader?: Shader | null;
}

/**
 * A layer whose children are drawn as one picture, which then goes through a shader. Only what lies in its rectangle
 * is shown. Its `opacity` and `color` act on that picture, so children that overlap fade as one. A camera
 * moves the rectangle with the children, unless the node has the default size and place: it then stays on the screen.
 */
export class ShaderNode extends Layer {
  #shader: Shader | null = null;

  constructor(options: ShaderNodeOptions = {}) {
    super(options);
    this.cascadeOpacity = options.cascadeOpacity ?? false;
    this.shader = options.shader ?? null;
    this.$state.scope = new Scope();
    this.$state.scope.effect = new PassEffect(
      (renderer, pass) =>
        drawShadedPass(renderer, pass, this.#picture(), this.#coversScreen() ? new Matrix() : pass.space),
      (point) => !this.#shows(point),
    );
  }

  /** With null, the picture is shown as it is. */
  get shader(): Shader | null {
    return this.#shader;
  }
  set shader(value: Shader | null) {
    if (value !== null && !(value instanceof Shader)) throw wrongValue('shader', 'a Shader', value);
    this.#shader = value;
  }

  #picture(): ShadedPicture {
    return { shader: this.#shader, tint: groupTintOf(this), width: this.width, height: this.height };
  }

  #shows(point: Point): boolean {
    const { width, height } = this;
    return this.#coversScreen()
      ? polygonContains(cornersOf({ x: 0, y: 0, width, height }), point)
      : this.contains(point);
  }

  /** Whether the rectangle would be the design area if there were no camera. */
  #coversScreen(): boolean {
    if (this.$state.flags & (WIDTH_SET | HEIGHT_SET)) return false;
    const { a, b, c, d, tx, ty } = matrixWithin(this.$state, null);
    return a === 1 && d === 1 && b === 0 && c === 0 && tx === 0 && ty === 0;
  }
}
