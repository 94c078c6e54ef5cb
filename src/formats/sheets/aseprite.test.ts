import { parseSpriteSheet } from 'cacao2d';
import { describe, expect, test } from 'vitest';

const numbered = (stem, numbers, ending = '.aseprite') => numbers.map((number) => `${stem}${number}${ending}`);
const upTo = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);

/** Each frame's x is its index in the sheet. Tags are written "name from to", with commas between. */
function exported(names, tags, { version = '1.3.7', asHash = false, more = {} } = {}) {
  const frames = names.map((filename, x) => ({ filename, frame: { x, y: 0, w: 1, h: 1 }, duration: 100, ...more }));
  const frameTags = tags
    .split(', ')
    .map((tag) => tag.split(' '))
    .map(([name, from, to, direction = 'forward']) => ({ name, from: Number(from), to: Number(to), direction }));
  const hash = `{${frames.map((frame) => `"${frame.filename}": ${JSON.stringify(frame)}`)}}`;
  const meta = JSON.stringify({ version, frameTags });
  return parseSpriteSheet(`{"frames": ${asHash ? hash : JSON.stringify(frames)}, "meta": ${meta}}`);
}

const played = ({ frames, animations }) =>
  [...animations]
    .map(([name, each]) => `${name}: ${each.frames.map((step) => frames.get(step.name).rect.x).join(' ')}`)
    .join(', ');

