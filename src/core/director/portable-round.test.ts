import { Director, Node2D, portableRound, Scene, seededRandom } from 'cacao2d';
import { expect, test } from 'vitest';
import { steps } from '../../../tests/support/game.js';
import { entriesOf, recordRun, replayRun, rewritten } from '../../../tests/support/replay.js';

const isRounding = ({ topic }) => topic?.startsWith('round');

/** Adds up rounded numbers. Each is first moved by up to `noise`, as another browser would. */
const adding = (numberFrom, noise) => (director) => {
  const [scene, disturbance] = [new Scene(), seededRandom(3)];
  const sum = scene.addChild(new Node2D());
  scene.on('update', () => {
    for (let index = 1; index <= 50; index++) {
      sum.x += index * portableRound(director, numberFrom(director.random) + noise * (2 * disturbance() - 1));
    }
  });
  director.runScene(scene);
};

test('it rounds to a 64th, and never to −0', () => {
  const director = new Director();
  expect([1.01, -0.001, -2.5].map((value) => portableRound(director, value))).toEqual([1 + 1 / 64, 0, -2.5]);
  expect(() => portableRound(director, Number.NaN)).toThrow('value must be a finite number, but is NaN');
});

test('numbers that crowd round the middle between two steps replay exactly, thanks to what is recorded', async () => {
  const crowding = (random) => 1 / 128 + (random() - 0.5) * 5e-5;
  const { bytes } = await recordRun(adding(crowding, 0), (director) => steps(director, 100));
  expect((await replayRun(bytes, adding(crowding, 1e-5))).divergedAt).toBe(null);
  const bare = rewritten(bytes, (entries) => entries.filter((entry) => !isRounding(entry)));
  expect((await replayRun(bare, adding(crowding, 1e-5))).divergedAt).not.toBe(null);
});

test('of numbers that lie anywhere, about one in 500 is recorded', async () => {
  const { bytes } = await recordRun(
    adding((random) => 1000 * random(), 0),
    (director) => steps(director, 1000),
  );
  expect(entriesOf(bytes).filter(isRounding).length).toBeCloseTo(100, -1.8);
});
