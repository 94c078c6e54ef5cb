import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  awaitOutside,
  Director,
  DrawNode,
  decodeSound,
  fromOutside,
  Label,
  loadBytes,
  loadTexture,
  moveBy,
  Node2D,
  openSettings,
  releaseAsset,
  Scene,
  Sprite,
} from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { openReplay, parseRecording, record, replay, stateHash } from 'cacao2d/replay';
import { expect, onTestFinished, test } from 'vitest';
import { blankTexture, runningScene, steps, touch } from '../../tests/support/game.js';
import { recordRun, replayRun, rewritten } from '../../tests/support/replay.js';
import { wav } from '../../tests/support/wav.js';

const EXACT = { divergedAt: null, reason: null, suspects: [] };

function sceneFor(director) {
  const scene = new Scene();
  director.runScene(scene);
  return scene;
}

/** A dot that wanders by `random`, and jumps to touches. */
const wanderer =
  (random = (director) => director.random()) =>
  (director) => {
    const scene = sceneFor(director);
    scene.addChild(new Node2D({ name: 'still', x: 5 }));
    const dot = scene.addChild(new Node2D({ name: 'field' })).addChild(new Node2D());
    dot.on('update', (dt) => {
      dot.x += random(director) * dt;
    });
    dot.onTouch({ began: ({ x, y }) => dot.setPosition(x, y) });
  };

async function wander(director) {
  await director.advance(0.5);
  touch(director, 'began', [100.3, 50]);
  await director.advance(3, { dt: 0.023 });
}

test('a replay takes the recorded seed and viewport, and ends in the same state', async () => {
  const start = { seed: -(2 ** 40), frameSize: { width: 333, height: 700 }, policy: 'fixedWidth' };
  const { director, bytes } = await recordRun(wanderer(), wander, { ...start, designSize: { width: 90, height: 60 } });
  const again = await replayRun(bytes, wanderer());
  expect(again).toMatchObject({ ...EXACT, frames: 162, hashesChecked: 162 });
  expect(stateHash(again.director)).toBe(stateHash(director));
  expect({ ...again.director.viewport }).toEqual({ ...director.viewport });
  expect([again.director.seed, again.director.time]).toEqual([start.seed, director.time]);
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(parseRecording(bytes)).toMatchObject({ engineVersion: version, frames: 162, duration: director.time });
});

test('Math.random is caught on its first frame, with the node', async () => {
  const game = wanderer(({ frameCount }) => (frameCount < 20 ? 1 : Math.random()));
  const { divergedAt, suspects, frames } = await replayRun((await recordRun(game, wander)).bytes, game);
  // One hash in 65,536 agrees by chance, and one mark in 256.
  expect(divergedAt).toBeOneOf([20, 21]);
  expect([suspects.map(({ path }) => path), frames]).toEqual([['Scene > field > Node2D[0]'], 162]);
});

test('an altered event is caught on its frame', async () => {
  const { bytes } = await recordRun(wanderer(), wander);
  const nudge = (entry) =>
    entry.kind === 'event' ? { ...entry, event: { ...entry.event, touches: [{ id: 0, x: 100.3, y: 50.001 }] } } : entry;
  const [same, altered] = [(entry) => entry, nudge].map((change) => rewritten(bytes, (all) => all.map(change)));
  expect(await replayRun(same, wanderer())).toMatchObject(EXACT);
  expect((await replayRun(altered, wanderer())).divergedAt).toBe(31);
});

test('the hash sees each thing that it says it does', () => {
  const { director, scene } = runningScene();
  const sprite = scene.addChild(new Sprite({ texture: blankTexture() }));
  const label = scene.addChild(new Label({ text: '10', width: 50, height: 20 }));
  const numbers = 'x y rotation scaleX scaleY skewX skewY anchorX anchorY width height zIndex globalZ opacity'.split(
    ' ',
  );
  const changes = [
    ...numbers.map((name) => () => Object.assign(sprite, { [name]: 0.25 })),
    () => Object.assign(sprite, { x: 0.25 + 2 ** -54 }),
    ...[{ color: 1 }, { visible: false }, { flipX: true }].map((values) => () => Object.assign(sprite, values)),
    () => Object.assign(label, { text: '01' }),
    () => Object.assign(director, { timeScale: 2 }),
    () => sprite.pause(),
    () => director.pause(),
    () => director.random(),
    () => label.reparent(sprite),
  ];
  const first = stateHash(director);
  expect(stateHash(director)).toBe(first);
  const hashes = changes.map((change) => [change(), stateHash(director)][1]);
  expect(new Set([first, ...hashes]).size).toBe(changes.length + 1);
});

