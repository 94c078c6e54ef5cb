// Stand-ins for the functions of `Math` whose last bit differs between JavaScript engines.
import { sinOfQuarters } from './trig.js';

const HALF_PI = Math.PI / 2;
// Each constant is split into a part with few bits and the rest, so that whole multiples of it lose nothing.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
/** Beyond this, eˣ is 0 or Infinity in a double. */
const EXP_LIMIT = 750;
const SERIES_TERMS = 14;
const MAX_EXACT_EXPONENT = 64;
/** Beyond this, e⁻ˣ is too small to change a sum with eˣ. */
const ONE_SIDED = 20;
/** Beyond this, 1 is too small to change a sum with x². */
const HUGE = 1e9;

function sinShifted(radians: number, extraQuarters: number): number {
  const quarters = Math.floor(radians / HALF_PI + 0.5);
  const rest = radians - quarters * HALF_PI_HIGH - quarters * HALF_PI_LOW;
  // Past about 10¹⁵ the angle has no fraction left to reduce.
  return sinOfQuarters(quarters + extraQuarters, Math.abs(rest) > 1 ? 0 : rest);
}

/** Like `Math.sin`, in radians. */
export function sin(radians: number): number {
  return sinShifted(radians, 0);
}

/** Like `Math.cos`, in radians. */
export function cos(radians: number): number {
  return sinShifted(radians, 1);
}

/** Like `Math.tan`, in radians. */
export function tan(radians: number): number {
  return sin(radians) / cos(radians);
}

/** x · (1 + s/3 + s²/5 + …): atan x when s = −x², and atanh x when s = x². */
function oddSeries(x: number, s: number): number {
  let sum = 0;
  for (let term = SERIES_TERMS; term >= 0; term--) sum = sum * s + 1 / (2 * term + 1);
  return x * sum;
}

function atanUpToOne(slope: number): number {
  // Halving the angle twice, by tan(a/2) = t / (1 + √(1 + t²)), makes the series converge quickly.
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  return 4 * oddSeries(quarter, -quarter * quarter);
}

const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);

/** Like `Math.atan2`: radians anticlockwise from the x axis. */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  let angle: number;
  if (rise === run) angle = rise === 0 ? 0 : HALF_PI / 2;
  else angle = rise < run ? atanUpToOne(rise / run) : HALF_PI - atanUpToOne(run / rise);
  if (isNegative(x)) angle = Math.PI - angle;
  return isNegative(y) ? -angle : angle;
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  let square = base;
  for (let bits = Math.abs(exponent); bits > 0; bits >>= 1) {
    if (bits & 1) result *= square;
    square *= square;
  }
  return exponent < 0 ? 1 / result : result;
}

/** Like `Math.exp`. */
export function exp(x: number): number {
  if (Math.abs(x) > EXP_LIMIT) return x > 0 ? Number.POSITIVE_INFINITY : 0;
  const twos = Math.floor(x / Math.LN2 + 0.5);
  const rest = x - twos * LN2_HIGH - twos * LN2_LOW;
  let sum = 1;
  for (let term = SERIES_TERMS; term >= 1; term--) sum = 1 + (sum * rest) / term;
  // In two halves, because 2^twos alone may be out of range when the result is not.
  return sum * wholePower(2, twos >> 1) * wholePower(2, twos - (twos >> 1));
}

/** Like `Math.log`. */
export function log(x: number): number {
  if (x === 0) return Number.NEGATIVE_INFINITY;
  if (!(x > 0)) return Number.NaN;
  if (x === Number.POSITIVE_INFINITY) return x;
  let mantissa = x;
  let twos = 0;
  for (; mantissa > Math.SQRT2; twos++) mantissa /= 2;
  for (; mantissa < Math.SQRT1_2; twos--) mantissa *= 2;
  const ratio = (mantissa - 1) / (mantissa + 1);
  return twos * LN2_HIGH + (2 * oddSeries(ratio, ratio * ratio) + twos * LN2_LOW);
}

/** Like `Math.pow` and `**`. */
export function pow(base: number, exponent: number): number {
  const whole = Number.isInteger(exponent);
  if (whole && Math.abs(exponent) <= MAX_EXACT_EXPONENT) return wholePower(base, exponent);
  if (base < 0 && Number.isFinite(base) && Number.isFinite(exponent) && !whole) return Number.NaN;
  const magnitude = exponent === 0.5 ? Math.sqrt(Math.abs(base)) : exp(exponent * log(Math.abs(base)));
  return whole && isNegative(base) && exponent % 2 !== 0 ? -magnitude : magnitude;
}

