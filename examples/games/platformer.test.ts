import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { send, steps, touch } from '../../tests/support/game.js';
import { startExample } from '../../tests/support/start-example.js';
import { middleOf, press } from '../../tests/support/widgets.js';
import platformer from './platformer.js';

/** Where to jump while running right, in columns of the map. */
const JUMPS = [10.5, 19.5, 27.5, 37.5, 53.5, 61.5, 65.5, 79, 83.5, 89.5, 94];

async function start() {
  const director = await startExample(platformer);
  steps(director, 10);
  return { director, find: (name) => director.scene.findChild(name) };
}

function runRight({ director, find }, jumps, until) {
  const left = [...jumps];
  send(director, { type: 'keyDown', code: 'ArrowRight' });
  for (let frame = 0; frame < 60 * 30 && !until(); frame++) {
    if (find('hero').x > 16 * left[0]) {
      left.shift();
      director.input.push({ type: 'keyUp', code: 'Space' });
      director.input.push({ type: 'keyDown', code: 'Space' });
    }
    steps(director, 1);
    if (process.env.TRACE && frame % 8 === 0 && frame < 1300)
      process.stdout.write(
        `${(find('hero').x / 16).toFixed(1)},${(find('hero').y / 16).toFixed(1)} `,
      ); //TRACE
  }
  send(
    director,
    { type: 'keyUp', code: 'ArrowRight' },
    { type: 'keyUp', code: 'Space' },
  );
}

test('it is played from start to flag, and ends the same each time', async () => {
  const endings = [];
  for (const game of [await start(), await start()]) {
    const { director, find } = game;
    runRight(game, JUMPS, () => find('result'));
    expect(find('result')).toBeTruthy();
    endings.push([
      find('coins').text,
      find('score').text,
      find('time').text,
      find('hero').x,
    ]);

    press(director, 'Enter');
    await director.advance(1);
    expect([find('result'), find('coins').text, find('hero').x]).toEqual([
      null,
      '0/23',
      72,
    ]);
  }
  expect(endings[0].slice(0, 3)).toEqual([]);
  expect(endings[1]).toEqual(endings[0]);
});

test('water sends the hero back to the start, and spikes to the lantern', async () => {
  for (const [jumps, passed, column] of [
    [2, 20, 4],
    [4, 38, 35],
  ]) {
    const game = await start();
    const hero = game.find('hero');
    let farthest = 0;
    runRight(game, JUMPS.slice(0, jumps), () => {
      farthest = Math.max(farthest, hero.x);
      return hero.x < farthest - 32;
    });
    expect(farthest / 16).toBeGreaterThan(passed);
    expect(Math.floor(hero.x / 16)).toBe(column);
  }
});

test('footsteps raise dust, and standing does not', async () => {
  const game = await start();
  expect(game.find('dust')).toBeNull();
  runRight(game, [], () => game.find('hero').x > 120);
  expect(game.find('dust')).not.toBeNull();
});

test.each(['fingers', 'gamepad'])('it runs and jumps by %s', async (device) => {
  const { director, find } = await start();
  const { x, y } = find('hero');
  if (device === 'gamepad')
    send(director, { type: 'gamepad', index: 0, buttons: [1], axes: [1, 0] });
  else
    touch(
      director,
      'began',
      [...middleOf(find('right')), 0],
      [...middleOf(find('jump')), 1],
    );
  steps(director, 20);
  expect(find('hero').x - x).toBeGreaterThan(25);
  expect(find('hero').y - y).toBeGreaterThan(48);
});

test('its files are what the script draws', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'cacao2d-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  execFileSync(process.execPath, [resolve('scripts/draw-platformer.js')], {
    cwd,
  });
  // Versions of zlib pack the same pixels differently.
  const contents = (folder) =>
    readdirSync(folder).map((name) => {
      const bytes = readFileSync(join(folder, name));
      return name.endsWith('.png')
        ? PNG.sync.read(bytes).data.toString('base64')
        : bytes.toString().replace(/H4sI[^<]*|\r/g, '');
    });
  const folder = 'examples/public/platformer';
  expect(contents(join(cwd, folder))).toEqual(contents(folder));
});
