// Why the engine has its own Zstandard, TIFF and zip readers. If a test fails because a library has been mended, the
// library may be able to replace our reader.
import { runInNewContext } from 'node:vm';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { Decompress } from 'fzstd';
import UTIF from 'utif2';
import { expect, test } from 'vitest';
import { TIFFS } from '../../tests/support/encoded-assets.js';
import { unzstd } from './compression/zstd/unzstd.js';
import { decodeTiff } from './image/tiff.js';
import { openZip } from './zip/zip.js';

/** The time limit only breaks the loop. A slow machine cannot make this fail. */
const expectToHang = (run) => expect(() => runInNewContext('run()', { run }, { timeout: 250 })).toThrow('timed out');

test.each([
  ['a Huffman table whose weights take no bits', [0x12, 0x80, 0x01, 4, 0xf0, 0x03, 0xff, 0xff, 1, 0]],
  ['98,047 copies of 64 KiB', [0, 255, 255, 255, 0x54, 0, 0, 52, 1]],
])('fzstd hangs inside one block with %s, before an output limit can stop it', (_, block) => {
  const frame = Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, (block.length << 3) | 5, 0, 0, ...block);
  let chunks = 0;
  expectToHang(() => new Decompress(() => chunks++).push(frame, true));
  expect(chunks).toBe(0);
  expect(unzstd(frame, 6400)).toBe('is damaged');
});

test('utif2 hangs on one flipped bit of LZW data, behind a sound header', () => {
  const bytes = TIFFS.lzw.slice();
  bytes[15] ^= 1;
  const [image] = UTIF.decode(bytes.buffer);
  expectToHang(() => UTIF.decodeImage(bytes.buffer, image));
  expect(() => decodeTiff(bytes, 'f')).toThrow('the TIFF image is damaged');
});

test('fflate returns a damaged zip entry as if it were whole', () => {
  const bytes = Buffer.from(zipSync({ 'a.sm': strToU8('#BPMS:0=120;') }, { level: 0 }));
  bytes.write('9', bytes.indexOf('120'));
  expect(strFromU8(unzipSync(bytes)['a.sm'])).toBe('#BPMS:0=920;');
  expect(() => openZip(bytes, 'f')[0].read()).toThrow('a.sm is damaged');
});
