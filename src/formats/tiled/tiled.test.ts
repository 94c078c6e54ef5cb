import { parseTileMap } from 'cacao2d';
import { expect, test } from 'vitest';
import { FILES, TMX } from '../../../tests/support/assets.js';

test('a cell that is no number is refused', () => {
  const parse = () => parseTileMap(TMX.replace('13,', '1x3,'), 'f', (path) => FILES[`res/${path}`]);
  expect(parse).toThrow('cell 5 of the layer is not a tile');
});
