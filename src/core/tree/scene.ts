import { Scope } from '../draw/scope.js';
import { Layer } from './layer.js';
import type { NodeOptions } from './node-options.js';

/** The root of one screen of a game. A director runs one at a time. */
export class Scene extends Layer {
  /** Keeps other layers from passing for a scene in TypeScript. */
  declare private readonly $isScene: true;

  constructor(options?: NodeOptions) {
    super(options);
    this.$state.scope = new Scope();
  }
}
