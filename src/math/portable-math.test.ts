import { portableMath, seededRandom } from 'cacao2d';
import { expect, test } from 'vitest';

/** The standard defines these exactly, so they are the same everywhere. */
const EXACT = [
  'abs',
  'ceil',
  'clz32',
  'f16round',
  'floor',
  'fround',
  'imul',
  'max',
  'min',
  'round',
  'sign',
  'sqrt',
  'sumPrecise',
  'trunc',
];
const NAMES = ['log2', 'log10', 'log1p', 'expm1', 'cbrt', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh'];
const SPECIAL = [0, -0, 1, -1, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, Number.NaN];

test('it has every function of Math whose result the standard leaves open', () => {
  const functions = Object.getOwnPropertyNames(Math).filter((name) => typeof Math[name] === 'function');
  expect(functions.filter((name) => !EXACT.includes(name) && !(name in portableMath))).toEqual(['random']);
});

test.each(NAMES)('%s agrees with Math to 14 digits, and exactly where the result is special', (name) => {
  const random = seededRandom(3);
  const sample = (_, index) => (2 * random() - 1) * [1, 30, 710, 10 ** (600 * random() - 300)][index % 4];
  const differing = [...SPECIAL, Number.MIN_VALUE, Number.MAX_VALUE, ...Array.from({ length: 4000 }, sample)].filter(
    (x) => {
      const [ours, theirs] = [portableMath[name](x), Math[name](x)];
      return !Object.is(ours, theirs) && (theirs === 0 || !(Math.abs(ours / theirs - 1) < 1e-14));
    },
  );
  expect(differing).toEqual([]);
});

test('whole powers give whole logarithms and roots, so that Math.floor of them is right', () => {
  const { log2, log10, cbrt, hypot } = portableMath;
  for (let power = -300; power <= 300; power++) {
    expect([log10(Number(`1e${power}`)), log2(2 ** (3 * power)), cbrt(power ** 3)]).toEqual([power, 3 * power, power]);
  }
  expect(hypot(2, 3, 6)).toBe(7);
});

test('the results never change, since recordings depend on them', () => {
  expect(NAMES.map((name) => portableMath[name](name === 'acosh' ? 1.7 : 0.7))).toMatchInlineSnapshot(`
    [
      -0.5145731728297582,
      -0.15490195998574316,
      0.5306282510621704,
      1.0137527074704766,
      0.8879040017426006,
      0.7585837018395336,
      1.255169005630943,
      0.6043677771171635,
      0.6526665660823557,
      1.123230982587296,
      0.8673005276940532,
    ]
  `);
});
