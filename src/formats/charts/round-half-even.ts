/** Rounds a half to the even neighbour, as C's `lrint` and .NET's `Math.Round` do. */
export function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}
