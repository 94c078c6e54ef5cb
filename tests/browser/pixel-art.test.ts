import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

test.each([
  [1, 3],
  [1.5, 5],
  [2.625, 9],
])(
  'at a pixel ratio of %d, a point is %d pixels, and a moving camera only shifts the picture',
  async (deviceScaleFactor, scale) => {
    const page = await open({ width: 150, height: 113, deviceScaleFactor });
    const result = await page.evaluate(async (scale) => {
      await start({ pixelArt: true, designSize: { width: 41, height: 30 }, background: 0x101010 });
      const data = Array.from({ length: 15 }, (_, pixel) => [40 + 14 * pixel, 255 * (pixel % 2), 0, 255]).flat();
      const texture = textureFromPixels({ width: 5, height: 3, data });
      scene.addChild(new FixedLayer({ zIndex: -1 })).addChild(new LayerColor({ color: 0x000040 }));
      for (let index = 0; index < 12; index++) {
        scene.addChild(new Sprite({ texture, x: index * 5.4, y: 4.3, flipX: index % 2 === 0 }));
        scene.addChild(new Node2D({ x: index * 6.3, y: 8.5 })).addChild(new Sprite({ texture, x: 0.25, scaleX: -1 }));
      }
      scene.addChild(new TilingSprite({ texture, x: 30.2, y: 14, width: 71, height: 4, tileOffsetX: 0.4 }));
      const hero = scene.addChild(new Sprite({ texture, x: 20, y: 15 }));
      const hat = scene.addChild(new Node2D({ y: 25 }));
      hat.addChild(new Sprite({ texture }));
      scene.addChild(new Camera()).follow(hero, { offset: { x: 0, y: -7 } });
      hero.y = 22;
      const frames = Array.from({ length: 16 }, (_, step) => {
        hero.x = hat.x = 20 + step * 0.25;
        const frame = draw();
        const [left, bottom, right, top] = frame.boxOf('000040');
        const points = Array.from({ length: 30 }, (_, y) =>
          Array.from({ length: 41 }, (_, x) => frame.at(left + x * scale, bottom + y * scale)),
        );
        const isBlocky = frame.all.every((color, pixel) => {
          const [x, y] = [(pixel % frame.width) - left, Math.floor(pixel / frame.width) - bottom];
          return color === (points[Math.floor(y / scale)]?.[Math.floor(x / scale)] ?? '101010');
        });
        const shift = 5 - (Math.round(hero.x) - 20);
        return {
          area: `${right - left}×${top - bottom}`,
          isBlocky,
          world: points
            .slice(0, 18)
            .map((row) => row.slice(shift, shift + 35))
            .join(),
          followed: points.slice(19).join(),
        };
      });
      const distinct = (name) => [...new Set(frames.map((frame) => frame[name]))];
      return {
        areas: distinct('area'),
        blocky: distinct('isBlocky'),
        pictures: [distinct('world').length, distinct('followed').length],
        colors: [frames[0].world, frames[0].followed].map((picture) => new Set(picture.split(',')).size),
      };
    }, scale);
    expect(result).toEqual({
      areas: [`${41 * scale}×${30 * scale}`],
      blocky: [true],
      pictures: [1, 1],
      colors: [16, 16],
    });
  },
);

test('the scale follows the window and the screen, touches stay true, and the run replays in another window', async () => {
  const page = await open({ width: 100, height: 100 });
  await page.evaluate(async () => {
    window.director = await startGame({ pixelArt: true, designSize: { width: 30, height: 30 }, autoStart: false });
    window.replay = await importReplay();
    window.recorder = replay.record(director);
    window.game = (each) => {
      const log = each.log ?? Object.assign(each, { log: [] }).log;
      each.runScene(new Scene());
      each.scene.on('resize', ({ scaleX }) => log.push(scaleX));
      each.scene.onTouch({ began: ({ x, y }) => log.push(`${x} ${y}`) < 0 });
    };
    game(director);
  });
  const step = () => page.evaluate(async () => [await settle(), draw(), draw()].length);
  await page.mouse.click(20, 80);
  await step();
  await page.setViewportSize({ width: 140, height: 140 });
  await step();
  await page.devtools.send('Emulation.setDeviceMetricsOverride', {
    width: 140,
    height: 140,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await step();
  const result = await page.evaluate(async () => {
    const other = new Director();
    await replay.replay(recorder.save(), other, game);
    return [director.log, other.log, other.pixelArt];
  });
  expect(result).toEqual([['5 5', 4, 4.5], ['5 5', 4, 4.5], true]);
});
