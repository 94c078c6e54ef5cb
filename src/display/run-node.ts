import { QuadRun } from '../scene/draw/quad-run.js';
import { syncShape } from '../scene/draw/sync.js';
import { Node2D } from '../scene/node.js';
import type { NodeOptions } from '../scene/node-options.js';
import { type BlendMode, checkBlendMode } from './blend-mode.js';

export interface RunNodeOptions extends NodeOptions {
  readonly blendMode?: BlendMode;
}

/** The base of nodes whose picture takes many quads. They share draw calls with sprites. */
export abstract class RunNode extends Node2D {
  /** @internal */
  readonly $run: QuadRun = new QuadRun(this.$state, (run) => this.$paint(run));
  #blendMode: BlendMode;

  constructor(options: RunNodeOptions = {}) {
    super(options);
    this.#blendMode = checkBlendMode(options.blendMode ?? 'normal');
  }

  get blendMode(): BlendMode {
    return this.#blendMode;
  }
  set blendMode(value: BlendMode) {
    this.#blendMode = checkBlendMode(value);
    this.$run.invalidate();
  }

  /** @internal */
  abstract $paint(run: QuadRun): void;

  /** @internal */
  override $fit(): void {
    this.$run.invalidate();
    syncShape(this.$state);
  }
}
