// The grid of a StepMania chart: measures between commas, a row on each line, and a cell for each lane.
import type { FormatError } from '../format-error.js';
import { forEachLine, lineAt } from '../text.js';
import { MAX_LANES } from './chart.js';
import type { Tag } from './stepmania-tags.js';
import { rowOf } from './stepmania-timeline.js';

const BEATS_PER_MEASURE = 4;
/** StepMania 3.9 wrote an attack's options after its cell, as `{tipsy,50% drunk:15.2}`. */
const ATTACK_OPTIONS = /\{[^{}|:\n]*:[^{}\n]*\}/g;
/** A character or a braced cell, and then perhaps the index of a keysound, as in `1[12]`. */
const CELL = /(?:\{[^{}]*\}|.)(?:\[[^\]]*\]?)?/gs;

export interface Row {
  /** 192 to a measure. */
  readonly row: number;
  /** Which of the parts between `&` signs the row is in. */
  readonly player: number;
  /** At most one more than the limit of lanes. */
  readonly cells: readonly string[];
  /** Makes an error for the row's line. */
  fault(reason: string): FormatError;
}

export interface Cell {
  /** The character that names the kind of note. */
  readonly kind: string;
  readonly isFake: boolean;
  readonly isHidden: boolean;
  readonly hasKeysound: boolean;
}

/** Pump It Up charts from StepF2 put a note with options in braces: `{kind|look|fake|0}`, or `{108}` where 8 marks a fake. */
export function readCell(text: string): Cell {
  const hasKeysound = text.includes('[', 1);
  const options = /^\{([^{}]*)\}/.exec(text)?.[1];
  if (options === undefined) return { kind: text[0], isFake: false, isHidden: false, hasKeysound };
  const [kind, look = 'n', fake] = options.split('|', 3);
  return { kind: kind.charAt(0), isFake: fake === '1' || kind[2] === '8', isHidden: look !== 'n', hasKeysound };
}

function cellsOf(line: string): string[] {
  if (!/[[{]/.test(line)) return line.slice(0, MAX_LANES + 1).split('');
  const cells: string[] = [];
  for (const [cell] of line.matchAll(CELL)) if (cells.push(cell) > MAX_LANES) break;
  return cells;
}

/** Calls `visit` for each row of the note data, which begins at offset `start` of the tag's value. */
export function forEachRow(tag: Tag, start: number, hasPlayerParts: boolean, visit: (row: Row) => void): void {
  const [untrimmed] = tag.value.slice(start).replace(ATTACK_OPTIONS, '').split(':', 1);
  const margin = untrimmed.length - untrimmed.trimStart().length;
  let [measure, player] = [0, 0];
  // Commas with nothing at all between them make no measure, but a newline between them makes an empty one.
  for (const { 0: text, index } of untrimmed.trim().matchAll(hasPlayerParts ? /&|[^,&]+/g : /[^,]+/g)) {
    if (hasPlayerParts && text === '&') {
      [measure, player] = [0, player + 1];
      continue;
    }
    let [rowCount, rowIndex] = [0, 0];
    forEachLine(text, (line) => {
      if (line !== '') rowCount++;
    });
    forEachLine(text, (line, number) => {
      if (line === '') return;
      const row = rowOf((measure + Math.fround(rowIndex++ / rowCount)) * BEATS_PER_MEASURE);
      // Each of the three line numbers counts from 1.
      const fault = (reason: string): FormatError =>
        tag.fault(reason, lineAt(tag.value, start) + lineAt(untrimmed, margin + index) + number - 3);
      visit({ row, player, cells: cellsOf(line), fault });
    });
    measure++;
  }
}
