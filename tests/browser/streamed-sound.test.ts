import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startHeadless } from 'cacao2d/node';
import { replay } from 'cacao2d/replay';
import { expect, onTestFinished, test } from 'vitest';
import { LOCKED_AUDIO, openTapped } from '../support/audio-tap.js';
import { useBrowser } from '../support/browser.js';
import { wav } from '../support/wav.js';

const open = useBrowser(LOCKED_AUDIO);

/** The level tells the position: it is 0.2 for the first minute, 0.4 for the second and 0.6 for the third. */
const STAIRS = wav(180, (second) => 0.2 * Math.floor(1 + second / 60));

async function setUp(startUp = undefined) {
  const openWithFile = async (options) => {
    const page = await open(options);
    await page.route('**/long.wav', (route) => route.fulfill({ body: Buffer.from(STAIRS) }));
    return page;
  };
  const game = await openTapped(openWithFile, startUp);
  await game.call(() => {
    // Nothing may decode the file whole.
    context.decodeAudioData = null;
    window.elements = new Set();
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      elements.add(this);
      return window.refuses?.(this) ? Promise.reject(new DOMException('', 'NotAllowedError')) : play.call(this);
    };
    window.playingCount = () => [...elements].filter(({ paused }) => !paused).length;
    window.load = async () => {
      window.long = await loadStreamedSound(director, 'long.wav');
    };
  });
  return game;
}

test('streamed music waits for the unlock, and obeys volumes, fades, pan, pauses, seeks and a hidden page', async () => {
  const { page, run, unlock, expectLevel } = await setUp();
  await run('load().then(() => { window.music = audio.playMusic(long, { position: 60 }); })');
  await expect.poll(() => run('music.position')).toBeGreaterThan(60.3);
  expect(await run('[long.duration, long.streamed, playingCount()]')).toEqual([180, true, 0]);
  await unlock();
  await expectLevel(0.4);
  for (const [change, level] of [
    ['audio.group("music").volume = 0.5', 0.2],
    ['music.fadeTo(0.2, 2)', 0.4],
    ['music.position = 120', 0.6],
    ['music.pan = 1', 0],
    ['music.pan = 0', 0.6],
    ['director.pause()', 0],
    ['director.resume()', 0.6],
    ['music.position = 179.7', 0.2],
    ['music.pause()', 0],
    ['music.position = 56, music.rate = 2, music.resume()', 0.4],
    // The element is put back where the game's clock says.
    ['music.position = 0, music.rate = 1', 0.2],
    ['[...elements].find(({ paused }) => !paused).currentTime = 130', 0.6],
    ['0', 0.2],
  ]) {
    await run(`void (${change})`);
    await expectLevel(level);
  }
  const setHidden = (value) =>
    run(`Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
  await setHidden(true);
  await page.mouse.click(9, 9);
  await expect.poll(() => run('[playingCount(), context.state]')).toEqual([0, 'suspended']);
  await run('blocks.length = 0');
  await setHidden(false);
  await expectLevel(0.2);
  await run('music.stop({ fadeOut: 0.1 })');
  await expectLevel(0);
  await expect.poll(() => run('[...elements].some(({ src }) => src)')).toBe(false);
});

test('a streamed sound loops over a part, ends, and has a limit', async () => {
  const { run, unlock, expectLevel } = await setUp();
  await run('load()');
  await unlock();
  for (const loop of ['{ start: 119.7, end: 120.3 }', '{ start: 119.7 }']) {
    await run(`audio.stopAll(); void long.play({ loop: ${loop}, position: ${loop.includes('end') ? 120 : 179.5} })`);
    await expectLevel(0.6);
    await run('blocks.length = 0');
    await expect
      .poll(() => run('blocks.some(([, left]) => left.every((sample) => Math.abs(sample - 0.4) < 0.001))'))
      .toBe(true);
  }
  expect(await run('audio.stopAll(); long.play({ position: 179.7 }).finished')).toBe(true);
  await expect.poll(() => run('[...elements].some(({ src }) => src)')).toBe(false);
  await run('window.all = Array.from({ length: 12 }, () => long.play({ volume: 0.5 }))');
  await expectLevel(0.8);
  await run('for (const playback of all.slice(0, 10)) playback.stop()');
  await expectLevel(0.2);
  await run('director.end()');
  await expect.poll(() => run('playingCount()')).toBe(0);
});

// A stand-in for Safari, which plays only an element on which `load` or `play` was once called inside a gesture.
test('a stream that the browser refuses starts at the next gesture, and later ones need none', async () => {
  const { page, run, call, unlock, expectLevel } = await setUp();
  await unlock();
  await call(async () => {
    const allowed = new Set();
    const { load: realLoad } = HTMLMediaElement.prototype;
    window.refuses = (element) => !(window.event?.type === 'pointerup' ? allowed.add(element) : allowed).has(element);
    HTMLMediaElement.prototype.load = function () {
      refuses(this);
      realLoad.call(this);
    };
    await load();
    audio.playMusic(long);
    await render(0.2);
  });
  expect(await run('level()')).toBe(0);
  await page.mouse.click(9, 9, { delay: 50 });
  await expectLevel(0.2);
  await run('void long.play({ position: 60 })');
  await expectLevel(0.6);
});

test('a file that cannot be streamed says so', async () => {
  const { run } = await setUp();
  expect(await run('loadStreamedSound(director, "ball.png").catch(String)')).toContain(
    'FormatError: ball.png: this cannot be decoded',
  );
});

test('a game with streams, stems and voice limits sees the same in its replay in Node', async () => {
  const game = async (director, cacao, log) => {
    const scene = new cacao.Scene();
    director.runScene(scene);
    const long = await cacao.loadStreamedSound(director, 'long.wav');
    const samples = { channels: [new Float32Array(4000)], sampleRate: 8000 };
    const shot = cacao.soundFromSamples(director, samples);
    shot.maxVoices = 3;
    const music = cacao.audioOf(director).playMusic(long, { position: 179.9 });
    const beat = cacao.soundFromSamples(director, samples).play({ loop: true });
    scene.on('update', () => {
      const frame = director.frameCount;
      shot.play({ syncWith: beat }).finished.then((completed) => log.push([frame, completed]));
      log.push([music.position, beat.position]);
    });
  };
  const { run, unlock, expectLevel } = await setUp(`window.replays = await importReplay();
    window.director = await startGame();
    window.recorder = replays.record(director);
    await (${game})(director, window, window.log = [])`);
  await unlock();
  await expectLevel(0.2);
  await expect.poll(() => run('log.length')).toBeGreaterThan(40);
  const [bytes, seen] = await run('[[...recorder.save()], [...log]]');

  const assetRoot = mkdtempSync(join(tmpdir(), 'cacao2d-'));
  onTestFinished(() => rmSync(assetRoot, { recursive: true }));
  writeFileSync(join(assetRoot, 'long.wav'), STAIRS);
  const [log, cacao] = [[], await import('cacao2d')];
  const director = await startHeadless({ assetRoot });
  const { divergedAt } = await replay(Uint8Array.from(bytes), director, (each) => game(each, cacao, log));
  expect([divergedAt, log]).toEqual([null, seen]);
});
