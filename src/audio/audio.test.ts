import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audioOf, Director, decodeSound, loadSound, soundFromSamples } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { expect, onTestFinished, test } from 'vitest';
import { steps } from '../../tests/support/game.js';
import { wav } from '../../tests/support/wav.js';

const close = (value) => expect.closeTo(value, 6);

function setUp(seconds = 2) {
  const director = new Director();
  const make = () => soundFromSamples(director, { channels: [new Float32Array(seconds * 8000)], sampleRate: 8000 });
  return {
    director,
    make,
    sound: make(),
    audio: audioOf(director),
    wait: (time) => steps(director, Math.round(time * 60)),
  };
}

test('in Node a file has its length, and plays for that long in silence', async () => {
  const assetRoot = mkdtempSync(join(tmpdir(), 'cacao2d-'));
  onTestFinished(() => rmSync(assetRoot, { recursive: true }));
  writeFileSync(join(assetRoot, 'hit.wav'), wav(0.5));
  const director = await startHeadless({ assetRoot });
  const sound = await loadSound(director, 'hit.wav');
  expect([sound.duration, await loadSound(director, 'hit.wav')]).toEqual([0.5, sound]);
  const playback = sound.play({ volume: 0.5 });
  steps(director, 29);
  expect([playback.done, audioOf(director).audible]).toEqual([false, false]);
  steps(director, 1);
  expect(await playback.finished).toBe(true);
  for (const bytes of [new Uint8Array(99).fill(7), wav(1).slice(0, 30)]) {
    await expect(decodeSound(director, bytes, 'bad.ogg')).rejects.toMatchObject({
      name: 'FormatError',
      message: expect.stringContaining('bad.ogg: this cannot be decoded'),
    });
  }
  await expect(loadSound(director, 'none.wav')).rejects.toThrow('Could not load none.wav');
});

test('rate, loops, seeking and pausing keep the position', () => {
  const { sound, wait } = setUp();
  const playback = sound.play({ rate: 2, loop: { start: 0.5, end: 1.5 } });
  const positions = [
    () => {},
    () => {},
    () => playback.pause(),
    () => Object.assign(playback, { position: 0.1, rate: 0.5 }).resume(),
  ].map((change) => {
    change();
    wait(0.6);
    return playback.position;
  });
  expect(positions).toEqual([1.2, 1.4, 1.4, 0.4].map(close));
});

test('a start can be scheduled ahead or behind, and time scale does not touch it', () => {
  const { director, sound, audio, wait } = setUp();
  director.timeScale = 0.1;
  wait(1);
  const [later, earlier] = [1, -0.5].map((offset) => sound.play({ at: audio.time + offset }));
  expect([later.position, earlier.position]).toEqual([0, close(0.5)]);
  wait(1.5);
  expect([later.position, earlier.done]).toEqual([close(0.5), true]);
});

test('fades run straight, stand still in a pause, and can end a sound', async () => {
  const { sound, wait } = setUp(9);
  const playback = sound.play({ volume: 0.8, fadeIn: 1 });
  wait(0.5);
  playback.pause();
  wait(3);
  playback.resume();
  wait(0.25);
  expect(playback.volume).toEqual(close(0.6));
  playback.stop({ fadeOut: 1 });
  wait(0.5);
  expect([playback.volume, playback.done]).toEqual([close(0.3), false]);
  wait(0.6);
  expect(await playback.finished).toBe(false);
});

test('the director’s pause holds what was playing, but not what starts meanwhile; its end stops all', async () => {
  const { director, sound, wait } = setUp();
  const [held, own] = [sound.play(), sound.play()];
  wait(0.5);
  own.pause();
  director.pause();
  const click = sound.play();
  wait(1);
  director.resume();
  wait(0.25);
  expect([held.position, own.position, click.position]).toEqual([0.75, 0.5, 1.25].map(close));
  director.end();
  expect([await held.finished, await own.finished, sound.play().done]).toEqual([false, false, true]);
});

test('music loops, crosses over to other music, and belongs to its group', () => {
  const { sound, make, audio, wait } = setUp();
  const first = audio.playMusic(sound);
  const effect = sound.play({ loop: true });
  wait(5);
  expect(audio.playMusic(sound)).toBe(first);
  const second = audio.playMusic(make(), { fadeIn: 1 });
  wait(0.5);
  expect([first.volume, second.volume, audio.music]).toEqual([close(0.5), close(0.5), second]);
  audio.group('music').stopAll();
  expect([first.done, audio.music, effect.done]).toEqual([true, null, false]);
});

test('music that is fading to a stop is started afresh, and nothing calls the stop off', () => {
  const { sound, audio, wait } = setUp();
  const dying = audio.playMusic(sound);
  dying.stop({ fadeOut: 1 });
  wait(0.5);
  expect(audio.music).toBe(null);
  const fresh = audio.playMusic(sound);
  dying.volume = 1;
  dying.fadeTo(9, 1);
  dying.stop({ fadeOut: 9 });
  wait(0.25);
  expect(dying.volume).toEqual(close(0.25));
  wait(0.3);
  expect([dying.done, fresh.done, audio.music === fresh]).toEqual([true, false, true]);
  audio.stopMusic({ fadeOut: 9 });
  audio.stopMusic();
  expect(fresh.done).toBe(true);
});

test('wrong values are refused by name', () => {
  const { director, sound, audio } = setUp();
  for (const key of ['volume', 'rate', 'position', 'fadeIn', 'at', 'group', 'loop']) {
    expect(() => sound.play({ [key]: Number.NaN })).toThrow(`${key} must be`);
  }
  expect(() => sound.play({ loop: { start: 3 } })).toThrow("loop.start must be before the loop's end (2)");
  expect(() => audio.playMusic(setUp().sound)).toThrow('another director');
  expect(() => soundFromSamples(director, { channels: [Float32Array.of(0, Number.NaN)], sampleRate: 8000 })).toThrow(
    'channels[0][1]',
  );
});
