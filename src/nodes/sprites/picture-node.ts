import {
  checkFrame,
  frameFrom,
  type PictureOptions,
  type SpriteFrame,
  wholeFrame,
} from '../../core/draw/sprite-frame.js';
import type { Texture } from '../../core/draw/texture.js';
import { centreAnchor } from '../../core/tree/node-options.js';
import { fitNaturalSize } from '../../core/tree/node-state.js';
import { MultiQuadNode, type MultiQuadNodeOptions } from '../multi-quad-node.js';

export interface PictureNodeOptions extends MultiQuadNodeOptions, PictureOptions {}

/** The base of nodes that show one picture in many pieces. Like a sprite, it has its picture's size and is centred. */
export abstract class PictureNode extends MultiQuadNode {
  #frame: SpriteFrame | null;

  constructor(options: PictureNodeOptions = {}) {
    super(options);
    this.#frame = frameFrom(options);
    centreAnchor(this.$state, options);
    this.#measure();
  }

  /** Setting it shows the whole texture. */
  get texture(): Texture | null {
    return this.#frame?.texture ?? null;
  }
  set texture(value: Texture | null) {
    this.frame = value === null ? null : wholeFrame(value);
  }

  get frame(): SpriteFrame | null {
    return this.#frame;
  }
  set frame(value: SpriteFrame | null) {
    this.#frame = checkFrame(value);
    this.$fit();
  }

  /** @internal */
  override $fit(): void {
    this.#measure();
    super.$fit();
  }

  #measure(): void {
    const { width = 0, height = 0 } = this.#frame?.sourceSize ?? {};
    const density = this.#frame?.texture.density ?? 1;
    fitNaturalSize(this.$state, width / density, height / density);
  }
}
