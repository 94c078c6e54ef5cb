import { expect, test } from 'vitest';
import { expectColor, useBrowser } from '../support/browser.js';

const open = useBrowser();
const [RED, BLUE, BACKGROUND] = ['ff0000', '0000ff', '004000'];

/** A red scene gives way to a blue one, in a 64×64 area with a bar of 8 pixels on either side. */
async function film(page, name, options, progress) {
  return page.evaluate(
    ([name, options, progress]) => {
      const sceneOf = (color) => new Scene().addChild(new LayerColor({ color })).parent;
      director.replaceScene(sceneOf(0xff0000));
      for (const dt of [9, 0]) director.step(dt);
      const next = sceneOf(0x0000ff);
      // It sticks out, and must not be seen beside its scene.
      next.addChild(new LayerColor({ x: -64 }));
      director.replaceScene(next, transitions[name](1, { ...options, easing: easings.linear }));
      director.step(0);
      director.step(progress - 1 / 60);
      const picture = draw();
      const heightAt = (x) => picture.all.filter((color, pixel) => pixel % 80 === x && color !== '004000').length;
      const [red, blue] = ['ff0000', '0000ff'].map((color) => picture.boxOf(color));
      return {
        red,
        blue,
        middle: picture.at(40, 32),
        corner: picture.at(9, 1),
        bar: picture.at(4, 32),
        white: picture.all.includes('ffffff'),
        edges: [heightAt(red[0] + 1), heightAt(red[2] - 2)],
      };
    },
    [name, options, progress],
  );
}

test.each([false, true])('each transition draws its scenes where it should (antialias %s)', async (antialias) => {
  const page = await open({ width: 80 });
  await page.evaluate(
    (antialias) => start({ designSize: { width: 64, height: 64 }, background: 0x004000, antialias }),
    antialias,
  );

  const fades = [];
  for (const progress of [0.25, 0.5, 0.75]) fades.push(await film(page, 'fade', { color: 0x00ff00 }, progress));
  for (const [index, color] of ['808000', '00ff00', '008080'].entries()) expectColor(fades[index].middle, color);
  expect(fades[1].bar).toBe(BACKGROUND);
  expectColor((await film(page, 'crossFade', {}, 0.25)).middle, 'bf0040');

  expect(await film(page, 'slide', {}, 0.25)).toMatchObject({
    red: [8, 0, 56, 64],
    blue: [56, 0, 72, 64],
    bar: BACKGROUND,
    white: false,
  });
  expect(await film(page, 'slide', { from: 'bottom' }, 0.25)).toMatchObject({
    red: [8, 16, 72, 64],
    blue: [8, 0, 72, 16],
  });
  expect(await film(page, 'moveIn', { from: 'left' }, 0.75)).toMatchObject({
    red: [56, 0, 72, 64],
    blue: [8, 0, 56, 64],
  });

  const zoom = await film(page, 'zoom', {}, 0.5);
  expectColor(zoom.middle, '800080');
  expectColor(zoom.corner, '802000');

  const flip = await film(page, 'flip', {}, 0.25);
  expect([flip.middle, flip.corner, flip.edges[1] > flip.edges[0] + 8]).toEqual([RED, BACKGROUND, true]);
  expect((await film(page, 'flip', {}, 0.75)).middle).toBe(BLUE);
  expect(await film(page, 'flip', {}, 1)).toMatchObject({ blue: [8, 0, 72, 64] });
});

test('a transition starts from the old picture exactly, moves it whole, and survives a lost context', async () => {
  const result = await (await open()).evaluate(async () => {
    await start({ designSize: { width: 96, height: 64 }, policy: 'noBorder' });
    scene.addChild(new Label({ text: 'Old', x: 48, y: 32 }));
    scene
      .addChild(new ClippingNode({ stencil: new DrawNode().drawCircle({ x: 48, y: 10 }, 8) }))
      .addChild(new LayerColor({ color: 0xff0000 }));
    const before = draw();
    director.pushScene(new Scene(), transitions.slide(1, { easing: easings.linear }));
    const first = draw();
    await loseContext();
    director.step(0.25 - 1 / 60);
    return { same: `${before.all}` === `${first.all}`, moved: draw().boxOf('ff0000')[0] - before.boxOf('ff0000')[0] };
  });
  expect(result).toEqual({ same: true, moved: -16 });
});
