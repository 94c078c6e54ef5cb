import { onGrid } from '../../devices/page.js';

/** Text widths are rounded to 1/64 of a point. */
const WIDTH_GRID = 64;
/** Short ASCII text with a digit in it, such as a score or a timer. */
const COUNTER = /^(?=.*\d)[ -~]{1,40}$/;
/** Each digit is a part, and so is all that stands between two digits. */
const PARTS = /\d|\D+/g;
const MOST_REMEMBERED = 4096;

/**
 * Measures text on a canvas. That takes microseconds, and a counter has a new text in every frame. So a counter's width is
 * added up from those of its parts and the kerning between them, which come again.
 */
export class TextWidths {
  #context: CanvasRenderingContext2D | undefined;
  #font = '';
  /** By font, and then by text. */
  readonly #remembered = new Map<string, Map<string, number>>();
  #rememberedCount = 0;

  readonly measure = (text: string, font: string): number =>
    onGrid(COUNTER.test(text) ? this.#addUp(text, font) : this.#ask(text, font), WIDTH_GRID);

  /** Call it when the page's fonts have changed. */
  forget(): void {
    this.#remembered.clear();
    this.#rememberedCount = 0;
    this.#font = '';
  }

  #addUp(text: string, font: string): number {
    if (this.#rememberedCount > MOST_REMEMBERED) this.forget();
    const known = this.#remembered.get(font) ?? new Map<string, number>();
    this.#remembered.set(font, known);
    const widthOf = (part: string): number => {
      let width = known.get(part);
      if (width === undefined) {
        width = this.#ask(part, font);
        known.set(part, width);
        this.#rememberedCount++;
      }
      return width;
    };
    let [sum, previous] = [0, ''];
    for (const part of text.match(PARTS) as string[]) {
      sum += widthOf(previous + part) - widthOf(previous);
      previous = part;
    }
    return sum;
  }

  #ask(text: string, font: string): number {
    this.#context ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    // Setting a font parses it, which takes longer than measuring a short text.
    if (font !== this.#font) this.#context.font = this.#font = font;
    return this.#context.measureText(text).width;
  }
}
