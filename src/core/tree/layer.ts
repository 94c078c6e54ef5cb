import { Node2D } from './node.js';
import { centreAnchor, type NodeOptions } from './node-options.js';
import { FOLLOWS_HOST, fitNaturalSize, IGNORES_ANCHOR } from './node-state.js';

/**
 * A node that covers the design area, unless it is given a size. It learns that area when it starts to run.
 * Its position places its bottom left corner, and it turns about its centre.
 */
export class Layer extends Node2D {
  constructor(options: NodeOptions = {}) {
    super(options);
    centreAnchor(this.$state, options);
    this.$state.flags |= options.ignoreAnchor === false ? FOLLOWS_HOST : FOLLOWS_HOST | IGNORES_ANCHOR;
  }

  /** @internal */
  override $fit(): void {
    const state = this.$state;
    const area = state.stage?.director.viewport.designSize;
    if (area !== undefined) fitNaturalSize(state, area.width, area.height);
    super.$fit();
  }
}
