// Robert Penner's curves, with Cocos2d-x's constants. Each maps progress from 0 to 1 to eased progress.
import { checkFinite, checkPositive } from '../base/checks.js';
import { cubicBezier } from '../math/curves.js';
import { pow } from '../math/portable-math.js';
import { cosDegrees, sinDegrees } from '../math/trig.js';

/** From progress, 0 to 1, to eased progress, which may leave that range on the way. */
export type Easing = (t: number) => number;

const OVERSHOOT = 1.70158;
const IN_OUT_OVERSHOOT = OVERSHOOT * 1.525;
const DEFAULT_PERIOD = 0.3;
/** A bounce is four parabolas of this steepness, on a time axis cut into 2.75 parts. */
const BOUNCE_PARTS = 2.75;
const BOUNCE_STEEPNESS = BOUNCE_PARTS * BOUNCE_PARTS;

const inOut = (easeIn: Easing, t: number): number => (t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2);
const back = (t: number, overshoot: number): number => t * t * (t + overshoot * (t - 1));
const backInFurther: Easing = (t) => back(t, IN_OUT_OVERSHOOT);

export const linear: Easing = (t) => t;

export const sineIn: Easing = (t) => 1 - cosDegrees(90 * t);
export const sineOut: Easing = (t) => sinDegrees(90 * t);
export const sineInOut: Easing = (t) => (1 - cosDegrees(180 * t)) / 2;

export const quadIn: Easing = (t) => t * t;
export const quadOut: Easing = (t) => 1 - quadIn(1 - t);
export const quadInOut: Easing = (t) => inOut(quadIn, t);

export const cubicIn: Easing = (t) => t * t * t;
export const cubicOut: Easing = (t) => 1 - cubicIn(1 - t);
export const cubicInOut: Easing = (t) => inOut(cubicIn, t);

export const quartIn: Easing = (t) => t * t * t * t;
export const quartOut: Easing = (t) => 1 - quartIn(1 - t);
export const quartInOut: Easing = (t) => inOut(quartIn, t);

export const quintIn: Easing = (t) => t * t * t * t * t;
export const quintOut: Easing = (t) => 1 - quintIn(1 - t);
export const quintInOut: Easing = (t) => inOut(quintIn, t);

export const expoIn: Easing = (t) => (t === 0 ? 0 : pow(2, 10 * (t - 1)));
export const expoOut: Easing = (t) => 1 - expoIn(1 - t);
export const expoInOut: Easing = (t) => inOut(expoIn, t);

export const circIn: Easing = (t) => 1 - Math.sqrt(1 - t * t);
export const circOut: Easing = (t) => 1 - circIn(1 - t);
export const circInOut: Easing = (t) => inOut(circIn, t);

export const backIn: Easing = (t) => back(t, OVERSHOOT) + 0;
export const backOut: Easing = (t) => 1 - backIn(1 - t);
export const backInOut: Easing = (t) => inOut(backInFurther, t) + 0;

export const bounceOut: Easing = (t) => {
  if (t === 1) return 1;
  const part = t * BOUNCE_PARTS;
  if (part < 1) return BOUNCE_STEEPNESS * t * t;
  const [middle, depth] = part < 2 ? [1.5, 1 / 4] : part < 2.5 ? [2.25, 1 / 16] : [2.625, 1 / 64];
  return (part - middle) * (part - middle) + 1 - depth;
};
export const bounceIn: Easing = (t) => 1 - bounceOut(1 - t);
export const bounceInOut: Easing = (t) => inOut(bounceIn, t);

/** Swings ever wider before it ends. `period` is the share of the whole that one swing takes. Default 0.3. */
export function elasticIn(period: number = DEFAULT_PERIOD): Easing {
  checkPositive('period', period);
  return (t) => expoIn(t) * cosDegrees((360 * (t - 1)) / period) + 0;
}

export function elasticOut(period: number = DEFAULT_PERIOD): Easing {
  const easeIn = elasticIn(period);
  return (t) => 1 - easeIn(1 - t);
}

export function elasticInOut(period: number = DEFAULT_PERIOD): Easing {
  const easeIn = elasticIn(period);
  return (t) => inOut(easeIn, t);
}

/** As in Cocos2d-x, the reverse of a rate easing is the same kind at the inverse rate. */
function withRate(make: (rate: number) => Easing, rate: number, easing: Easing): Easing {
  checkPositive('rate', rate);
  return Object.assign(easing, { $reverse: () => make(1 / rate) });
}

/** t to the power of `rate`. */
export function rateIn(rate: number): Easing {
  return withRate(rateIn, rate, (t) => pow(t, rate));
}

/** t to the power of 1 / `rate`. */
export function rateOut(rate: number): Easing {
  return withRate(rateOut, rate, (t) => pow(t, 1 / rate));
}

export function rateInOut(rate: number): Easing {
  const easeIn = rateIn(rate);
  return withRate(rateInOut, rate, (t) => inOut(easeIn, t));
}

/** A cubic that starts at `a`, is pulled towards `b` and `c`, and ends at `d`. It is not CSS's `cubic-bezier`. */
export function bezier1d(a: number, b: number, c: number, d: number): Easing {
  for (const [name, value] of Object.entries({ a, b, c, d })) checkFinite(name, value);
  return (t) => cubicBezier(a, b, c, d, t);
}
