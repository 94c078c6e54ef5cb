export const WHITE = 0xffffff;

export const red = (color: number): number => (color >> 16) & 0xff;
export const green = (color: number): number => (color >> 8) & 0xff;
export const blue = (color: number): number => color & 0xff;

/** Red, green and blue from 0 to 1, as GLSL takes them. */
export const sharesOf = (color: number): number[] => [red(color) / 255, green(color) / 255, blue(color) / 255];

/** Multiplies two colours channel by channel, truncating, as Cocos2d-x does when it cascades colour. */
export function multiplyColors(first: number, second: number): number {
  if (first === WHITE) return second;
  return (
    (((red(first) * red(second)) / 255) << 16) |
    (((green(first) * green(second)) / 255) << 8) |
    ((blue(first) * blue(second)) / 255)
  );
}
