// The expected values follow from StepMania 5's loaders and its TimingData.
import { parseCharts } from 'cacao2d/rhythm';
import { describe, expect, test } from 'vitest';
import { SM } from '../../../tests/support/charts.js';

const FOUR_TAPS = '1000\n0100\n0010\n0001\n';
const EIGHT_TAPS = `${FOUR_TAPS},\n${FOUR_TAPS}`;
const sm = (head, rows = FOUR_TAPS, type = 'dance-single') =>
  `#TITLE:t;\n${head}\n#NOTES:${type}::Hard:1::\n${rows};\n`;
const ssc = (song, own = '', version = 0.83) =>
  `#VERSION:${version};\n${song}\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n${own}\n#NOTES:\n${FOUR_TAPS};\n`;
const rounded = (seconds) => Number(seconds.toFixed(4));
const countsOf = ({ dropped }) =>
  dropped.reduce((counts, { code, count }) => Object.assign(counts, { [code]: (counts[code] ?? 0) + count }), {});

function expectTimes(text, times, dropped = {}) {
  const [chart] = parseCharts(text);
  expect([chart.notes.map(({ time }) => rounded(time)), countsOf(chart)]).toEqual([times, dropped]);
}

describe('the timing of an .sm file', () => {
  test.each([
    ['a stop before beat 0 moves every note', '#BPMS:0=60;#STOPS:-2=0.5,-1=2;', [2.5, 3.5, 4.5, 5.5]],
    ['the last tempo before beat 0 counts', '#BPMS:-1=120,-4=30;', [0, 0.5, 1, 1.5]],
    ['a negative tempo at beat 0 skips nothing', '#BPMS:0=-60,2=120;', [0, 0.5, 1, 1.5]],
    ['tempos may be in any order', '#BPMS:2=120,0=60;', [0, 1, 2, 2.5]],
    ['#FREEZES replaces #STOPS', '#BPMS:0=60;#STOPS:0=9;#FREEZES:1=1;', [0, 1, 3, 4]],
    ['a second #DELAYS adds to the first', '#BPMS:0=60;#DELAYS:1=1;#DELAYS:2=1;', [0, 2, 4, 5]],
    ['a beat between two rows goes to the even one', '#BPMS:0=60,0.09375=30;', [0, 1.9167, 3.9167, 5.9167]],
    ['a tempo over 9,999,999 is a warp', '#BPMS:0=60,1=10000000,3=60;', [0, 1], { unjudged: 2 }],
    ['a negative tempo that never ends', '#BPMS:0=60,2=-60;', [0, 1], { unjudged: 2 }],
    ['a warp is a whole number of rows', '#BPMS:0=60;#STOPS:1=-0.51;', [0, 1.5, 2.5], { unjudged: 1 }],
    ['a negative delay is ignored', '#BPMS:0=60;#DELAYS:1=-1;', [0, 1, 2, 3], { badLine: 1 }],
    ['#WARPS and #FAKES are ignored', '#BPMS:0=60;#WARPS:1=1;#FAKES:2=1;', [0, 1, 2, 3], { badLine: 2 }],
    ['bad entries are ignored', '#BPMS:0=60,1=fast,2,2=3=4,,;#STOPS:1=;', [0, 1, 2, 3], { badLine: 4 }],
    ['a number is read as far as it goes', '#OFFSET:-1.5s;#BPMS:0=120bpm;', [1.5, 2, 2.5, 3], { badLine: 2 }],
    ['with no tempo it is 60', '#BPMS:;', [0, 1, 2, 3], { badLine: 1 }],
  ])('%s', (_, head, times, dropped) => expectTimes(sm(head), times, dropped));

  test.each([
    ['a stop where a negative tempo starts', '#BPMS:0=60,1=-60,2=60;#STOPS:1=2;', [0, 1, 3, 4, 5, 6, 7], 1],
    ['a short stop in a warp shortens the warp', '#BPMS:0=60,1=-60,3=60;#STOPS:2=1;', [0, 1, 2, 3, 4], 3],
    ['a long stop in a warp ends the warp', '#BPMS:0=60;#STOPS:1=-3,2=2.5;', [0, 1, 2.5, 3.5, 4.5, 5.5, 6.5], 1],
    ['a long stop under a negative tempo', '#BPMS:0=60,1=-60,3=60;#STOPS:2=3;', [0, 1, 3, 4, 5, 6], 2],
    ['a tempo that changes in a warp', '#BPMS:0=60,2=120;#STOPS:1=-2;', [0, 1, 1.5, 2, 2.5], 3],
  ])('%s', (_, head, times, unjudged) => expectTimes(sm(head, EIGHT_TAPS), times, { unjudged }));

  test('within a millisecond of StepMania, a note has the time that the figures add up to', () => {
    expect(parseCharts(sm('#BPMS:0=180;#STOPS:1=-0.333;'))[0].notes.at(-1).time).toBeCloseTo(0.667, 9);
  });
});

