import { wrongValue } from '../../base/checks.js';
import { Scope } from '../../core/draw/scope.js';
import { Layer } from '../../core/tree/layer.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { blue, green, red } from '../../math/color.js';
import { drawShadedPass, type ShadedPicture } from '../../render/effects/draw-shaded.js';
import { PassEffect } from '../../render/pass-effect.js';
import { Shader } from './shader.js';

export interface ShaderNodeOptions extends NodeOptions {
  readonly shader?: Shader | null;
}

/**
 * A layer whose children are drawn as one picture, which then goes through a shader. Only what lies in its rectangle
 * is shown. Its `opacity` and `color` act on that picture, so children that overlap fade as one.
 */
export class ShaderNode extends Layer {
  #shader: Shader | null = null;

  constructor(options: ShaderNodeOptions = {}) {
    super(options);
    this.cascadeOpacity = options.cascadeOpacity ?? false;
    this.shader = options.shader ?? null;
    this.$state.scope = new Scope();
    this.$state.scope.effect = new PassEffect(
      (renderer, pass) => drawShadedPass(renderer, pass, this.#picture()),
      (point) => !this.contains(point),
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
    const opacity = this.cascadeOpacity ? 1 : this.displayedOpacity;
    const color = [red, green, blue].map((channel) => (this.cascadeColor ? 1 : channel(this.displayedColor) / 255));
    const tint = [...color, 1].map((channel) => channel * opacity);
    return { shader: this.#shader, tint, width: this.width, height: this.height };
  }
}
