// Node's own TextDecoder is wrong for Windows-1252 and other legacy encodings. This entry point of the library brings
// the standard's tables in Node, and uses the browser's decoder in a page, so that games do not download the tables.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/** Turns bytes into text. Bytes that are not valid in the encoding become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** Turns bytes into text. Returns null if the bytes are not valid in the encoding, or if there is no such encoding. */
export function decodeValidText(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** The encoding that a leading byte order mark names, or null. */
export const markedEncodingOf = (bytes: Uint8Array): string | null => getBOMEncoding(bytes);

/** The Encoding Standard maps a few labels, such as "iso-2022-kr", to "replacement", which decodes nothing. */
export const isEncodingLabel = (label: string): boolean =>
  (normalizeEncoding(label) ?? 'replacement') !== 'replacement';

/** Gives one character for each byte. It throws if the text is not base64. */
export const decodeBase64 = (text: string): string => atob(text);
