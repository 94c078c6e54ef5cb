import type { DataValue } from '../data-value.js';
import { jsonValueOf } from '../json/parse-json.js';
import { wrongKindOfPlist } from '../plist/kinds.js';
import { readPlist } from '../plist/parse-plist.js';
import type { FileData, ParseOptions } from '../text.js';
import { WarningList } from '../warning-list.js';
import { readJsonSheet } from './json-sheet.js';
import { readPlistSheet } from './plist-sheet.js';
import type { SpriteSheetData } from './sheet-data.js';

/** A property list in the old text form looks like JSON, but has "=" after its keys. */
const OLD_TEXT_PLIST = /^\s*(\/\/.*\n\s*)?\{\s*"?\w+"?\s*=/;

/** Reads a Cocos2d property list, or TexturePacker's or Aseprite's JSON. `file` is its name, for errors. */
export function parseSpriteSheet(data: FileData, file = 'sprite sheet', options: ParseOptions = {}): SpriteSheetData {
  let isJson = false;
  const readJson = (text: string): DataValue | null => {
    isJson = /^\s*[{/]/.test(text) && !OLD_TEXT_PLIST.test(text);
    return isJson ? jsonValueOf(text, file) : null;
  };
  const warnings = new WarningList();
  const root = warnings.watch(readPlist(data, file, options, 'a sprite sheet', { warnings, readOther: readJson }));
  if (!root.either('frames', 'textures').exists) throw wrongKindOfPlist(root, 'a sprite sheet', 'frames');
  return (isJson ? readJsonSheet : readPlistSheet)(root, warnings);
}
