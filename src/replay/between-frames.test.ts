import { setTimeout as sleep } from 'node:timers/promises';
import {
  Director,
  Label,
  loadAssets,
  loadBytes,
  loadTexture,
  Node2D,
  openSettings,
  releaseAsset,
  Scene,
} from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { openReplay, parseRecording, record, replay } from 'cacao2d/replay';
import { expect, test, vi } from 'vitest';
import { send, steps } from '../../tests/support/game.js';
import { entriesOf, recordRun, replayRun } from '../../tests/support/replay.js';
import { unpackContainer } from '../formats/recording/container.js';
import { editNode } from './node-edits.js';

const EXACT = { divergedAt: null, reason: null };

/** Returns a function that appends to a label, so that the state hash covers what was said and when. */
function logOn(director) {
  const scene = new Scene();
  const label = scene.addChild(new Label({ name: 'log' }));
  director.runScene(scene);
  return (text) => {
    label.text += `${text}@${director.frameCount} `;
  };
}
const logOf = (director) => director.scene.findChild('log').text;

function runner(director) {
  logOn(director);
  const dot = director.scene.addChild(new Node2D({ name: 'dot' }));
  dot.on('update', (dt) => {
    dot.x += dt;
  });
}

test('pausing, resuming and a time scale from outside a frame replay, the last one too', async () => {
  const { bytes, director: live } = await recordRun(runner, async (director) => {
    director.pause();
    steps(director, 3);
    director.resume();
    director.timeScale = 3;
    await director.advance(0.1);
    director.pause();
    await sleep();
  });
  const { director, ...result } = await replayRun(bytes, runner);
  expect(result).toMatchObject(EXACT);
  expect([director.paused, director.scene.findChild('dot').x]).toEqual([true, live.scene.findChild('dot').x]);
});

test('the page’s resume replays after a pause that the game made from a promise', async () => {
  const game = async (director) => {
    runner(director);
    await loadBytes(director, 'ball.png');
    director.pause();
  };
  const { bytes } = await recordRun(game, async (director, started) => {
    await started;
    director.resume();
    await director.advance(0.1);
  });
  const { director, ...result } = await replayRun(bytes, game);
  expect([result, director.scene.findChild('dot').x]).toMatchObject([EXACT, expect.closeTo(0.1)]);
});

test('the inspector’s edits replay, and so does one that the node refused', async () => {
  const { bytes } = await recordRun(runner, async (director) => {
    await director.advance(0.05);
    const [log, dot] = director.scene.children;
    editNode(log, 'text', 'edited');
    expect(() => editNode(dot, 'width', -1)).toThrow('width must be');
    await director.advance(0.05);
    editNode(log, 'outline', { width: 2, color: 1 });
    editNode(dot, 'y', 7);
    await sleep();
  });
  const { director, ...result } = await replayRun(bytes, runner);
  const [log, dot] = director.scene.children;
  expect([result, log.text, log.outline.width, dot.y]).toMatchObject([EXACT, 'edited', 2, 7]);
});

/** Files whose names begin with "hung" never arrive. */
async function withHungFiles() {
  const director = await startHeadless({ assetRoot: 'examples/public' });
  const host = director.$host;
  const read = (url, report) =>
    url.startsWith('hung') ? { bytes: new Promise(() => {}), cancel() {} } : host.read(url, report);
  director.$host = { ...host, read };
  return director;
}

test.each([
  ['never', () => {}],
  ['too early', (timer) => timer.abort(new DOMException('Too slow', 'TimeoutError'))],
])('a time-out replays on its recorded frame, when the real one comes %s', async (_, meddle) => {
  const gameWith = (timer) => async (director) => {
    const say = logOn(director);
    const { signal } = timer;
    await loadAssets(director, { a: 'hung-1.png', b: 'hung-2.png' }, { signal }).catch(({ name }) => say(name));
    await loadTexture(director, 'ball.png', { signal }).catch(({ name }) => say(`${name} at once`));
    say((await loadTexture(director, 'ball.png')).width);
  };
  const [live, timer] = [await withHungFiles(), new AbortController()];
  const recorder = record(live);
  void gameWith(timer)(live);
  await live.advance(0.1);
  timer.abort(new DOMException('Too slow', 'TimeoutError'));
  await live.advance(0.2);
  expect(logOf(live)).toMatch(/^TimeoutError@\d+ TimeoutError at once@\d+ \d+@/);

  const [director, otherTimer] = [await withHungFiles(), new AbortController()];
  const player = openReplay(recorder.save(), director, gameWith(otherTimer));
  await player.runTo(2);
  meddle(otherTimer);
  await player.runTo(Number.POSITIVE_INFINITY);
  expect([player.result, logOf(director)]).toMatchObject([EXACT, logOf(live)]);
});

