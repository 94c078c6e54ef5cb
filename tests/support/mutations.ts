import fc from 'fast-check';

const SPLINTERS = [
  '',
  '-',
  '1e999',
  '9999999999999',
  '4294967295',
  '65535',
  '0',
  '0.5',
  ',',
  ':',
  ';',
  '#',
  '[',
  '{',
  '<',
  '/>',
  '=',
  '"',
  '\n',
  '\0',
  '\xff',
  'null',
  '__proto__',
];
const VALUES = ['0', '-1', '1.5', '3', '65535', '2147483648', '1e30', '""', 'null', '[]', '{}', 'true'];

/** Damaged copies of a file: bytes overwritten, text spliced in, a number changed, or the end cut off. */
export function mutationsOf(file) {
  const original = Buffer.from(file).toString('latin1');
  const splice = (text, at, cut, put) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut);
  const changeNumber = (text, which, value) => {
    const numbers = [...text.matchAll(/-?\d+(\.\d+)?/g)];
    const found = numbers[which % numbers.length];
    return found === undefined ? text : splice(text, found.index, found[0].length, value);
  };
  const place = fc.noBias(fc.nat());
  const edit = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.tuple(place, fc.nat(255)).map(
        ([at, byte]) =>
          (text) =>
            splice(text, at, 1, String.fromCharCode(byte)),
      ),
    },
    {
      weight: 3,
      arbitrary: fc.tuple(place, fc.nat(6), fc.constantFrom(...SPLINTERS)).map((how) => (text) => splice(text, ...how)),
    },
    {
      weight: 5,
      arbitrary: fc.tuple(place, fc.constantFrom(...VALUES)).map((how) => (text) => changeNumber(text, ...how)),
    },
    place.map((at) => (text) => text.slice(0, 1 + (at % text.length))),
  );
  const apply = (edits) =>
    new Uint8Array(
      Buffer.from(
        edits.reduce((text, each) => each(text), original),
        'latin1',
      ),
    );
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map(apply);
}