test('the hash is the one that version 1 recordings hold', () => {
  const director = new Director({ seed: 1 });
  const scene = sceneFor(director);
  const place = { x: 1.5, y: 2, rotation: 3, scaleX: 4, scaleY: 5, skewX: 6, skewY: 7, zIndex: 8, globalZ: 9 };
  const look = { anchorX: 0.1, anchorY: 0.2, opacity: 0.3, color: 0x123456, visible: false, flipY: true };
  const sprite = scene.addChild(new Sprite({ texture: blankTexture(), width: 10, height: 11, ...place, ...look }));
  sprite.addChild(new Label({ text: 'né', width: 50, height: 20 }));
  scene.addChild(new DrawNode()).drawRect({ x: 1, y: 2, width: 3, height: 4 });
  director.step(0);
  director.timeScale = 0.5;
  sprite.pause();
  expect(stateHash(director)).toMatchInlineSnapshot(`3850392819`);
});

test('a large scene is hashed less often, and at its end', async () => {
  const crowd = (speed) => (director) => {
    const scene = sceneFor(director);
    const nodes = Array.from({ length: 1248 }, (_, index) => scene.addChild(new Node2D({ name: `n${index}` })));
    scene.after(1.5, () => nodes[1021].setPosition(speed, 0));
  };
  const { bytes } = await recordRun(crowd(1), (director) => director.advance(2));
  expect(await replayRun(bytes, crowd(1))).toMatchObject({ ...EXACT, hashesChecked: 5 });
  const { divergedAt, reason, suspects } = await replayRun(bytes, crowd(2));
  expect([divergedAt, reason]).toEqual([118, expect.stringContaining('agree at frame 79')]);
  expect([suspects.length, suspects.some(({ node }) => node.name === 'n1021')]).toEqual([3, true]);
  const dense = await recordRun(crowd(1), (director) => director.advance(2), { hashEvery: 1 });
  expect((await replayRun(dense.bytes, crowd(2))).divergedAt).toBe(91);
});

test.each([
  [1, 60],
  [63, 60],
  [64, 31],
  [96, 21],
])('a scene of %i nodes is hashed %i times in 60 frames', async (nodes, hashesChecked) => {
  const game = (director) => {
    const scene = sceneFor(director);
    for (let count = 1; count < nodes; count++) scene.addChild(new Node2D());
  };
  const { bytes } = await recordRun(game, (director) => director.advance(1));
  expect(await replayRun(bytes, game)).toMatchObject({ ...EXACT, hashesChecked });
});

/** Makes the host's files take that many milliseconds, in two parts. */
function slowDown(director, delays) {
  const host = director.$host;
  const read = (url, onProgress) => ({
    bytes: sleep(delays[url] / 2)
      .then(() => onProgress(10, null))
      .then(() => sleep(delays[url] / 2))
      .then(() => host.read(url).bytes),
    cancel: () => {},
  });
  director.$host = { ...host, read };
}

