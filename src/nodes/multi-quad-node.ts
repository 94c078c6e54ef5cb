import { type BlendMode, checkBlendMode } from '../core/draw/blend-mode.js';
import { QuadRun } from '../core/draw/quad-list.js';
import { syncShape } from '../core/draw/sync.js';
import { Node2D } from '../core/tree/node.js';
import type { NodeOptions } from '../core/tree/node-options.js';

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
