// In these images each pixel's colour names its place, so the screen shows which was drawn where.
import { existsSync, readFileSync } from 'node:fs';
import { parseSpriteSheet } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { asBytes, FILES, plist, png, smallMap } from '../support/assets.js';
import { expectColor, useBrowser } from '../support/browser.js';
import { REAL_ASSETS } from '../support/real-files.js';

const open = useBrowser();
const hex = (...channels) => channels.map((level) => level.toString(16).padStart(2, '0')).join('');
const texel = (x, y) => hex(x, y, 128);
const standIn = (x, y) => hex(x % 256, y % 256, 16 * (x >> 8) + (y >> 8));
const hasRealFiles = existsSync(`${REAL_ASSETS}/expected.json`);

/** A running game in which `files/` serves those. */
async function openWith(files, options = {}) {
  const serve = (route) => {
    const name = decodeURIComponent(route.request().url().split('/files/')[1]);
    const body = files === REAL_ASSETS ? readFileSync(`${files}/${name}`) : (files[name] ?? FILES[`res/${name}`]);
    return body === undefined ? route.fulfill({ status: 404 }) : route.fulfill({ body: Buffer.from(asBytes(body)) });
  };
  const page = await open({ ...options, before: (each) => each.route('**/files/**', serve) });
  await page.evaluate(() => start({ seed: 1 }));
  return page;
}

/** Rows from the top. */
async function rowsOf(page, width, height) {
  const { all, stride } = await page.evaluate(() => {
    const { all, width } = draw();
    return { all, stride: width };
  });
  return Array.from({ length: height }, (_, row) => all.slice((height - 1 - row) * stride).slice(0, width));
}

/** What the artist drew: the untrimmed, upright picture. */
function sourceImage({ rect, rotated, offset, sourceSize }, colorAt) {
  const left = (sourceSize.width - rect.width) / 2 + offset.x;
  const top = (sourceSize.height - rect.height) / 2 - offset.y;
  return Array.from({ length: sourceSize.height }, (_, row) =>
    Array.from({ length: sourceSize.width }, (_, column) => {
      const [x, y] = [column - left, row - top];
      if (x < 0 || y < 0 || x >= rect.width || y >= rect.height) return '000000';
      return rotated ? colorAt(rect.x + rect.height - 1 - y, rect.y + x) : colorAt(rect.x + x, rect.y + y);
    }),
  );
}

async function showFrame(page, url, name, flips = {}) {
  const { width, height } = await page.evaluate(
    async ([url, name, flips]) => {
      const frame = (await loadSpriteSheet(director, `files/${url}`)).frame(name);
      scene.removeAllChildren();
      scene.addChild(new Sprite({ frame, anchorX: 0, anchorY: 0, ...flips }));
      return frame.sourceSize;
    },
    [url, name, flips],
  );
  return rowsOf(page, width, height);
}

async function expectFlips(page, url, name, source) {
  expect(await showFrame(page, url, name)).toEqual(source);
  expect(await showFrame(page, url, name, { flipX: true })).toEqual(source.map((row) => row.toReversed()));
  expect(await showFrame(page, url, name, { flipY: true })).toEqual(source.toReversed());
}

