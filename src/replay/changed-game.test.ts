// What a replay does about the outside world, above all when the game is no longer the recorded one.
import {
  awaitOutside,
  decodeSound,
  delay,
  fromOutside,
  Label,
  loadJson,
  loadTexture,
  Node2D,
  openSettings,
  Scene,
} from 'cacao2d';
import { frameStats } from 'cacao2d/browser';
import { startHeadless } from 'cacao2d/node';
import { parseRecording, record } from 'cacao2d/replay';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, writeFiles } from '../../tests/support/projects.js';
import { recordRun, replayRun, rewritten } from '../../tests/support/replay.js';
import { wav } from '../../tests/support/wav.js';
import { packChunk, packContainer, unpackContainer } from '../formats/recording/container.js';

const EXACT = { divergedAt: null, reason: null };
const forASecond = (director) => director.advance(1);

function sceneFor(director) {
  director.runScene(new Scene());
  return director.scene;
}

test('a question that has moved gets its own recorded answer, and the world is not asked', async () => {
  const ask = vi.fn(async () => 'saved');
  const heard = [];
  const gameWith = (seconds, names) => (director) =>
    sceneFor(director).after(seconds, async () => {
      for (const name of names) heard.push(await fromOutside(director, name, name === 'post' ? ask : () => 5));
    });
  const { bytes } = await recordRun(gameWith(0.5, ['day', 'post']), forASecond);
  const { reason } = await replayRun(bytes, gameWith(0.4, ['post', 'day']));
  expect([heard, ask.mock.calls.length]).toEqual([[5, 'saved', 'saved', 5], 1]);
  expect(reason).toBe('the game asked for "post" from outside, and the recorded one did not');
  const asksMore = (director) => fromOutside(director, 'language', ask);
  await expect(replayRun(bytes, asksMore)).rejects.toThrow('The recording has no answer for "language"');
  expect(ask).toHaveBeenCalledOnce();
});

test('nor is it asked for what came just after the recording was saved', async () => {
  const ask = vi.fn();
  let [recorder, bytes] = [null, null];
  const game = (director) =>
    sceneFor(director).after(0.5, () => {
      bytes ??= recorder.save();
      fromOutside(director, 'report', ask);
    });
  const director = await startHeadless();
  recorder = record(director);
  game(director);
  await forASecond(director);
  expect(await replayRun(bytes, game)).toMatchObject(EXACT);
  expect(ask).toHaveBeenCalledOnce();
});

test('an error keeps its plain fields, and an answer is the same to the bit', async () => {
  const game = async (director) => {
    const label = sceneFor(director).addChild(new Label({ rotation: fromOutside(director, 'angle', () => -0) }));
    const refuse = () => Promise.reject(Object.assign(new Error('No'), { status: 401, request: new Map() }));
    label.text = await fromOutside(director, 'scores', refuse).catch(({ status, message }) => `${status} ${message}`);
  };
  const { director, ...result } = await replayRun((await recordRun(game, forASecond)).bytes, game);
  expect([result.divergedAt, director.scene.children[0].text]).toEqual([null, '401 No']);
});

test('settings that are opened at another moment are still the recorded ones', async () => {
  const open = (director) => openSettings(director, { name: 'game', defaults: { level: 1 } });
  const settingsFolder = scratchFolder();
  open(await startHeadless({ settingsFolder })).set('level', 9);
  const late = (director) => loadTexture(director, 'ball.png').then(() => open(director));
  const { bytes } = await recordRun(late, (_, started) => started, { settingsFolder });
  const levels = [];
  await replayRun(bytes, (director) => levels.push(open(director).get('level')));
  expect(levels).toEqual([9]);
});

test('a page that a development server gave for a missing file needs no file in the replay', async () => {
  const assetRoot = scratchFolder();
  writeFiles(assetRoot, { 'extra.json': '<!DOCTYPE html><title>My game</title>' });
  const game = async (director) => {
    const label = sceneFor(director).addChild(new Label());
    label.text = await loadJson(director, 'extra.json').catch(({ message }) => message);
  };
  const { bytes } = await recordRun(game, (director, started) => started.then(() => director.step(0)), { assetRoot });
  const { director, divergedAt } = await replayRun(bytes, game);
  expect([divergedAt, director.scene.children[0].text]).toEqual([null, expect.stringContaining('is an HTML page')]);
});

test("the page's own frame meter is not expected of the game", async () => {
  const { bytes } = await recordRun(sceneFor, async (director) => {
    for (let second = 0; second < 2; second++) await forASecond(director).then(() => frameStats(director));
  });
  expect(await replayRun(bytes, sceneFor)).toMatchObject({ ...EXACT, hashesChecked: 120 });
});

test('work that now needs later frames is a divergence, and no hang', async () => {
  const finished = [];
  const gameWith = (seconds) => async (director) => {
    await awaitOutside(director, sceneFor(director).runAction(delay(seconds)).finished);
    finished.push(seconds);
  };
  const { bytes } = await recordRun(gameWith(0.2), forASecond);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const hurry = setInterval(() => vi.runAllTimers(), 5);
  onTestFinished(() => {
    clearInterval(hurry);
    vi.useRealTimers();
  });
  const { frames, reason } = await replayRun(bytes, gameWith(0.6));
  expect([frames, reason, finished]).toEqual([60, expect.stringContaining('still under way'), [0.2, 0.6]]);
});

test('a sound that was still being decoded at the end arrives afterwards', async () => {
  let decoding;
  const game = (director) => {
    decoding = decodeSound(director, wav(0.5));
  };
  const { bytes } = await recordRun(game, (director) => director.step(0));
  await replayRun(bytes, game);
  expect((await decoding).duration).toBe(0.5);
});

test('a small scene after a large one is hashed in every frame', async () => {
  const gameWith = (x) => (director) => {
    const [large, small] = [sceneFor(director), new Scene()];
    for (let count = 0; count < 10_000; count++) large.addChild(new Node2D());
    large.after(0.1, () => director.replaceScene(small));
    small.after(0.5, () => small.setPosition(x, 0));
  };
  expect((await replayRun((await recordRun(gameWith(1), forASecond)).bytes, gameWith(2))).divergedAt).toBe(38);
});

test('an event that this release does not know names the release that recorded it', async () => {
  const { bytes } = await recordRun(sceneFor, forASecond);
  const withEvent = rewritten(bytes, (entries) => entries.toSpliced(1, 0, { kind: 'event', event: { type: 'scent' } }));
  const newer = packContainer('9.0.0', [packChunk(unpackContainer(withEvent, 'bug'))]);
  expect(() => parseRecording(newer)).toThrow('or needs Cacao2D 9.0.0');
});
