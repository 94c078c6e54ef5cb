// Trigonometry that uses only + − × ÷ and rounding, which IEEE 754 fixes to the bit, so all JavaScript engines agree.

const RADIANS_PER_DEGREE = Math.PI / 180;
/** Stands in for tan 90°, so that a skew passing through it stays finite. */
const STEEPEST_SLOPE = 1e16;

/** Taylor series, exact to a double's precision for |x| ≤ π/4. */
function sinNearZero(x: number): number {
  const s = x * x;
  const tail = 1 / 362880 + s * (-1 / 39916800 + s * (1 / 6227020800 - s / 1307674368000));
  return x + x * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * tail)));
}

function cosNearZero(x: number): number {
  const s = x * x;
  const tail = -1 / 3628800 + s * (1 / 479001600 + s * (-1 / 87178291200 + s / 20922789888000));
  return 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320 + s * tail))));
}

/** sin(quarters · π/2 + rest), for a whole number of quarter turns and |rest| ≤ π/4. */
export function sinOfQuarters(quarters: number, rest: number): number {
  const value = quarters & 1 ? cosNearZero(rest) : sinNearZero(rest);
  return quarters & 2 ? 0 - value : value;
}

/** The sine of an angle in degrees. Like `cosDegrees`, it is exact at multiples of 90°. */
export function sinDegrees(degrees: number): number {
  const quarters = Math.floor(degrees / 90 + 0.5);
  return sinOfQuarters(quarters, (degrees - quarters * 90) * RADIANS_PER_DEGREE);
}

export function cosDegrees(degrees: number): number {
  const quarters = Math.floor(degrees / 90 + 0.5);
  return sinOfQuarters(quarters + 1, (degrees - quarters * 90) * RADIANS_PER_DEGREE);
}

export function tanDegrees(degrees: number): number {
  if (degrees === 0) return 0;
  const cosine = cosDegrees(degrees);
  return cosine === 0 ? STEEPEST_SLOPE : sinDegrees(degrees) / cosine;
}
