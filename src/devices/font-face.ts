import { FormatError } from '../formats/format-error.js';

/** A font that a browser has decoded. Labels can use it between `install` and `uninstall`. */
export interface DecodedFont {
  install(): void;
  uninstall(): void;
}

export interface FontDescription {
  readonly family: string;
  /** `weight` and `style` are CSS values. */
  readonly weight: string;
  readonly style: string;
}

/** Resolves with null outside a browser. `file` is the font's name, for errors. */
export async function decodeFont(bytes: Uint8Array, file: string, font: FontDescription): Promise<DecodedFont | null> {
  if (typeof FontFace === 'undefined') return null;
  const face = new FontFace(font.family, bytes as Uint8Array<ArrayBuffer>, { weight: font.weight, style: font.style });
  await face.load().catch((cause: unknown) => {
    throw new FormatError('the font is damaged', { file }, { cause });
  });
  return { install: () => document.fonts.add(face), uninstall: () => document.fonts.delete(face) };
}
