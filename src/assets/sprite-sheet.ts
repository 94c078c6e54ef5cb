import { checkString } from '../base/checks.js';
import { noSuch } from '../base/no-such.js';
import type { SpriteFrame } from '../core/draw/sprite-frame.js';
import type { Texture } from '../core/draw/texture.js';
import type { AnimationData } from '../formats/sheets/parse-animations.js';
import { AnimationSet } from './animation-set.js';

const NUMBER_WIDTH = 20;

/** Sorts "run2" before "run10", the same in every locale. */
const sortKey = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(NUMBER_WIDTH, '0'));

/** @internal */
export interface SheetContents {
  readonly textures: readonly Texture[];
  readonly frames: ReadonlyMap<string, SpriteFrame>;
  readonly aliases: ReadonlyMap<string, string>;
  readonly animations: ReadonlyMap<string, AnimationData>;
  readonly warnings: readonly string[];
}

/** The frames of a packed image or a multipack, and the animations that its file holds. Get one from `loadSpriteSheet`. */
export class SpriteSheet extends AnimationSet {
  /** The first of `textures`. */
  readonly texture: Texture;
  /** The sheet's images. Only a multipack has more than one. */
  readonly textures: readonly Texture[];
  /** The frames by name. `frame` also accepts their aliases. */
  readonly frames: ReadonlyMap<string, SpriteFrame>;
  /** @internal */
  readonly $contents: SheetContents;

  /** @internal */
  constructor(file: string, contents: SheetContents) {
    const { textures, frames, animations, warnings } = contents;
    super(file, animations, (name) => frames.get(name), warnings);
    this.texture = textures[0];
    this.textures = textures;
    this.frames = frames;
    this.$contents = contents;
  }

  /** Whether a frame has that name or alias. */
  hasFrame(name: string): boolean {
    return this.#find(name) !== undefined;
  }

  /** Gives the frame with that name or alias, and throws if there is none. */
  frame(name: string): SpriteFrame {
    const frame = this.#find(name);
    if (frame === undefined) throw noSuch(this.$file, 'frame', name, this.frames.keys());
    return frame;
  }

  /** Gives the frames whose names start with `prefix`, in the order of their numbers. Throws if there are none. */
  framesStartingWith(prefix: string): SpriteFrame[] {
    checkString('prefix', prefix);
    const names = [...this.frames.keys()].filter((name) => name.startsWith(prefix));
    if (names.length === 0) throw noSuch(this.$file, 'frame', `${prefix}…`, this.frames.keys());
    return names.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1)).map((name) => this.frame(name));
  }

  #find(name: string): SpriteFrame | undefined {
    return this.frames.get(name) ?? this.frames.get(this.$contents.aliases.get(name) ?? name);
  }
}
