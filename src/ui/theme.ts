import { checkColor, checkNonNegative, checkObject, checkPositive, checkString } from '../base/checks.js';
import { blue, green, red } from '../math/color.js';
import type { Label } from '../nodes/text/label.js';

/** How widgets look without art. Colours are 0xRRGGBB. */
export interface WidgetTheme {
  /** A button's face, and whatever is switched on or filled. */
  readonly accentColor: number;
  /** Text that is drawn on `accentColor`. */
  readonly accentTextColor: number;
  /** Tracks, and the inside of a text field. */
  readonly surfaceColor: number;
  readonly textColor: number;
  readonly focusColor: number;
  readonly fontFamily: string;
  /** Points. Every natural size follows it. */
  readonly fontSize: number;
  /** Points, for corners. */
  readonly radius: number;
}

const DEFAULT_THEME: WidgetTheme = {
  accentColor: 0xf2a444,
  accentTextColor: 0x2a1a0e,
  surfaceColor: 0x4a4550,
  textColor: 0xffffff,
  focusColor: 0x7cd0ff,
  fontFamily: 'sans-serif',
  fontSize: 26,
  radius: 12,
};

/** @internal */
export function checkTheme(given: Partial<WidgetTheme> = {}): WidgetTheme {
  checkObject('theme', given);
  const entries = Object.entries(DEFAULT_THEME).map(([key, fallback]) => {
    const check = { fontFamily: checkString, fontSize: checkPositive, radius: checkNonNegative }[key] ?? checkColor;
    return [key, check(`theme.${key}`, (given[key as keyof WidgetTheme] ?? fallback) as never)];
  });
  return Object.freeze(Object.fromEntries(entries));
}

/** @internal Blends two colours. A `share` of 0 gives `from`, and 1 gives `to`. */
export function mixColors(from: number, to: number, share: number): number {
  const channel = (of: (color: number) => number): number => Math.round(of(from) + (of(to) - of(from)) * share);
  return (channel(red) << 16) | (channel(green) << 8) | channel(blue);
}

/** @internal Gives a label the theme's font and that colour, and returns the label. */
export function applyFont(label: Label, { fontFamily, fontSize }: WidgetTheme, textColor: number): Label {
  const isCurrent = label.fontFamily === fontFamily && label.fontSize === fontSize && label.textColor === textColor;
  return isCurrent ? label : Object.assign(label, { fontFamily, fontSize, textColor });
}
