import { testGame } from 'cacao2d/node';
import { expect, test } from 'vitest';
import game, { options } from './game.js';

const inNode = { ...options, assetRoot: 'public' };

test('the arrow keys move the cup', async () => {
  const play = await testGame(game, inNode);
  await play.press('ArrowLeft', { seconds: 0.2 });
  expect(play.find('cup').x).toBeLessThan(480);
});

test('a bean that lands in the cup scores', async () => {
  const play = await testGame(game, inNode);
  await play.until(() => play.has('bean'));
  const bean = play.find('bean');
  await play.drag('cup', { x: bean.x, y: 100 });
  await play.until(() => bean.parent === null);
  expect(play.texts).toContain('Beans: 1');
});

test('three misses end the game, and Space starts another', async () => {
  const play = await testGame(game, inNode);
  await play.until(() => play.has('Lives: 0'), { seconds: 60 });
  await play.press('Space');
  await play.advance(1);
  expect(play.texts).toContain('Lives: 3');
});
