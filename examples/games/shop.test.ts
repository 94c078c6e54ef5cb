import { Button, Label, ListView, PageView } from 'cacao2d';
import { testGame } from 'cacao2d/node';
import { expect, test } from 'vitest';
import shop, { options } from './shop.js';

test.each([
  { width: 390, height: 844 },
  { width: 844, height: 390 },
])('a ware is bought and sold, and every screen fits %o', async (frameSize) => {
  const play = await testGame(shop, {
    ...options,
    frameSize,
    assetRoot: 'examples/public',
  });
  const expectToFit = (nodes) => {
    const screen = play.director.viewport.visibleRect;
    const outside = nodes
      .map((node) => node.worldBounds())
      .filter(
        ({ x, y, width, height }) =>
          x < screen.x ||
          y < screen.y ||
          x + width > screen.x + screen.width ||
          y + height > screen.y + screen.height,
      );
    expect([nodes.length > 0, outside]).toEqual([true, []]);
  };
  await play.tap('Buy Lucky shield for 45 coins');
  await play.tap('More');
  await play.tap('Buy');
  expect([
    play.find('coins', Label).text,
    play.has('2 × Lucky shield put in your bag'),
  ]).toEqual(['410', true]);
  expectToFit([
    play.find('wares'),
    play.find('filter'),
    play.find('Options'),
    play.find('Screen'),
  ]);

  await play.tap('Bag');
  const bag = play.find('bag', ListView);
  await play.tap(bag.itemAt(0));
  await play.tap('Sell');
  expect([play.find('coins', Label).text, bag.count]).toEqual(['415', 22]);

  await play.tap('Levels');
  const levels = play.find('levels', PageView);
  await play.drag({ x: 640, y: 500 }, { x: 420, y: 500 });
  await play.advance(1);
  expect(levels.page).toBe(1);
  expectToFit(levels.children[1].findChildren(Button));
  await play.tap('Options');
  expectToFit([play.find('Done').parent]);
});
