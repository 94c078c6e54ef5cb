import { FormatError } from '../format-error.js';
import { headOf } from '../sniff.js';

/** The compressed content of a `.ccz` or `.gz` file. Each host unpacks it with its platform's own zlib. */
export interface PackedImage {
  readonly format: 'deflate' | 'gzip';
  readonly data: Uint8Array;
}

const CCZ_HEADER_BYTES = 16;

/** Returns null if the file is not compressed. */
export function packedImageOf(bytes: Uint8Array, file: string): PackedImage | null {
  const head = headOf(bytes);
  if (head.startsWith('CCZp')) throw new FormatError('the image is encrypted. Export it again without a key', { file });
  if (head.startsWith('CCZ!')) return { format: 'deflate', data: bytes.subarray(CCZ_HEADER_BYTES) };
  return head.startsWith('\x1f\x8b') ? { format: 'gzip', data: bytes } : null;
}

export const unpackingFailed = (file: string, cause: unknown): Error =>
  new FormatError('the image is damaged, cut short, or unpacks to more than 128 MiB', { file }, { cause });