describe('the timing of an .ssc file', () => {
  const SONG = '#OFFSET:-1;#BPMS:0=120;#STOPS:1=2;';
  const BY_SONG = [1, 1.5, 4, 4.5];

  test.each([
    ['empty tags keep the song’s timing', '#OFFSET:-1;#BPMS:;#STOPS:;#LABELS:;', BY_SONG],
    ['an offset alone is ignored', '#OFFSET:-5;', BY_SONG, { badLine: 1 }],
    ['unusable entries keep the song’s timing', '#STOPS:1=-1;', BY_SONG, { badLine: 1 }],
    ['a tempo replaces all but the offset', '#BPMS:0=240;', [1, 1.25, 1.5, 1.75]],
    ['an offset counts beside a tempo', '#OFFSET:0;#BPMS:0=60;', [0, 1, 2, 3]],
    ['any entry replaces the song’s tempo too', '#LABELS:0=Start;', [1, 2, 3, 4], { badLine: 1 }],
    ['scrolling is reported', '#BPMS:0=60;#SCROLLS:0=1,2=0.5;#SPEEDS:0=2=0=0;', [1, 2, 3, 4], { scrollSpeed: 2 }],
  ])('in a chart: %s', (_, own, times, dropped) => expectTimes(ssc(SONG, own), times, dropped));

  test.each([
    ['a negative stop is ignored', '#BPMS:0=60;#STOPS:1=-1.5;', [0, 1, 2, 3], { badLine: 1 }],
    ['a negative tempo is ignored', '#BPMS:0=60,1=-60,2=120;', [0, 1, 2, 2.5], { badLine: 1 }],
    ['a stop before beat 0 is ignored', '#BPMS:0=60;#STOPS:-1=2;', [0, 1, 2, 3], { badLine: 1 }],
    ['#FREEZES is ignored', '#BPMS:0=60;#FREEZES:1=2;', [0, 1, 2, 3], { badLine: 1 }],
    ['a huge tempo is no warp', '#BPMS:0=60,1=10000000,3=60;', [0, 1, 1, 1]],
    ['a repeated tag adds entries', '#BPMS:0=60;#BPMS:2=120;', [0, 1, 2, 2.5]],
    ['a warp states its length', '#BPMS:0=60;#WARPS:1=2;', [0, 1], { unjudged: 2 }],
    ['a warp may start before beat 0', '#BPMS:0=60;#WARPS:-1=2;', [-1, 0, 1], { unjudged: 1 }],
    ['a note on a stop in a warp is judged', '#BPMS:0=60;#WARPS:1=2;#STOPS:2=1;', [0, 1, 2], { unjudged: 1 }],
    ['a fake range ends an earlier one', '#BPMS:0=60;#FAKES:0=4,1=1;', [2, 3], { unjudged: 2 }],
  ])('in a song: %s', (_, song, times, dropped) => expectTimes(ssc(song), times, dropped));

  test('before version 0.7 a warp states its end, and a chart has no timing of its own', () => {
    expectTimes(ssc('#BPMS:0=60;#WARPS:1=2;', '#BPMS:0=240;', 0.59), [0, 1, 2], { unjudged: 1, badLine: 1 });
    expectTimes(ssc('#BPMS:0=60;#WARPS:2=1;', '', 0.59), [0, 1, 2], { unjudged: 1 });
  });

  test('timing after a chart’s notes is the song’s', () => {
    expectTimes(`${ssc('#BPMS:0=120;')}#STOPS:1=2;`, [0, 0.5, 3, 3.5]);
  });
});

