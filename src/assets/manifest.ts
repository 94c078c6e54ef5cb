import type { Sound } from '../audio/sound.js';
import { checkChoice, checkString, wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import type { Texture, TextureOptions } from '../core/draw/texture.js';
import type { PlistValue } from '../formats/plist/plist-value.js';
import type { BitmapFont } from '../nodes/text/bitmap-font.js';
import type { LoadedTileMap } from '../nodes/tiles/tile-catalog.js';
import type { AnimationSet } from './animation-set.js';
import { type LoadAnimationsOptions, loadAnimations } from './load-animations.js';
import { type LoadBitmapFontOptions, loadBitmapFont } from './load-bitmap-font.js';
import { loadBytes, loadJson, loadPlist, loadText } from './load-data.js';
import { type LoadFontOptions, loadFont } from './load-font.js';
import type { LoadOptions, LoadTextOptions } from './load-options.js';
import { type LoadParticlesOptions, loadParticles, type ParticleEffect } from './load-particles.js';
import { loadSound } from './load-sound.js';
import { type LoadSpriteSheetOptions, loadSpriteSheet } from './load-sprite-sheet.js';
import { checkImageName, type LoadTextureOptions, loadTexture } from './load-texture.js';
import { type LoadTileMapOptions, loadTileMap } from './load-tile-map.js';
import type { SpriteSheet } from './sprite-sheet.js';

/** For each named type of entry in a manifest: the options that it takes, what it gives, and the endings that imply it. */
export interface AssetTypes {
  texture: {
    options: LoadTextureOptions;
    asset: Texture;
    ending: 'png' | 'jpg' | 'jpeg' | 'webp' | 'avif' | 'gif' | 'bmp' | 'svg' | 'pvr' | 'pvr.ccz' | 'pvr.gz';
  };
  sound: { options: LoadOptions; asset: Sound; ending: 'wav' | 'mp3' | 'ogg' | 'm4a' | 'aac' | 'flac' | 'opus' };
  font: { options: LoadFontOptions; asset: string; ending: never };
  spriteSheet: { options: LoadSpriteSheetOptions; asset: SpriteSheet; ending: never };
  animations: { options: LoadAnimationsOptions; asset: AnimationSet; ending: never };
  bitmapFont: { options: LoadBitmapFontOptions; asset: BitmapFont; ending: 'fnt' };
  particles: { options: LoadParticlesOptions; asset: ParticleEffect; ending: never };
  tileMap: { options: LoadTileMapOptions; asset: LoadedTileMap; ending: 'tmx' | 'tmj' };
  plist: { options: LoadTextOptions; asset: PlistValue; ending: never };
  json: { options: LoadTextOptions; asset: unknown; ending: never };
  text: { options: LoadTextOptions; asset: string; ending: 'txt' };
  bytes: { options: LoadOptions; asset: Uint8Array; ending: never };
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
const ENDINGS: { readonly [Type in keyof AssetTypes]?: readonly AssetTypes[Type]['ending'][] } = {
  texture: ['png', 'jpg', 'jpeg', 'webp', 'avif', 'gif', 'bmp', 'svg', 'pvr', 'pvr.ccz', 'pvr.gz'],
  sound: ['wav', 'mp3', 'ogg', 'm4a', 'aac', 'flac', 'opus'],
  bitmapFont: ['fnt'],
  tileMap: ['tmx', 'tmj'],
  text: ['txt'],
};

/** An entry of a manifest that loads anything by itself. */
export type AssetFunction<T = unknown> = (director: Director, options: LoadOptions) => Promise<T>;

/** A URL whose ending tells its type; a type with a URL and that loader's options; or a function that loads anything. */
export type AssetEntry =
  | `${string}.${AssetTypes[keyof AssetTypes]['ending']}`
  | {
      [Type in keyof AssetTypes]: { readonly type: Type; readonly url: string } & Omit<
        AssetTypes[Type]['options'],
        keyof LoadOptions
      >;
    }[keyof AssetTypes]
  | AssetFunction;

export type AssetManifest = Readonly<Record<string, AssetEntry>>;

/** An entry of a manifest whose `type` is a loader, such as one from `customLoader`, with that loader's own options. */
export type LoaderEntry<Options = LoadOptions> = {
  readonly type: (director: Director, url: string, options: Options) => Promise<unknown>;
  readonly url: string;
} & Omit<Options, keyof LoadOptions>;

/** What `loadAssets` accepts: an `AssetManifest` that may also have `LoaderEntry`s, each checked against its loader. */
export type CheckedManifest<Manifest> =
  | AssetManifest
  | {
      readonly [Name in keyof Manifest]: Manifest[Name] extends {
        readonly type: (director: Director, url: string, options: infer Options) => unknown;
      }
        ? LoaderEntry<NonNullable<Options>>
        : AssetEntry;
    };

/** What one entry of a manifest gives. */
export type LoadedAsset<Entry> = Entry extends { readonly type: infer Type extends keyof AssetTypes }
  ? AssetTypes[Type]['asset']
  : Entry extends { readonly type: (...values: never[]) => Promise<infer T> }
    ? T
    : Entry extends AssetFunction<infer T>
      ? T
      : {
          [Type in keyof AssetTypes]: Entry extends `${string}.${AssetTypes[Type]['ending']}`
            ? AssetTypes[Type]['asset']
            : never;
        }[keyof AssetTypes];

export type LoadedAssets<Manifest> = {
  readonly [Name in keyof Manifest]: LoadedAsset<Manifest[Name]>;
};

const typeNames = (): (keyof AssetTypes)[] => Object.keys(LOADERS) as (keyof AssetTypes)[];

function typeOfUrl(name: string, url: string): keyof AssetTypes {
  const path = url.replace(/[?#].*/s, '');
  const type = typeNames().find((each) => ENDINGS[each]?.some((ending) => path.toLowerCase().endsWith(`.${ending}`)));
  checkImageName(path, url);
  if (type !== undefined) return type;
  throw new TypeError(
    `The ending of ${JSON.stringify(url)} does not tell its type. Write ${name}: { type, url }, with a loader or one of ${typeNames().join(', ')}`,
  );
}

/** @internal An entry of a manifest that names a file. */
export interface ManifestFile {
  /** Empty for a loader of the game's own. */
  readonly type: keyof AssetTypes | '';
  readonly url: string;
  /** The entry's own options, over those of the manifest. */
  readonly options: TextureOptions;
  readonly load: AssetFunction;
}

/** @internal `shared` holds options for every entry. */
export function fileOf(
  name: string,
  entry: Exclude<AssetEntry, AssetFunction> | LoaderEntry,
  shared: TextureOptions,
): ManifestFile {
  if (typeof entry !== 'string' && (typeof entry !== 'object' || entry === null))
    throw wrongValue(name, 'a URL, { type, url } or a function', entry);
  const { type, url, ...own } = typeof entry === 'string' ? { type: typeOfUrl(name, entry), url: entry } : entry;
  const load = typeof type === 'function' ? type : LOADERS[checkChoice(`${name}.type`, type, typeNames())];
  checkString(`${name}.url`, url);
  if (load === loadTexture) checkImageName(url, url);
  const options = { ...shared, ...own };
  return {
    type: typeNames().find((each) => LOADERS[each] === load) ?? '',
    url,
    options,
    load: (director, loadOptions) => load(director, url, { ...options, ...loadOptions } as LoadFontOptions),
  };
}
