/** A scale that has not changed for this many drawings gets glyphs of its own. */
const SETTLING_DRAWINGS = 4;
/** While the scale changes, glyphs are kept as long as they are enlarged and reduced by no more than these factors. */
const MOST_ENLARGEMENT = 1.1;
const MOST_REDUCTION = 2;
/** Scales that differ by less than this share are the same but for rounding, as under a rotation. */
const SAME_SCALE = 1e-6;
/** Scales are stored to this many parts, so that texts of one size share their glyphs. */
const PARTS = 1 << 20;

const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= SAME_SCALE * Math.max(a, 1);
const suits = (raster: number, wanted: number): boolean =>
  wanted <= raster * MOST_ENLARGEMENT && raster <= wanted * MOST_REDUCTION;
const tidy = (scale: number): number => Math.max(1, Math.round(scale * PARTS)) / PARTS;
/** The next power of √2, which all texts that pass through it share. */
const stepAbove = (scale: number): number => tidy(2 ** (Math.ceil(2 * Math.log2(scale)) / 2));

/** Chooses the pixels for each point at which a text is painted: its very scale at rest, and few others during a zoom. */
export class RasterScale {
  x = 0;
  y = 0;
  /** Whether each of its pixels lands on one of the screen's. */
  isExact = false;
  #lastX = 0;
  #lastY = 0;
  #steadyDrawings = 0;

  /** Makes the next scale count at once. */
  forget(): void {
    this.#lastX = 0;
  }

  /** Returns whether the text has to be painted again. */
  follow(wantedX: number, wantedY: number): boolean {
    const { x, y, isExact } = this;
    const isSteady = isSame(wantedX, this.#lastX) && isSame(wantedY, this.#lastY);
    this.#steadyDrawings = this.#lastX === 0 ? SETTLING_DRAWINGS : isSteady ? this.#steadyDrawings + 1 : 0;
    this.#lastX = wantedX;
    this.#lastY = wantedY;
    if (isSteady && isExact) return false;
    this.isExact = this.#steadyDrawings >= SETTLING_DRAWINGS;
    if (this.isExact) {
      this.x = tidy(wantedX);
      this.y = tidy(wantedY);
    } else if (!suits(x, wantedX) || !suits(y, wantedY)) {
      this.x = stepAbove(wantedX);
      this.y = stepAbove(wantedY);
    }
    return this.x !== x || this.y !== y || this.isExact !== isExact;
  }
}
