import { expect, test } from 'vitest';
import { expectColor, useBrowser } from '../support/browser.js';

const open = useBrowser();

test('a flash mixes its colour into every kind of picture, keeps the picture’s alpha, and breaks no batch', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const texture = textureOf([[0x800000]]);
    const size = { width: 8, height: 8 };
    const halfClear = textureFromPixels({ width: 1, height: 1, data: [128, 0, 0, 128] });
    const nodes = [
      new Sprite({ texture, ...size }),
      new LayerColor({ color: 0x800000, ...size, ignoreAnchor: false }),
      new NineSlice({ texture, insets: 0, ...size }),
      new TilingSprite({ texture, ...size }),
      new DrawNode({ color: 0x800000 }).drawCircle({ x: 0, y: 0 }, 4),
      new DynamicMesh({ texture, positions: [-4, -4, 4, -4, 0, 6], indices: [0, 1, 2] }),
      new Sprite({ texture: halfClear, ...size }),
      new Sprite({ texture, opacity: 0.5, ...size }),
    ].map((node, index) => scene.addChild(node.setPosition(4 + 8 * index, 8)));
    const child = nodes[0].addChild(new Sprite({ texture, y: 30, x: 4, ...size }));
    const show = (look) => {
      for (const node of nodes) Object.assign(node, look);
      const frame = draw();
      return [...nodes.map(({ x }) => frame.at(x, 8)), frame.at(4, child.y + 4)];
    };
    const white = show({ flash: 1 });
    const { drawCalls } = frameStats(director);
    const blue = show({ flash: 0.5, flashColor: 0x0000ff });
    await loseContext();
    const restored = show({});
    nodes[0].shader = new Shader({ fragment: 'vec4 shade(vec2 uv) { return picture(uv).grba; }' });
    const shaded = show({})[0];
    nodes[0].shader = null;
    return { white, blue, restored, shaded, off: show({ flash: 0 }), drawCalls };
  });
  const row = (solid, faint) => [...new Array(6).fill(solid), faint, faint, '800000'];
  const expected = { white: row('ffffff', '808080'), blue: row('400080', '200040'), off: row('800000', '400000') };
  for (const [name, colors] of Object.entries(expected)) {
    for (const [index, color] of colors.entries()) expectColor(result[name][index], color);
  }
  expectColor(result.shaded, '004080');
  expect([result.restored, result.drawCalls]).toEqual([result.blue, 1]);
});

test('a dynamic mesh shows each array as it changes, blends vertex colours, and takes a shader', async () => {
  const result = await (await open()).evaluate(async () => {
    await start();
    const texture = textureOf([[0xff0000, 0x00ff00]]);
    const square = [0, 0, 1, 0, 1, 1, 0, 1];
    const geometry = { positions: square.map((value) => 32 * value), uvs: square, indices: [0, 1, 2, 2, 3, 0] };
    scene.addChild(new Sprite({ texture, x: 60, y: 60 }));
    const mesh = scene.addChild(new DynamicMesh({ texture, ...geometry }));
    draw();
    const { drawCalls } = frameStats(director);
    scene.children[0].removeFromParent();
    const after = (part, change) => {
      change();
      if (part) mesh.markChanged(part);
      return draw();
    };
    const moved = after('positions', () => mesh.positions.set([64, 0, 64, 32], 2)).boxOf('00ff00');
    const repeated = after('uvs', () => Object.assign(mesh, { repeat: true }).uvs.set([2, 0, 2, 1], 2));
    const cut = after(null, () => Object.assign(mesh, { repeat: false })).boxOf();
    const shaded = after(null, () => {
      mesh.uvs.set(square);
      mesh.markChanged('uvs');
      mesh.shader = new Shader({ fragment: 'vec4 shade(vec2 uv) { return vec4(uv, pictureSize.x / 2.0, 1); }' });
    }).at(48, 8);
    Object.assign(mesh, { shader: null, texture: null });
    const blended = after('colors', () => mesh.colors.set([0xff0000ff, 0x80ff0000, 0x80ff0000, 0xff0000ff])).at(32, 16);
    const half = after(null, () => Object.assign(mesh, { triangleCount: 1 }));
    await loseContext();
    return {
      drawCalls,
      boxes: [moved, cut],
      repeated: [8, 24, 40, 56].map((x) => repeated.at(x, 9)),
      shaded,
      blended,
      half: [half.at(4, 28), half.at(60, 4) !== '000000', draw().all.join() === half.all.join()],
    };
  });
  expect(result).toMatchObject({
    drawCalls: 1,
    repeated: ['ff0000', '00ff00', 'ff0000', '00ff00'],
    half: ['000000', true, true],
  });
  expect(result.boxes).toEqual([
    [32, 0, 64, 32],
    [0, 0, 32, 32],
  ]);
  expectColor(result.shaded, 'c144ff');
  expectColor(result.blended, '61005e', 3);
});

test('a tiling sprite is the picture that sprites side by side give, also for a trimmed and turned frame', async () => {
  const unlike = await (await open()).evaluate(async () => {
    await start();
    const rows = Array.from({ length: 7 }, (_, y) =>
      Array.from({ length: 6 }, (_, x) => ((x * 40) << 16) | ((y * 30) << 8) | 255),
    );
    const texture = textureOf(rows);
    const packed = {
      rect: { x: 1, y: 1, width: 5, height: 4 },
      sourceSize: { width: 6, height: 6 },
      offset: { x: 0.5, y: -1 },
    };
    const frames = [new SpriteFrame({ texture }), new SpriteFrame({ texture, ...packed, rotated: true })];
    return frames.flatMap((frame) =>
      [0, 5, -3 - 84e9].map((offset) => {
        const [width, height] = [2 * frame.sourceSize.width, 2 * frame.sourceSize.height];
        scene.removeAllChildren();
        for (let x = (offset % width) - width; x < 64; x += width) {
          for (let y = (offset % height) - height; y < 64; y += height) {
            scene.addChild(new Sprite({ frame, x, y, scale: 2, anchorX: 0, anchorY: 0 }));
          }
        }
        const expected = draw().all;
        scene.removeAllChildren();
        const tiles = scene.addChild(new TilingSprite({ frame, x: 32, y: 32, width: 64, height: 64, tileScale: 2 }));
        draw();
        tiles.tileOffsetX = tiles.tileOffsetY = offset;
        return draw().all.filter((color, pixel) => color !== expected[pixel]).length;
      }),
    );
  });
  expect(unlike).toEqual([0, 0, 0, 0, 0, 0]);
});