test('the game’s own aborts replay, from a frame and from a promise, with its own reason', async () => {
  const game = async (director) => {
    const say = logOn(director);
    const attempt = () => {
      const controller = new AbortController();
      const reason = { isMine: true };
      loadBytes(director, 'hung', { signal: controller.signal }).catch((error) => say(error === reason));
      return () => controller.abort(reason);
    };
    director.scene.after(0.05, attempt());
    await new Promise((resolve) => director.scene.after(0.1, resolve));
    attempt()();
    say((await loadBytes(director, 'ball.png')).length > 0);
  };
  const live = await withHungFiles();
  const recorder = record(live);
  void game(live);
  await live.advance(0.3);
  const director = await withHungFiles();
  expect(await replay(recorder.save(), director, game)).toMatchObject(EXACT);
  expect([logOf(director), logOf(live).match(/true/g).length]).toEqual([logOf(live), 3]);
});

test('files that a bundler names otherwise, or gives one name, replay with their recorded names', async () => {
  const gameWith = (urlOf) => async (director) => {
    const say = logOn(director);
    const onProgress = ({ url }) => say(url);
    const [one, two] = [
      await loadBytes(director, urlOf('one'), { onProgress }),
      await loadBytes(director, urlOf('two')),
    ];
    say(one === two);
    say([releaseAsset(director, urlOf('two')), releaseAsset(director, urlOf('one'))]);
    await loadTexture(director, urlOf('missing')).catch(({ message }) => say(message));
  };
  const live = await startHeadless({ assetRoot: 'examples/public' });
  const host = live.$host;
  live.$host = { ...host, read: (url, report) => host.read(url.replace('https://example.com/', ''), report) };
  const recorder = record(live);
  void gameWith((name) => `https://example.com/${name === 'missing' ? name : 'ball'}.png`)(live);
  await live.advance(0.3);
  expect(logOf(live)).toMatch(/true@\d+ true,false@\d+ Could not load https:/);

  const inNode = (name) => new URL(`../../examples/public/ball.png?${name}`, import.meta.url).href;
  const { director, ...result } = await replayRun(recorder.save(), gameWith(inNode));
  expect([result, logOf(director)]).toMatchObject([EXACT, logOf(live)]);
});

test('autosaving keeps the stored text once, and replays', async () => {
  const game = (director) => {
    const say = logOn(director);
    const settings = openSettings(director, { name: 'game', defaults: { world: '', coins: 0 } });
    director.scene.every(0, () => settings.update('coins', (coins) => coins + 1) && say(settings.get('coins')));
  };
  const live = new Director();
  let stored = JSON.stringify({
    format: 'cacao2d-settings',
    version: 1,
    gameVersion: 1,
    values: { world: 'w'.repeat(5000), coins: 70 },
  });
  const setItem = (_, text) => {
    stored = text;
  };
  live.$host = { ...live.$host, store: () => ({ getItem: () => stored, setItem }) };
  const recorder = record(live);
  game(live);
  steps(live, 50);
  const bytes = recorder.save();
  expect(entriesOf(bytes).filter(({ outcome }) => typeof outcome?.value === 'string').length).toBe(1);
  const { director, ...result } = await replayRun(bytes, game);
  expect([result, logOf(director)]).toMatchObject([EXACT, expect.stringMatching(/^71@2 .* 119@50 $/)]);
});

test('each save keeps the chunks of the last, and every one of them replays', async () => {
  const director = new Director();
  const recorder = record(director);
  runner(director);
  const saves = Array.from({ length: 4 }, (_, round) => {
    for (let frame = 0; frame < (round < 3 ? 2000 : 1); frame++)
      send(director, { type: 'hover', x: frame / 7, y: round / 3 });
    return Buffer.from(recorder.save());
  });
  // All but the file's head and the small last chunk was compressed once, and is the same in the next save.
  for (const [index, bytes] of saves.slice(0, -1).entries())
    expect(saves[index + 1].includes(bytes.subarray(20, -600))).toBe(true);
  expect(saves.map((bytes) => parseRecording(bytes).frames)).toEqual([2000, 4000, 6000, 6001]);
  expect(unpackContainer(saves[3], '').formatVersion).toBe(2);
  expect(await replayRun(saves[3], runner)).toMatchObject(EXACT);
  for (const length of [18, 19, saves[2].length - 600, saves[3].length - 1]) {
    expect(() => parseRecording(saves[3].subarray(0, length))).toThrow('cut short');
  }
});

test('a recording that is full says so, once and in its file', async () => {
  const [director, onFull] = [new Director(), vi.fn()];
  const recorder = record(director, { onFull });
  steps(director, 2);
  expect(parseRecording(recorder.save()).full).toBe(false);
  send(director, { type: 'files', files: [{ name: 'large', bytes: new Uint8Array(101 * 2 ** 20) }] });
  await director.advance(0.1);
  expect([onFull.mock.calls.length, parseRecording(recorder.save())]).toMatchObject([1, { frames: 2, full: true }]);
});
