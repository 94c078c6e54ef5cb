import { DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { checkIsRealData, headOf } from '../sniff.js';
import { checkFileData, type FileData, type ParseOptions } from '../text.js';
import type { WarningList } from '../warning-list.js';
import { looksLikeXml, markupOf, readXml } from '../xml/read-xml.js';
import { readBinaryPlist } from './binary-plist.js';
import type { PlistValue } from './plist-value.js';
import { readXmlPlist } from './xml-plist.js';

interface PlistReading {
  /** With a list to add to, a bad value or a stray element in XML is a warning and not an error, as it is in Cocos. */
  readonly warnings?: WarningList;
  /** Reads text that is not XML. */
  readonly readOther?: (text: string) => DataValue | null;
}

/** @internal `wanted` is what the file should be, for errors. */
export function readPlist(
  data: FileData,
  file: string,
  options: ParseOptions,
  wanted: string,
  { warnings, readOther }: PlistReading = {},
): DataValue {
  checkIsRealData(checkFileData(data, file, options), file, wanted);
  if (typeof data !== 'string' && headOf(data).startsWith('bplist')) {
    return new DataValue(readBinaryPlist(data, file), { file, lineOf: () => undefined });
  }
  const text = markupOf(data, options);
  const value = looksLikeXml(text) ? readXmlPlist(readXml(text, file), warnings) : readOther?.(text);
  if (value) return value;
  const advice = /^\s*[{(/]/.test(text)
    ? 'If it is in the old text form or JSON, convert it with "plutil -convert xml1"'
    : 'If it is encrypted, decrypt it first';
  throw new FormatError(`this is not ${wanted}: it is no property list in XML or binary form. ${advice}`, {
    file,
    line: 1,
  });
}

/** Reads a property list in XML or binary form. `file` is its name, for errors. */
export function parsePlist(data: FileData, file = 'property list', options: ParseOptions = {}): PlistValue {
  return readPlist(data, file, options, 'a property list').value as PlistValue;
}
