// Other people's charts, which are not part of the project. These tests are skipped where they are absent.
import { existsSync, readFileSync } from 'node:fs';
import { Judge, parseCharts, writeChart } from 'cacao2d/rhythm';
import { describe, expect, test } from 'vitest';
import { REAL_CHARTS as FOLDER } from '../../../tests/support/real-files.js';

const present = existsSync(`${FOLDER}/expected.json`);
const { files = { 'no real charts here': {} } } = present
  ? JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8'))
  : {};
/** osu! puts spinners in lanes at random, so any is right. These are the ones that the figures were counted with. */
const SPINNER_LANES = { 'osu-4869637.osu': { 11.783: 0, 91.545: 0, 152.497: 1, 231.545: 3 } };
const withinMs = (ms) => ({
  asymmetricMatch: (seconds) => Math.abs(seconds * 1000 - ms) <= 1,
  toString: () => `${ms} ms`,
});

describe.skipIf(!present).each(Object.entries(files))('%s', (name, expected) => {
  const read = () => parseCharts(readFileSync(`${FOLDER}/${name}`), name);

  test('gives the expected values', () => {
    const charts = read();
    expect(charts.length).toBe(expected.charts.length);
    for (const [index, wanted] of expected.charts.entries()) {
      const { dropped, ...chart } = charts[index];
      const notes = chart.notes.map((note) => ({
        ...note,
        lane: (note.endTime && SPINNER_LANES[name]?.[note.time]) ?? note.lane,
      }));
      const count = (has) => notes.filter(has).length;
      const left = (kind) => dropped.find(({ code }) => code === kind)?.count ?? 0;
      const found = {
        ...chart,
        entry: chart.file.slice(name.length + 1),
        approachSec: chart.approachTime,
        noteCount: notes.length,
        holdCount: count((note) => note.endTime !== undefined),
        ...Object.fromEntries(
          ['star', 'token', 'swing', 'sameTime'].map((mark) => [`${mark}Count`, count((note) => note[mark])]),
        ),
        ...Object.fromEntries(['roll', 'mine', 'lift', 'unjudged'].map((kind) => [`${kind}Count`, left(kind)])),
        notesPerLane: Array.from({ length: chart.lanes }, (_, lane) => count((note) => note.lane === lane)),
      };
      const { samples, firstNoteMs, lastNoteMs, lastEndMs, stepsType: _, flag16Count: __, ...plain } = wanted;
      expect(found).toMatchObject({ ...plain, title: expected.title ?? plain.title ?? chart.title });
      expect([notes[0].time, notes.at(-1).time, chart.duration]).toEqual(
        [firstNoteMs, lastNoteMs, lastEndMs].map(withinMs),
      );
      for (const { index, timeMs, lane, endMs } of samples) {
        const { time, lane: foundLane, endTime } = notes[index];
        expect([time, foundLane, endTime]).toEqual([withinMs(timeMs), lane, endMs && withinMs(endMs)]);
      }
    }
  });

  test('exact presses give all Perfect, and it survives our own format', () => {
    for (const chart of read()) {
      const judge = new Judge(chart);
      const presses = chart.notes.map(({ time, lane }) => [time, () => judge.press(lane, time)]);
      const releases = chart.notes.flatMap(({ endTime, lane }) =>
        endTime ? [[endTime, () => judge.release(lane, endTime)]] : [],
      );
      for (const [, act] of [...releases, ...presses].sort((a, b) => a[0] - b[0])) act();
      const { counts, score, maxScore } = judge.scorecard;
      expect([counts.perfect, score, judge.done]).toEqual([chart.notes.length, maxScore, true]);
      expect(parseCharts(writeChart(chart))[0].notes).toEqual(chart.notes);
    }
  });
});
