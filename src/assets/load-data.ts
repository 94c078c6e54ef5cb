import { parseJson } from '../formats/json/parse-json.js';
import { parsePlist } from '../formats/plist/parse-plist.js';
import type { PlistValue } from '../formats/plist/plist-value.js';
import { checkParseOptions, type ParseOptions, textOf } from '../formats/text.js';
import { type AssetLoader, customLoader } from './custom-loader.js';
import type { LoadTextOptions } from './load-options.js';

/** @internal The settings of a loader whose only option is `encoding`. */
export const textSettings = (options: ParseOptions): ParseOptions => ({ encoding: checkParseOptions(options) });

/** Loads any file as it is. Callers share the bytes, so copy them before changing them. */
export const loadBytes: AssetLoader<Uint8Array> = /* @__PURE__ */ customLoader({ decode: (bytes) => bytes });

/** Loads a text file. Its lines end in \n. */
export const loadText: AssetLoader<string, LoadTextOptions> = /* @__PURE__ */ customLoader({
  settings: textSettings,
  decode: (bytes, _, settings) => textOf(bytes, settings),
});

/** Loads a JSON file. Callers share the result, so copy it before changing it. */
export const loadJson: AssetLoader<unknown, LoadTextOptions> = /* @__PURE__ */ customLoader({
  settings: textSettings,
  decode: (bytes, { file }, settings) => parseJson(bytes, file, settings),
});

/** Loads any property list. Callers share the result, so copy it before changing it. */
export const loadPlist: AssetLoader<PlistValue, LoadTextOptions> = /* @__PURE__ */ customLoader({
  settings: textSettings,
  decode: (bytes, { file }, settings) => parsePlist(bytes, file, settings),
});
