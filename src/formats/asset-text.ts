// Tools on Chinese Windows save names in GB 2312 and do not say so. Many such names are valid Shift-JIS too.
import { decodeBytes, strictly } from './text.js';

const FIRST_NON_ASCII = 0x80;
/** Both bytes of a character are at least this. Japanese kana and common kanji start lower. */
const FIRST_GB_BYTE = 0xa1;
const LAST_GB_LEAD = 0xf7;
const GB_BYTES = 2;

const isLetter = (byte = 0): boolean => /[a-z]/i.test(String.fromCharCode(byte));

function looksChinese(bytes: Uint8Array): boolean {
  let isTelling = false;
  for (let at = 0; at < bytes.length; at++) {
    const start = at;
    for (; bytes[at] >= FIRST_NON_ASCII; at += GB_BYTES) {
      if (bytes[at] < FIRST_GB_BYTE || bytes[at] > LAST_GB_LEAD || !(bytes[at + 1] >= FIRST_GB_BYTE)) return false;
    }
    // UTF-16.
    if (bytes[at] === 0) return false;
    // One pair in a Latin word may be two accented letters, as in "ação".
    if (at > start) isTelling ||= at - start > GB_BYTES || !(isLetter(bytes[start - 1]) || isLetter(bytes[at]));
  }
  return isTelling;
}

/** As `decodeBytes`, but it also reads Simplified Chinese. */
export function decodeAssetText(bytes: Uint8Array): string {
  const text = looksChinese(bytes) ? (strictly('utf-8', bytes) ?? strictly('gb18030', bytes)) : null;
  return text ?? decodeBytes(bytes);
}
