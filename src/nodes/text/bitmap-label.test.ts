import { BitmapLabel, loadBitmapFont } from 'cacao2d';
import { expect, test } from 'vitest';
import { withFiles } from '../../../tests/support/assets.js';

const { director, url } = await withFiles();
const font = await loadBitmapFont(director, url('font.fnt'));

test.each([
  [{ text: 'AVA' }, 15, 10, ['AVA']],
  [{ text: 'A😀\r\nV' }, 15, 20, ['A😀', 'V']],
  [{ text: 'AA', fontSize: 16 }, 24, 20, ['AA']],
  [{ text: 'AA AA A', maxWidth: 22, lineHeight: 7 }, 21, 14, ['AA', 'AA A']],
  [{ text: 'AAA', width: 13 }, 13, 20, ['AA', 'A']],
  [{ text: 'A\u200d\ufe0f\u00a0' }, 9, 10, ['A\u200d\ufe0f\u00a0']],
  [{ text: '' }, 0, 10, ['']],
])('%j is %i×%i', (options, width, height, lines) => {
  expect(new BitmapLabel({ font, ...options })).toMatchObject({ width, height, lines, anchorX: 0.5, anchorY: 0.5 });
});

test('a missing character takes room, and a wrong value changes nothing', () => {
  const label = new BitmapLabel({ font, text: '?' });
  expect(() => Object.assign(label, { text: 5 })).toThrow('text must be a string, but is 5');
  expect(label).toMatchObject({ text: '?', width: 7 });
  expect(() => new BitmapLabel({ font: 'font.fnt' })).toThrow('font must be a BitmapFont');
});
