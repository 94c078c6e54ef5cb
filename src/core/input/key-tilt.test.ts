import { expect, test } from 'vitest';
import { FRAME, runningScene, steps } from '../../../tests/support/game.js';

function setUp() {
  const { director, scene } = runningScene();
  const readings = [];
  const stop = scene.on('accelerate', (reading) => readings.push(reading));
  const down = (code) => director.input.push({ type: 'keyDown', code });
  const up = (code) => director.input.push({ type: 'keyUp', code });
  const xs = (frames, dt = FRAME) => {
    steps(director, frames, dt);
    return readings.splice(0).map(({ x }) => x);
  };
  return { director, scene, readings, stop, down, up, xs };
}

test.each([
  ['ArrowRight', 0.2, 0, 0],
  ['ArrowLeft', -0.2, 0, 0],
  ['ArrowUp', 0, 0.2, 0],
  ['ArrowDown', 0, -0.2, 0],
  ['Comma', 0, 0, 0.2],
  ['Period', 0, 0, -0.2],
])('%s tilts its axis at once', (code, x, y, z) => {
  const { director, readings, down } = setUp();
  down(code);
  director.step(FRAME);
  expect(readings).toMatchObject([{ x, y, z, time: FRAME, dt: FRAME }]);
  expect(director.input.tilt).toEqual({ x, y, z });
});

test('a held key ramps to 1 whatever the key repeat, and its release is heard once', () => {
  const { down, up, xs } = setUp();
  expect(xs(3)).toEqual([]);
  down('ArrowRight');
  expect(xs(2)).toEqual([0.2, 0.4]);
  down('ArrowRight');
  expect(xs(5)).toEqual([0.6, 0.8, 1, 1, 1]);
  up('ArrowRight');
  expect(xs(3)).toEqual([0]);
});

test.each([30, 60, 144])('the ramp at %i Hz depends only on the time held', (rate) => {
  const { down, xs } = setUp();
  down('ArrowRight');
  const expected = Array.from({ length: 20 }, (_, frame) => Math.min(5, 1 + Math.floor((frame * 60) / rate)) / 5);
  expect(xs(20, 1 / rate)).toEqual(expected);
});

test('releasing one of two opposite keys does not zero the axis', () => {
  const { down, up, xs } = setUp();
  down('ArrowRight');
  xs(9);
  down('ArrowLeft');
  expect(xs(2)).toEqual([0.8, 0.8]);
  up('ArrowRight');
  expect(xs(4)).toEqual([0.8, 0.6, 0.4, 0.2]);
});

test('blur zeroes the tilt', () => {
  const { director, down, xs } = setUp();
  down('ArrowRight');
  xs(9);
  director.input.push({ type: 'blur' });
  expect([xs(3), director.input.isDown('ArrowRight')]).toEqual([[0], false]);
});

test('the tilt resets with the last listener, and a key that is still held starts over', () => {
  const { director, scene, stop, down, xs } = setUp();
  down('ArrowRight');
  xs(9);
  scene.pause();
  expect(director.input.tilt).toEqual({ x: 0, y: 0, z: 0 });
  scene.resume();
  expect(xs(2)).toEqual([0.2, 0.4]);
  stop();
  expect([xs(2), director.input.tilt.x]).toEqual([[], 0]);
});

test('a sensor takes over from the keys, with its latest reading and the time that it stands for', () => {
  const { director, readings, down } = setUp();
  down('ArrowRight');
  for (const x of [0.1, 0.3]) director.input.push({ type: 'accelerate', x, y: 0, z: -1, time: 0.01 });
  steps(director, 3, 1 / 128);
  director.input.push({ type: 'accelerate', x: 0.5, y: 0, z: -1 });
  director.step(1 / 128);
  expect(readings).toMatchObject([
    { x: 0.3, time: 0.01, dt: 1 / 128 },
    { x: 0.5, dt: 3 / 128 },
  ]);
});
