import { createChart, createSkin, defaultKeys, RhythmStage, SongClock } from 'cacao2d/rhythm';
import { expect, test } from 'vitest';
import { FRAME, runningScene, send, steps, touch } from '../../tests/support/game.js';
import { createRandom } from '../math/random.js';

const skin = createSkin();
const KEYS = defaultKeys(9);

function playing(chart, options) {
  const { director, scene } = runningScene();
  const clock = new SongClock(director);
  const log = [];
  const onJudgement = ({ note, part, grade, error }) =>
    log.push([note.time, part, grade, error && Math.round(error * 1e6), stage.judge.scorecard.combo]);
  const stage = scene.addChild(new RhythmStage({ chart: createChart(chart), clock, skin, onJudgement, ...options }));
  clock.play();
  const until = (time) => steps(director, Math.round((time - clock.time) / clock.rate / FRAME) - 1);
  return { director, scene, clock, stage, log, until, grades: () => log.map((entry) => entry[2]) };
}

const steady = (count) =>
  Array.from({ length: count }, (_, index) => ({
    time: 1 + index / 8,
    lane: (index * 4) % 9,
    endTime: index % 5 ? undefined : 1.5 + index / 8,
  }));

test('the same presses get the same judgements at 20, 60 and 144 frames a second, and across stalls', () => {
  const random = createRandom(6);
  const notes = steady(200);
  const events = notes
    .filter(() => random() > 0.1)
    .flatMap(({ time, lane, endTime = time }) => {
      const down = time + (random() - 0.5) * 0.56;
      const up = Math.max(down + 0.01, endTime + (random() - 0.5) * 0.56);
      return [
        { type: 'keyDown', code: KEYS[lane], time: down },
        { type: 'keyUp', code: KEYS[lane], time: up },
      ];
    })
    .sort((a, b) => a.time - b.time);
  const play = (dtOf) => {
    const { director, stage, log } = playing({ notes });
    const queue = [...events];
    for (let frame = 0; director.time < 28; frame++) {
      const dt = dtOf(frame);
      // What was pressed during a stall arrives only after the frame that ends it.
      while (queue[0]?.time <= director.time + (dt === 0.2 ? 0 : dt)) director.input.push(queue.shift());
      director.step(dt);
    }
    return [log, stage.judge.scorecard.score, stage.judge.done];
  };
  const usual = play(() => 1 / 60);
  expect(new Set(usual[0].map((entry) => entry[2])).size).toBe(5);
  for (const dtOf of [() => 1 / 20, () => 1 / 144, (frame) => (frame % 7 === 3 ? 0.2 : 1 / 60)])
    expect(play(dtOf)).toEqual(usual);
});

test('a take of wild play, with pauses and late events, is judged the same when it is shown again', () => {
  const random = createRandom(8);
  const first = playing({ notes: steady(100) }, { audioOffset: 0.03 });
  while (!first.stage.judge.done) {
    const [lane, time] = [Math.floor(9 * random()), first.director.time - 0.4 * random() * random()];
    const touches = [{ id: lane % 2, ...first.stage.targetOf(lane) }];
    const phase = ['began', 'moved', 'ended', 'cancelled'][Math.floor(4 * random())];
    if (random() < 0.03) first.clock.pause();
    else if (random() < 0.3) first.clock.play();
    const key = { type: random() < 0.5 ? 'keyDown' : 'keyUp', code: KEYS[lane], time };
    send(first.director, random() < 0.5 ? key : { type: 'touch', phase, touches, time });
  }
  const { take } = first.stage;
  const again = playing({ notes: steady(1) }, { chart: take.chart, autoplay: take });
  steps(again.director, 200, 0.1);
  expect([again.log, new Set(again.grades()).size]).toEqual([first.log, 5]);
  expect(() => playing({ notes: steady(1) }, { autoplay: take })).toThrow('another chart');
});

test('two fingers play a chord, and one slides through swings', () => {
  const swings = [5, 6, 7].map((lane) => ({ time: 1.5 + lane / 10, lane, swing: 'right' }));
  const { director, stage, until, grades } = playing({
    notes: [{ time: 1, lane: 0 }, { time: 1, endTime: 1.5, lane: 8 }, ...swings],
  });
  const on = (lane, id) => [stage.targetOf(lane).x, stage.targetOf(lane).y, id];
  const moves = [
    [1, 'began', on(0, 0), on(8, 1)],
    [1.1, 'moved', on(4, 0), [480, 480, 1]],
    [1.5, 'ended', [480, 480, 1]],
  ];
  for (const [time, phase, ...touches] of [...moves, ...swings.map(({ time, lane }) => [time, 'moved', on(lane, 0)])]) {
    until(time);
    touch(director, phase, ...touches);
  }
  expect(grades()).toEqual(Array(6).fill('perfect'));
});

test('keys can be bound again, and the offsets move the judging and the picture apart', () => {
  const { director, stage, until, log } = playing(
    { lanes: 2, notes: [{ time: 1, lane: 1 }] },
    { audioOffset: 0.1, visualOffset: 0.25 },
  );
  stage.keys = ['KeyZ', 'KeyX'];
  until(0.85 + FRAME);
  expect(stage.columns[1].objects[0].y).toBeCloseTo(-400);
  until(1.1);
  send(director, { type: 'keyDown', code: 'KeyJ', time: 1 }, { type: 'keyDown', code: 'KeyX' });
  expect(log).toEqual([[1, 'head', 'perfect', expect.closeTo(0), 1]]);
  expect(() => Object.assign(stage, { keys: ['KeyZ', 'KeyZ'] })).toThrow('keys has KeyZ for two lanes');
  expect(() => Object.assign(stage, { keys: KEYS })).toThrow('keys.length must be 2');
  for (const code of ['a', 'A', ' ', 'Shift'])
    expect(() => Object.assign(stage, { keys: ['KeyZ', code] })).toThrow('keys[1] must be a key code');
});

