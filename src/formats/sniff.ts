import { FormatError } from './format-error.js';

const SNIFFED_BYTES = 1024;
export const HTML_START = /^(\xef\xbb\xbf)?\s*(<!--[\s\S]*?-->\s*)?<(!doctype html|html|head|body|script|meta)\b/i;

/** The start of a file with one character for each byte, to match signatures against. */
export function headOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES));
}

/** Names the usual reasons why a server or a checkout gives something else in place of a file. */
export function checkIsRealFile(bytes: Uint8Array, file: string, wanted: string): void {
  if (bytes.length === 0) throw new FormatError(`the file is empty, not ${wanted}`, { file });
  const head = headOf(bytes);
  if (HTML_START.test(head)) {
    const hint = 'Development servers answer so when a file is missing: check the path';
    throw new FormatError(`this is an HTML page, not ${wanted}. ${hint}`, { file });
  }
  if (head.startsWith('version https://git-lfs')) {
    throw new FormatError(`this is a Git LFS pointer, not ${wanted}. Run "git lfs pull"`, { file });
  }
}

/** Throws if a parser's bytes or text are empty, an HTML page or a Git LFS pointer. */
export function checkIsRealData(data: Uint8Array | string, file: string, wanted: string): void {
  const head =
    typeof data === 'string' ? Uint8Array.from(data.slice(0, SNIFFED_BYTES), (letter) => letter.charCodeAt(0)) : data;
  checkIsRealFile(head, file, wanted);
}
