// The limits that take too much time or memory for the test suite, each tried at its value and one past it.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadBytes, parseParticles, parsePlist } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { zipSync } from 'fflate';
import { openZip } from '../src/formats/zip/zip.js';
import type { Tab } from './tab.js';

const MEBIBYTE = 1024 * 1024;
const LARGEST_FILE = 128 * MEBIBYTE;
const TOO_LARGE = /larger than the limit of 128 MiB/;
/** The least that WebGL2 allows, and the quads that it holds. */
const LEAST_DEVICE = { textureSize: 2048, quads: 1_048_576 };

async function fileOnDisk(): Promise<void> {
  const assetRoot = mkdtempSync(join(tmpdir(), 'cacao2d-soak-'));
  const director = await startHeadless({ assetRoot });
  const load = (size: number): Promise<Uint8Array> => {
    writeFileSync(join(assetRoot, `${size}`), '');
    truncateSync(join(assetRoot, `${size}`), size);
    return loadBytes(director, `${size}`);
  };
  try {
    assert.equal((await load(LARGEST_FILE)).length, LARGEST_FILE);
    await assert.rejects(load(LARGEST_FILE + 1), TOO_LARGE);
  } finally {
    rmSync(assetRoot, { recursive: true });
  }
}

async function fileForParser(): Promise<void> {
  const parse = (size: number): unknown => parsePlist('<plist><true/></plist>'.padEnd(size));
  assert.equal(parse(LARGEST_FILE), true);
  assert.throws(() => parse(LARGEST_FILE + 1), TOO_LARGE);
}

async function archive(): Promise<void> {
  const full = new Uint8Array(LARGEST_FILE);
  const unpack = (files: Record<string, Uint8Array>): number =>
    openZip(zipSync(files, { level: 1 }), 'large.zip').reduce((sum, { read }) => sum + read().length, 0);
  const four = { a: full, b: full, c: full, d: full };
  assert.equal(unpack(four), 512 * MEBIBYTE);
  assert.throws(() => unpack({ ...four, e: new Uint8Array(1) }), /more than the limit of 512 MiB/);
  assert.throws(() => unpack({ a: new Uint8Array(LARGEST_FILE + 1) }), TOO_LARGE);
}

async function compressedBlock(): Promise<void> {
  const parse = (size: number): number | undefined => {
    const packed = gzipSync(new Uint8Array(size), { level: 1 }).toString('base64');
    const fields = `<key>maxParticles</key><real>1</real><key>particleLifespan</key><real>1</real>`;
    return parseParticles(`<dict>${fields}<key>textureImageData</key><string>${packed}</string></dict>`).embeddedImage
      ?.length;
  };
  assert.equal(parse(LARGEST_FILE), LARGEST_FILE);
  assert.throws(() => parse(LARGEST_FILE + 1), /unpacks to too much/);
}

async function download(tab: Tab): Promise<void> {
  const server = createServer(({ url = '' }, response) => {
    const [, size, style] = url.split('/');
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (style === 'sized') response.setHeader('Content-Length', size);
    response.write(new Uint8Array(Number(size)));
    response.end();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    for (const style of ['sized', 'streamed']) {
      assert.equal(await tab.call('downloadSize', `${origin}/${LARGEST_FILE}/${style}`), LARGEST_FILE);
      await assert.rejects(tab.call('downloadSize', `${origin}/${LARGEST_FILE + 1}/${style}`), TOO_LARGE);
    }
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

/** On a device whose textures have that side, the sprites are all drawn, and one more is an error. */
export async function crowd(tab: Tab, { textureSize, quads } = LEAST_DEVICE): Promise<void> {
  // The scene counts as one.
  const sprites = quads - 1;
  const { lit, refusal, litAfterwards } = await tab.call('drawCrowd', textureSize, sprites);
  assert.equal(lit, sprites);
  assert.match(refusal, /Too many nodes to draw/);
  assert.equal(litAfterwards, sprites);
}

export const LARGE_LIMITS: Readonly<Record<string, (tab: Tab) => Promise<void>>> = {
  'a file of 128 MiB on disk': fileOnDisk,
  'a file of 128 MiB for a parser': fileForParser,
  'a download of 128 MiB': download,
  'an archive of 512 MiB': archive,
  'a compressed block of 128 MiB': compressedBlock,
  '1,048,576 quads on the least device': crowd,
};
