import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { decodeValidText } from '../../base/platform/text-decoding.js';
import { FormatError } from '../format-error.js';
import { guessAssetText } from '../legacy-text.js';
import { type FileData, lineAt, type ParseOptions, textOf } from '../text.js';

export type { XmlElement };

export interface XmlFile {
  readonly root: XmlElement;
  readonly file: string;
  lineOf(element: XmlElement): number;
  fault(reason: string, element: XmlElement): FormatError;
}

export const MAX_NESTING = 256;
/** A parsed tag takes some hundred bytes, so a large file of nothing but `<a/>` would exhaust the memory. */
const MOST_TAGS = 2_500_000;
const DECLARATION = /^\s*<\?xml\s[^>]*\?>/;
const DECLARED_ENCODING = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/;
const HEAD_BYTES = 200;

export const childElements = (element: XmlElement): XmlElement[] =>
  element.children.filter((child): child is XmlElement => child.type === 'element');

export const looksLikeXml = (text: string): boolean => /^\s*</.test(text);

/** Editors change a file's encoding and leave its declaration, so a declaration counts only if the bytes fit it. */
function decodeLegacyMarkup(bytes: Uint8Array): string {
  const declared = DECLARED_ENCODING.exec(String.fromCharCode(...bytes.subarray(0, HEAD_BYTES)))?.[1];
  const isLegacy = declared !== undefined && !/^utf/i.test(declared);
  return (isLegacy ? decodeValidText(bytes, declared) : null) ?? guessAssetText(bytes);
}

/** The text of a file that may be XML, and so may declare its encoding. */
export const markupOf = (data: FileData, options: ParseOptions): string => textOf(data, options, decodeLegacyMarkup);

function checkTagCount(text: string, file: string): void {
  for (let at = text.indexOf('<'), count = 1; at !== -1; at = text.indexOf('<', at + 1)) {
    if (count++ > MOST_TAGS) throw new FormatError('the XML has more than the limit of 2,500,000 tags', { file });
  }
}

function parse(text: string, file: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (cause) {
    // The library recurses, so an error without a line is a stack overflow.
    if (!(cause instanceof Error && 'line' in cause)) {
      throw new FormatError(`the XML is nested more than ${MAX_NESTING} deep`, { file }, { cause });
    }
    const reason = cause.message.split(' (line')[0].slice(0, 200);
    const hint = /^(Missing end tag|Unclosed)/.test(reason) ? '. The file may be cut off' : '';
    throw new FormatError(`the XML is broken: ${reason}${hint}`, { file, line: Number(cause.line) }, { cause });
  }
}

/** A DOCTYPE is skipped: nothing is fetched for it, and entities that it defines are errors. */
export function readXml(markup: string, file: string): XmlFile {
  checkTagCount(markup, file);
  // The declaration is blanked out, because the library refuses even an empty line before it.
  const text = markup.replace(DECLARATION, (declaration) => declaration.replace(/[^\n]/g, ' '));
  const root = parse(text, file);
  const lineOf = (element: XmlElement): number => lineAt(text, element.start);
  const fault = (reason: string, element: XmlElement): FormatError =>
    new FormatError(reason, { file, line: lineOf(element) });
  let level = [root];
  for (let depth = 1; level.length > 0; depth++, level = level.flatMap(childElements)) {
    if (depth > MAX_NESTING) throw fault(`the XML is nested more than ${MAX_NESTING} deep`, level[0]);
  }
  return { root, file, lineOf, fault };
}
