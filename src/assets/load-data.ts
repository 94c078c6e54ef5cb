import type { Director } from '../core/director/director.js';
import { parseJson } from '../formats/json/parse-json.js';
import { parsePlist } from '../formats/plist/parse-plist.js';
import type { PlistValue } from '../formats/plist/plist-value.js';
import { checkIsRealFile } from '../formats/sniff.js';
import { textOf } from '../formats/text.js';
import { cacheOf } from './asset-cache.js';
import type { LoadOptions } from './load-options.js';

/** Loads text in UTF-8 or UTF-16. Its lines end in \n. */
export async function loadText(director: Director, url: string, options: LoadOptions = {}): Promise<string> {
  return cacheOf(director).load(url, 'text', options, (bytes) => ({ value: textOf(bytes) }));
}

/** Callers share the result, so copy it before changing it. */
export async function loadJson(director: Director, url: string, options: LoadOptions = {}): Promise<unknown> {
  return cacheOf(director).load(url, 'json', options, (bytes, file) => {
    checkIsRealFile(bytes, file, 'JSON');
    return { value: parseJson(textOf(bytes), file).value };
  });
}

/** Loads any property list. Callers share the result, so copy it before changing it. */
export async function loadPlist(director: Director, url: string, options: LoadOptions = {}): Promise<PlistValue> {
  return cacheOf(director).load(url, 'plist', options, (bytes, file) => ({ value: parsePlist(bytes, file) }));
}