describe('a packed frame looks like its source image', () => {
  test('turned, trimmed and flipped', async () => {
    const [none, blank] = ['000000', new Array(6).fill('000000')];
    const picture = [9, 8, 7, 6].map((x) => [none, none, texel(x, 2), texel(x, 3), texel(x, 4), none]);
    await expectFlips(await openWith({}), 'sheet.plist', 'two', [blank, blank, blank, ...picture, blank]);
  });

  test('a polygon leaves out its neighbours, also after a lost context', async () => {
    const frame = {
      textureRect: '{{2,3},{3,3}}',
      vertices: '0 0 4 0 0 3',
      verticesUV: '2 3 6 3 2 6',
      triangles: '0 1 2',
    };
    const page = await openWith({ 'tiles.plist': plist({ frames: { a: frame }, metadata: { format: 3 } }) });
    const source = [3, 2, 1].map((kept, row) =>
      [0, 1, 2].map((column) => (column < kept ? texel(2 + column, 3 + row) : '000000')),
    );
    await expectFlips(page, 'tiles.plist', 'a', source);
    await page.evaluate(() => loseContext());
    expect(await showFrame(page, 'tiles.plist', 'a')).toEqual(source);
  });

  test.skipIf(!hasRealFiles)('in real sheets of each format', async () => {
    const page = await openWith(REAL_ASSETS, { width: 128, height: 128 });
    for (const url of [
      'animation/grossini',
      'spritesheet/format1/grossini',
      'spritesheet/zwoptex/grossini',
      'spritesheet/zwoptex/grossini-generic',
      'spritesheet/grossini_polygon',
    ]) {
      const frames = [...parseSpriteSheet(readFileSync(`${REAL_ASSETS}/${url}.plist`)).frames];
      const whole = frames.filter(([, { rect, offset, sourceSize }]) =>
        [(sourceSize.width - rect.width) / 2 + offset.x, (sourceSize.height - rect.height) / 2 - offset.y].every(
          Number.isInteger,
        ),
      );
      const [name, frame] = whole.find(([, { rotated }]) => rotated) ?? whole[0];
      const source = sourceImage(frame, standIn);
      if (frame.polygon === null) await expectFlips(page, `${url}.plist`, name, source);
      if (frame.polygon === null) continue;
      const shown = await showFrame(page, `${url}.plist`, name);
      const { vertices, triangles } = frame.polygon;
      const middleOf = (axis) =>
        Math.floor(triangles.slice(0, 3).reduce((sum, index) => sum + vertices[index][axis], 0) / 3);
      expect(shown).toEqual(
        source.map((row, y) => row.map((color, x) => (shown[y][x] === '000000' ? '000000' : color))),
      );
      expect([shown[middleOf('y')][middleOf('x')] !== '000000', shown.join() !== source.join()]).toEqual([true, true]);
    }
  });
});

test('a bitmap label draws kerned glyphs from its pages and a box for a missing one, and its changes upload no texture', async () => {
  const page = await openWith({});
  const result = await page.evaluate(async () => {
    const font = await loadBitmapFont(director, 'files/font.fnt');
    const label = scene.addChild(new BitmapLabel({ font, text: 'AV😀?', anchorX: 0, anchorY: 0 }));
    const { at } = draw();
    const { prototype } = WebGL2RenderingContext;
    const { texImage2D } = prototype;
    let uploads = 0;
    prototype.texImage2D = function (...all) {
      uploads++;
      texImage2D.apply(this, all);
    };
    Object.assign(label, { text: 'V\nAA', align: 'right', width: 20 });
    const changed = draw();
    return [at(1, 7), at(3, 2), at(9, 9), at(19, 5), changed.at(14, 17), changed.at(1, 7), uploads];
  });
  expect(result).toEqual([texel(0, 0), texel(4, 5), '0808ff', 'ffffff', texel(4, 0), '000000', 0]);
});

test('a bitmap label that has changed many times looks exactly like a fresh one', async () => {
  const page = await openWith({});
  const { wrong, looks } = await page.evaluate(async () => {
    const fonts = await Promise.all([1, 2].map((density) => loadBitmapFont(director, 'files/font.fnt', { density })));
    scene.addChild(new LayerColor({ color: 0x406080 }));
    const parents = [scene, scene.addChild(new ClippingNode({ width: 64, height: 64 }))];
    const options = { font: fonts[0], x: 20, y: 30, anchorX: 0, anchorY: 0 };
    const label = scene.addChild(new BitmapLabel(options));
    const pick = (list) => list[Math.floor(director.random() * list.length)];
    const change = (key, values) => () => {
      options[key] = label[key] = pick(values);
    };
    // The face is on another page, and the question mark is missing.
    const texts = ['', ' ', 'A', 'VA', 'AVV', 'V AV', 'VVAAVA', '😀', '😀A', 'A😀V', 'AV😀😀', '?', 'A?A', 'VA\nA'];
    const changes = [
      ...new Array(9).fill(change('text', texts)),
      change('blendMode', ['normal', 'add', 'multiply', 'screen']),
      change('font', fonts),
      change('anchorX', [0, 0.5]),
      change('anchorY', [0, 0.25]),
      change('align', ['left', 'right']),
      change('color', [0xffffff, 0xff8040]),
      () => label.reparent(pick(parents)),
      () => {
        label.removeFromParent();
        pick(parents).addChild(label);
      },
    ];
    const moments = Array.from({ length: 150 }, () => {
      pick(changes)();
      return { options: { ...options }, parent: label.parent, look: draw().all.join() };
    });
    label.removeFromParent();
    const differs = ({ options, parent, look }) => {
      const fresh = parent.addChild(new BitmapLabel(options));
      const { all } = draw();
      fresh.removeFromParent();
      return all.join() !== look;
    };
    return {
      wrong: moments.flatMap((moment, step) => (differs(moment) ? `step ${step}: ${moment.options.text}` : [])),
      looks: new Set(moments.map(({ look }) => look)).size,
    };
  });
  expect(wrong).toEqual([]);
  expect(looks).toBeGreaterThan(60);
});

