import { AtlasAttachmentLoader, SkeletonBinary, type SkeletonData, SkeletonJson } from '@esotericsoftware/spine-core';
import {
  type AssetLoader,
  customLoader,
  FormatError,
  type LoadOptions,
  parseJson,
  type TextureFilter,
} from '../index.js';
import { checkParents, checkWeights } from './check-skeleton.js';
import { wrongValue } from './checks.js';
import { binaryVersionOf, checkVersion, installedRuntime } from './editor-version.js';
import { type LoadedAtlas, loadAtlas, withAdvice } from './load-atlas.js';
import { Rig, type SpineData } from './spine-data.js';

export interface LoadSpineOptions extends LoadOptions {
  /** Default: the skeleton's URL, ending in `.atlas`. */
  readonly atlasUrl?: string;
  /** Points for each of the editor's units. Default 1. */
  readonly scale?: number;
  /** Default: what the atlas says, or `nearest` in a game with `pixelArt`. */
  readonly filter?: TextureFilter;
}

/** Unity's exports add `.bytes` or `.txt` to the usual endings. */
const ENDING = /(\.(json|skel)(\.(bytes|txt))?|\.[^./?#]*)?(?=[?#]|$)/i;

function settingsOf({
  atlasUrl,
  scale = 1,
  filter,
}: LoadSpineOptions): Omit<LoadSpineOptions, keyof LoadOptions> & { scale: number } {
  if (atlasUrl !== undefined && typeof atlasUrl !== 'string')
    throw wrongValue('atlasUrl', 'the address of a file', atlasUrl);
  if (!Number.isFinite(scale) || scale <= 0) throw wrongValue('scale', 'a finite number above 0', scale);
  if (![undefined, 'linear', 'nearest', 'mipmap'].includes(filter))
    throw wrongValue('filter', 'one of "linear", "nearest", "mipmap"', filter);
  return { atlasUrl, scale, filter };
}

interface SkeletonFile {
  readonly version: unknown;
  /** Null for a binary file. */
  readonly json: { readonly bones: readonly object[] } | null;
}

/** The content decides between the two forms, whatever the file's ending. */
function openSkeleton(bytes: Uint8Array, file: string): SkeletonFile {
  const version = binaryVersionOf(bytes);
  if (version !== null) return { version, json: null };
  if (/\.spine$/i.test(file))
    throw new FormatError('this is the editor’s project. Export it as JSON or binary', { file });
  if (/\.skel(\.bytes)?$/i.test(file) && bytes[0] !== '{'.charCodeAt(0)) {
    throw new FormatError('this is not a Spine skeleton: the file is missing, damaged or cut off. Export it again', {
      file,
    });
  }
  const json = Object(parseJson(bytes, file, { encoding: 'utf-8' }));
  if (!Array.isArray(json.bones)) throw new FormatError('this is not a Spine skeleton: it has no bones', { file });
  return { version: json.skeleton?.spine, json };
}

function explain(cause: unknown, atlasFile: string): string {
  const message = cause instanceof Error ? cause.message : String(cause);
  const [, region, attachment] = /^Region not found in atlas: (.*) \([\w ]+: (.*)\)$/.exec(message) ?? [];
  if (region !== undefined) {
    const [wanted, user] = [region, attachment].map((name) => JSON.stringify(name));
    return `its attachment ${user} needs the region ${wanted}, which ${atlasFile} lacks. Pack the atlas again, or give the right one as atlasUrl`;
  }
  return `the skeleton is damaged or cut off (${message}). Export it again`;
}

function readSkeleton(
  bytes: Uint8Array,
  json: SkeletonFile['json'],
  atlas: LoadedAtlas,
  scale: number,
  file: string,
): SkeletonData {
  const attachments = new AtlasAttachmentLoader(atlas.atlas);
  try {
    if (json !== null) checkParents(json.bones);
    // Spine reads from the start of an array's buffer, and so needs an array of its own.
    const data =
      json === null
        ? Object.assign(new SkeletonBinary(attachments), { scale }).readSkeletonData(new Uint8Array(bytes))
        : Object.assign(new SkeletonJson(attachments), { scale }).readSkeletonData(json);
    checkWeights(data);
    return data;
  } catch (cause) {
    throw new FormatError(explain(cause, atlas.file), { file }, { cause });
  }
}

/** Loads a skeleton that Spine exported as JSON or binary, with its atlas and that atlas's pages. */
export const loadSpine: AssetLoader<SpineData, LoadSpineOptions> = /* @__PURE__ */ customLoader({
  settings: settingsOf,
  async decode(bytes, { director, url, file, loadUrl }, { atlasUrl, scale, filter }) {
    const runtime = installedRuntime();
    const { version, json } = openSkeleton(bytes, file);
    checkVersion(version, runtime, file);
    const atlas = await loadUrl(loadAtlas, atlasUrl ?? url.replace(ENDING, '.atlas'), { filter }).catch(
      (error: unknown) => {
        const isAboutAtlas =
          atlasUrl === undefined && !(error instanceof FormatError) && !String(error).includes('beside its atlas');
        throw isAboutAtlas ? withAdvice(error, 'If the atlas has another name, give it as atlasUrl') : error;
      },
    );
    return new Rig(director, runtime, file, readSkeleton(bytes, json, atlas, scale, file), atlas);
  },
});