describe('rows', () => {
  /** Each note as `lane@time` or `lane@time-end`, at one beat a second. */
  function expectNotes(rows, notes, dropped = {}, type = 'dance-single') {
    const [chart] = parseCharts(sm('#BPMS:0=60;', rows, type));
    const found = chart.notes.map(
      ({ lane, time, endTime }) => `${lane}@${rounded(time)}${endTime ? `-${endTime}` : ''}`,
    );
    expect([found.join(' '), countsOf(chart)]).toEqual([notes, dropped]);
  }

  test.each([
    ['a comma at the start makes no measure', '// measure 0\n,\n1000\n', '0@0'],
    ['two commas in a row make no measure', '1000,,0100', '0@0 1@4'],
    ['commas on two lines make an empty measure', '1000\n,\n,\n0100', '0@0 1@8'],
    ['blank lines are no rows', '1000\n\n  \n0100\n', '0@0 1@2'],
    ['five rows snap to 48ths of a beat', '0000\n1000\n0000\n0000\n0000', '0@0.7917'],
    ['a short row and a long row', '01\n000011\n', '1@0', { badLine: 2 }],
    ['a line is one row, whatever spaces it has', '1000 0100\n0 10', '0@0 2@2', { badLine: 1, unknownNote: 1 }],
    ['unknown and lower-case letters are empty', '1Dml', '0@0', { unknownNote: 3 }],
    ['a seventh part is no note data', '1000\n0100\n:TIME=1\nMODS=drunk', '0@0 1@2'],
    ['keysounds', '1[0]K[12]01[3]', '0@0 3@0', { keysound: 3 }],
    ['attacks', 'A{tipsy,50% drunk:15.2}100\n0010', '1@0 2@2', { attack: 1 }],
    ['a tap in a hold breaks it', '2000\n1000\n3000\n0000', '0@1', { holdWithoutEnd: 1, holdWithoutStart: 1 }],
    ['so does a mine', '2000\nM000\n3000\n0000', '', { holdWithoutEnd: 1, holdWithoutStart: 1, mine: 1 }],
    ['a keysound does not', '2000\nK000\n3000\n3000', '0@0-2', { keysound: 1, holdWithoutStart: 1 }],
    ['two heads', '2000\n2000\n3000\n0000', '0@1-2', { holdWithoutEnd: 1 }],
    ['lines that fall on one row', `1000\n1000\n${'0000\n'.repeat(766)}`, '0@0', { overlap: 1 }],
    ['& is a row in a chart for one player', '1000\n&\n0100\n0000', '0@0 1@2', { badLine: 1, unknownNote: 1 }],
    ['a braced cell', '0{1|v|0|0}00\n0010', '1@0 2@2', { vanish: 1 }],
    ['a row of braced fakes', `${'{1|n|1|0}'.repeat(4)}\n0010`, '2@2', { unjudged: 4 }],
    ['braced holds', '{2|n|0|0}{2|n|1|0}00\n3{3|n|1|0}{M|n|0|0}0', '0@0-2', { unjudged: 1, mine: 1 }],
    ['compact braced cells', '{110}{108}01', '0@0 3@0', { unjudged: 1 }],
  ])('%s', (_, rows, notes, dropped) => expectNotes(rows, notes, dropped));

  test('the parts of a routine start together, and share the lanes', () => {
    const rows = '21000000\n00000000\n30000000\n00200000\n&\n01000000\n10000001\n00000000\n00300000';
    const dropped = { overlap: 2, holdWithoutEnd: 1, holdWithoutStart: 1 };
    expectNotes(rows, '0@0-2 1@0 7@1', dropped, 'dance-routine');
  });

  test.each([
    ['pump-halfdouble', '1', 6],
    ['PNM-Nine', '1', 9],
    ['smx-single', '10000', 5],
  ])('%s with the row %s has %i lanes', (type, rows, lanes) => {
    expect(parseCharts(sm('#BPMS:0=60;', rows, type))[0].lanes).toBe(lanes);
  });
});

test('the first ten bad lines are named, and the rest are counted', () => {
  const [{ dropped }] = parseCharts(sm('#BPMS:0=60\n,1=x;', `\n1000,\n${'100\n'.repeat(16)}`), 'a.sm');
  expect([dropped.length, dropped[0].reason, dropped[1].reason, dropped[10].count]).toEqual([
    11,
    'a.sm, line 3: "1=x" in #BPMS has a value of 0, and is ignored',
    'a.sm, line 7: the chart has 4 lanes, but this row has too few cells: the rest are empty',
    7,
  ]);
});

test('a file that is cut off anywhere is refused', () => {
  for (let length = 1; length < SM.lastIndexOf(';'); length++)
    expect(() => parseCharts(SM.slice(0, length))).toThrow(expect.objectContaining({ name: 'FormatError' }));
});