test('a particle goes from its start to its end in size, spin, colour and opacity', async () => {
  const page = await openWith({});
  const [born, half, gone] = await page.evaluate(() => {
    const texture = textureOf([
      [0xffffff, 0xffffff],
      [0x000000, 0x000000],
    ]);
    const look = { startSize: 8, endSize: 24, endSpin: 180, startColor: 0xff0000, endColor: 0x0000ff, endOpacity: 0 };
    scene.addChild(new ParticleSystem({ texture, x: 32, y: 32, emitting: false, speed: 0, ...look })).burst(1);
    director.pause();
    return [0, 0.5, 0.5].map((seconds) => {
      director.resume();
      director.step(seconds);
      director.pause();
      const { boxOf, at } = draw();
      return { box: boxOf(), color: at(33, 33) };
    });
  });
  expect([born, half.box, gone.color]).toEqual([
    { box: [28, 32, 36, 36], color: 'ff0000' },
    [32, 24, 40, 40],
    '000000',
  ]);
  expectColor(half.color, '400040');
});

describe('tile maps', () => {
  const showMap = (page, url, options = {}) =>
    page.evaluate(
      async ([url, options]) => {
        scene.removeAllChildren();
        window.map = scene.addChild(new TileMap({ map: await loadTileMap(director, `files/${url}`), ...options }));
      },
      [url, options],
    );
  const csv = (cells) => `<data encoding="csv">${cells}</data>`;

  test('all eight flips', async () => {
    const flips = [0, 1, 2, 3, 4, 5, 6, 7];
    const page = await openWith({
      m: smallMap('width="8" height="1" tilewidth="4" tileheight="4"', csv(flips.map((bits) => bits * 2 ** 29 + 6))),
    });
    await showMap(page, 'm');
    const tiles = flips.map((bits) => {
      let rows = [4, 5, 6, 7].map((y) => [4, 5, 6, 7].map((x) => (bits & 1 ? texel(y, x) : texel(x, y))));
      if (bits & 4) rows = rows.map((row) => row.toReversed());
      return bits & 2 ? rows.toReversed() : rows;
    });
    expect(await rowsOf(page, 32, 4)).toEqual([0, 1, 2, 3].map((y) => tiles.flatMap((rows) => rows[y])));
  });

  // Four tiles of 8×8 on cells of 8×4, by the top left corners of their pictures from back to front.
  test.each([
    [
      'orientation="orthogonal"',
      8,
      [
        [1, 0, -4],
        [2, 8, -4],
        [3, 0, 0],
        [4, 8, 0],
      ],
    ],
    [
      'orientation="orthogonal" renderorder="left-up"',
      8,
      [
        [4, 8, 0],
        [3, 0, 0],
        [2, 8, -4],
        [1, 0, -4],
      ],
    ],
    [
      'orientation="isometric"',
      8,
      [
        [1, 4, -4],
        [3, 0, -2],
        [2, 8, -2],
        [4, 4, 0],
      ],
    ],
    [
      'orientation="staggered"',
      6,
      [
        [1, 0, -4],
        [2, 8, -4],
        [3, 4, -2],
        [4, 12, -2],
      ],
    ],
    [
      'orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="4"',
      10,
      [
        [2, 6, -4],
        [1, 0, -2],
        [4, 6, 0],
        [3, 0, 2],
      ],
    ],
  ])('%s', async (head, height, pictures) => {
    const page = await openWith({
      m: smallMap(
        `${head} width="2" height="2" tilewidth="8" tileheight="4"`,
        csv('1,2,3,4'),
        'tilewidth="8" tileheight="8"',
      ),
    });
    await showMap(page, 'm');
    const colorAt = (x, y) => {
      const [gid, left, top] =
        pictures.findLast(([, left, top]) => x >= left && x < left + 8 && y >= top && y < top + 8) ?? [];
      return gid ? texel(((gid - 1) % 2) * 8 + x - left, ((gid - 1) >> 1) * 8 + y - top) : '000000';
    };
    expect(await rowsOf(page, 24, height + 4)).toEqual(
      Array.from({ length: height + 4 }, (_, y) => Array.from({ length: 24 }, (_, x) => colorAt(x, y - 4))),
    );
  });

  test.skipIf(!hasRealFiles).each(['ortho-objects', 'iso-test2-uncompressed', 'hexa-test'])(
    "%s shows each frontmost cell's own tile",
    async (name) => {
      const page = await openWith(REAL_ASSETS);
      await showMap(page, `tilemap/${name}.tmx`);
      const { shown, rect, cell } = await page.evaluate(() => {
        const layer = map.tileLayers.at(-1);
        const index = map.map.layers.findLast(({ gids }) => gids).gids.findLastIndex(Boolean);
        const tile = layer.tileAt({ column: index % map.map.columns, row: Math.floor(index / map.map.columns) });
        const { x, y } = map.cellCenter(tile);
        layer.setTile(tile, tile.gid);
        map.setPosition(-Math.floor(x), -Math.floor(y));
        return { shown: draw().at(0, 0), rect: tile.frame.rect, cell: map.map.tileSize };
      });
      expect(shown).toBe(
        standIn(rect.x + Math.floor(cell.width / 2), rect.y + rect.height - 1 - Math.floor(cell.height / 2)),
      );
    },
  );

  test('no zoom, turn or distance opens a seam or lets a neighbour bleed in', async () => {
    const tiles = png(16, 16, (x, y) => (x >> 2 === 1 && y >> 2 === 1 ? [0, 255, 0, 255] : [255, 0, 0, 255]));
    const page = await openWith({
      'tiles.png': tiles,
      m: smallMap('width="600" height="600" tilewidth="4" tileheight="4"', csv(new Array(360_000).fill(6))),
    });
    await showMap(page, 'm');
    const colors = await page.evaluate(() => {
      const camera = scene.addChild(new Camera());
      const seen = [0.13, 0.37, 0.5, 1, 1.013, 2.5, 7.77, 41].flatMap((zoom, index) => {
        Object.assign(camera, {
          zoom,
          x: 400.3 + index * 233.37,
          y: 1900.71 - index * 190.5,
          rotation: index % 3 === 2 ? 17 : 0,
        });
        return draw().all;
      });
      return [...new Set(seen)];
    });
    expect(colors).toEqual(['00ff00']);
  });

  test('tiles animate and change, images repeat, and a transparent colour is left out', async () => {
    const page = await openWith({
      m: `<map width="2" height="1" tilewidth="4" tileheight="4"><tileset firstgid="1" source="sets/ground.tsx"/>
        <imagelayer repeatx="1" offsety="-16"><image source="other.png" trans="010fff"/></imagelayer><layer name="a">${csv('3,1')}</layer></map>`,
    });
    await showMap(page, 'm');
    const seen = await page.evaluate(() => {
      const first = draw();
      director.step(0.1);
      const second = draw();
      map.tileLayer('a').setTile({ column: 1, row: 0 }, 5);
      return [first.at(0, 3), second.at(0, 3), draw().at(4, 3), first.at(48, 4), first.at(49, 4)];
    });
    expect(seen).toEqual([texel(8, 0), texel(12, 0), texel(0, 4), '000fff', '000000']);
  });

  test('a render texture gets the parts of a map that are off the screen', async () => {
    const page = await openWith({
      'tiles.png': png(4, 4, () => [0, 255, 0, 255]),
      m: smallMap('width="99" height="99" tilewidth="4" tileheight="4"', csv(new Array(99 * 99).fill(1))),
    });
    await showMap(page, 'm');
    const box = await page.evaluate(() => {
      draw();
      const minimap = scene.addChild(
        new RenderTexture(director, { width: 400, height: 400, anchorX: 0, anchorY: 0, scaleX: 0.125, scaleY: 0.125 }),
      );
      minimap.draw(map);
      map.visible = false;
      return draw().boxOf('00ff00');
    });
    expect(box).toEqual([0, 0, 49, 49]);
  });
});

test('the loading scene shows a failure, and goes on when the player tries again', async () => {
  const files = {};
  const page = await openWith(files, { width: 720, height: 480 });
  await page.evaluate(() => {
    window.loading = new LoadingScene(director, { late: 'files/late.png', font: 'files/font.fnt' });
    director.replaceScene(loading);
  });
  await expect.poll(() => page.evaluate(() => loading.findChild('problem')?.text)).toMatch(/late.png.*404/);
  const texts = () => page.evaluate(() => loading.children[0].children.flatMap(({ text }) => text ?? []));
  expect(await texts()).toEqual(['Loading failed', expect.any(String), 'Try again']);
  files['late.png'] = png(5, 5);
  await page.evaluate(() => draw() && draw());
  await page.mouse.click(360, 260);
  expect(await page.evaluate(async () => draw() && (await loading.assets).late.width)).toBe(5);
  expect(await texts()).toEqual(['Loading']);
});
