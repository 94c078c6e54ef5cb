import { expect, test } from 'vitest';
import { jsonValueOf } from './parse-json.js';

test.each([
  ['a comment', '{\n"a": 1\n// mine\n}', 'f, line 3: this is not JSON: "// mine\\n}". JSON allows no comments'],
  ['a trailing comma', '[\n1,\n]', 'f, line 3: this is not JSON: "]". JSON allows no comma before a closing bracket'],
  ['a missing comma', '{"a": 1\n"b": 2}', 'f, line 2: this is not JSON: "\\"b\\": 2}"'],
  ['a second value', '{}\n{}', 'f, line 2: this is not JSON: "{}"'],
  ['a cut', '{\n"a": "b', 'f, line 2: the JSON ends too soon'],
  ['a cut after very deep nesting', '['.repeat(100_000), 'f, line 1: the JSON ends too soon'],
])('%s is refused with its line', (_, text, message) => {
  expect(() => jsonValueOf(text, 'f')).toThrow(message);
});

test('a value has its own line, and a missing value has that of its nearest ancestor', () => {
  const root = jsonValueOf('{"a": {"b": [[], {}]},\n"b": [\n{"c": 1},\n{\n"c": 2}]}', 'f');
  const paths = [['b'], ['b', 0, 'c'], ['b', 1, 'c'], ['b', 1, 'd', 'e'], ['z']];
  expect(paths.map((path) => root.at(...path).fault('').line)).toEqual([2, 3, 5, 4, 1]);
});
