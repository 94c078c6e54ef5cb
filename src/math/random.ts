const TWO_TO_THE_32 = 0x1_0000_0000;
/** Draws thrown away, after which neighbouring seeds give unrelated streams. */
const WARM_UP_DRAWS = 15;

export interface SeededRandom {
  (): number;
  /** A number that changes with each draw. Reading it does not advance the stream. */
  fingerprint(): number;
}

/** A stream of numbers in [0, 1) from the sfc32 generator. Recordings depend on it, so it must never change. */
export function createRandom(seed: number): SeededRandom {
  let a = 0;
  let b = seed | 0;
  let c = Math.floor(seed / TWO_TO_THE_32) | 0;
  let counter = 1;
  const next = (): number => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / TWO_TO_THE_32;
  };
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) next();
  next.fingerprint = () => a;
  return next;
}
