// Browsers disagree about the size of an SVG that leaves out its width or height, so every host takes the size from here.

import type { Size } from '../../math/geometry.js';
import { FormatError } from '../format-error.js';
import { headOf } from '../sniff.js';

const PIXELS_PER_UNIT = { '': 1, px: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 96 / 72, pc: 16, em: 16, rem: 16 };
/** CSS gives this size to a picture that has none. */
const DEFAULT_SIZE = { width: 300, height: 150 };

/** The attributes of an SVG's root element, as a DOM or an XML parser gives them. */
export type AttributeReader = (name: string) => string | null | undefined;

/** Any XML counts, in UTF-8 or UTF-16, because the root may come after any length of comments. */
export const isSvg = (bytes: Uint8Array): boolean =>
  /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff\0)?\s*<[?!a-z\0]/.test(headOf(bytes));

/** Gives 0 for a length that is missing or relative, such as "100%". */
function pixelsOf(length: string | null | undefined): number {
  const [, number, unit] = /^([+\d.]+(?:e[+-]?\d+)?)([a-z]*)$/.exec(length?.trim().toLowerCase() ?? '') ?? [];
  return Number(number) * PIXELS_PER_UNIT[unit as keyof typeof PIXELS_PER_UNIT] || 0;
}

/** In whole pixels. A side that is not given follows from the `viewBox`. */
export function svgSize(attribute: AttributeReader): Size {
  const [, , boxWidth, boxHeight] = (attribute('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const [width, height] = [pixelsOf(attribute('width')), pixelsOf(attribute('height'))];
  const hasBox = boxWidth > 0 && boxHeight > 0;
  const whole = (pixels: number): number => Math.max(1, Math.round(pixels));
  return {
    width: whole(width || (hasBox ? (height * boxWidth) / boxHeight || boxWidth : DEFAULT_SIZE.width)),
    height: whole(height || (hasBox ? (width * boxHeight) / boxWidth || boxHeight : DEFAULT_SIZE.height)),
  };
}

/** The encoding that an SVG's byte order mark or XML declaration names. */
export function svgEncoding(bytes: Uint8Array): string {
  const head = headOf(bytes);
  if (head.startsWith('\xff\xfe')) return 'utf-16le';
  if (head.startsWith('\xfe\xff')) return 'utf-16be';
  // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
  return /^<\?xml[^>]*encoding\s*=\s*["'](?!utf-16)([\w-]+)/i.exec(head)?.[1] ?? 'utf-8';
}

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

export const badSvg = (file: string, cause?: unknown): Error =>
  new FormatError(`the SVG is not well-formed XML, or its root lacks xmlns="${SVG_NAMESPACE}"`, { file }, { cause });
