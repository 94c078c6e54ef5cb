import { checkString, wrongValue } from '../base/checks.js';
import { decodeText } from '../base/platform/text-decoding.js';
import { FormatError } from './format-error.js';

/** What a parser takes: a file's bytes, or its text. */
export type FileData = Uint8Array | string;

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const MAX_BYTES = 128 * 1024 * 1024;
/** These match text that has one character for each byte. Western accents are often valid Shift-JIS too. */
const SHIFT_JIS = {
  run: /(?:[\x81-\x9f\xe0-\xfc].|[\xa1-\xdf]){1,64}/gs,
  character: /[\x81-\x9f\xe0-\xfc].|./gs,
  /** In Windows-1252 its first byte is nothing, or a sign that no letter follows. */
  certain: /^[\x81-\x83\x86-\x89\x8b\x8d\x8f\x90\x95\x98\x9b\x9d]/,
  /** Not an accented letter before a plain one, as in "ça". */
  kanji: /^[\x81-\x9f]|^.[\x80-\xfc]/,
  /** Two common kanji, and not "’n’r"; or four half-width kana. */
  word: /^(?:[\x88-\x9f][\x80-\xfc][\x88-\x9f].|[\x88-\x9f].[\x88-\x9f][\x80-\xfc]|[\xa6-\xdf]{4})/,
};

/** @internal */
export function checkFileData(data: FileData, file: string): FileData {
  checkString('file', file);
  // Not instanceof, which fails for bytes from another frame or a test runner's sandbox.
  if (typeof data !== 'string' && !(ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1)) {
    throw wrongValue('data', 'a Uint8Array or a string', data);
  }
  if (data.length > MAX_BYTES) throw new FormatError('the file is larger than the limit of 128 MiB', { file });
  return data;
}

/** @internal Null if the bytes are not in that encoding, or if there is no such encoding. */
export function strictly(encoding: string, bytes: Uint8Array): string | null {
  try {
    return decodeText(bytes, encoding, { fatal: true });
  } catch {
    return null;
  }
}

/** @internal Reads UTF-8 or UTF-16, with a byte order mark or without, Shift-JIS, or else Windows-1252. */
export function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return decodeText(bytes, 'utf-16le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return decodeText(bytes, 'utf-16be');
  const unicode = strictly('utf-8', bytes);
  if (unicode !== null) return unicode;
  const japanese = strictly('shift_jis', bytes);
  const western = decodeText(bytes, 'windows-1252');
  if (japanese === null) return western;
  const raw = western.replace(/[\u0100-\uffff]/g, (_, at: number) => String.fromCharCode(bytes[at]));
  for (const { 0: run, index } of raw.matchAll(SHIFT_JIS.run)) {
    const characters = run.match(SHIFT_JIS.character) ?? [];
    if (SHIFT_JIS.word.test(run) || characters.some((each) => SHIFT_JIS.certain.test(each))) return japanese;
    // Accents and curly quotes touch Latin letters, where Japanese mostly stands apart from them.
    if (/[a-z]/i.test(raw.charAt(index - 1) + raw.charAt(index + run.length))) continue;
    const kana = new Set(characters.filter((each) => each.length === 1));
    if (kana.size > 1 || characters.some((each) => SHIFT_JIS.kanji.test(each))) return japanese;
  }
  return western;
}

/** @internal With no byte order mark, and every line ending as \n. */
export function textOf(data: FileData): string {
  return (typeof data === 'string' ? data : decodeBytes(data)).replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}

/** @internal Counted from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** @internal Calls for each line, trimmed, with its number. It makes no list, which a file of newlines would swell. */
export function forEachLine(text: string, visit: (line: string, number: number) => void): void {
  for (let start = 0, number = 1; start <= text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found === -1 ? text.length : found;
    if (end > start) visit(text.slice(start, end).trim(), number);
    start = end + 1;
  }
}

/** @internal NaN unless all of it is a decimal number. `Number` would also take "", "0x1f" and "Infinity". */
export function decimalOf(text: string | undefined): number {
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text?.trim() ?? '') ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : Number.NaN;
}

/** @internal The same, but a decimal comma counts as a point. */
export function looseDecimalOf(text: string): number {
  return decimalOf(text.replace(',', '.'));
}
