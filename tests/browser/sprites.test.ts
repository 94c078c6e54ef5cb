import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { expectColor, useBrowser } from '../support/browser.js';

const open = useBrowser();
const run = async (work, argument) => (await open()).evaluate(work, argument);

test('order follows z, arrival, the parent and global z, as they change', async () => {
  const seen = await run(async () => {
    await start();
    const [red, green] = [0xff0000, 0x00ff00].map((color) => scene.addChild(new LayerColor({ color })));
    const blue = red.addChild(new LayerColor({ color: 0x0000ff }));
    const changes = [
      [red, {}],
      [red, { zIndex: 1 }],
      [blue, { zIndex: -1 }],
      [blue, { globalZ: 1 }],
      [green, { globalZ: 2 }],
      [green, { visible: false }],
      [red, { visible: false }],
    ];
    return changes.map(([node, change]) => Object.assign(node, change) && draw().at(9, 9));
  });
  expect(seen).toEqual(['00ff00', '0000ff', 'ff0000', '0000ff', '00ff00', '0000ff', '000000']);
});

test('the GPU puts a sprite where the simulation says that it is', async () => {
  const { checked, wrong } = await run(async () => {
    await start({ seed: 5 });
    const between = (min, max) => min + director.random() * (max - min);
    const scramble = (node, x) =>
      Object.assign(node, {
        x: x + between(-5, 5),
        y: x + between(-5, 5),
        rotation: between(-1e7, 1e7),
        scaleX: between(0.7, 1.4),
        scaleY: -between(0.7, 1.4),
        skewX: between(-30, 30),
        skewY: between(-30, 30),
        anchorX: between(0, 1),
        anchorY: between(0, 1),
        width: between(5, 25),
        height: between(5, 25),
        ignoreAnchor: between(0, 1) < 0.3,
      });
    const parent = scene.addChild(new Node2D()).addChild(new Node2D());
    const sprite = parent.addChild(new Sprite({ texture: textureOf([[0xffffff]]) }));
    const result = { checked: 0, wrong: 0 };
    for (let round = 0; round < 30; round++) {
      scramble(
        ...[
          [parent.parent, 30],
          [parent, 0],
          [sprite, 0],
        ][round % 3],
      );
      scene.rotation = between(0, 360);
      const picture = draw();
      picture.all.forEach((color, pixel) => {
        const [x, y] = [(pixel % 64) + 0.5, Math.floor(pixel / 64) + 0.5];
        const around = [-0.1, 0.1].flatMap((dx) => [-0.1, 0.1].map((dy) => sprite.contains({ x: x + dx, y: y + dy })));
        if (around.some((inside) => inside !== around[0])) return;
        result.checked += around[0];
        result.wrong += around[0] !== (color === 'ffffff');
      });
    }
    return result;
  });
  expect(checked).toBeGreaterThan(2000);
  expect(wrong).toBe(0);
});

test.each(['Sprite', 'VertexSprite'])(
  'a rotated and trimmed frame on a %s looks like its source, flipped or not',
  async (kind) => {
    const pairs = await run(async (kind) => {
      await start();
      const [R, G, B, C, M, Y, W] = [0xff0000, 0x00ff00, 0x0000ff, 0x00ffff, 0xff00ff, 0xffff00, 0xffffff];
      const source = textureOf([
        [0, 0, 0, 0],
        [R, G, B, 0],
        [C, M, Y, 0],
        [0, 0, 0, 0],
        [0, 0, 0, 0],
      ]);
      const atlas = textureOf([
        [W, W, W, W],
        [W, C, R, W],
        [W, M, G, W],
        [W, Y, B, W],
        [W, W, W, W],
      ]);
      const frame = new SpriteFrame({
        texture: atlas,
        rect: { x: 1, y: 1, width: 3, height: 2 },
        rotated: true,
        offset: { x: -0.5, y: 0.5 },
        sourceSize: { width: 4, height: 5 },
      });
      const sprite = scene.addChild(new window[kind]({ x: 32, y: 32, scaleX: 8, scaleY: 8 }));
      return [
        [false, false],
        [true, false],
        [false, true],
        [true, true],
      ].map(([flipX, flipY]) =>
        [{ texture: source }, { frame }].map((picture) => {
          const drawn = Object.assign(sprite, { flipX, flipY }, picture) && draw();
          return { red: drawn.boxOf('ff0000'), all: drawn.all.join() };
        }),
      );
    }, kind);
    for (const [source, packed] of pairs) expect(packed).toEqual(source);
    expect(pairs.map(([{ red }]) => red.slice(0, 2))).toEqual([
      [16, 36],
      [40, 36],
      [16, 20],
      [40, 20],
    ]);
  },
);