/** Like `Math.hypot`, for numbers whose squares do not overflow. */
export function hypot(x: number, y: number, ...more: number[]): number {
  let sum = x * x + y * y;
  for (const value of more) sum += value * value;
  return Math.sqrt(sum);
}

/** Like `Math.atan`, in radians. */
export function atan(x: number): number {
  return atan2(x, 1);
}

/** Like `Math.asin`, in radians. */
export function asin(x: number): number {
  return atan2(x, Math.sqrt((1 - x) * (1 + x)));
}

/** Like `Math.acos`, in radians. */
export function acos(x: number): number {
  return atan2(Math.sqrt((1 - x) * (1 + x)), x);
}

/** Divides the natural logarithm by the base's, and gives a whole number for each whole power of the base. */
function logarithm(x: number, base: number, logOfBase: number): number {
  const estimate = log(x) / logOfBase;
  const whole = Math.round(estimate);
  // Parsing gives the very double that a literal such as 1e-7 has, where repeated multiplication would drift.
  const power =
    base === 10 ? Number(`1e${whole}`) : wholePower(base, whole >> 1) * wholePower(base, whole - (whole >> 1));
  return power === x ? whole : estimate;
}

/** Like `Math.log2`. */
export function log2(x: number): number {
  return logarithm(x, 2, Math.LN2);
}

/** Like `Math.log10`. */
export function log10(x: number): number {
  return logarithm(x, 10, Math.LN10);
}

/** Like `Math.log1p`: the logarithm of 1 + x, which stays exact for a tiny x. */
export function log1p(x: number): number {
  const sum = 1 + x;
  if (sum === 1 || x === Number.POSITIVE_INFINITY) return x;
  // The factor cancels the error of rounding the sum.
  return log(sum) * (x / (sum - 1));
}

/** Like `Math.expm1`: eˣ − 1, which stays exact for a tiny x. */
export function expm1(x: number): number {
  if (!(Math.abs(x) < Math.LN2 / 2)) return exp(x) - 1;
  let sum = 1;
  for (let term = SERIES_TERMS + 1; term >= 2; term--) sum = 1 + (sum * x) / term;
  return x * sum;
}

/** Like `Math.cbrt`. */
export function cbrt(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return x;
  const estimate = Math.sign(x) * exp(log(Math.abs(x)) / 3);
  // One step of Newton's method mends the last digits.
  const root = estimate - (estimate - x / estimate / estimate) / 3;
  const whole = Math.round(root);
  return whole * whole * whole === x ? whole : root;
}

/** eˣ ÷ 2, in two factors because eˣ alone may overflow. */
function halfExp(x: number): number {
  const root = exp(x / 2);
  return (root / 2) * root;
}

/** Like `Math.sinh`. */
export function sinh(x: number): number {
  if (Math.abs(x) > ONE_SIDED) return Math.sign(x) * halfExp(Math.abs(x));
  return x === 0 ? x : (expm1(x) - expm1(-x)) / 2;
}

/** Like `Math.cosh`. */
export function cosh(x: number): number {
  return Math.abs(x) > ONE_SIDED ? halfExp(Math.abs(x)) : (exp(x) + exp(-x)) / 2;
}

/** Like `Math.tanh`. */
export function tanh(x: number): number {
  if (Math.abs(x) > ONE_SIDED) return Math.sign(x);
  const grown = expm1(2 * Math.abs(x));
  return Math.sign(x) * (grown / (grown + 2));
}

/** Like `Math.asinh`. */
export function asinh(x: number): number {
  const size = Math.abs(x);
  if (size > HUGE) return Math.sign(x) * (log(size) + Math.LN2);
  return Math.sign(x) * log1p(size + (size * size) / (1 + Math.sqrt(1 + size * size)));
}

/** Like `Math.acosh`. */
export function acosh(x: number): number {
  if (x < 1) return Number.NaN;
  return x > HUGE ? log(x) + Math.LN2 : log1p(x - 1 + Math.sqrt((x - 1) * (x + 1)));
}

/** Like `Math.atanh`. */
export function atanh(x: number): number {
  const size = Math.abs(x);
  return (Math.sign(x) * log1p((2 * size) / (1 - size))) / 2;
}
