import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packageAliases } from '../../vite.config.js';
import { asBytes, base64 } from '../support/assets.js';
import { expectColor, useBrowser } from '../support/browser.js';
import { REAL_RIGS } from '../support/real-files.js';
import { ALIASES_4_3, inVersion, rigFiles } from '../support/spine.js';

const open = useBrowser();
const encoded = (files) => files.map(({ name, bytes }) => ({ name, base64: base64(bytes) }));

function realFiles(folder, version) {
  return readdirSync(join(REAL_RIGS, folder)).map((name) => {
    const bytes = readFileSync(join(REAL_RIGS, folder, name));
    return {
      name,
      bytes: name.endsWith('.json') ? asBytes(JSON.stringify(inVersion(JSON.parse(bytes), version))) : bytes,
    };
  });
}

const at = (frames, ...animations) => animations.map((animation) => ({ animation, frames }));
const SPINEBOY = {
  folder: 'spineboy',
  scale: 0.25,
  place: { x: 150, y: 24 },
  poses: [...at(20, 'walk', 'aim', 'hoverboard', 'death'), ...at(4, 'shoot'), ...at(100, 'portal')],
};
const REAL = [
  { ...SPINEBOY, skeleton: 'spineboy-pro.json', atlas: 'spineboy.atlas' },
  { ...SPINEBOY, skeleton: 'spineboy-pro.json', atlas: 'spineboy-pma.atlas' },
  { ...SPINEBOY, skeleton: 'spineboy-pro.skel', atlas: 'spineboy-pma.atlas' },
  {
    folder: 'coin',
    skeleton: 'coin-pro.json',
    atlas: 'coin-pma.atlas',
    scale: 0.6,
    place: { x: 128, y: 128 },
    poses: [10, 42, 70, 130].flatMap((frames) => at(frames, 'animation')),
  },
  {
    folder: 'goblins',
    skeleton: 'goblins-pro.skel',
    atlas: 'goblins.atlas',
    scale: 0.6,
    place: { x: 128, y: 16 },
    poses: ['goblin', 'goblingirl'].map((skin) => ({ animation: 'walk', frames: 25, skin })),
  },
  {
    folder: 'cloud-pot',
    skeleton: 'cloud-pot.json',
    atlas: 'cloud-pot.atlas',
    scale: 0.22,
    place: { x: 128, y: 16 },
    poses: at(50, 'playing-in-the-rain', 'pot-moving-followed-by-rain', 'rain'),
  },
];

function expectAlike(results) {
  for (const { animation, covered, unlike } of results) {
    expect(covered, animation).toBeGreaterThan(1500);
    expect(unlike / covered, animation).toBeLessThan(0.002);
  }
}

describe.each(['4.2', '4.3'])('with runtime %s', (version) => {
  const outDir = mkdtempSync(join(tmpdir(), 'cacao2d-spine-'));
  let server;
  beforeAll(async () => {
    const alias = [...packageAliases, ...(version === '4.3' ? ALIASES_4_3 : [])];
    const config = { configFile: false, root: 'tests/support/spine-page', logLevel: 'error', resolve: { alias } };
    await build({ ...config, build: { outDir, minify: false } });
    server = await preview({ ...config, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  });
  afterAll(async () => {
    await server?.close();
    rmSync(outDir, { recursive: true });
  });
  const openPage = () => open({ url: server.resolvedUrls.local[0], width: 256, height: 256 });

  test('a rig with every kind of attachment, blend and page matches spine-webgl, also after a lost context', async () => {
    const poses = [
      ...at(10, 'swing', 'lift'),
      { animation: 'swing', frames: 40, skin: 'green' },
      { animation: 'swing', frames: 95, sharesPoses: true },
      { animation: 'swing', frames: 20, losesContext: true },
    ];
    const request = {
      files: encoded(rigFiles(version)),
      skeleton: 'rig.json',
      atlas: 'rig.atlas',
      place: { x: 128, y: 128 },
      poses,
    };
    expectAlike(await (await openPage()).evaluate((each) => compareWithSpine(each), request));
  });

  test.skipIf(!existsSync(REAL_RIGS))('Spine’s own example rigs match spine-webgl', async () => {
    const page = await openPage();
    // A binary file cannot be brought into another version's form.
    for (const { folder, ...rig } of REAL.filter(({ skeleton }) => version === '4.2' || skeleton.endsWith('.json'))) {
      const results = await page.evaluate((each) => compareWithSpine(each), {
        ...rig,
        files: encoded(realFiles(folder, version)),
      });
      expectAlike(results);
      if (folder === 'spineboy') expect(results.map(({ drawCalls }) => drawCalls)).toEqual(results.map(() => 1));
    }
  });

  test('a node in a slot is drawn between the slots, and all slices flash and come back from off the screen', async () => {
    const result = await (await openPage()).evaluate(
      async (files) => {
        await start();
        const data = await loadSpine(director, mountFiles(director, filesFrom(files)).urlOf('rig.json'));
        const rig = scene.addChild(new SpineNode({ data, skin: 'green', x: 128, y: 128 }));
        const sheet = { texture: textureOf([[0xff00ff]]), width: 240, height: 240 };
        const look = () => {
          const frame = draw();
          return [frame.at(152, 124), frame.at(158, 172), frame.at(20, 20)];
        };
        const rider = rig.addToSlot('faint', new Sprite(sheet));
        const between = look();
        rider.visible = false;
        rig.flash = 1;
        const flashing = look();
        rig.flash = 0;
        rig.removeAllChildren();
        rig.x = 5000;
        for (let frame = 0; frame < 130; frame++) director.step(1 / 60);
        const culled = frameStats(director).quads;
        rig.skeleton.x = 128 - 5000;
        return { between, flashing, culled, back: look() };
      },
      encoded(rigFiles(version)),
    );
    const expected = {
      between: ['ff00ff', '00ff00', 'ff00ff'],
      flashing: ['ffffff', 'ffffff', '000000'],
      back: ['00ff00', '00ff00', '000000'],
    };
    for (const [name, colors] of Object.entries(expected)) {
      for (const [index, color] of colors.entries()) expectColor(result[name][index], color);
    }
    expect(result.culled).toBe(0);
  });
});
