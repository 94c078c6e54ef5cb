import { existsSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { FormatError, loadAssets, loadSpriteSheet, loadTexture } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withFiles } from '../../../tests/support/assets.js';
import { ccz, pvr2, pvr3 } from '../../../tests/support/images.js';
import { REAL_ASSETS } from '../../../tests/support/real-files.js';
import { readPvr } from './read-pvr.js';

const REAL_PVR = `${REAL_ASSETS}/../pvr`;

test.each([
  ['rgba\x04\x04\x04\x04', 0x10, [0x34, 0x12], [17, 34, 51, 68]],
  ['rgba\x05\x05\x05\x01', 0x11, [0x01, 0xfc], [255, 132, 0, 255]],
  ['rgba\x08\x08\x08\x08', 0x12, [1, 2, 3, 4], [1, 2, 3, 4]],
  ['rgb\0\x05\x06\x05', 0x13, [0x1f, 0x04], [0, 130, 255, 255]],
  ['rgb\0\x08\x08\x08', 0x15, [1, 2, 3], [1, 2, 3, 255]],
  ['l\0\0\0\x08', 0x16, [9], [9, 9, 9, 255]],
  ['la\0\0\x08\x08', 0x17, [9, 7], [9, 9, 9, 7]],
  ['bgra\x08\x08\x08\x08', 0x1a, [1, 2, 3, 4], [3, 2, 1, 4]],
  ['a\0\0\0\x08', 0x1b, [7], [0, 0, 0, 7]],
])('pixels in %j are read from both versions', (name, number, stored, pixel) => {
  const data = [...stored.map(() => 0), ...stored];
  for (const bytes of [pvr2(number, 2, 1, data), pvr3(name, 2, 1, data)]) {
    const image = readPvr(bytes, 'a');
    expect([image.width, image.height, ...image.pixels().subarray(4)]).toEqual([2, 1, ...pixel]);
    expect(() => readPvr(bytes.subarray(0, -1), 'a')).toThrow('cut short');
  }
});

test('premultiplied pixels are not darkened a second time', () => {
  const bytes = pvr3('rgba\x08\x08\x08\x08', 2, 1, [51, 0, 17, 51, 0, 0, 0, 0], 2);
  expect([...readPvr(bytes, 'a').pixels()]).toEqual([255, 0, 85, 51, 0, 0, 0, 0]);
});

test('a manifest knows the three endings, and other kinds are refused by name', async () => {
  const plain = pvr2(0x16, 3, 2, new Uint8Array(6));
  const refused = {
    'PVRTC pixels': pvr2(0x19, 8, 8, new Uint8Array(32)),
    'ETC1 pixels': pvr3('\x06', 4, 4, new Uint8Array(8)),
    encrypted: ccz(plain, 'CCZp'),
    damaged: ccz(plain).subarray(0, -6),
  };
  const { director, url } = await withFiles({
    'a.pvr': plain,
    'a.pvr.ccz': ccz(plain),
    'a.pvr.gz': gzipSync(plain),
    ...refused,
  });
  const assets = await loadAssets(director, { a: url('a.pvr'), b: url('a.pvr.ccz'), c: url('a.pvr.gz') });
  expect(Object.values(assets)).toMatchObject(new Array(3).fill({ width: 3, height: 2 }));
  for (const name of Object.keys(refused)) {
    await expect(loadTexture(director, url(name))).rejects.toMatchObject({ reason: expect.stringContaining(name) });
  }
});

test('any damage to a header gives pixels or a FormatError', () => {
  const files = [pvr2(0x10, 2, 2, new Uint8Array(8)), pvr3('la\0\0\x08\x08', 2, 2, new Uint8Array(8))];
  const holds = (file, at, byte) => {
    try {
      const { width, height, pixels } = readPvr(Buffer.from(file).fill(byte, at, at + 1), 'a');
      return pixels().length === 4 * width * height;
    } catch (error) {
      return error instanceof FormatError;
    }
  };
  fc.assert(fc.property(fc.constantFrom(...files), fc.nat(51), fc.nat(255), holds), { seed: 1, numRuns: 500 });
});

test.skipIf(!existsSync(REAL_PVR))("Cocos's own PVR files load", async () => {
  const director = await startHeadless({ assetRoot: REAL_PVR });
  expect((await loadSpriteSheet(director, 'nonencryptedAtlas.plist')).texture).toMatchObject({ width: 64, height: 64 });
  expect(await loadTexture(director, 'test_image_rgba4444.pvr.ccz')).toMatchObject({ width: 128, height: 128 });
  await expect(loadTexture(director, 'encryptedAtlas.pvr.ccz')).rejects.toThrow('is encrypted');
});
