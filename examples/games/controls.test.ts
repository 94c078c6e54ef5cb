import { testGame } from 'cacao2d/node';
import { expect, test } from 'vitest';
import rocket from './controls.js';

const start = () => testGame(rocket, { assetRoot: 'examples/public' });

test('the rocket flies by key and by joystick, and points the way it goes', async () => {
  const game = await start();
  await game.drag({ x: 100, y: 100 }, { x: 100, y: 300 }, { seconds: 0.5 });
  expect(game.find('rocket')).toMatchObject({ x: 480, rotation: 0 });
  expect(game.find('rocket').y).toBeGreaterThan(400);
  await game.press('KeyD', { seconds: 0.5 });
  expect(game.find('rocket')).toMatchObject({
    x: expect.closeTo(610),
    rotation: 90,
  });
});

test('a key is rebound with the keyboard alone, and Escape undoes one step at a time', async () => {
  const game = await start();
  for (const key of ['Escape', 'Enter', 'Escape']) await game.press(key);
  expect(game.has('Up, keyboard: W')).toBe(true);
  for (const key of ['Enter', 'Space']) await game.press(key);
  expect(game.texts).toContain('Swapped with Fire');
  await game.press('Escape');
  expect([game.has('dialog'), game.has('shot')]).toEqual([false, false]);
  expect(game.find('hints').text).toContain('Fire: W');
  await game.send({ type: 'keyDown', code: 'KeyW' });
  expect(game.has('shot')).toBe(true);
});
