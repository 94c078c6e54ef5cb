// Guesses the encoding of a file that is not UTF-8 and does not name its encoding. Games rely on the guess as 0.1.0
// made it, so it stays as it is: do not extend it, and do not use it for a new format. Take an `encoding` instead.
import { decodeText, decodeValidText } from '../base/platform/text-decoding.js';

/** These patterns match text that has one character for each byte. Western accents are often valid Shift-JIS too. */
const SHIFT_JIS = {
  run: /(?:[\x81-\x9f\xe0-\xfc].|[\xa1-\xdf]){1,64}/gs,
  character: /[\x81-\x9f\xe0-\xfc].|./gs,
  /** A first byte that is unassigned in Windows-1252, or is a sign there that no letter follows. */
  certain: /^[\x81-\x83\x86-\x89\x8b\x8d\x8f\x90\x95\x98\x9b\x9d]/,
  /** A pair that cannot be an accented letter before a plain letter, as in "ça". */
  kanji: /^[\x81-\x9f]|^.[\x80-\xfc]/,
  /** Two common kanji or four half-width kana. The "’n’r" of "rock’n’roll" does not match. */
  word: /^(?:[\x88-\x9f][\x80-\xfc][\x88-\x9f].|[\x88-\x9f].[\x88-\x9f][\x80-\xfc]|[\xa6-\xdf]{4})/,
};

const FIRST_NON_ASCII = 0x80;
/** The lowest value of both bytes of a GB 2312 character. Japanese kana and common kanji start lower. */
const FIRST_GB_BYTE = 0xa1;
const LAST_GB_LEAD = 0xf7;
const GB_BYTES = 2;

const isLetter = (byte = 0): boolean => /[a-z]/i.test(String.fromCharCode(byte));

function looksChinese(bytes: Uint8Array): boolean {
  let hasEvidence = false;
  for (let at = 0; at < bytes.length; at++) {
    const start = at;
    for (; bytes[at] >= FIRST_NON_ASCII; at += GB_BYTES) {
      if (bytes[at] < FIRST_GB_BYTE || bytes[at] > LAST_GB_LEAD || !(bytes[at + 1] >= FIRST_GB_BYTE)) return false;
    }
    // A zero byte means UTF-16.
    if (bytes[at] === 0) return false;
    // One pair in a Latin word may be two accented letters, as in "ação".
    if (at > start) hasEvidence ||= at - start > GB_BYTES || !(isLetter(bytes[start - 1]) || isLetter(bytes[at]));
  }
  return hasEvidence;
}

/** UTF-16 without a byte order mark is told by the zero byte of its first character, and may also pass for UTF-8. */
export function unmarkedUtf16Of([first, second]: Uint8Array): string | null {
  if (first > 0 && second === 0) return 'utf-16le';
  return first === 0 && second > 0 ? 'utf-16be' : null;
}

/** Reads the bytes as Shift-JIS if they look Japanese, and otherwise as Windows-1252. */
export function guessText(bytes: Uint8Array): string {
  const japanese = decodeValidText(bytes, 'shift_jis');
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

/** Tools on Chinese Windows save names in GB 2312, which is often valid Shift-JIS too, so it is tried first. */
export function guessAssetText(bytes: Uint8Array): string {
  return (looksChinese(bytes) ? decodeValidText(bytes, 'gb18030') : null) ?? guessText(bytes);
}
