import { Scope } from '../../core/draw/scope.js';
import { Layer } from '../../core/tree/layer.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { FIXED } from '../../core/tree/node-state.js';

/** A layer that the scene's camera does not move: for a score, buttons, or a sky. It is drawn in its turn, as a unit. */
export class FixedLayer extends Layer {
  constructor(options?: NodeOptions) {
    super(options);
    this.$state.scope = new Scope();
    this.$state.flags |= FIXED;
  }
}