test('neighbours in an atlas do not bleed into a smoothly scaled frame', async () => {
  const colors = await run(async () => {
    await start();
    const frame = new SpriteFrame({
      texture: textureOf([[0xff0000, 0x00ff00, 0xff0000]], 'linear'),
      rect: { x: 1, y: 0, width: 1, height: 1 },
    });
    scene.addChild(new Sprite({ frame, x: 30.3, y: 30.3, width: 41, height: 41, rotation: 10 }));
    return [...new Set(draw().all)];
  });
  expect(colors).toEqual(['000000', '00ff00']);
});

test.each([
  ['normal', 1, '4080c0'],
  ['normal', 0.5, '606070'],
  ['add', 1, 'c0c0e0'],
  ['add', 0.5, 'a08080'],
  ['multiply', 1, '202018'],
  ['multiply', 0.5, '50301c'],
  ['screen', 1, 'a0a0c8'],
  ['screen', 0.5, '907074'],
])('blending %s at opacity %f', async (blendMode, opacity, expected) => {
  const [blended, after] = await run(
    async (options) => {
      await start({ background: 0x804020 });
      scene.addChild(new Sprite({ texture: textureOf([[0x4080c0]]), width: 20, height: 20, ...options }));
      scene.addChild(new LayerColor({ color: 0x123456, x: 30 }));
      return [draw().at(5, 5), draw().at(40, 5)];
    },
    { blendMode, opacity },
  );
  expectColor(blended, expected);
  expect(after).toBe('123456');
});

test('tint and opacity cascade as their switches say', async () => {
  const seen = await run(async () => {
    await start();
    const parent = scene.addChild(new Node2D({ color: 0x00ffff }));
    parent.addChild(new Node2D()).addChild(new LayerColor({ color: 0xff80ff }));
    const changes = [
      [scene, {}],
      [scene, { opacity: 0.5 }],
      [parent, { cascadeColor: true }],
      [parent.children[0], { cascadeColor: true }],
      [parent, { cascadeOpacity: false }],
    ];
    return changes.map(([node, change]) => Object.assign(node, change) && draw().at(9, 9));
  });
  for (const [index, expected] of ['ff80ff', '804080', '804080', '004080', '0080ff'].entries())
    expectColor(seen[index], expected);
});

test('a PNG whose clear pixels are black has no dark fringe', async () => {
  const png = Object.assign(new PNG({ width: 2, height: 1 }), { data: Buffer.from([255, 255, 255, 255, 0, 0, 0, 0]) });
  const [onWhite, onBlack] = await run(
    async (url) => {
      await start();
      scene.addChild(new LayerColor({ height: 32 }));
      scene.addChild(new Sprite({ texture: await loadTexture(director, url), x: 32, y: 32, width: 64, height: 64 }));
      const { all, at } = draw();
      return [[...new Set(all.slice(0, 64))], [at(2, 50), at(32, 50), at(62, 50)]];
    },
    `data:image/png;base64,${PNG.sync.write(png).toString('base64')}`,
  );
  expect(onWhite).toEqual(['ffffff']);
  for (const [index, expected] of ['ffffff', '7c7c7c', '000000'].entries()) expectColor(onBlack[index], expected);
});

test('the filter can change on a texture that is showing', async () => {
  const [nearest, linear, mipmap] = await run(async () => {
    await start();
    const texture = textureOf([Array.from({ length: 64 }, (_, x) => (x % 8 < 2 ? 0xffffff : 0))]);
    scene.addChild(new Sprite({ texture, anchorX: 0, width: 640, height: 20 }));
    scene.addChild(new Sprite({ texture, anchorX: 0, y: 40, width: 8, height: 20 }));
    return ['nearest', 'linear', 'mipmap'].map(
      (filter) => Object.assign(texture, { filter }) && [draw().at(20, 5), draw().at(4, 40)],
    );
  });
  expect([nearest, linear[1]]).toEqual([['000000', '000000'], '000000']);
  expectColor(linear[0], '737373');
  expectColor(mipmap[1], '404040');
});

