import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Director, openSettings } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { send, thrower } from '../../tests/support/game.js';

const defaults = { volume: 0.5, player: '', best: { easy: 0 } };
/** As format 1 was first written. Every later release must read it. */
const VERSION_1 = '{"format":"cacao2d-settings","version":1,"gameVersion":1,"values":{"volume":0.25,"player":"美咲"}}';

function onDisk(content) {
  const folder = mkdtempSync(join(tmpdir(), 'cacao2d-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'game.settings.json');
  if (content !== undefined) writeFileSync(file, content);
  const problems = [];
  const open = async (options) =>
    openSettings(await startHeadless({ settingsFolder: folder }), {
      name: 'game',
      defaults,
      onProblem: ({ kind }) => problems.push(kind),
      ...options,
    });
  return { folder, file, open, problems };
}

test('in memory they last as long as their director', () => {
  const director = new Director();
  const open = (each) => openSettings(each, { name: 'game', defaults });
  const best = { easy: 7 };
  expect(open(director).set('best', best)).toBe(true);
  best.easy = 0;
  expect([open(director).get('best'), open(new Director()).get('best')]).toEqual([{ easy: 7 }, { easy: 0 }]);
});

test('the file has the documented format, and two writers keep each other’s keys', async () => {
  const { file, folder, open } = onDisk();
  const [first, second] = [await open(), await open()];
  expect(readdirSync(folder)).toEqual([]);
  first.set('volume', 0.25);
  second.set('player', '美咲');
  expect(readFileSync(file, 'utf8')).toBe(VERSION_1);
  first.reset('volume');
  expect([(await open()).get('volume'), first.get('player')]).toEqual([0.5, '美咲']);
});

test.each([
  ['plain', VERSION_1],
  ['with a byte order mark', `\ufeff${VERSION_1}\r\n`],
  ['as UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le')],
])('format 1 opens, %s', async (_, content) => {
  const settings = await onDisk(content).open();
  expect([settings.get('volume'), settings.get('player'), settings.problem]).toEqual([0.25, '美咲', null]);
});

test('keys that the game does not know, or of another type, are kept', async () => {
  const { file, open } = onDisk(VERSION_1.replace('"volume":0.25', '"volume":"loud","__proto__":{"a":1}'));
  const settings = await open();
  settings.set('player', 'x');
  expect(settings.get('volume')).toBe(0.5);
  expect(readFileSync(file, 'utf8')).toContain('{"volume":"loud","__proto__":{"a":1},"player":"x"}');
});

test.each([
  ['corrupt', VERSION_1.slice(0, -5)],
  ['corrupt', ''],
  ['corrupt', 'null'],
  ['corrupt', '{"volume":1}'],
  ['corrupt', VERSION_1.replace('0.25', '1e999')],
  ['newer', VERSION_1.replace('"version":1', '"version":2')],
  ['newer', VERSION_1.replace('"gameVersion":1', '"gameVersion":2')],
])('a %s store is left alone until the game replaces it, with a backup (%#)', async (kind, content) => {
  const { file, folder, open, problems } = onDisk(content);
  const settings = await open();
  expect([settings.set('volume', 1), settings.get('volume'), settings.reset('player')]).toEqual([false, 1, false]);
  expect([problems, readFileSync(file, 'utf8')]).toEqual([[kind], content]);
  expect([settings.replaceStored(), settings.problem, (await open()).get('volume')]).toEqual([true, null, 1]);
  expect(readFileSync(join(folder, 'game.settings-backup-1.json'), 'utf8')).toBe(content);
});

test('a blocked store is reported once, and what was set is saved when it works again', async () => {
  const { file, open, problems } = onDisk();
  mkdirSync(file);
  const settings = await open();
  expect([settings.set('volume', 0.25), settings.replaceStored(), problems]).toEqual([false, false, ['blocked']]);
  rmSync(file, { recursive: true });
  expect([settings.set('player', '美咲'), readFileSync(file, 'utf8')]).toEqual([true, VERSION_1]);
});

test('migrate runs on older values, and one that throws loses nothing', async () => {
  const { file, open } = onDisk(VERSION_1);
  const broken = await open({ version: 2, migrate: thrower('planted') });
  expect([broken.set('volume', 9), broken.problem.message]).toEqual([false, expect.stringContaining('planted')]);
  expect(readFileSync(file, 'utf8')).toBe(VERSION_1);
  const newer = { version: 2, migrate: (values, from) => ({ ...values, volume: values.volume * 100 * from }) };
  (await open(newer)).set('player', 'x');
  expect((await open(newer)).get('volume')).toBe(25);
});

test('wrong calls', () => {
  const settings = openSettings(new Director(), { name: 'game', defaults });
  expect(() => settings.get('volumes')).toThrow('key must be one of "volume"');
  expect(() => settings.set('volume', '1')).toThrow('volume must be a number, as its default is');
  expect(() => settings.set('best', { easy: Number.NaN })).toThrow('best.easy must be a finite number');
  expect(() => settings.set('best', new Map())).toThrow('plain object');
  expect(() => openSettings(new Director(), { name: '../game', defaults })).toThrow('name must be');
});

test('settings that are opened twice agree, and a saved object gains the fields of a later default', () => {
  const director = new Director();
  const early = openSettings(director, { name: 'game', defaults });
  const later = openSettings(director, { name: 'game', defaults: { best: { easy: 0, hard: 5 } } });
  early.set('best', { easy: 9 });
  expect(later.get('best')).toEqual({ easy: 9, hard: 5 });
});

test('a file that is not text is corrupt, and its backup has the same bytes', async () => {
  const settingsFolder = mkdtempSync(join(tmpdir(), 'cacao2d-'));
  onTestFinished(() => rmSync(settingsFolder, { recursive: true }));
  const bytes = Buffer.from([0x7b, 0x94, 0xfc, 0x00, 0xff]);
  writeFileSync(join(settingsFolder, 'game.settings.json'), bytes);
  const settings = openSettings(await startHeadless({ settingsFolder }), { name: 'game', defaults, onProblem() {} });
  expect(settings.problem).toEqual({ kind: 'corrupt', message: 'game.settings: it is not text in UTF-8 or UTF-16' });
  expect(settings.replaceStored()).toBe(true);
  expect(readFileSync(join(settingsFolder, 'game.settings-backup-1.json'))).toEqual(bytes);
});

test('an update starts from the stored value, so a stale game never lowers a best score', async () => {
  const { open } = onDisk();
  const [stale, other] = [await open(), await open()];
  const reach = (score) => (best) => ({ easy: Math.max(best.easy, score) });
  other.update('best', reach(90));
  expect([stale.get('best'), stale.update('best', reach(40)), stale.get('best')]).toEqual([
    { easy: 0 },
    true,
    { easy: 90 },
  ]);
  expect(() => stale.update('volume', () => 'loud')).toThrow('volume must be a number');
  expect(() => stale.update('volume', thrower('planted'))).toThrow('planted');
  expect([stale.set('player', 'x'), (await open()).get('volume')]).toEqual([true, 0.5]);
});

test('updates that could not be saved start again from what is stored when saving works', async () => {
  const { file, open } = onDisk();
  mkdirSync(file);
  const settings = await open();
  const louder = () => settings.update('volume', (volume) => volume + 1);
  expect([louder(), louder(), settings.get('volume')]).toEqual([false, false, 2.5]);
  rmSync(file, { recursive: true });
  writeFileSync(file, VERSION_1);
  expect([louder(), (await open()).get('volume')]).toEqual([true, 3.25]);
});

test('a write that lands between a read and a save is kept', async () => {
  const { open } = onDisk();
  const [first, second] = [await open(), await open()];
  const intruders = [() => second.update('volume', (volume) => volume + 10)];
  first.update('volume', (volume) => {
    intruders.pop()?.();
    return volume + 1;
  });
  expect((await open()).get('volume')).toBe(11.5);
});

test('changed tells of each key that has changed, and whether that was here', async () => {
  const { folder, open } = onDisk(VERSION_1);
  const director = await startHeadless({ settingsFolder: folder });
  const settings = openSettings(director, { name: 'game', defaults });
  const heard = [];
  settings.changed.on(({ key, isLocal }) => heard.push([key, isLocal, settings.get(key)]));
  settings.set('volume', 0.25);
  settings.reset('volume');
  settings.set('volume', 0.5);
  (await open()).set('best', { easy: 3 });
  send(director, { type: 'storeChanged', name: 'game.settings' }, { type: 'storeChanged', name: 'game.settings' });
  expect(heard).toEqual([
    ['volume', true, 0.5],
    ['best', false, { easy: 3 }],
  ]);
});

test('saving clears the temporary file and the lock that a crash left, and nothing else', async () => {
  const { file, folder, open } = onDisk(VERSION_1);
  for (const ending of ['.123.tmp', '.lock', '.mine.tmp']) writeFileSync(file + ending, '');
  utimesSync(`${file}.lock`, 0, 0);
  expect((await open()).set('volume', 1)).toBe(true);
  expect(readdirSync(folder).sort()).toEqual(['game.settings.json', 'game.settings.json.mine.tmp']);
});

test('an update that throws for another writer’s value is not saved, then or later', async () => {
  const { open } = onDisk();
  const [buyer, other] = [await open(), await open()];
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  buyer.set('volume', 100);
  const intruders = [() => other.set('volume', 0)];
  const spend = (volume) => {
    intruders.pop()?.();
    return volume < 10 ? thrower('too little')() : volume - 10;
  };
  expect([buyer.update('volume', spend), buyer.set('player', 'a'), buyer.set('player', 'b')]).toEqual([
    false,
    true,
    true,
  ]);
  expect([(await open()).get('volume'), warn.mock.calls]).toEqual([0, [[expect.stringContaining('too little')]]]);
});

test('a writer that stalled until it lost the lock starts again', async () => {
  const { file, open } = onDisk();
  const [slow, other] = [await open(), await open()];
  const addTen = () => other.update('volume', (volume) => volume + 10);
  const intruders = [addTen, () => [utimesSync(`${file}.lock`, 0, 0), addTen()]];
  slow.update('volume', (volume) => {
    intruders.shift()?.();
    return volume + 1;
  });
  expect((await open()).get('volume')).toBe(21.5);
});
