// Where the caret stands in a laid-out text, and which place a point means. Lengths are points from the node's left edge.
import { graphemesOf, isShaped } from '../../base/graphemes.js';
import type { DirectedRange } from './directions.js';
import type { Line } from './fit-lines.js';

/** Makes the letter before it take the form that it has inside its word. */
const JOINER = '\u200d';

export class Carets {
  /** `widthOf` measures any text in the node's look. */
  constructor(
    readonly text: string,
    readonly lines: readonly Line[],
    readonly widthOf: (text: string) => number,
  ) {}

  /** The index of the line that has the offset. At a wrap, that is the later line. */
  lineOf(offset: number): number {
    return Math.max(
      0,
      this.lines.findLastIndex(({ start }) => start <= offset),
    );
  }

  /** The caret follows the character before it, or at a line's start stands before the first. */
  xOf(offset: number): number {
    const line = this.lines[this.lineOf(offset)];
    const inLine = Math.min(offset, line.end);
    const runs = line.paragraph.runsOf(line);
    const index = runs.findIndex(({ start, end }) =>
      inLine === line.start ? start === inLine : start < inLine && inLine <= end,
    );
    // Spaces at a wrap are not part of the line, but the caret moves on over them.
    const beyond = offset > line.end ? this.widthOf(this.text.slice(line.end, offset)) : 0;
    return (
      this.#leftOf(line, runs, index) +
      this.#xIn(runs[index], inLine) +
      (line.paragraph.isRightToLeft ? -beyond : beyond)
    );
  }

  /** The offset between two characters of the line that is nearest to x. */
  offsetAt(lineIndex: number, x: number): number {
    const line = this.lines[lineIndex];
    const runs = line.paragraph.runsOf(line);
    let index = 0;
    while (index + 1 < runs.length && x > this.#leftOf(line, runs, index + 1)) index++;
    const run = runs[index];
    const inRun = x - this.#leftOf(line, runs, index);
    const characters = graphemesOf(this.text.slice(run.start, run.end));
    const offsetOf = (count: number): number => run.start + characters.slice(0, count).join('').length;
    let [low, high] = [0, characters.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const centre = (this.#xIn(run, offsetOf(middle)) + this.#xIn(run, offsetOf(middle + 1))) / 2;
      if (inRun < centre !== run.isRightToLeft) high = middle;
      else low = middle + 1;
    }
    // The end of a line that wraps with no space is the start of the next, where the caret would jump to.
    return offsetOf(this.lines[lineIndex + 1]?.start === offsetOf(low) && low > 0 ? low - 1 : low);
  }

  /** The stretches that a range covers. In text of both directions, a line may have several. */
  stretchesOf(start: number, end: number): { line: Line; left: number; right: number }[] {
    return this.lines.slice(this.lineOf(start), this.lineOf(end) + 1).flatMap((line) => {
      const runs = line.paragraph.runsOf(line);
      return runs.flatMap((run, index) => {
        const [from, to] = [Math.max(start, run.start), Math.min(end, run.end)];
        if (from >= to) return [];
        const [a, b] = [from, to].map((offset) => this.#leftOf(line, runs, index) + this.#xIn(run, offset));
        return { line, left: Math.min(a, b), right: Math.max(a, b) };
      });
    });
  }

  #leftOf(line: Line, runs: readonly DirectedRange[], index: number): number {
    return runs.slice(0, index).reduce((x, { start, end }) => x + this.widthOf(this.text.slice(start, end)), line.x);
  }

  #xIn({ start, end, isRightToLeft }: DirectedRange, offset: number): number {
    const before = this.text.slice(start, offset);
    if (!isRightToLeft) return this.widthOf(before);
    const joins = before !== '' && isShaped(this.text.slice(offset, end));
    return this.widthOf(this.text.slice(start, end)) - this.widthOf(joins ? before + JOINER : before);
  }
}
