import { ParticleSystem } from 'cacao2d';
import { testGame } from 'cacao2d/node';
import { expect, test } from 'vitest';
import particles from './particles.js';

const start = () =>
  testGame(particles, { designSize: { width: 960, height: 640 } });

const countOn = (card) =>
  [...card.children, card.findChild('emitter')]
    .filter((node) => node instanceof ParticleSystem)
    .reduce((sum, { particleCount }) => sum + particleCount, 0);

test('every card has particles as soon as the page opens', async () => {
  const game = await start();
  await game.advance(0.2);
  const cards = game.director.scene.children;
  expect(cards.length).toBe(9);
  for (const card of cards)
    expect(countOn(card), card.name).toBeGreaterThan(30);
});

test('the explosion goes off again and again, and leaves no node behind', async () => {
  const game = await start();
  const card = game.find('explosion');
  await game.advance(0.1);
  const { childCount } = card;
  for (let round = 0; round < 3; round++) {
    await game.until(() => countOn(card) === 0, { seconds: 1.2 });
    await game.until(() => countOn(card) > 100, { seconds: 1.2 });
    expect(card.childCount).toBe(childCount);
  }
});

test('a tap sets off an explosion there, which removes itself', async () => {
  const game = await start();
  await game.tap({ x: 200, y: 300 });
  await game.advance(0.1);
  expect(game.find('bang')).toMatchObject({
    x: 200,
    y: 300,
    particleCount: 140,
  });
  await game.advance(1);
  expect(game.has('bang')).toBe(false);
});
