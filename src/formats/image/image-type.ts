import { isPvr } from '../pvr/read-pvr.js';
import { headOf } from '../sniff.js';
import { isSvg } from './svg-size.js';

export type ImageType = 'png' | 'jpeg' | 'gif' | 'webp' | 'avif' | 'bmp' | 'ico' | 'svg' | 'pvr';

const SIGNATURES: readonly (readonly [ImageType, RegExp])[] = [
  ['png', /^\x89PNG\r\n/],
  ['jpeg', /^\xff\xd8\xff/],
  ['gif', /^GIF8[79]a/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['avif', /^.{4}ftyp.{0,40}avi[fs]/s],
  ['bmp', /^BM/],
  ['ico', /^\0\0[\cA\cB]\0/],
];

export const IMAGE_TYPE_NAMES = 'PNG, JPEG, WebP, AVIF, GIF, BMP, SVG or PVR';

/** Tells an image's type from its content, or gives null. */
export function imageTypeOf(bytes: Uint8Array): ImageType | null {
  if (isPvr(bytes)) return 'pvr';
  if (isSvg(bytes)) return 'svg';
  const head = headOf(bytes);
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0] ?? null;
}
