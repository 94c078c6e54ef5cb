import {
  BitmapLabel,
  FormatError,
  loadAnimations,
  loadBitmapFont,
  loadParticles,
  loadPlist,
  loadSpriteSheet,
  loadTileMap,
  ParticleSystem,
  Scene,
  Sprite,
  TileMap,
} from 'cacao2d';
import fc from 'fast-check';
import { gzipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import * as files from '../../tests/support/assets.js';
import { BINARY_PLIST, BINARY_SHEET, TIFFS, ZSTD, ZSTD_CELLS } from '../../tests/support/encoded-assets.js';
import { mutationsOf } from '../../tests/support/mutations.js';
import { cacheOf } from './asset-cache.js';

const sheet = async (director, url) =>
  [...(await loadSpriteSheet(director, url)).frames.values()].map((frame) => new Sprite({ frame }));
const font = async (director, url) => [
  new BitmapLabel({ font: await loadBitmapFont(director, url), text: 'AV 😀?', width: 12 }),
];
const particles = async (director, url) => [new ParticleSystem(await loadParticles(director, url))];
const map = async (director, url) => [new TileMap({ map: await loadTileMap(director, url) })];
const nodeless = (load) => (director, url) => load(director, url).then(() => []);
const layer = (compression) => (bytes) =>
  files.smallMap(
    'width="40" height="40" tilewidth="4" tileheight="4"',
    `<data encoding="base64" compression="${compression}">${files.base64(bytes)}</data>`,
  );
const embedded = (bytes) => files.particlesFile({ textureImageData: files.base64(bytes) });
const HEXAGONS = files.smallMap(
  'orientation="hexagonal" hexsidelength="2" staggeraxis="x" infinite="1" width="2" height="2" tilewidth="4" tileheight="4"',
  '<data encoding="csv"><chunk x="-2" y="1" width="2" height="1">1,536870914</chunk></data>',
);

/** What shows it, the file that is damaged, its content, what that is wrapped in, and the file that is loaded. */
const CASES = {
  'a binary plist': [nodeless(loadPlist), 'f', BINARY_PLIST],
  'a sheet': [sheet, 'f', files.SHEET],
  'a binary sheet': [sheet, 'tiles.plist', BINARY_SHEET],
  'a JSON sheet': [sheet, 'f', files.ASEPRITE],
  animations: [nodeless(loadAnimations), 'f', files.ANIMATIONS],
  'a text font': [font, 'f', files.FONT_TEXT],
  'an XML font': [font, 'f', files.FONT_XML],
  'a binary font': [font, 'f', files.FONT_BINARY],
  particles: [particles, 'f', files.particlesFile()],
  ...Object.fromEntries(
    Object.entries(TIFFS).map(([name, bytes]) => [`a ${name} TIFF`, [particles, 'f', bytes, embedded]]),
  ),
  'a TMX map': [map, 'f', files.TMX],
  'a JSON map': [map, 'f', files.TMJ],
  'an infinite map': [map, 'f', HEXAGONS],
  'a tileset': [map, 'sets/ground.tsx', files.TILESET, undefined, 'map.tmx'],
  'a template': [map, 'sets/coin.tx', files.TEMPLATE, undefined, 'map.tmx'],
  'gzip cells': [map, 'f', gzipSync(files.cellBytes(ZSTD_CELLS), { mtime: 0 }), layer('gzip')],
  'zlib cells': [map, 'f', zlibSync(files.cellBytes(ZSTD_CELLS)), layer('zlib')],
  'zstd cells': [map, 'f', ZSTD[1], layer('zstd')],
};

test.each(Object.entries(CASES))(
  'any damage to %s loads and draws, or is refused and leaves the cache clean',
  async (_, [show, name, data, wrap = (bytes) => bytes, loaded = name]) => {
    const outcomes = new Set();
    const attempt = async (bytes) => {
      const { director, url } = await files.withFiles({ [name]: wrap(bytes) });
      const nodes = await show(director, url(loaded)).catch((error) => {
        if (!(error instanceof FormatError || /not among the files/.test(error.message))) throw error;
        expect(cacheOf(director).releaseWhere(() => true, '')).toBe(false);
        return null;
      });
      outcomes.add(nodes === null);
      director.runScene(new Scene());
      for (const node of nodes ?? []) director.scene.addChild(node);
      director.step(0.1);
      director.$stage.records.refresh();
    };
    await attempt(files.asBytes(data));
    await fc.assert(fc.asyncProperty(mutationsOf(data), attempt), {
      seed: 7,
      numRuns: Number(process.env.RUNS ?? 300),
    });
    expect(outcomes.size).toBe(2);
  },
);
