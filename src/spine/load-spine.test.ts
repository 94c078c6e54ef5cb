import { existsSync } from 'node:fs';
import { loadAssets, mountFiles } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { loadSpine, SpineNode } from 'cacao2d/spine';
import { expect, test } from 'vitest';
import { asBytes } from '../../tests/support/assets.js';
import { REAL_RIGS } from '../../tests/support/real-files.js';
import { ATLAS, emptyBinary, inVersion, RIG, rigFiles } from '../../tests/support/spine.js';

const VERSION = process.env.SPINE_VERSION ?? '4.2';
const OTHER = VERSION === '4.2' ? '4.3' : '4.2';
const JSON_TEXT = JSON.stringify(inVersion(RIG, VERSION));

async function load(changes, name = 'rig.json', options = {}) {
  const director = await startHeadless();
  return loadSpine(director, mountFiles(director, rigFiles(VERSION, changes)).urlOf(name), options);
}

test('it loads from a manifest, finds its atlas by name, and shares what it loaded', async () => {
  const director = await startHeadless();
  const url = mountFiles(director, rigFiles(VERSION)).urlOf('rig.json');
  const { whole, half } = await loadAssets(director, {
    whole: { type: loadSpine, url },
    half: { type: loadSpine, url, scale: 0.5 },
  });
  expect(whole).toMatchObject({ animationNames: ['swing', 'lift'], skinNames: ['default', 'green', 'tailed'] });
  expect((await loadSpine(director, url)) === whole).toBe(true);
  expect(half.textures[1]).toBe(whole.textures[1]);
  expect(new SpineNode({ data: half }).boneTransform('hand').x).toBe(24);
});

test.each(['rig.json', 'rig.bin', 'rig'])('the atlas of %s keeps the query of its URL', async (name) => {
  const director = await startHeadless();
  const url = mountFiles(director, rigFiles(VERSION, { [name]: JSON_TEXT, 'rig.atlas': null })).urlOf(name);
  await expect(loadSpine(director, `${url}?v=7`)).rejects.toThrow('rig.atlas?v=7');
});

test('a binary file is known by its content', async () => {
  for (const name of ['rig.skel', 'rig.skel.bytes', 'rig.json']) {
    const data = await load({ [name]: emptyBinary(`${VERSION}.13`) }, name);
    expect(data.skeletonData.version).toBe(`${VERSION}.13`);
  }
});

test.each([
  ['a byte order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['white space round lines', (text) => `\n\n${text.replaceAll('\n', ' \t\n  ')}\n\n`],
])('files with %s give the clean files’ picture', async (_, save) => {
  const boundsOf = async (changes) => new SpineNode({ data: await load(changes) }).bounds();
  expect(await boundsOf({ 'rig.json': save(JSON_TEXT), 'rig.atlas': save(ATLAS) })).toEqual(await boundsOf({}));
});

const OLD_BINARY = Uint8Array.from([28, ...asBytes('x'.repeat(27)), 7, ...asBytes('3.8.55'), 0, 0, 0, 0]);

test.each([
  [
    'another version',
    { 'rig.json': JSON.stringify(inVersion(RIG, OTHER)) },
    `runtime is ${VERSION}. Export it again from Spine ${VERSION}, or run "npm install @esotericsoftware/spine-core@~${OTHER}"`,
  ],
  ['an old binary', { 'rig.json': OLD_BINARY }, /exported by Spine 3\.8\.55, but .* Export it again from Spine 4\.\d$/],
  [
    'a missing region',
    { 'rig.atlas': ATLAS.replace('frame2', 'other') },
    /needs the region "frame2", which .*rig\.atlas lacks\. Pack the atlas again/,
  ],
  ['a missing page', { 'straight.png': null }, /Put the page "straight\.png" beside its atlas/],
  ['a missing atlas', { 'rig.atlas': null }, /rig\.atlas.*give it as atlasUrl/],
  ['an atlas that is none', { 'rig.atlas': '<!doctype html>\n<p>Not found' }, /rig\.atlas: this is not a Spine atlas/],
  ['a cut atlas', { 'rig.atlas': ATLAS.slice(0, -22) }, /"frame2" has no size, so the file may be cut off/],
  ['an atlas cut in a line', { 'rig.atlas': ATLAS.slice(0, -5) }, /line 20: this line needs four numbers/],
  ['cut JSON', { 'rig.json': JSON_TEXT.slice(0, 40) }, /rig\.json, line 1: the JSON ends too soon/],
  ['a cut binary', { 'rig.json': emptyBinary(`${VERSION}.13`).slice(0, 24) }, /damaged or cut off/],
  [
    'a bone with no parent',
    { 'rig.json': JSON_TEXT.replace('"parent":"arm"', '"parent":"Arm"') },
    'the bone "hand" has no parent "Arm"',
  ],
  [
    'weights on no bone',
    { 'rig.json': JSON_TEXT.replace('[1,0,-8,8,', '[1,9,-8,8,') },
    'the attachment "flag" has wrong weights',
  ],
  ['other JSON', { 'rig.json': '{ "frames": [] }' }, /not a Spine skeleton: it has no bones/],
])('%s is refused by name', async (_, changes, message) => {
  await expect(load(changes).then(() => 'loaded')).rejects.toThrow(message);
});

test('wrong options are refused', async () => {
  await expect(load({}, 'rig.json', { scale: 0 })).rejects.toThrow('scale must be a finite number above 0, but is 0');
  await expect(load({}, 'rig.json', { filter: 'sharp' })).rejects.toThrow('filter must be one of');
});

test.skipIf(!existsSync(REAL_RIGS))('a real export of Spine 3.8 is refused by its version', async () => {
  const director = await startHeadless({ assetRoot: REAL_RIGS });
  await expect(loadSpine(director, 'coin/coin-pro-3.8.json', { atlasUrl: 'coin/coin-pma.atlas' })).rejects.toThrow(
    'coin-pro-3.8.json: it was exported by Spine 3.8.55',
  );
});
