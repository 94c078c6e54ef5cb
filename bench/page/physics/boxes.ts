// The physics scene: boxes fall into a bin as wide as the canvas, and pile up. None may sleep.
export const BOX_SIZE = 8;
export const POINTS_PER_METER = 16;
/** Points/s². */
export const GRAVITY = 160;
export const FRICTION = 0.3;
export const BIN_HEIGHT = 2000;

const COUNT = 2000;
const COLUMNS = 50;
const SPACING = 10;

/** From the bottom left. Each row is shifted a little, so that they topple. */
export const PLACES = Array.from({ length: COUNT }, (_, index) => {
  const row = Math.floor(index / COLUMNS);
  return { x: 8 + (index % COLUMNS) * SPACING + ((row * 5) % 7), y: 60 + row * SPACING };
});

export interface FallingBoxes {
  frame(): void;
  /** Of each box above the floor, to show that all engines made a like pile. */
  heights(): number[];
}
