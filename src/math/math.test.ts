import { createHash } from 'node:crypto';
import { Director, portableMath } from 'cacao2d';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { graphemesOf } from '../base/graphemes.js';
import { cosDegrees, sinDegrees } from './trig.js';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const check = (property) => fc.assert(property, { seed: 1, numRuns: 2000 });
const expectNear = (actual, expected, relative, floor = 0) => {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(Math.max(Math.abs(expected), floor) * relative);
};

describe('portableMath', () => {
  test('agrees with Math', () => {
    for (const name of ['sin', 'cos']) {
      check(fc.property(between(-1e5, 1e5), (x) => expectNear(portableMath[name](x), Math[name](x), 1e-15, 1)));
    }
    check(fc.property(between(-1.5, 1.5), (x) => expectNear(portableMath.tan(x), Math.tan(x), 1e-14)));
    check(fc.property(between(-700, 700), (x) => expectNear(portableMath.exp(x), Math.exp(x), 1e-15)));
    check(fc.property(between(1e-300, 1e300), (x) => expectNear(portableMath.log(x), Math.log(x), 1e-15)));
    const any = between(-1e9, 1e9);
    for (const name of ['asin', 'acos', 'atan']) {
      check(fc.property(between(-1, 1), (x) => expectNear(portableMath[name](x), Math[name](x), 2e-15, 1)));
    }
    check(fc.property(any, any, (x, y) => expectNear(portableMath.hypot(x, y), Math.hypot(x, y), 1e-15, 1)));
    check(fc.property(any, any, (y, x) => expectNear(portableMath.atan2(y, x), Math.atan2(y, x), 2e-15, 1)));
    check(
      fc.property(between(1e-3, 1e3), between(-20, 20), (x, y) => expectNear(portableMath.pow(x, y), x ** y, 1e-13)),
    );
  });

  test('has the special values of Math', () => {
    const special = [0, -0, 1, -1, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, Number.NaN];
    for (const x of special) {
      for (const y of special) expect(portableMath.atan2(y, x), `atan2(${y}, ${x})`).toBe(Math.atan2(y, x));
      for (const y of [...special, 2, -3]) expect(portableMath.pow(x, y), `pow(${x}, ${y})`).toBe(x ** y);
    }
    expect([portableMath.sin(1 / 0), portableMath.log(-1), portableMath.pow(-8, 1 / 3)]).toEqual([
      Number.NaN,
      Number.NaN,
      Number.NaN,
    ]);
    expect([portableMath.exp(0), portableMath.exp(1e9), portableMath.log(1), portableMath.pow(9, 0.5)]).toEqual([
      1,
      1 / 0,
      0,
      3,
    ]);
  });

  test('right angles in degrees are exact', () => {
    expect([-450, -180, 0, 90, 180, 270, 3600].map(sinDegrees)).toEqual([-1, 0, 0, 1, 0, -1, 0]);
    expect([-450, -180, 0, 90, 180, 270, 3600].map(cosDegrees)).toEqual([0, -1, 1, 0, -1, 0, 1]);
  });
});

describe('random', () => {
  const draw = (seed, count) => Array.from({ length: count }, new Director({ seed }).random);

  test('is fixed by the seed, for ever', () => {
    expect(createHash('sha256').update(draw(1, 1000).join()).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
      `"75f6be7ead18a370"`,
    );
    expect(new Set([0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1].map((seed) => draw(seed, 1)[0])).size).toBe(6);
  });

  test('fills [0, 1) evenly', () => {
    const tenths = new Array(10).fill(0);
    for (const value of draw(7, 50_000)) tenths[Math.floor(value * 10)]++;
    expect(tenths.map((count) => Math.round(count / 1000))).toEqual(new Array(10).fill(5));
  });
});

test('long text is cut into the same graphemes as short text', () => {
  const units = ['👨‍👩‍👧', '🇯🇵', 'é', '한', 'a', '𠮷', '👍🏽'];
  for (let padding = 0; padding < 25; padding++) {
    const expected = [
      ...'x'.repeat(padding),
      ...Array.from({ length: 700 }, (_, index) => units[index % units.length]),
    ];
    expect(graphemesOf(expected.join(''))).toEqual(expected);
  }
});
