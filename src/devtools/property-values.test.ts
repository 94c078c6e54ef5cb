import { expect, test } from 'vitest';
import { parseValue } from './property-values.js';

test('a colour that is null now can be given one, and null again', () => {
  expect([parseValue('endColor', '#ff8800', null), parseValue('endColor', 'null', 0xff8800)]).toEqual([0xff8800, null]);
});
