// The JSON formats of School Idol Festival and its fan simulators. In all but LLPractice, position 1 is rightmost.
import type { DataValue } from '../data-value.js';
import { type Chart, MAX_NOTES, type NoteOptions } from './chart.js';
import { ChartBuilder, stemOf } from './chart-builder.js';
import { approachTimeAt } from './own-format.js';

const LANES = 9;
const EFFECTS: Readonly<Record<number, { hold?: true; star?: true; token?: true; slides?: true }>> = {
  1: {},
  2: { token: true },
  3: { hold: true },
  4: { star: true },
  11: { slides: true },
  12: { slides: true, token: true },
  13: { slides: true, hold: true },
};
// SIFTrain's `effect` is a mask. Its higher bits only say that notes start or end together.
const TOKEN_BIT = 2;
const HOLD_BIT = 4;
const STAR_BIT = 8;
const SIFTRAIN_LEVELS = ['Easy', 'Normal', 'Hard', 'Expert'];

function placeOf(note: DataValue, isHold: boolean): NoteOptions {
  const time = note.at('timing_sec').number();
  const lane = LANES - note.at('position').integer(1, LANES);
  return { time, lane, endTime: isHold ? time + note.at('effect_value').number() : undefined };
}

/** An arrow points to the next note of its chain, and the last arrow keeps the direction of the one before. */
function aimSwings(chain: NoteOptions[]): void {
  chain.sort((a, b) => a.time - b.time || a.lane - b.lane);
  let swing: NoteOptions['swing'] = chain[0].lane < LANES / 2 ? 'right' : 'left';
  for (const [index, note] of chain.entries()) {
    const { lane } = chain[index + 1] ?? note;
    if (lane !== note.lane) swing = lane > note.lane ? 'right' : 'left';
    Object.assign(note, { swing });
  }
}

export function readSif(list: DataValue, file: string): Chart {
  const builder = new ChartBuilder(file);
  const chains = new Map<number, NoteOptions[]>();
  for (const note of list.list(MAX_NOTES)) {
    const effect = EFFECTS[note.at('effect').number()];
    if (effect === undefined) throw note.at('effect').wrong(`one of ${Object.keys(EFFECTS).join(', ')}`);
    const { hold = false, star, token, slides } = effect;
    builder.add({ ...placeOf(note, hold), star, token }, (reason) => note.fault(reason));
    if (note.at('speed').number(1) !== 1) builder.omissions.add('noteSpeed');
    if (note.at('vanish').number(0) !== 0) builder.omissions.add('vanish');
    if (!slides) continue;
    const id = note.at('notes_level').number(0);
    if (!chains.has(id)) chains.set(id, []);
    chains.get(id)?.push(builder.notes[builder.notes.length - 1]);
  }
  chains.forEach(aimSwings);
  return builder.build({ format: 'sif', lanes: LANES });
}

export function readLlPractice(root: DataValue, file: string): Chart {
  const builder = new ChartBuilder(file);
  for (const [index, lane] of root.at('lane').list(LANES).entries()) {
    for (const note of lane.exists ? lane.list(MAX_NOTES) : []) {
      const time = note.at('starttime').number() / 1000;
      const endTime = note.at('longnote').flag() ? note.at('endtime').number() / 1000 : undefined;
      builder.add({ time, endTime, lane: note.at('lane').integer(0, LANES - 1, index) }, (reason) =>
        note.fault(reason),
      );
    }
  }
  return builder.build({ format: 'llpractice', lanes: LANES, audioFile: root.at('audiofile').text() });
}

export function readSifTrain(root: DataValue, file: string): Chart {
  const builder = new ChartBuilder(file);
  const song = root.at('song_info', 0);
  for (const note of song.at('notes').list(MAX_NOTES)) {
    const bits = note.at('effect').integer(0, 0xffff);
    const marks = { star: (bits & STAR_BIT) !== 0, token: (bits & TOKEN_BIT) !== 0 };
    builder.add({ ...placeOf(note, (bits & HOLD_BIT) !== 0), ...marks }, (reason) => note.fault(reason));
  }
  return builder.build({
    format: 'siftrain',
    lanes: LANES,
    title: root.at('song_name').text(),
    difficulty: root.at('difficulty_name').text() || SIFTRAIN_LEVELS[root.at('difficulty').number(0) - 1],
    audioFile: root.at('music_file').text() || stemOf(file).replace(/_(easy|normal|hard|expert)$/i, ''),
    approachTime: song.at('notes_speed').value === 0 ? null : approachTimeAt(song.at('notes_speed')),
  });
}