test('a hold outlasts a pause, if it is taken up again', () => {
  const { director, scene, clock, until, grades } = playing({ notes: [{ time: 1, endTime: 3, lane: 4 }] });
  scene.on('windowBlur', () => clock.pause());
  until(1);
  send(director, { type: 'keyDown', code: 'Space' });
  send(director, { type: 'blur' });
  steps(director, 300);
  touch(director, 'began', [480, 80]);
  clock.play();
  until(3);
  touch(director, 'ended', [480, 80]);
  expect(grades()).toEqual(['perfect', 'perfect']);
});

test('a finger that stays on a hold while the stage sleeps still ends it', () => {
  const { director, clock, stage, until, grades } = playing({ notes: [{ time: 1, endTime: 3, lane: 4 }] });
  until(1);
  touch(director, 'began', [480, 80]);
  for (const each of [clock, stage]) each.pause();
  steps(director, 30);
  stage.resume();
  clock.play();
  until(3);
  touch(director, 'ended', [480, 80]);
  expect(grades()).toEqual(['perfect', 'perfect']);
});

test('a loose hold does not swallow the next note', () => {
  const { director, clock, until, log } = playing({
    notes: [
      { time: 1, endTime: 2, lane: 4 },
      { time: 2.1, lane: 4 },
    ],
  });
  until(1);
  send(director, { type: 'keyDown', code: 'Space' });
  clock.pause();
  send(director, { type: 'keyUp', code: 'Space' });
  clock.play();
  until(2.1);
  send(director, { type: 'keyDown', code: 'Space' });
  until(3);
  expect(log.map((entry) => entry.slice(0, 3).join())).toEqual(['1,head,perfect', '2.1,head,perfect', '1,tail,miss']);
});

test('a press or a release counts if the song ran when it was made, whenever it arrives', () => {
  const notes = [
    { time: 0.5, endTime: 1, lane: 0 },
    { time: 1, lane: 1 },
    { time: 1, lane: 2 },
  ];
  const { director, clock, stage, until, grades } = playing({ notes });
  until(0.5);
  send(director, { type: 'keyDown', code: 'KeyA' });
  until(1 + FRAME);
  clock.pause();
  send(director, { type: 'keyUp', code: 'KeyA', time: 0.99 }, { type: 'keyDown', code: 'KeyS', time: 0.99 });
  clock.play();
  send(director, { type: 'keyDown', code: 'KeyD', time: 1.01 });
  expect(grades()).toEqual(['perfect', 'perfect', 'perfect']);
  until(5);
  clock.seek(0);
  stage.restart();
  send(director, { type: 'keyDown', code: 'KeyF', time: director.time - 0.01 });
  expect(stage.judge.scorecard.counts.miss).toBe(0);
});

test('the chart’s offset is in seconds of the song, the player’s in real ones, and autoplay follows only the first', () => {
  const chart = { notes: [{ time: 1, lane: 4 }] };
  const options = { chartOffset: 0.2, audioOffset: 0.1, windows: { perfect: 0.001 } };
  const { director, clock, stage, log } = playing(chart, options);
  clock.rate = 0.5;
  director.step(2.4);
  send(director, { type: 'keyDown', code: 'Space', time: 2.5 });
  expect([log, stage.judge.windows.perfect]).toEqual([[[1, 'head', 'perfect', expect.closeTo(0), 1]], 0.001]);
  const auto = playing(chart, { ...options, autoplay: true });
  expect([1.19, 0.02].map((dt) => auto.director.step(dt) ?? auto.grades())).toEqual([[], ['perfect']]);
});

test('autoplay is all Perfect and says when it is over; a restart plays a range again; leaving stops the song', () => {
  let finishes = 0;
  const { director, clock, stage } = playing({ notes: steady(40) }, { autoplay: true, onFinish: () => finishes++ });
  steps(director, 70, 0.1);
  expect([stage.judge.scorecard.counts.perfect, finishes]).toEqual([40, 1]);
  stage.restart({ from: 2, to: 3 });
  Object.assign(clock, { rate: 0.5 }).seek(1);
  steps(director, 60, 0.1);
  stage.removeFromParent();
  expect([stage.judge.scorecard.counts.perfect, finishes, clock.paused]).toEqual([8, 2, true]);
});

test('a frame looks at as many notes in a chart of 100,000 as in one of 500, and makes no more objects', () => {
  const workFor = (count) => {
    const chart = createChart({ notes: steady(count) });
    let looks = 0;
    const notes = new Proxy(chart.notes, { get: (target, key) => ++looks && target[key] });
    const { director, scene } = runningScene();
    const clock = new SongClock(director);
    const stage = scene.addChild(new RhythmStage({ chart: { ...chart, notes }, clock, skin, autoplay: true }));
    const objects = new Set();
    clock.play();
    looks = 0;
    for (let frame = 0; frame < 3000; frame++) {
      director.step(FRAME);
      for (const object of stage.columns.flatMap((column) => column.objects)) objects.add(object);
    }
    return [looks, objects.size];
  };
  const [looks, objects] = workFor(500);
  expect([looks > 3000, objects < 15]).toEqual([true, true]);
  expect(workFor(100_000)).toEqual([looks, objects]);
});
