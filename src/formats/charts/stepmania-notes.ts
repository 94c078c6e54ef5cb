import { MAX_LANES, MAX_NOTES, type OmissionCode } from './chart.js';
import type { ChartBuilder } from './chart-builder.js';
import type { Omissions } from './omissions.js';
import { forEachRow, type Row, readCell } from './stepmania-rows.js';
import type { Tag } from './stepmania-tags.js';
import type { Timing } from './stepmania-timing.js';

/** StepMania's kinds of chart, by their number of lanes. */
const STEPS_TYPES: Readonly<Record<number, string>> = {
  3: 'dance-threepanel',
  4: 'dance-single maniax-single techno-single4 kickbox-human kickbox-quadarm',
  5: 'pump-single ez2-single ez2-single-hard para para-single techno-single5 pnm-five',
  6: 'dance-solo pump-halfdouble bm-single5 bm-versus5 kickbox-insect',
  7: 'kb7-single ez2-real',
  8: 'dance-double dance-couple dance-routine ds3ddx-single bm-single7 bm-versus7 maniax-double techno-single8 techno-double4 kickbox-arachnid',
  9: 'pnm-nine',
  10: 'pump-double pump-couple pump-routine ez2-double techno-double5',
  12: 'bm-double5',
  16: 'bm-double7 techno-double8',
};
/** StepMania gives each player a part only in routines. StepF2 does so in Pump It Up's doubles too. */
const HAS_PLAYER_PARTS = /-routine$|^pump-(double|couple)$/;

const [EMPTY, TAP, HOLD, HOLD_END, ROLL, LIFT, MINE, FAKE] = '01234LMF';
/** The kinds that take up their place in a lane, so that no hold can run through them. */
const STEP_KINDS = [TAP, HOLD, ROLL, LIFT, MINE, FAKE];
const OTHER_KINDS: Readonly<Record<string, OmissionCode>> = { K: 'keysound', A: 'attack' };
/** Mines and unjudged notes are held in memory too, so they need a limit of their own. */
const MOST_STEPS = 5 * MAX_NOTES;

/** A note, a mine or a fake. */
interface Step extends Pick<Row, 'row' | 'player' | 'fault'> {
  readonly kind: string;
  readonly isFake: boolean;
  /** Null for a hold whose end has not been found. For a step that is no hold, its own row. */
  endRow: number | null;
}

/** Returns the steps of each lane, ordered by player and then by row. */
function readLanes(tag: Tag, start: number, type: string, omissions: Omissions): Step[][] {
  const known = Object.entries(STEPS_TYPES).find(([, names]) => names.split(' ').includes(type));
  const lanesOf = (length: number): Step[][] => Array.from({ length }, () => []);
  let lanes = lanesOf(Number(known?.[0] ?? 0));
  let stepCount = 0;
  forEachRow(tag, start, known === undefined || HAS_PLAYER_PARTS.test(type), ({ row, player, cells, fault }) => {
    // Forks of StepMania have further kinds of chart, whose first row shows the number of lanes.
    if (lanes.length === 0) lanes = lanesOf(cells.length);
    if (lanes.length > MAX_LANES) throw fault(`a row has more than the limit of ${MAX_LANES} lanes`);
    if (cells.length !== lanes.length) {
      const outcome =
        cells.length < lanes.length ? 'too few cells: the rest are empty' : 'extra cells, which are ignored';
      omissions.addBadLine(() => fault(`the chart has ${lanes.length} lanes, but this row has ${outcome}`));
    }
    for (const [lane, steps] of lanes.entries()) {
      if ((cells[lane] ?? EMPTY) === EMPTY) continue;
      const { kind, isFake, isHidden, hasKeysound } = readCell(cells[lane]);
      const last = steps.at(-1)?.player === player ? steps.at(-1) : undefined;
      if (kind === HOLD_END) {
        if (last?.endRow === null && last.row < row) last.endRow = row;
        else omissions.add('holdWithoutStart');
      } else if (STEP_KINDS.includes(kind)) {
        // In a measure of more than 192 lines, several can fall on one row.
        if (last?.row === row && steps.pop()) omissions.add('overlap');
        const endRow = kind === HOLD || kind === ROLL ? null : row;
        steps.push({ row, endRow, player, kind, isFake: isFake || kind === FAKE, fault });
        if (++stepCount > MOST_STEPS) throw fault(`the chart has more than the limit of ${MOST_STEPS} notes and mines`);
        if (isHidden) omissions.add('vanish');
        if (hasKeysound) omissions.add('keysound');
      } else if (kind !== EMPTY) {
        omissions.add(OTHER_KINDS[kind] ?? 'unknownNote');
      }
    }
  });
  return lanes.length > 0 ? lanes : lanesOf(4);
}

type WholeStep = Step & { endRow: number };

/** Puts two players' steps into one lane. A step on or inside another is lost, but it can make a hold longer. */
function mergePlayers(steps: WholeStep[], omissions: Omissions): WholeStep[] {
  if (steps[0]?.player === steps.at(-1)?.player) return steps;
  const merged: WholeStep[] = [];
  for (const step of steps.toSorted((a, b) => a.row - b.row || b.endRow - a.endRow || b.player - a.player)) {
    const last = merged.at(-1);
    if (last === undefined || step.row > last.endRow) {
      merged.push(step);
    } else {
      omissions.add('overlap');
      if (step.player < last.player) last.endRow = Math.max(last.endRow, step.endRow);
    }
  }
  return merged;
}

/** Adds the notes of the data that begins at offset `start` of the tag's value. Returns the number of lanes. */
export function readNotes(builder: ChartBuilder, tag: Tag, start: number, type: string, timing: Timing): number {
  const { omissions } = builder;
  const lanes = readLanes(tag, start, type.toLowerCase(), omissions);
  for (const [lane, steps] of lanes.entries()) {
    const whole = steps.filter((step): step is WholeStep => step.endRow !== null);
    if (whole.length < steps.length) omissions.add('holdWithoutEnd', steps.length - whole.length);
    for (const { row, endRow, kind, isFake, fault } of mergePlayers(whole, omissions)) {
      if (kind === ROLL) omissions.add('roll');
      if (kind === LIFT) omissions.add('lift');
      if (isFake || !timing.isJudged(row)) {
        omissions.add('unjudged');
      } else if (kind === MINE) {
        omissions.add('mine');
      } else {
        const time = timing.timeOf(row);
        builder.add({ lane, time, endTime: Math.max(time, timing.timeOf(endRow)) }, fault);
      }
    }
  }
  return lanes.length;
}
