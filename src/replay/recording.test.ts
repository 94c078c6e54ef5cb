import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { Director, FormatError } from 'cacao2d';
import { parseRecording, record, replay } from 'cacao2d/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import fixtureGame from '../../tests/fixtures/version-1-game.js';
import { entriesOf, replayRun, rewritten } from '../../tests/support/replay.js';
import { ColumnReader, ColumnWriter } from '../formats/recording/columns.js';
import { packChunk, packContainer, unpackContainer } from '../formats/recording/container.js';
import { createRandom } from '../math/random.js';

// Made in Chromium by the first release. Never make it again: it stands for the files that users have kept.
const FIXTURE = new Uint8Array(readFileSync('tests/fixtures/version-1.c2dr'));

test('a version 1 recording opens whole, and replays exactly', async () => {
  const entries = entriesOf(FIXTURE);
  expect(new Set(entries.map(({ kind }) => kind))).toEqual(
    new Set(['frame', 'settle', 'progress', 'request', 'event', 'width', 'hash', 'checksums']),
  );
  const { director, ...result } = await replayRun(FIXTURE, fixtureGame, { assetRoot: 'tests/fixtures' });
  expect([parseRecording(FIXTURE), result, director.scene.findChild('log').text]).toMatchInlineSnapshot(`
    [
      {
        "duration": 6.81622314453125,
        "engineVersion": "0.1.0",
        "frameSize": {
          "height": 200,
          "width": 300,
        },
        "frames": 261,
        "full": false,
        "seed": 208610052,
      },
      {
        "divergedAt": null,
        "frames": 261,
        "hashesChecked": 261,
        "reason": null,
        "suspects": [],
      },
      "2026 Could not load missing.txt: the server answered 404 Not Found; tap 42; tap 43; tap 43; KeyQ; 389",
    ]
  `);
});

test('any number comes back to the bit', () => {
  const onGrids = fc.tuple(fc.maxSafeInteger(), fc.constantFrom(1, 64, 16384)).map(([count, grid]) => count / grid);
  const small = fc.integer({ min: -99_999, max: 99_999 }).map((count) => count / 16384);
  const numbers = fc.array(
    fc.oneof(onGrids, small, fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constant(-0)),
  );
  const comesBack = (values) => {
    const writer = new ColumnWriter();
    for (const value of values) writer.writeNumber(value);
    const reader = new ColumnReader(writer.bytes);
    expect(values.map(() => reader.readNumber())).toEqual(values);
  };
  fc.assert(fc.property(numbers, comesBack), { seed: 8, numRuns: 500 });
});

test('every kind of value in an event comes back', () => {
  const events = [
    {
      type: 'touch',
      phase: 'moved',
      time: 0.1,
      touches: [0, 1].map((id) => ({ id, x: id / 3, y: -0, pointerType: 'pen' })),
    },
    { type: 'text', text: `\ud800 "1" 😀 \0 ${'long'.repeat(400)}` },
    { type: 'gamepad', index: 1, name: '__proto__', buttons: [0, 1, 0.5], axes: [] },
    ...['1', 1, true].map((value) => ({ type: 'userProperty', name: 'time', value })),
    ...[false, false, true, true].map((stepped, index) => ({ type: 'audioClock', deviceTime: 77 + index, stepped })),
    { type: 'audioClock', stepped: true, deviceTime: 82 },
    { type: 'audioClock', stepped: true, deviceTime: 83, time: 0.25 },
    {
      type: 'files',
      files: [[], [1, 2]].map((bytes) => ({ name: 'a', bytes: Uint8Array.from(bytes) })),
      problems: ['no'],
    },
  ];
  const director = new Director();
  const recorder = record(director);
  for (const event of [...events, ...events]) director.input.push(event);
  director.step(0.3);
  expect(entriesOf(recorder.save()).flatMap(({ event }) => event ?? [])).toEqual([...events, ...events]);
});

const packed = (container) => packContainer(container.engineVersion, [packChunk(container)]);

const problemWith = (bytes) => {
  try {
    parseRecording(bytes, 'bug.c2dr');
    return 'none';
  } catch (error) {
    expect(error).toBeInstanceOf(FormatError);
    return error.message;
  }
};

test('an empty, foreign, newer, truncated or altered file is named as such', () => {
  expect(problemWith(new Uint8Array())).toBe('bug.c2dr: the file is empty');
  expect(problemWith(readFileSync('examples/public/ball.png'))).toMatch('this is not a Cacao2D recording');
  expect(problemWith(FIXTURE.with(8, 3))).toMatch(/format 3, from Cacao2D 0.1.0.*Update Cacao2D/);
  expect(problemWith(FIXTURE.with(300, FIXTURE[300] ^ 4))).toMatch('the recording is damaged');
  for (let length = 1; length < FIXTURE.length; length++) {
    expect(problemWith(FIXTURE.subarray(0, length))).toMatch(`cut short after ${length} bytes`);
  }
  const withEvent = (event) => rewritten(FIXTURE, (entries) => [...entries, { kind: 'event', event }]);
  expect(problemWith(withEvent({ type: 'resize', width: 0, height: 1 }))).toMatch('damaged (width must be');
});

test('a bomb is refused', () => {
  const file = new ColumnWriter();
  file.writeBytes(FIXTURE.subarray(0, 10 + FIXTURE[9]));
  file.writeBlock(deflateSync(new Uint8Array(129 * 2 ** 20), { level: 1 }));
  expect(problemWith(file.bytes)).toMatch('unpacks to too much');
  const container = unpackContainer(FIXTURE, '');
  const columns = new Map([['codes', new Uint8Array(20_000_001)]]);
  expect(problemWith(packed({ ...container, columns }))).toMatch('over 20,000,000 entries');
});

test('damage behind a right checksum gives a FormatError, or a replay that ends', async () => {
  const random = createRandom(8);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const container = unpackContainer(FIXTURE, '');
  const outcomes = new Set();
  for (let run = 0; run < Number(process.env.RUNS ?? 150); run++) {
    const [name, column] = pick([...container.columns]);
    const at = Math.floor(random() * column.length);
    const damaged = pick([column.with(at, random() * 256), column.subarray(0, at), column.with(at, 0)]);
    const header = pick([...Array(9).fill(container.header), null, { start: {} }, { ...container.header, end: 1 }]);
    const bytes = packed({ ...container, header, columns: new Map([...container.columns, [name, damaged]]) });
    const isRefused = problemWith(bytes) !== 'none';
    if (!isRefused) await replay(bytes, new Director(), () => {});
    outcomes.add(isRefused);
  }
  expect(outcomes.size).toBe(2);
});
