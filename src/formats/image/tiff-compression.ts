// PackBits and LZW: TIFF 6.0, sections 9 and 13. Each function fills `out` and returns how many bytes it wrote.

const CLEAR = 256;
const END = 257;
const FIRST_CODE = 258;
const MOST_CODES = 4096;
const NARROWEST = 9;
const WIDEST = 12;

export function unpackBits(packed: Uint8Array, out: Uint8Array): number {
  let written = 0;
  for (let at = 0; at < packed.length && written < out.length; ) {
    const count = (packed[at++] << 24) >> 24;
    if (count >= 0) {
      const literal = packed.subarray(at, at + Math.min(count + 1, out.length - written));
      out.set(literal, written);
      written += literal.length;
      at += count + 1;
    } else if (count !== -128) {
      out.fill(packed[at++], written, written + 1 - count);
      written += 1 - count;
    }
  }
  return written;
}

/** Each entry of the code table is stored as a start and a length in the output so far. */
export function unpackLzw(packed: Uint8Array, out: Uint8Array): number {
  const starts = new Uint32Array(MOST_CODES);
  const lengths = new Uint32Array(MOST_CODES);
  let [written, next, width, lastLength] = [0, FIRST_CODE, NARROWEST, 0];
  for (let bit = 0; bit + width <= packed.length * 8 && written < out.length; ) {
    const at = bit >> 3;
    const code =
      (((packed[at] << 16) | (packed[at + 1] << 8) | packed[at + 2]) >> (24 - (bit & 7) - width)) & ((1 << width) - 1);
    bit += width;
    if (code === CLEAR) {
      [next, width, lastLength] = [FIRST_CODE, NARROWEST, 0];
      continue;
    }
    if (lastLength > 0 && next < MOST_CODES) {
      starts[next] = written - lastLength;
      lengths[next++] = lastLength + 1;
    }
    if (code === END || code >= next) break;
    lastLength = code < CLEAR ? 1 : lengths[code];
    for (let index = 0; index < lastLength; index++)
      out[written + index] = code < CLEAR ? code : out[starts[code] + index];
    written += lastLength;
    // TIFF widens its codes one entry early.
    if (next + 1 >= 1 << width && width < WIDEST) width++;
  }
  return written;
}
