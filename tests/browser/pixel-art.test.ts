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

test('a followed sprite stands still, and neither the world nor a parallax layer ever steps back', async () => {
  const faults = await (await open({ width: 195, height: 96 })).evaluate(async () => {
    await start({ pixelArt: true, designSize: { width: 65, height: 32 } });
    const dot = (color, y, x = 40) => new Sprite({ texture: textureOf([[color]]), x, y, width: 3, height: 3 });
    const setups = {
      lagging: [{}, { lag: 0.1 }],
      offset: [{}, { offset: { x: 7.5, y: 0 } }],
      centred: [{ width: 45, anchorX: 0.5 }, {}],
      scaled: [{ scale: 2 }, {}],
    };
    return Object.entries(setups).flatMap(([name, [holder, following]]) => {
      scene.removeAllChildren();
      const hero = scene.addChild(new Node2D(holder)).addChild(dot(0xff0000, 8));
      const camera = scene.addChild(new Camera({ limits: { x: -999, y: 0, width: 9999, height: 32 } }));
      camera.follow(hero, following);
      const walk = () => (hero.x += 0.35 / (holder.scale ?? 1));
      for (let frame = 0; frame < 120; frame++) walk() && director.step(1 / 60);
      scene.addChild(dot(0x00ff00, 24, camera.x + 9));
      scene.addChild(new ParallaxNode()).addLayer(dot(0x0000ff, 29, camera.x / 2 + 24), { x: 0.5, y: 1 });
      const film = Array.from({ length: 24 }, () => {
        walk();
        const frame = draw();
        return ['ff0000', '00ff00', '0000ff'].map((color) => frame.boxOf(color)[0]);
      });
      const goesLeft = (part) =>
        film.every((lefts, at) => at === 0 || lefts[part] <= film[at - 1][part]) && film[23][part] < film[0][part];
      return [
        new Set(film.map(([left]) => left)).size > 1 && `${name}: the hero shakes`,
        !goesLeft(1) && `${name}: the world`,
        !goesLeft(2) && `${name}: the layer`,
      ].filter(Boolean);
    });
  });
  expect(faults).toEqual([]);
});

test('a child covers its parent at every quarter turn, and a centred bitmap label of odd width is on the grid', async () => {
  const result = await (await open({ width: 96, height: 96 })).evaluate(async () => {
    await start({ pixelArt: true, designSize: { width: 32, height: 32 } });
    const size = { width: 5, height: 3 };
    const parent = scene.addChild(new Sprite({ texture: textureOf([[0xff0000]]), x: 16, y: 16, ...size }));
    parent.addChild(new Sprite({ texture: textureOf([[0x00ff00]]), anchorX: 0, anchorY: 0, ...size }));
    const boxes = [0, 90, 180, 270].map((rotation) => {
      parent.rotation = rotation;
      const frame = draw();
      return frame.all.includes('ff0000') ? [1] : frame.boxOf();
    });
    parent.removeFromParent();
    const page = Object.assign(document.createElement('canvas'), size);
    page.getContext('2d').fillStyle = 'white';
    page.getContext('2d').fillRect(0, 0, 5, 3);
    const file = `info size=3\ncommon lineHeight=3 base=3 pages=1\npage id=0 file="${page.toDataURL()}"\nchar id=65 x=0 y=0 width=5 height=3 xoffset=0 yoffset=0 xadvance=5 page=0`;
    const font = await loadBitmapFont(director, URL.createObjectURL(new Blob([file])));
    scene.addChild(new BitmapLabel({ font, text: 'A', x: 16, y: 16 }));
    return { offGrid: [...boxes, draw().boxOf()].flat().filter((edge) => edge % 3 !== 0), label: draw().boxOf() };
  });
  expect(result).toEqual({ offGrid: [], label: [39, 42, 54, 51] });
});