test('a gradient runs from edge to edge, and fades without turning grey', async () => {
  const seen = await run(async () => {
    await start({ background: 0xffffff });
    const layer = scene.addChild(new LayerGradient({ startColor: 0xff0000, endColor: 0x0000ff }));
    const down = [63, 32, 0].map((y) => draw().at(9, y));
    Object.assign(layer, { direction: { x: 1, y: 0 }, endOpacity: 0 });
    return [...down, draw().at(32, 9)];
  });
  for (const [index, expected] of ['fd0002', '81007e', '0200fd', 'ff8181'].entries())
    expectColor(seen[index], expected);
});

test('forty textures take three draw calls, and each sprite shows its own', async () => {
  const { colors, stats } = await run(async () => {
    await start();
    for (let x = 0; x < 40; x++)
      scene.addChild(new Sprite({ texture: textureOf([[x + 1]]), x, anchorX: 0, height: 9 }));
    return {
      colors: draw()
        .all.slice(0, 40)
        .map((color) => Number.parseInt(color, 16)),
      stats: frameStats(director),
    };
  });
  expect(colors).toEqual(Array.from({ length: 40 }, (_, x) => x + 1));
  expect(stats).toMatchObject({ drawCalls: 3, quads: 40, textures: 40 });
});

test('storage grows while drawing, and every rotating copy catches up', async () => {
  const { wrongFrames, idleBytes, oneMoveBytes } = await (await open({ width: 200, height: 200 })).evaluate(
    async () => {
      await start({ seed: 1 });
      const texture = textureOf([[0xffffff]]);
      const sprites = [];
      let wrongFrames = 0;
      for (let round = 0; round < 16; round++) {
        for (let count = 0; count < 5000 && sprites.length < 40_000; count++) {
          const index = sprites.length;
          sprites.push(
            scene.addChild(
              new Sprite({ texture, x: (index % 200) + 0.5, y: Math.floor(index / 200) + 0.5, color: index + 1 }),
            ),
          );
        }
        const [a, b] = [0, 1].map(() => sprites[Math.floor(director.random() * sprites.length)]);
        [a.x, a.y, b.x, b.y, a.color] = [b.x, b.y, a.x, a.y, 0xff0000 + round];
        const { at } = draw();
        wrongFrames += sprites.some((sprite) => Number.parseInt(at(sprite.x, sprite.y), 16) !== sprite.color);
      }
      const bytesAfter = (change) => {
        for (let frame = 0; frame < 4; frame++) change() && director.step(0);
        return frameStats(director).uploadedBytes;
      };
      return { wrongFrames, idleBytes: bytesAfter(() => true), oneMoveBytes: bytesAfter(() => ++sprites[9].x) };
    },
  );
  expect([wrongFrames, idleBytes, oneMoveBytes]).toEqual([0, 0, 4096]);
});

test('a scope moves by its view alone, and confines global z', async () => {
  const { before, after, bytes, corner } = await run(async () => {
    await start();
    const scope = scene.addChild(new Scene({ x: 10 }));
    const inner = scope
      .addChild(new Node2D())
      .addChild(new LayerColor({ color: 0xff0000, width: 20, height: 20, globalZ: 9 }));
    scene.addChild(new LayerColor({ color: 0x00ff00, width: 64, height: 5 }));
    const before = draw().boxOf('ff0000');
    scope.$state.scope.view.set(2, 0, 0, 2, 3, 8);
    scope.x = 12;
    return {
      before,
      after: draw().boxOf('ff0000'),
      bytes: frameStats(director).uploadedBytes,
      corner: inner.toWorld({ x: 20, y: 20 }),
    };
  });
  expect([before, after, bytes, corner]).toEqual([[10, 5, 30, 20], [15, 8, 55, 48], 0, { x: 55, y: 48 }]);
});
