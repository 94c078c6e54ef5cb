/** Turns bytes into text. With `fatal`, bytes that are not in that encoding throw. So does an unknown encoding. */
export function decodeText(bytes: Uint8Array, encoding: string, options?: { readonly fatal: boolean }): string {
  return new TextDecoder(encoding, options).decode(bytes);
}

/** Gives one character for each byte. It throws if the text is not base64. */
export const decodeBase64 = (text: string): string => atob(text);