test('loads, failures, progress, actions and outside work all continue on the recorded frames', async () => {
  const game = (log, outside) => async (director) => {
    const scene = sceneFor(director);
    const note = (what) => log.push(`${director.frameCount} ${what}`);
    const onProgress = ({ loaded }) => note(loaded);
    const abandoned = loadBytes(director, 'glow.png').catch(({ name }) => note(name));
    releaseAsset(director, 'glow.png');
    await Promise.all([
      abandoned,
      loadTexture(director, 'ball.png', { onProgress }).then(({ width }) => note(width)),
      loadBytes(director, 'none.png').catch(({ message }) => note(message)),
      loadTexture(director, 'data:,not a picture').catch((error) => note(`${error.name} ${error.file}`)),
      decodeSound(director, wav(0.5)).then(({ duration }) => note(duration)),
      awaitOutside(director, sleep(outside, new Map([[1, 2]]))).then((map) => note(map.size)),
      fromOutside(director, 'later', () => sleep(20, { at: Math.random() })).then(({ at }) => note(at)),
    ]);
    await scene.runAction(moveBy(0.1, { x: 1, y: 0 })).finished;
    note(fromOutside(director, 'now', Math.random));
  };
  const [recorded, replayed] = [[], []];
  const director = await startHeadless({ assetRoot: 'examples/public' });
  slowDown(director, { 'ball.png': 60, 'none.png': 30, 'glow.png': 10, 'data:,not a picture': 0 });
  const recorder = record(director);
  let isOver = false;
  game(recorded, 45)(director).then(() => (isOver = true));
  while (!isOver) await sleep(3).then(() => director.step(1 / 60));
  expect(await replayRun(recorder.save(), game(replayed, 0))).toMatchObject(EXACT);
  expect([replayed.length, new Set(replayed.map((line) => Number.parseInt(line, 10))).size > 3]).toEqual([10, true]);
  expect(replayed).toEqual(recorded);
});

test('frames that were stepped with no await between them are replayed so', async () => {
  const game = async (director) => {
    const node = sceneFor(director).addChild(new Node2D());
    for (;;) await node.runAction(moveBy(0.05, { x: 1, y: 0 })).finished;
  };
  const play = async (director) => {
    for (let round = 0; round < 5; round++) {
      steps(director, 9);
      await director.advance(0.2);
    }
  };
  expect(await replayRun((await recordRun(game, play)).bytes, game)).toMatchObject({ ...EXACT, frames: 105 });
});

test('an event that the game pushes itself is heard once', async () => {
  const game = (director) => {
    const scene = sceneFor(director);
    scene.every(0.1, () => director.input.push({ type: 'menu' }));
    scene.on('menu', () => scene.x++);
  };
  const { bytes } = await recordRun(game, (director) => director.advance(1));
  const { director, divergedAt } = await replayRun(bytes, game);
  expect([divergedAt, director.scene.x]).toEqual([null, 9]);
});

test('a replay reads the recorded settings, and never touches the saved ones', async () => {
  const game = (director) => {
    const settings = openSettings(director, { name: 'game', defaults: { runs: 0 } });
    const scene = sceneFor(director);
    scene.every(0.1, () => {
      settings.set('runs', settings.get('runs') + 1);
      scene.x = settings.get('runs');
    });
  };
  const settingsFolder = mkdtempSync(join(tmpdir(), 'settings-'));
  onTestFinished(() => rmSync(settingsFolder, { recursive: true }));
  const run = () => recordRun(game, (director) => director.advance(0.35), { settingsFolder });
  const { bytes } = await run().then(run);
  await run();
  const stored = () => readdirSync(settingsFolder).map((name) => readFileSync(join(settingsFolder, name), 'utf8'));
  const before = stored();
  const { director, divergedAt } = await replayRun(bytes, game, { settingsFolder });
  expect([divergedAt, director.scene.x]).toEqual([null, 6]);
  await director.advance(0.2);
  expect([director.scene.x, stored()]).toEqual([8, before]);
});

test('what the game throws rejects the replay, unless onError hears it', async () => {
  const game = (director) => {
    sceneFor(director).after(0, () => {
      throw new Error('the bug');
    });
  };
  const play = async (director) => {
    await expect(director.advance(1)).rejects.toThrow('the bug');
    await director.advance(1);
  };
  const { bytes } = await recordRun(game, play);
  await expect(replayRun(bytes, game)).rejects.toThrow('the bug');
  await expect(replayRun(bytes, () => Promise.reject(new Error('at the start')))).rejects.toThrow('at the start');
  const heard = [];
  const onError = ({ message }, frame) => heard.push([message, frame]);
  expect(await replayRun(bytes, game, { onError })).toMatchObject({ ...EXACT, frames: 62 });
  expect(heard).toEqual([['the bug', 2]]);
});

