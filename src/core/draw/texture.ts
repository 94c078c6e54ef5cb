import { checkChoice, checkObject, checkPositive, wrongValue } from '../../base/checks.js';
import type { SpriteFrame } from './sprite-frame.js';

/**
 * `linear` is smooth. `nearest` keeps pixel art blocky. `mipmap` stays smooth below half size too, for a third more
 * memory; frames of an atlas then need room between them.
 */
export type TextureFilter = 'linear' | 'nearest' | 'mipmap';

export interface TextureOptions {
  /** Default `linear`, or `nearest` in a game with `pixelArt`. */
  readonly filter?: TextureFilter;
  /** Pixels for each design point: 2 for art drawn at double size. Default 1. */
  readonly density?: number;
}

/** @internal A picture that the host has decoded or painted. Only its renderer can read the pixels. */
export interface HostImage {
  readonly width: number;
  readonly height: number;
}

/** @internal A picture that changes, such as a video's. */
export interface LiveImage {
  readonly kind: 'live';
  /** Null while there is nothing to show. */
  readonly image: HostImage | null;
  /** Rises when the picture has to be uploaded again. */
  readonly version: number;
}

/** @internal A texture's picture. It is kept for the texture's whole life, so that a lost context can be refilled. */
export type TextureSource =
  | { readonly kind: 'image'; readonly image: HostImage | null }
  | LiveImage
  /** `premultiplied` is null for a render texture. */
  | { readonly kind: 'pixels'; readonly premultiplied: Uint8Array | null }
  /** The renderer paints it bit by bit: see `PaintedSource`. */
  | { readonly kind: 'painted' };

const FILTERS: readonly TextureFilter[] = ['linear', 'nearest', 'mipmap'];

/** @internal */
export const defaultFilter = (isPixelArt: boolean): TextureFilter => (isPixelArt ? 'nearest' : 'linear');

/** @internal */
export function checkTextureOptions(
  options: TextureOptions,
  game?: { readonly pixelArt: boolean },
): Required<TextureOptions> {
  const { filter = defaultFilter(game?.pixelArt ?? false), density = 1 } = checkObject('options', options);
  return { filter: checkChoice('filter', filter, FILTERS), density: checkPositive('density', density) };
}

/** A picture that sprites can show. Get one from `loadTexture`, `decodeTexture` or a `textureFrom…` function. */
export class Texture {
  /** Pixels. */
  readonly width: number;
  /** Pixels. */
  readonly height: number;
  /** Pixels for each design point. */
  readonly density: number;
  /** @internal */
  readonly source: TextureSource;
  /** @internal The same picture with more pixels, which is drawn in place of the source. The simulation never reads it. */
  sharper: HostImage | null = null;
  /** @internal While true, the texture stays on the GPU even when nothing shows it. */
  cached = false;
  /** @internal */
  wholeFrame: SpriteFrame | null = null;
  /** @internal Null leaves the filter to the game that draws the texture, for one that was made without a director. */
  chosenFilter: TextureFilter | null;

  #normalMap: Texture | null = null;

  private constructor(width: number, height: number, source: unknown, options: TextureOptions) {
    const { filter, density } = checkTextureOptions(options);
    this.width = width;
    this.height = height;
    this.density = density;
    this.source = source as TextureSource;
    this.chosenFilter = options.filter === undefined ? null : filter;
  }

  /** @internal */
  static fromSource(width: number, height: number, source: TextureSource, options: TextureOptions = {}): Texture {
    return new Texture(width, height, source, options);
  }

  get filter(): TextureFilter {
    return this.chosenFilter ?? 'linear';
  }
  set filter(value: TextureFilter) {
    this.chosenFilter = checkChoice('filter', value, FILTERS);
  }

  /** A texture with the same layout that tells `Lighting` which way each pixel faces: red is right, and green is up. */
  get normalMap(): Texture | null {
    return this.#normalMap;
  }
  set normalMap(value: Texture | null) {
    this.#normalMap = value === null ? null : checkTexture('normalMap', value);
  }
}

/** @internal */
export function checkTexture(name: string, texture: Texture): Texture {
  if (!(texture instanceof Texture)) throw wrongValue(name, 'a Texture', texture);
  return texture;
}
