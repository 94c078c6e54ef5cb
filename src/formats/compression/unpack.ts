/** Why data could not be unpacked, in words that follow "the data". */
export type UnpackFailure = 'is damaged' | 'unpacks to too much';
export type Unpacked = Uint8Array | UnpackFailure;

/** Joins the chunks that `run` produces, and aborts `run` as soon as they exceed `most` bytes. */
export function gather(most: number, run: (take: (chunk: Uint8Array) => void) => void): Unpacked {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    run((chunk) => {
      length += chunk.length;
      if (length > most) throw new RangeError('Too much');
      chunks.push(chunk);
    });
  } catch {
    return length > most ? 'unpacks to too much' : 'is damaged';
  }
  const bytes = new Uint8Array(length);
  chunks.reduce((at, chunk) => {
    bytes.set(chunk, at);
    return at + chunk.length;
  }, 0);
  return bytes;
}
