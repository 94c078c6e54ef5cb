// The expected values follow from osu!lazer's legacy decoder and its converter for osu!mania.
import { parseCharts } from 'cacao2d/rhythm';
import { describe, expect, test } from 'vitest';

const osu = (objects, { difficulty = 'CircleSize:4\nSliderMultiplier:1', points = '0,500,4,1,0,100,1,0' } = {}) =>
  `osu file format v14\n[General]\nMode: 3\n[Difficulty]\n${difficulty}\n[TimingPoints]\n${points}\n[HitObjects]\n${objects}\n`;
const codesOf = ({ dropped }) => dropped.map(({ code }) => code);
/** Each note as `lane@time` or `lane@time-end`, in milliseconds. */
const notesOf = ({ notes }) =>
  notes
    .map(
      ({ lane, time, endTime }) =>
        `${lane}@${Math.round(time * 1000)}${endTime ? `-${Math.round(endTime * 1000)}` : ''}`,
    )
    .join(' ');
const TAP = '64,192,0,1,0,0:0:0:0:';

describe('hit objects', () => {
  test.each([
    '192,192,NaN,1,0',
    '192,up,1000,1,0',
    '192,192,1000,1',
    '192,192,1000,1.5,0',
    '192,192,1000,4,0',
    '192,192,1e10,1,0',
    '200000,192,1000,1,0',
    '192,192,1000,1,0,loud',
    '192,192,1000,128,0,soon:0:0:0:0:',
    '192,192,1000,8,0',
    '192,192,1000,2,0,L|1:1,9001,10',
    '192,192,1000,2,0,L|1,1,10',
    'hello',
  ])('%s is skipped and reported', (line) => {
    const [chart] = parseCharts(osu(`${TAP}\n${line}\n448,192,3000,1,0`), 'a.osu');
    const reason = expect.stringMatching(/^a.osu, line 11: .* skipped$/);
    expect([notesOf(chart), chart.dropped]).toEqual(['0@0 3@3000', [{ code: 'badLine', count: 1, reason }]]);
  });

  test.each([
    ['a hold that ends before it starts', '192,192,1000,128,0,999:0:0:0:0:', '1@1000', ['badLine']],
    ['a hold with no end', '192,192,1000,128,0', '1@1000', ['badLine']],
    ['a hold with no sample', '192,192,1000,128,0,1500', '1@1000-1500', []],
    ['the lowest bit of the type counts', '192,192,1000,129,0,1500:0:0', '1@1000', []],
    ['x is cut to a whole number, and kept on the field', '127.9,0,1,1,0\n-5,0,2,1,0\n900,0,3,1,0', '0@1 0@2 3@3', []],
    ['a comment after a line', '192,192,1000,1,0 // here', '1@1000', []],
    ['a short spinner', '256,192,1000,12,0,1099', '0@1000', ['badLine']],
    ['a slider with no slides has one', '192,192,1000,2,0,L|192:0,0,100', '1@1000-1500', []],
    ['a slider with no length', '192,192,1000,2,0,L|252:272,2', '1@1000-2000', ['badLine']],
  ])('%s', (_, lines, notes, codes) => {
    const [chart] = parseCharts(osu(lines));
    expect([notesOf(chart), codesOf(chart)]).toEqual([notes, codes]);
  });

  test('keysounds on notes and in the storyboard are counted', () => {
    const objects = `${TAP}\n64,192,500,1,0,0:0:0:70:kick.wav\n64,192,900,128,0,950:0:0:0:70:bass.wav`;
    const [chart] = parseCharts(`${osu(objects)}[Events]\n0,0,"bg.jpg"\nSample,0,0,"intro.ogg",100\n5,9,0,"b.ogg"\n`);
    expect(chart.dropped).toEqual([{ code: 'keysound', reason: 'keysounds', count: 4 }]);
  });
});

test.each([
  ['no timing point', '', 1000],
  ['the first tempo holds before its time, but no velocity does', '5000,-50,4,1,0,100,0,0\n6000,400', 400],
  ['a velocity outranks a tempo at the same time', '0,-50,4,1,0,100,0,0\n0,400,4,1,0,100,1,0', 200],
  ['the first of two tempos at one time', '0,400\n0,800', 400],
  ['a tempo resets the velocity', '0,400\n10,-50,4,1,0,100,0,0\n20,300', 300],
  ['a positive length in an inherited point is no tempo', '0,400\n10,800,4,1,0,100,0,0', 400],
  ['NaN resets the velocity', '0,400\n10,-50,4,1,0,100,0,0\n20,NaN,4,1,0,100,0,0', 400],
  ['a beat is at most a minute', '0,1e9', 60_000],
  ['a velocity is at most 10', '0,400\n10,-1,4,1,0,100,0,0', 40],
  ['bad lines are skipped', '0,400\nsoon,100\n10,NaN\n20,100,four\n30', 400],
])('a slider of one beat: %s', (_, points, length) => {
  expect(notesOf(parseCharts(osu('0,0,1000,2,0,L|100:0,1,100', { points }))[0])).toBe(`0@1000-${1000 + length}`);
});

test.each([
  ['', 5, []],
  ['CircleSize:4.5', 4, []],
  ['CircleSize:7 // keys', 7, []],
  ['CircleSize:0', 1, ['badLine']],
  ['CircleSize:99', 18, ['badLine']],
  ['CircleSize:6\nCircleSize:many', 6, ['badLine']],
  ['CircleSize:4\nSliderMultiplier:0', 4, ['badLine']],
])('"%s" gives %i lanes', (difficulty, lanes, codes) => {
  const [chart] = parseCharts(osu(TAP, { difficulty }));
  expect([chart.lanes, codesOf(chart)]).toEqual([lanes, codes]);
});

test('a file needs no header, and a title may have two slashes', () => {
  const [chart] = parseCharts(`[Metadata]\nTitle:.hack//Sign\n${osu(TAP).replace(/.*\n/, '')}`);
  expect([chart.title, notesOf(chart)]).toEqual(['.hack//Sign', '0@0']);
});

test('a file that ends inside a hit object is refused, but a last line need not have a newline', () => {
  const endingWith = (line) => () => notesOf(parseCharts(osu(`${TAP}\n${line}`).trimEnd())[0]);
  const hold = '192,192,1000,128,0,1500:0:0:0:0:';
  for (let length = 1; length < hold.indexOf(':'); length++)
    expect(endingWith(hold.slice(0, length))).toThrow('line 11: the last line is incomplete');
  expect([endingWith(hold)(), endingWith('192,192,NaN,1,0,0:0:0:0:')()]).toEqual(['0@0 1@1000-1500', '0@0']);
});

test('a file with no usable hit object is refused', () => {
  expect(() => parseCharts(osu('64;192;0;1;0'))).toThrow('line 10: no hit object can be read: x must be a number');
});
