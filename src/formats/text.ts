import { checkObject, checkString, wrongValue } from '../base/checks.js';
import { decodeText, decodeValidText, isEncodingLabel, markedEncodingOf } from '../base/platform/text-decoding.js';
import { FormatError } from './format-error.js';
import { guessText, unmarkedUtf16Of } from './legacy-text.js';

/** What a parser takes: a file's bytes, or its text. */
export type FileData = Uint8Array | string;

export interface ParseOptions {
  /**
   * The encoding of the file's bytes, by any name that `TextDecoder` knows, such as "gbk" or "windows-1251". It outranks
   * an XML declaration, and a byte order mark outranks it. Without it, the encoding of a file that is not UTF-8 is guessed.
   */
  readonly encoding?: string;
}

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const MAX_BYTES = 128 * 1024 * 1024;

/** @internal */
export function checkFileData(data: FileData, file: string, options: ParseOptions = {}): FileData {
  checkString('file', file);
  checkParseOptions(options);
  // Not instanceof, which fails for bytes from another frame or a test runner's sandbox.
  if (typeof data !== 'string' && !(ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1)) {
    throw wrongValue('data', 'a Uint8Array or a string', data);
  }
  if (data.length > MAX_BYTES) throw new FormatError('the file is larger than the limit of 128 MiB', { file });
  return data;
}

/** @internal Returns the encoding that the options name, if they name one. */
export function checkParseOptions(options: ParseOptions): string | undefined {
  const { encoding } = checkObject('options', options);
  if (encoding === undefined || (typeof encoding === 'string' && isEncodingLabel(encoding))) return encoding;
  throw wrongValue('encoding', 'the name of a text encoding, such as "utf-8", "shift_jis" or "windows-1252"', encoding);
}

/** @internal `decodeLegacy` gets the bytes only if they are not UTF-8 and nothing names their encoding. */
export function decodeBytes(bytes: Uint8Array, options: ParseOptions = {}, decodeLegacy = guessText): string {
  const encoding = markedEncodingOf(bytes) ?? options.encoding ?? unmarkedUtf16Of(bytes);
  return encoding !== null ? decodeText(bytes, encoding) : (decodeValidText(bytes, 'utf-8') ?? decodeLegacy(bytes));
}

/**
 * @internal A file's text, with no byte order mark and with every line ending as \n. A new format passes
 * `{ encoding: options.encoding ?? 'utf-8' }`, so that its encoding is never guessed.
 */
export function textOf(data: FileData, options: ParseOptions = {}, decodeLegacy = guessText): string {
  checkParseOptions(options);
  const text = typeof data === 'string' ? data : decodeBytes(data, options, decodeLegacy);
  return text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}

/** Reads text as `loadText` does: with no byte order mark, and with lines that end in \n. `file` is its name, for errors. */
export function parseText(data: FileData, file = 'text', options: ParseOptions = {}): string {
  return textOf(checkFileData(data, file, options), options);
}

/** @internal The line that holds an offset, counted from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** @internal Visits each line that is not empty, trimmed. `split` would make a huge array of a file of newlines. */
export function forEachLine(text: string, visit: (line: string, number: number) => void): void {
  for (let start = 0, number = 1; start <= text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found === -1 ? text.length : found;
    if (end > start) visit(text.slice(start, end).trim(), number);
    start = end + 1;
  }
}

/** @internal NaN unless the whole text is a decimal number. `Number` would also take "", "0x1f" and "Infinity". */
export function decimalOf(text: string | undefined): number {
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text?.trim() ?? '') ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : Number.NaN;
}

/** @internal Reads a number with a decimal point or a decimal comma. Anything else gives NaN. */
export function looseDecimalOf(text: string): number {
  return decimalOf(text.replace(',', '.'));
}
