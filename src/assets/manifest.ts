import type { Sound } from '../audio/sound.js';
import { checkChoice, checkString, wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import type { Texture } from '../core/draw/texture.js';
import type { PlistValue } from '../formats/plist/plist-value.js';
import type { BitmapFont } from '../nodes/text/bitmap-font.js';
import type { LoadedTileMap } from '../nodes/tiles/tile-catalog.js';
import type { AnimationSet } from './animation-set.js';
import { checkImageName } from './dependencies.js';
import { type LoadTextureOptions, loadBytes, loadTexture } from './load.js';
import { type LoadAnimationsOptions, loadAnimations } from './load-animations.js';
import { loadBitmapFont } from './load-bitmap-font.js';
import { loadJson, loadPlist, loadText } from './load-data.js';
import { type LoadFontOptions, loadFont } from './load-font.js';
import type { LoadOptions } from './load-options.js';
import { type LoadParticlesOptions, loadParticles, type ParticleEffect } from './load-particles.js';
import { loadSound } from './load-sound.js';
import { type LoadSpriteSheetOptions, loadSpriteSheet } from './load-sprite-sheet.js';
import { loadTileMap } from './load-tile-map.js';
import type { SpriteSheet } from './sprite-sheet.js';

/** For each type of entry: the options that it takes, and what it gives. */
interface AssetTypes {
  texture: [LoadTextureOptions, Texture];
  sound: [LoadOptions, Sound];
  font: [LoadFontOptions, string];
  spriteSheet: [LoadSpriteSheetOptions, SpriteSheet];
  animations: [LoadAnimationsOptions, AnimationSet];
  bitmapFont: [LoadTextureOptions, BitmapFont];
  particles: [LoadParticlesOptions, ParticleEffect];
  tileMap: [LoadTextureOptions, LoadedTileMap];
  plist: [LoadOptions, PlistValue];
  json: [LoadOptions, unknown];
  text: [LoadOptions, string];
  bytes: [LoadOptions, Uint8Array];
}

const LOADERS = {
  texture: loadTexture,
  sound: loadSound,
  font: loadFont,
  spriteSheet: loadSpriteSheet,
  animations: loadAnimations,
  bitmapFont: loadBitmapFont,
  particles: loadParticles,
  tileMap: loadTileMap,
  plist: loadPlist,
  json: loadJson,
  text: loadText,
  bytes: loadBytes,
};

/** The endings that can mean only one type. */
const ENDINGS = {
  texture: ['png', 'jpg', 'jpeg', 'webp', 'avif', 'gif', 'bmp'],
  sound: ['wav', 'mp3', 'ogg', 'm4a', 'aac', 'flac', 'opus'],
  bitmapFont: ['fnt'],
  tileMap: ['tmx', 'tmj'],
  text: ['txt'],
} as const;

type Endings = typeof ENDINGS;
type UrlOf<Type extends keyof Endings> = `${string}.${Endings[Type][number]}`;
type AssetFunction<T = unknown> = (director: Director, options: LoadOptions) => Promise<T>;

/** A URL whose ending tells its type; a type with a URL and that loader's options; or a function that loads anything. */
export type AssetEntry =
  | UrlOf<keyof Endings>
  | {
      [Type in keyof AssetTypes]: { readonly type: Type; readonly url: string } & Omit<
        AssetTypes[Type][0],
        keyof LoadOptions
      >;
    }[keyof AssetTypes]
  | AssetFunction;

export type AssetManifest = Readonly<Record<string, AssetEntry>>;

type LoadedAsset<Entry> = Entry extends { readonly type: infer Type extends keyof AssetTypes }
  ? AssetTypes[Type][1]
  : Entry extends AssetFunction<infer T>
    ? T
    : { [Type in keyof Endings]: Entry extends UrlOf<Type> ? AssetTypes[Type][1] : never }[keyof Endings];

export type LoadedAssets<Manifest extends AssetManifest> = {
  readonly [Name in keyof Manifest]: LoadedAsset<Manifest[Name]>;
};

function typeOfUrl(name: string, url: string): keyof AssetTypes {
  const path = url.replace(/[?#].*/s, '');
  const ending = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  const type = (Object.keys(ENDINGS) as (keyof Endings)[]).find((each) =>
    (ENDINGS[each] as readonly string[]).includes(ending),
  );
  checkImageName(path, url);
  if (type !== undefined) return type;
  throw new TypeError(
    `The ending of ${JSON.stringify(url)} does not tell its type. Write ${name}: { type, url }, with one of ${Object.keys(LOADERS).join(', ')}`,
  );
}

/** @internal `shared` holds options for every entry. */
export function loaderFor(name: string, entry: AssetEntry, shared: LoadTextureOptions): AssetFunction {
  if (typeof entry === 'function') return entry;
  if (typeof entry !== 'string' && (typeof entry !== 'object' || entry === null))
    throw wrongValue(name, 'a URL, { type, url } or a function', entry);
  const { type, url, ...own } = typeof entry === 'string' ? { type: typeOfUrl(name, entry), url: entry } : entry;
  const load = LOADERS[checkChoice(`${name}.type`, type, Object.keys(LOADERS) as (keyof AssetTypes)[])];
  checkString(`${name}.url`, url);
  if (type === 'texture') checkImageName(url, url);
  return (director, options) => load(director, url, { ...shared, ...own, ...options } as LoadFontOptions);
}
