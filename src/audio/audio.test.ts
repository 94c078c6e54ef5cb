import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audioOf, Director, decodeSound, loadSound, loadStreamedSound, soundFromSamples } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { SongClock } from 'cacao2d/rhythm';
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

test('in Node a streamed sound keeps time as any other does, and is refused where timing must be exact', async () => {
  const assetRoot = mkdtempSync(join(tmpdir(), 'cacao2d-'));
  onTestFinished(() => rmSync(assetRoot, { recursive: true }));
  writeFileSync(join(assetRoot, 'theme.wav'), wav(2));
  const director = await startHeadless({ assetRoot });
  const [streamed, decoded] = [await loadStreamedSound(director, 'theme.wav'), await loadSound(director, 'theme.wav')];
  expect([streamed.streamed, streamed.duration, decoded.streamed]).toEqual([true, 2, false]);
  expect(await loadStreamedSound(director, 'theme.wav')).toBe(streamed);
  const music = audioOf(director).playMusic(streamed);
  steps(director, 150);
  expect(music.position).toEqual(close(0.5));
  expect(() => decoded.play({ syncWith: music })).toThrow('syncWith cannot keep a streamed sound in step');
  expect(() => streamed.play({ syncWith: decoded.play() })).toThrow('syncWith cannot keep a streamed sound in step');
  expect(() => new SongClock(director, { sound: streamed })).toThrow('sound is streamed');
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

test('a stem takes the position, rate and pause of the playback that it joins', () => {
  const { director, sound, make, audio, wait } = setUp();
  const music = audio.playMusic(sound, { rate: 2, at: audio.time + 0.5 });
  const join = (options) => make().play({ loop: true, syncWith: music, ...options });
  const stems = [join()];
  wait(1.75);
  stems.push(join(), join({ at: audio.time + 0.1 }));
  const [bar, sting] = [join({ loop: { end: 0.4 } }), join({ at: audio.time + 0.1, position: 0 })];
  wait(0.25);
  director.pause();
  wait(1);
  stems.push(join());
  wait(1);
  director.resume();
  music.pause();
  const paused = join();
  expect([paused.paused, paused.position]).toEqual([true, close(1)]);
  music.resume();
  wait(0.25);
  expect([music, ...stems].map(({ position }) => position)).toEqual(Array(5).fill(close(1.5)));
  expect([bar.position, sting.position]).toEqual([0.3, 0.8].map(close));
});

test('by default no playback is stopped, however many there are', () => {
  const { sound, wait } = setUp();
  const playbacks = Array.from({ length: 300 }, () => sound.play());
  wait(1);
  expect(playbacks.map(({ done, position }) => [done, position])).toEqual(Array(300).fill([false, close(1)]));
});

test('a sound’s voice limit stops the oldest, or the newcomer if the others are of its frame', async () => {
  const { sound, make, wait } = setUp();
  sound.maxVoices = 2;
  const other = make().play();
  const playbacks = [sound.play(), sound.play(), sound.play()];
  wait(0.1);
  playbacks.push(sound.play());
  expect([other, ...playbacks].map(({ done }) => done)).toEqual([false, true, false, true, false]);
  wait(2);
  expect(await Promise.all(playbacks.map(({ finished }) => finished))).toEqual([false, true, false, true]);
});

test('a group’s voice limit stops what is fading out first, and spares loops, music and song clocks', () => {
  const { director, sound, make, audio, wait } = setUp();
  audio.maxVoices = 4;
  audio.group('effects').maxVoices = 3;
  const clock = new SongClock(director);
  clock.play();
  const plays = [
    () => audio.playMusic(make(), { loop: false, group: 'theme' }),
    () => sound.play({ loop: true }),
    () => sound.play(),
    () => sound.play(),
  ];
  const playbacks = plays.map((play) => {
    wait(0.1);
    return play();
  });
  const stoppedBy = (options) => {
    wait(0.1);
    playbacks.push(sound.play(options));
    return playbacks.flatMap(({ done }, index) => (done ? index : []));
  };
  playbacks[3].stop({ fadeOut: 1 });
  expect([stoppedBy(), stoppedBy(), stoppedBy({ group: 'speech' })]).toEqual([[3], [2, 3], [2, 3, 4]]);
  expect(clock.paused).toBe(false);
});

test('wrong values are refused by name', () => {
  const { director, sound, audio } = setUp();
  for (const key of ['volume', 'rate', 'pan', 'position', 'fadeIn', 'at', 'group', 'loop', 'syncWith']) {
    expect(() => sound.play({ [key]: Number.NaN })).toThrow(`${key} must be`);
  }
  expect(() => sound.play({ loop: { start: 3 } })).toThrow("loop.start must be before the loop's end (2)");
  expect(() => Object.assign(sound.play(), { pan: 1.5 })).toThrow('pan must be from -1 (left) to 1 (right)');
  expect(() => sound.play({ syncWith: setUp().sound.play() })).toThrow('another director');
  for (const owner of [sound, audio, audio.group('effects')])
    expect(() => Object.assign(owner, { maxVoices: 0 })).toThrow('maxVoices must be');
  expect(() => Object.assign(audio, { maxAudibleVoices: 1.5 })).toThrow('maxAudibleVoices must be');
  expect(() => Object.assign(audio, { ignoreSilentSwitch: 1 })).toThrow('ignoreSilentSwitch must be');
  expect(() => audio.playMusic(setUp().sound)).toThrow('another director');
  expect(() => soundFromSamples(director, { channels: [Float32Array.of(0, Number.NaN)], sampleRate: 8000 })).toThrow(
    'channels[0][1]',
  );
});