test('a game that has changed is told apart, and still gets its files', async () => {
  const loading =
    (...urls) =>
    async (director) => {
      for (const url of urls) await loadBytes(director, url);
      sceneFor(director);
    };
  const { bytes } = await recordRun(loading('ball.png'), (director, started) =>
    started.then(() => director.advance(1)),
  );
  expect(await replayRun(bytes, loading('/ball.png?v=2'))).toMatchObject(EXACT);
  const more = await replayRun(bytes, loading('ball.png', 'glow.png'));
  expect([more.reason, more.director.scene !== null]).toEqual([expect.stringContaining('the file glow.png'), true]);
  expect((await replayRun(bytes, loading())).reason).toMatch('the recorded game asked for the file ball.png');
  await expect(replayRun(bytes, loading('ball.png'), { assetRoot: 'docs' })).rejects.toThrow(
    /got the file ball.png, but the replay cannot: there is no such file/,
  );
});

test('a player goes a piece at a time, draws only where it stops, and then hands the director back', async () => {
  const { bytes } = await recordRun(wanderer(), wander);
  const director = new Director();
  const drawn = [];
  director.$host = { ...director.$host, draw: () => drawn.push(director.frameCount) };
  const player = openReplay(bytes, director, wanderer());
  await player.runTo(10);
  director.input.push({ type: 'touch', phase: 'began', touches: [{ id: 3, x: 1, y: 1 }] });
  await player.runToTime(0.495);
  expect(() => director.step(1)).toThrow('while it replays');
  await expect(player.runTo(3)).rejects.toThrow('frames must be a number from 30 on');
  expect([player.frames, player.done]).toEqual([30, false]);
  await player.runTo(1000);
  director.step(1);
  expect([drawn, player.done, player.result.divergedAt]).toEqual([[10, 30, 162, 163], true, null]);
});

test('saving changes nothing, even inside a frame, and stopping keeps what there is', async () => {
  const saved = [];
  const director = new Director();
  const recorder = record(director);
  wanderer()(director);
  director.input.on('menu', () => saved.push(recorder.save()));
  await director.advance(0.1);
  director.input.push({ type: 'menu' });
  await director.advance(0.1);
  saved.push(recorder.save());
  recorder.stop();
  await director.advance(0.1);
  saved.push(recorder.save());
  const results = [];
  for (const bytes of saved) results.push(await replay(bytes, new Director(), wanderer()));
  expect(results).toMatchObject([7, 12, 12].map((frames) => ({ ...EXACT, frames })));
});

test('recording stops before a frame that would pass its limit', async () => {
  const director = new Director();
  const recorder = record(director);
  const drop = (megabytes) => {
    director.input.push({ type: 'files', files: [{ name: 'a', bytes: new Uint8Array(megabytes * 2 ** 20) }] });
    director.step(1);
    return [recorder.frames, recorder.stopped];
  };
  expect([drop(1), drop(100), parseRecording(recorder.save()).frames]).toEqual([[1, false], [1, true], 1]);
});

test('wrong calls are named', async () => {
  const { bytes, director: recording } = await recordRun(wanderer(), wander);
  expect(() => record(runningScene().director)).toThrow('has run no frame and no scene');
  expect(() => record(recording)).toThrow('recording or replaying already');
  expect(() => record(new Director(), { hashEvery: 0 })).toThrow('hashEvery must be');
  expect(() => record(Promise.resolve())).toThrow('is an await missing?');
  expect(() => fromOutside(new Director(), 'date', () => new Date())).toThrow('The answer from outside must be');
  expect(() => awaitOutside(recording, () => {})).toThrow('work must be a promise');
  await expect(replay(bytes, new Director(), {})).rejects.toThrow('game must be a function');
  await expect(replay('run.c2dr', new Director(), wanderer())).rejects.toThrow('bytes must be a Uint8Array');
});
