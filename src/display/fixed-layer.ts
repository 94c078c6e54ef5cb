import { Scope } from '../scene/draw/scope.js';
import { Layer } from '../scene/layer.js';
import type { NodeOptions } from '../scene/node-options.js';
import { FIXED } from '../scene/node-state.js';

/** A layer that the scene's camera does not move: for a score, buttons, or a sky. It is drawn in its turn, as a unit. */
export class FixedLayer extends Layer {
  constructor(options?: NodeOptions) {
    super(options);
    this.$state.scope = new Scope();
    this.$state.flags |= FIXED;
  }
}
