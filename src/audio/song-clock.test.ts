import { Director } from 'cacao2d';
import { SongClock } from 'cacao2d/rhythm';
import { describe, expect, test } from 'vitest';
import { FRAME, runningScene, send, steps } from '../../tests/support/game.js';

const close = (value) => expect.closeTo(value, 9);

test('it starts paused, and can lead in, pause, seek and change its rate', () => {
  const director = new Director();
  const clock = new SongClock(director, { time: -1 });
  const changes = [
    () => {},
    () => clock.play(),
    () => Object.assign(clock, { rate: 0.5 }),
    () => clock.pause(),
    () => clock.seek(30),
    () => clock.play(),
    () => director.pause(),
    () => director.resume(),
  ];
  const times = changes.map((change) => {
    change();
    steps(director, 120);
    return clock.time;
  });
  expect(times).toEqual([-1, 1, 2, 2, 30, 31, 31, 32].map(close));
});

test('it gives the song time of an event from that event’s own time', () => {
  const { director, scene } = runningScene();
  steps(director, 60);
  const clock = new SongClock(director, { rate: 2 });
  clock.play();
  const times = [];
  scene.on('keyDown', ({ time }) => times.push(clock.timeAt(time), clock.time));
  director.input.push({ type: 'keyDown', code: 'KeyA', time: 1.1 });
  director.step(0.5);
  expect(times).toEqual([0.2, 1].map(close));
});

test('a past event keeps its song time through pauses, changes of rate, seeks and a hidden tab', () => {
  const director = new Director();
  const clock = new SongClock(director);
  for (const change of [
    () => clock.play(),
    () => clock.pause(),
    () => clock.play(),
    () => Object.assign(clock, { rate: 0.5 }),
    () => clock.seek(30),
    () => director.pause(),
    () => director.resume(),
  ]) {
    change();
    director.step(1);
  }
  director.$stepAt(0, 60);
  const times = [-1, 0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 33].map((time) => clock.timeAt(time));
  expect(times).toEqual([0, 0.5, 1, 1.5, 2.25, 30.25, 30.5, 30.75, 31].map(close));
});

test('no time passes while the game is hidden, and all of it in a stall', () => {
  const { director, scene } = runningScene();
  const clock = new SongClock(director);
  clock.play();
  director.$stepAt(0.25, 2);
  scene.on('windowBlur', () => clock.pause());
  director.input.push({ type: 'blur', time: 2 });
  director.$stepAt(0, 60);
  expect([clock.time, clock.paused]).toEqual([2, true]);
});

describe('against a simulated device', () => {
  const CHANGE_AT = 30;

  /** Returns the 99th percentile of the error in ms, and the extremes of its pace, both once it has settled. */
  function follow({ step = 0, jitter = 0, drift = 0, change = 0, rate = 60, strays = 0, settling = 4, seed }) {
    const director = new Director({ seed });
    const spread = (reach) => (2 * director.random() - 1) * reach;
    const audibleAt = (time) => 7 + time * (1 + drift) - (time > CHANGE_AT ? change : 0);
    const clock = new SongClock(director);
    clock.play();
    const [errors, paces] = [[], []];
    for (let last = 0; director.time < 60; last = clock.time) {
      const dt = director.random() < 0.003 ? 0.2 : 1 / rate + spread(0.001);
      const time = director.time + dt - director.random() * 0.002;
      const exact = audibleAt(time + spread(jitter)) + (director.random() < strays ? spread(0.05) : 0);
      const deviceTime = step > 0 ? Math.floor(exact / step) * step : exact;
      director.input.push({ type: 'audioClock', time, deviceTime, stepped: step > 0 });
      director.step(dt);
      if (clock.time < last) throw new Error(`It went back at ${director.time}`);
      if (director.time < settling || Math.abs(director.time - CHANGE_AT - settling / 2) < settling / 2) continue;
      // The song is started on the device at the origin plus its start, which here is 0.
      const truth = audibleAt(director.time) - clock.$mixer.timeline.deviceOrigin;
      errors.push(Math.abs(clock.time - truth) * 1000);
      paces.push((clock.time - last) / dt);
    }
    errors.sort((a, b) => a - b);
    return { p99: errors[Math.floor(errors.length * 0.99)], slowest: Math.min(...paces), fastest: Math.max(...paces) };
  }

  test.each([
    ['stamped, with jitter and strays', { jitter: 0.003, strays: 0.05 }],
    ['steps of 128 samples', { step: 128 / 48000, jitter: 0.001, drift: 1e-4, change: 0.03 }],
    ['steps of 10 ms', { step: 0.01, jitter: 0.002, drift: -3e-4, change: 0.15 }],
    ['steps of 21 ms at 144 Hz', { step: 1024 / 48000, jitter: 0.001, drift: 2e-4, change: -0.15, rate: 144 }],
    ['a small change at 30 Hz', { step: 0.01, jitter: 0.001, drift: 1e-4, change: 0.005, rate: 30 }],
    [
      'steps of 100 ms, which are too coarse for 2 ms',
      { step: 0.1, jitter: 0.001, drift: 1e-4, change: 0.2, settling: 13, limit: 3 },
    ],
  ])('%s: close at the 99th percentile, smooth, and never backwards', (name, device) => {
    const runs = [1, 2, 3].map((seed) => follow({ ...device, seed }));
    console.log(`${name}: ${runs.map(({ p99 }) => p99.toFixed(2))} ms`);
    for (const { p99, slowest, fastest } of runs) {
      expect(p99).toBeLessThan(device.limit ?? 2);
      expect([slowest > 0.94, fastest < 1.06]).toEqual([true, true]);
    }
  });

  test('it goes on without a leap when the device stops, and when another starts', () => {
    const director = new Director();
    const clock = new SongClock(director);
    clock.play();
    for (const lead of [100, null, -1]) {
      for (let frame = 0; frame < 60; frame++) {
        send(director, { type: 'audioClock', deviceTime: lead === null ? undefined : director.time + FRAME + lead });
      }
    }
    expect(clock.time).toEqual(close(3));
  });
});
