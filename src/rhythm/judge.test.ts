import { createChart, Judge, suggestOffset } from 'cacao2d/rhythm';
import { expect, test } from 'vitest';

function judging(notes, options) {
  const log = [];
  const onJudgement = ({ part, grade }) => log.push(part === 'tail' ? `tail ${grade}` : grade);
  const judge = new Judge(createChart({ notes }), { onJudgement, ...options });
  return { judge, log, card: judge.scorecard };
}

const gradeAt = (error, note, options) => {
  const { judge, log } = judging([{ time: 5, lane: 0, ...note }], options);
  judge.press(0, 5 + error / 1000);
  return log[0];
};

test('windows are 32, 80, 128 and 256 ms on either side, and grow with an approach above 0.8 s', () => {
  const errors = [0, 32, 33, 80, 81, 128, 129, 256, 257];
  const grades = ['perfect', 'perfect', 'great', 'great', 'good', 'good', 'bad', 'bad'];
  expect(errors.map((error) => gradeAt(error))).toEqual([...grades, 'miss']);
  expect(errors.map((error) => gradeAt(-error, {}, { approachTime: 0.4 }))).toEqual([...grades, undefined]);
  expect(errors.map((error) => gradeAt(2 * error, {}, { approachTime: 1.6 }))).toEqual([...grades, 'miss']);
  expect([80, 81, 128, 129, 256].map((error) => gradeAt(error, { swing: 'left' }))).toEqual([
    'perfect',
    'great',
    'great',
    'good',
    'good',
  ]);
});

test('a press takes the earliest note of its own lane, and a slide only a swing', () => {
  const { judge, log } = judging([
    { time: 1, lane: 0 },
    { time: 1.1, lane: 0 },
    { time: 1.1, lane: 1, swing: 'right' },
  ]);
  for (const lane of [0, 1, 2]) judge.slide(lane, 1.1);
  for (let count = 0; count < 3; count++) judge.press(0, 1.1);
  expect([log, judge.done]).toEqual([['perfect', 'good', 'perfect'], true]);
});

test.each([
  ['kept', [1, 2], ['perfect', 'tail perfect'], { combo: 1, score: 625, stamina: 32 }, 'perfect'],
  ['loose at both ends', [1.1, 1.95], ['good', 'tail great'], { combo: 1, score: 440, fullCombo: false }, 'good'],
  ['let go early', [1, 1.7], ['perfect', 'tail miss'], { combo: 0, score: 0, stamina: 30 }, 'miss'],
  ['held too long', [1, 2.3], ['perfect', 'tail miss'], { score: 0 }, 'miss'],
  ['missed', [1.3, 2], ['miss'], { stamina: 30 }, 'miss'],
])('a hold that is %s', (_, [down, up], grades, totals, counted) => {
  const { judge, log, card } = judging([{ time: 1, endTime: 2, lane: 3 }]);
  judge.press(3, down);
  judge.release(4, down);
  judge.release(3, up);
  expect([log, card.counts[counted], judge.done]).toEqual([grades, 1, true]);
  for (const [key, value] of Object.entries(totals)) expect(card[key]).toBe(value);
});

test('score grows with the combo, swings count half, and stars cost more', () => {
  const notes = Array.from({ length: 801 }, (_, time) => ({ time, lane: 0, swing: time === 0 ? 'left' : undefined }));
  const scores = [];
  const { judge, card } = judging(notes, { onJudgement: ({ score }) => scores.push(score) });
  for (const { time } of notes) judge.press(0, time + (time === 50 ? 0.05 : 0));
  expect([0, 48, 49, 50, 99, 199, 399, 599, 799].map((index) => scores[index])).toEqual([
    250, 500, 550, 484, 575, 600, 625, 650, 675,
  ]);
  expect([card.maxCombo, card.fullCombo, card.rank, card.maxScore - card.score]).toEqual([801, true, 'S', 66]);

  const stars = judging(
    [1, 2, 3, 4].map((time) => ({ time, lane: 0, star: true })),
    { stamina: 8 },
  );
  const staminas = [1.1, 2.2, 3.3, 4.3].map((time) => stars.judge.press(0, time) ?? stars.card.stamina);
  expect([staminas, stars.card.rank]).toEqual([[7, 5, 1, 0], 'D']);
});

test('a range plays only its own notes, and a listener that throws leaves the judge whole', () => {
  const notes = [1, 2, 3, 4].map((time) => ({ time, lane: 0 }));
  const { judge, card } = judging(notes, { from: 2, to: 4, onJudgement: () => expect.unreachable('oops') });
  expect(() => judge.advance(9)).toThrow('oops');
  expect([card.counts.miss, card.maxScore, judge.done]).toEqual([2, 1000, true]);
  expect(() => judge.press(9, 0)).toThrow('lane must be from 0 to 8');
});

test('a suggested offset ignores wild taps, and needs enough of them', () => {
  expect(suggestOffset([0.2, 0.03, 0.02, 0.04, 0.03, 0.03, 0.03, -0.2])).toBeCloseTo(0.03, 9);
  expect(suggestOffset([0.03])).toBe(null);
});

test('one skipped note in a dense lane is one miss', () => {
  const times = [1, 1.2, 1.4, 1.6];
  const { judge, log } = judging(times.map((time) => ({ time, lane: 0 })));
  for (const time of times.slice(1)) judge.press(0, time);
  expect(log).toEqual(['miss', 'perfect', 'perfect', 'perfect']);
  const late = judging([1, 1.3].map((time) => ({ time, lane: 0 })));
  late.judge.press(0, 1.14);
  expect(late.log).toEqual(['bad']);
});

test('the windows say what is given, and can be set', () => {
  const close = (value) => expect.closeTo(value, 9);
  expect(judging([]).judge.windows).toEqual({
    perfect: close(0.032),
    great: close(0.08),
    good: close(0.128),
    bad: close(0.256),
  });
  const windows = { perfect: 0.05, bad: 0.15 };
  expect([50, 51, 150, 151].map((error) => gradeAt(error, {}, { windows }))).toEqual([
    'perfect',
    'great',
    'bad',
    'miss',
  ]);
  expect(() => judging([], { windows: { great: 0.01 } })).toThrow('windows.great must be at least');
  expect(() => judging([], { windows: { miss: 1 } })).toThrow('each key of windows');
});

test('a lane that is none, and a chart whose notes do not fit it, are refused by name', () => {
  const { judge } = judging([{ time: 1, lane: 8 }]);
  expect(() => judge.release(undefined, 1)).toThrow('lane must be');
  expect(() => new Judge({ ...judge.chart, lanes: 2 })).toThrow('notes[0].lane must be from 0 to 1');
});
