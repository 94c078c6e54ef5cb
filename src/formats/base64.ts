import { decodeBase64 } from '../base/platform/text-decoding.js';

/** Returns null if the text is not base64. White space is skipped. */
export function fromBase64(text: string): Uint8Array | null {
  try {
    const letters = decodeBase64(text);
    const bytes = new Uint8Array(letters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
    return bytes;
  } catch {
    return null;
  }
}
