import { BitmapLabel, loadBitmapFont, revealText, Scene } from 'cacao2d';
import { expect, test } from 'vitest';
import { withFiles } from '../../../tests/support/assets.js';
import { steps } from '../../../tests/support/game.js';
import { SHAPE_WORDS } from '../../core/draw/quad-tables.js';

const { director, url } = await withFiles();
const scene = new Scene();
director.runScene(scene);
const font = await loadBitmapFont(director, url('font.fnt'));

test.each([
  [{ text: 'AVA' }, 15, 10, ['AVA']],
  [{ text: 'A😀\r\nV' }, 15, 20, ['A😀', 'V']],
  [{ text: 'AA', fontSize: 16 }, 24, 20, ['AA']],
  [{ text: 'AA AA A', maxWidth: 22, lineHeight: 7 }, 21, 14, ['AA', 'AA A']],
  [{ text: 'AAA', width: 13 }, 13, 20, ['AA', 'A']],
  [{ text: 'A\u200d\ufe0f\u00a0' }, 9, 10, ['A\u200d\ufe0f\u00a0']],
  [{ text: '' }, 0, 10, ['']],
  [{ text: 'AVA', letterSpacing: 2 }, 19, 10, ['AVA']],
  [{ text: 'A\u200dA', letterSpacing: 2, fontSize: 16 }, 26, 20, ['A\u200dA']],
  [{ text: 'AA AA', letterSpacing: 2, maxWidth: 27 }, 14, 20, ['AA', 'AA']],
  [{ text: 'AAAA', maxWidth: 12, overflow: 'shrink' }, 12, 5, ['AAAA']],
  [{ text: 'AAAA AAAA', width: 12, height: 10, overflow: 'shrink' }, 12, 10, ['AAAA', 'AAAA']],
  [{ text: 'AAAAAAA', maxWidth: 35, overflow: 'ellipsis' }, 33, 10, ['AA...']],
])('%j is %i×%i', (options, width, height, lines) => {
  expect(new BitmapLabel({ font, ...options })).toMatchObject({ width, height, lines, anchorX: 0.5, anchorY: 0.5 });
});

test('a missing character takes room, and a wrong value changes nothing', () => {
  const label = new BitmapLabel({ font, text: '?' });
  expect(() => Object.assign(label, { text: 5 })).toThrow('text must be a string, but is 5');
  expect(label).toMatchObject({ text: '?', width: 7 });
  expect(() => new BitmapLabel({ font: 'font.fnt' })).toThrow('font must be a BitmapFont');
});

/** The left and right edge of each letter that is drawn. */
function edgesOf(label) {
  const { records } = director.$stage;
  records.refresh();
  const edges = label.$quads.slots.map((slot) =>
    [0, 2].map((word) => records.shapes.floats[slot * SHAPE_WORDS + word]),
  );
  return edges.filter(([left, right]) => left < right).join(' ');
}

function running(options) {
  const label = scene.addChild(new BitmapLabel({ font, anchorX: 0, ...options }));
  steps(director, 1);
  return label;
}

test('letters are drawn with their spacing and kerning, and shrink with both', () => {
  const label = running({ text: 'AVA', letterSpacing: 2 });
  expect(edgesOf(label)).toBe('1,5 5,9 14,18');
  Object.assign(label, { overflow: 'shrink', maxWidth: 9.5 });
  expect(edgesOf(label)).toBe('0.5,2.5 2.5,4.5 7,9');
});

test('revealing shows letters in their final places, and the ellipsis last', () => {
  const label = running({ text: 'A😀\nAA', align: 'right' });
  const shown = (reveal) => edgesOf(Object.assign(label, { reveal }));
  expect([0, 1.9, 2, 3, 4, 1].map(shown)).toEqual(['', '1,5', '1,5 6,14', '1,5 6,14', '1,5 6,14 4,8', '1,5']);
  Object.assign(label, { text: 'AAAAAAA', maxWidth: 35, overflow: 'ellipsis' });
  expect([2, 3].map((reveal) => shown(reveal).split(' ').length)).toEqual([2, 5]);
  label.runAction(revealText(0.1));
  steps(director, 8);
  expect(label.reveal).toBe(Number.POSITIVE_INFINITY);
});