describe("a tag counts its source file's frames", () => {
  const [hero, bat] = [(count) => numbered('hero ', upTo(count)), (count) => numbered('bat ', upTo(count))];
  const LEFT_OUT = /"\w+" has no frames in the sheet/;

  test.each([
    ['a whole file', hero(4), 'idle 0 1, run 2 3', 'idle: 0 1, run: 2 3'],
    [
      'a range of frames',
      hero(3),
      'idle 0 1, run 2 3, die 4 5',
      'idle: 0 1, run: 2',
      [/only 1 of the 2 frames/, LEFT_OUT],
    ],
    ['one tag', numbered('hero #run ', upTo(3)), 'idle 0 1, run 2 4', 'run: 0 1 2', [LEFT_OUT]],
    ['one tag of one frame', ['hero #hit2.ase'], 'idle 0 1, hit2 2 2', 'hit2: 0', [LEFT_OUT]],
    ['one tag, by a custom name', numbered('run_', upTo(3), ''), 'idle 0 1, run 2 4', 'run: 0 1 2', [LEFT_OUT]],
    [
      'split tags that overlap and skip frames',
      [...numbered('hero #all ', upTo(3)), ...numbered('hero #end ', upTo(2))],
      'all 1 3, end 2 3',
      'all: 0 1 2, end: 3 4',
    ],
    [
      'split layers',
      [...numbered('hero (body) ', upTo(3)), ...numbered('hero (hat) ', upTo(3))],
      'run 1 2',
      'run: 1 2, run (body): 1 2, run (hat): 4 5',
    ],
    [
      'split layers and tags',
      ['(a) #x', '(b) #x', '(a) #y', '(b) #y'].flatMap((part) => numbered(`hero ${part} `, upTo(2))),
      'x 0 1, y 2 3',
      'x: 0 1, x (a): 0 1, x (b): 2 3, y: 4 5, y (a): 4 5, y (b): 6 7',
    ],
    [
      'empty frames ignored',
      numbered('hero ', [0, 2, 3, 4, 5]),
      'idle 0 2, run 3 4',
      'idle: 0 1, run: 2 3',
      [/only 2 of the 3/],
    ],
    [
      'an empty first frame ignored',
      numbered('hero ', [1, 2, 3]),
      'idle 0 1, run 2 3',
      'idle: 0, run: 1 2',
      [/only 1 of the 2/],
    ],
    ['frames numbered from 1', numbered('hero ', upTo(4, 1)), 'idle 0 1, run 2 3', 'idle: 0 1, run: 2 3'],
    ['two files', [...hero(2), ...bat(2)], 'walk 0 1, fly 0 1', 'walk: 0 1, fly: 2 3'],
    ['two files, the second shorter', [...hero(4), ...bat(2)], 'walk 0 3, fly 0 1', 'walk: 0 1 2 3, fly: 4 5'],
    [
      'two files with nested tags',
      [...hero(4), ...bat(3)],
      'all 0 3, a 0 1, b 2 3, fly 0 1, die 2 2',
      'all: 0 1 2 3, a: 0 1, b: 2 3, fly: 4 5, die: 6',
    ],
    [
      'a file without tags',
      [...hero(2), 'coin.ase', ...bat(3)],
      'walk 0 1, fly 0 2',
      'walk: 0 1, fly: 3 4 5',
      [/guessed/],
    ],
    ['tags named by their file', [...hero(2), ...bat(2)], 'bat_fly 0 1', 'bat_fly: 2 3'],
    [
      'a tag name in two files',
      [...hero(2), ...bat(2)],
      'idle 0 1, idle 0 1',
      'idle: 0 1, hero/idle: 0 1, bat/idle: 2 3',
      [/Ask for "hero\/idle" or "bat\/idle"/],
    ],
    [
      'two files with split tags',
      ['hero #a', 'hero #b', 'bat #c'].flatMap((stem) => numbered(`${stem} `, upTo(2))),
      'a 0 1, b 2 3, c 4 5',
      'a: 0 1, b: 2 3, c: 4 5',
    ],
    [
      'two files with custom names',
      [...numbered('hero_', upTo(2, 1), ''), ...numbered('bat_', upTo(2, 1), '')],
      'walk 0 1, fly 0 1',
      'walk: 0 1, fly: 2 3',
    ],
    ['names by tag in one file', ['a_0', 'a_1', 'b_0', 'b_1'], 'all 0 3, a 0 1, b 2 3', 'all: 0 1 2 3, a: 0 1, b: 2 3'],
    ['names without numbers, and tags out of order', ['w', 'x', 'y', 'z'], 'b 2 3, a 0 1', 'b: 2 3, a: 0 1'],
    [
      'one name for every frame',
      ['hero', 'hero', 'hero'],
      'a 0 0, b 1 2',
      'a: 0, b: 1 2',
      [/Several frames are named "hero"/],
    ],
    ['a faulty tag', hero(2), 'a 1 0, b 0 1 sideways', 'b: 0 1', [/The tag is left out/, /The tag plays forward/]],
  ])('%s', (_, names, tags, expected, warnings = []) => {
    const sheet = exported(names, tags);
    expect([played(sheet), sheet.frames.size]).toEqual([expected, names.length]);
    expect(sheet.warnings).toEqual(warnings.map((pattern) => expect.stringMatching(pattern)));
  });

  test('unless that release of Aseprite has moved the tag past the empty frames itself', () => {
    expect(played(exported(numbered('hero ', [0, 2, 3]), 'a 0 0, b 1 2', { version: '1.2.17' }))).toBe('a: 0, b: 1 2');
  });
});

test('frames that are named by number keep their order in a hash', () => {
  expect(played(exported(['08', '09', '10', '11'], 'a 0 1, b 2 3', { asHash: true }))).toBe('a: 0 1, b: 2 3');
});

test('frames keep their order in a hash whose keys were sorted', () => {
  const names = numbered('hero ', upTo(12)).sort();
  const { animations } = exported(names, 'a 1 2, b 9 11', { asHash: true });
  expect([...animations.values()].flatMap(({ frames }) => frames.map(({ name }) => name))).toEqual(
    numbered('hero ', [1, 2, 9, 10, 11]),
  );
});

test('inner padding is no part of the picture', () => {
  const more = {
    frame: { x: 10, y: 20, w: 10, h: 8 },
    trimmed: true,
    spriteSourceSize: { x: 1, y: 2, w: 6, h: 4 },
    sourceSize: { w: 16, h: 16 },
  };
  expect(exported(['a'], 'x 0 0', { more }).frames.get('a')).toMatchObject({
    rect: { x: 12, y: 22, width: 6, height: 4 },
    offset: { x: -4, y: 4 },
  });
});
