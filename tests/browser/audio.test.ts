import { expect, test } from 'vitest';
import { LOCKED_AUDIO, openTapped } from '../support/audio-tap.js';
import { useBrowser } from '../support/browser.js';
import { wav } from '../support/wav.js';

const open = useBrowser(LOCKED_AUDIO);

test('audio keeps time while locked, unlocks on a gesture, and again after an interruption', async () => {
  const { page, run, expectLevel } = await openTapped(open);
  await run('void audio.playMusic(steady)');
  await expect.poll(() => run('audio.time')).toBeGreaterThan(0.3);
  expect(await run('[audio.audible, context.state]')).toEqual([false, 'suspended']);
  await page.mouse.click(9, 9);
  await expectLevel(0.5);

  await run('context.suspend().then(() => { blocks.length = 0; })');
  await expect.poll(() => run('audio.audible')).toBe(false);
  await page.keyboard.press('KeyA');
  await expect.poll(() => run('audio.audible && blocks.length > 200')).toBe(true);
  await expectLevel(0.5);
  await run('director.end()');
  await expect.poll(() => run('context.state')).toBe('closed');
});

test('volumes, groups, fades and pauses are heard', async () => {
  const { page, run, expectLevel } = await openTapped(open);
  await page.mouse.click(9, 9);
  for (const [change, level] of [
    ['window.playback = steady.play({ loop: true, volume: 0.5, fadeIn: 0.2, group: "voices" })', 0.25],
    ['audio.group("voices").volume = 2', 0.5],
    ['audio.volume = 0.5', 0.25],
    ['playback.fadeTo(0.2, 0.2)', 0.1],
    ['director.pause()', 0],
    ['director.resume()', 0.1],
    ['audio.muted = true', 0],
    ['audio.muted = false', 0.1],
    ['playback.stop({ fadeOut: 0.1 })', 0],
  ]) {
    await run(`void (${change})`);
    await expectLevel(level);
  }
});

test('a scheduled sound, and a song at any rate, are heard just when the clock says', async () => {
  const { page, run } = await openTapped(open);
  await page.mouse.click(9, 9);
  await expect.poll(() => run('audio.audible')).toBe(true);
  const { heard, due } = await run(`(async () => {
    const { SongClock } = await importRhythm();
    const samples = new Float32Array(48000 * 3).fill(0.5, 96000, 100800);
    const sound = soundFromSamples(director, { channels: [samples], sampleRate: 48000 });
    const clock = new SongClock(director, { sound, time: 1, rate: 0.5 });
    const now = audio.time + clock.$mixer.timeline.deviceOrigin;
    sound.play({ position: 2, at: audio.time + 1.5 });
    clock.play();
    while (!(blocks.at(-1)?.[0] > now + 2.1)) await settle();
    const loud = blocks.flatMap(([time, block]) => [...block].flatMap((sample, at) => sample > 0.25 ? time + at / context.sampleRate : []));
    return { heard: loud.filter((time, at) => !(time - loud[at - 1] < 0.1)), due: [now + 1.5, now + 2] };
  })()`);
  expect(heard).toEqual(due.map((time) => expect.closeTo(time, 3.5)));
});

test('a song whose rate is set every frame has no gaps, and stays in step with its clock', async () => {
  const { page, run, expectLevel } = await openTapped(open);
  await page.mouse.click(9, 9);
  await run(`(async () => {
    // The level tells the position: it rises by 0.01 a second.
    const samples = Float32Array.from({ length: 8000 * 50 }, (_, at) => 0.5 + at / 8000 / 100);
    const sound = soundFromSamples(director, { channels: [samples], sampleRate: 8000 });
    window.clock = new (await importRhythm()).SongClock(director, { sound });
  })()`);
  await expect.poll(() => run('audio.audible')).toBe(true);
  await run('clock.play()');
  await expect.poll(() => run('level()')).toBeGreaterThan(0.5);
  const { lowest, highest, heard, due } = await run(`(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    blocks.length = 0;
    for (let count = 0; count < 60; count++) {
      clock.rate = 1 - Math.max(0, count - 9) / 100;
      await frame();
    }
    const settled = context.currentTime + 0.2;
    while (!(blocks.at(-1)?.[0] > settled)) await frame();
    const [time, [sample]] = blocks.at(-1);
    const all = Float32Array.from(blocks.flatMap(([, block]) => [...block])).sort();
    const due = clock.time + (time - clock.$mixer.timeline.deviceOrigin - audio.time) * clock.rate;
    return { lowest: all[0], highest: all.at(-1), heard: (sample - 0.5) * 100, due };
  })()`);
  expect([lowest > 0.45, highest < 0.9, heard]).toEqual([true, true, expect.closeTo(due, 2)]);
  await run('clock.pause()');
  await expectLevel(0);
});

test('a file is decoded, and one that cannot be says so', async () => {
  const result = await (await open()).evaluate(
    async (bytes) => {
      await start();
      const data = Uint8Array.from(bytes);
      const sound = await decodeSound(director, data);
      const failure = await loadSound(director, 'ball.png').catch(String);
      return [sound.duration, data.length, failure];
    },
    [...wav(0.25)],
  );
  expect(result).toEqual([
    expect.closeTo(0.25, 3),
    4044,
    expect.stringContaining('FormatError: ball.png: this cannot be decoded'),
  ]);
});

test('a stem is heard within 2 ms of the music that it joins, however it joins', async () => {
  const { call, unlock } = await openTapped(open);
  await unlock();
  const gaps = await call(async () => {
    // Both levels tell the position: the music's in the left channel, and the stem's in the right.
    const ramp = Float32Array.from({ length: 16_000 }, (_, at) => 0.25 + at / 8000 / 4);
    const [left, right] = [soundOf(ramp, constant(0, 2)), soundOf(constant(0, 2), ramp)];
    const gapNow = async () => {
      await render(0.15);
      const [, musicLevels, stemLevels] = blocks.at(-1);
      const gaps = musicLevels.map((sample, at) => Math.abs(sample - stemLevels[at]) * 4000).sort();
      return musicLevels[0] > 0.2 ? gaps[64] : 'silent';
    };
    const ways = {
      syncWith: (music) => ({ syncWith: music }),
      itsStart: (_, at) => ({ at }),
      itsStartPlusAPosition: (_, at) => ({ at: at + 0.05, position: 0.05 }),
      itsPosition: ({ position }) => ({ position }),
      itsPositionNow: ({ position }) => ({ position, at: audio.time }),
    };
    const gaps = {};
    for (const [name, way] of Object.entries(ways)) {
      audio.stopAll();
      const at = audio.time;
      const music = name === 'itsPosition' ? left.play({ loop: true }) : audio.playMusic(left);
      await render(0.1);
      await settle();
      right.play({ loop: true, ...way(music, at) });
      gaps[name] = await gapNow();
    }
    audio.stopAll();
    const music = audio.playMusic(left);
    const both = [music, right.play({ loop: true, syncWith: music })];
    gaps.inTheSameFrame = await gapNow();
    const changes = {
      pause: async () => {
        director.pause();
        await settle();
        director.resume();
        await settle();
      },
      seek: () => both.map((each) => Object.assign(each, { position: 1.95 })),
      rate: () => both.map((each) => Object.assign(each, { rate: 1.5 })),
      rejoining: () => {
        both[1].stop();
        right.play({ loop: true, syncWith: music });
      },
    };
    for (const [name, change] of Object.entries(changes)) {
      await change();
      gaps[name] = await gapNow();
    }
    return gaps;
  });
  expect(Object.entries(gaps).filter(([, milliseconds]) => !(milliseconds < 2))).toEqual([]);
  expect(Object.keys(gaps)).toHaveLength(10);
});

test('music is heard from its first sample, and has no gap or skip where a stem joins', async () => {
  const { call, unlock } = await openTapped(open);
  await unlock();
  const { first, largestStep } = await call(async () => {
    const ramp = Float32Array.from({ length: 160_000 }, (_, at) => 0.25 + at / 8000 / 4);
    const music = audio.playMusic(soundOf(ramp));
    await render(0.1);
    soundOf(constant(0, 20)).play({ syncWith: music });
    await render(0.2);
    const heard = blocks.flatMap(([, left]) => [...left]).filter((_, at, all) => all[at - 8] > 0);
    const steps = heard.slice(480).map((sample, at) => Math.abs(sample - heard[at]));
    return { first: heard[0], largestStep: Math.max(...steps.slice(0, 100_000)) };
  });
  // A skip by the output latency would be a step of over 0.01.
  expect([first, largestStep < 0.009]).toEqual([expect.closeTo(0.25, 2), true]);
});

test('pan moves mono and stereo sounds, and never makes them louder', async () => {
  const { run, unlock } = await openTapped(open);
  await unlock();
  for (const [change, left, right] of [
    ['window.playback = steady.play({ loop: true, pan: -1 })', 0.5, 0],
    ['playback.pan = 0', 0.5, 0.5],
    ['playback.pan = 0.5', 0.207, 0.5],
    ['playback.position = 0.5', 0.207, 0.5],
    ['playback.stop(), playback = soundOf(constant(0.2), constant(0.6)).play({ loop: true })', 0.2, 0.6],
    ['playback.pan = -1', 0.4, 0],
  ]) {
    await run(`void (${change})`);
    expect(await run('render(0.1).then(levels)')).toEqual([left, right].map((value) => expect.closeTo(value, 2)));
  }
});

test('only so many voices are heard: a flood gives way, loops come back, and a tune can be scheduled ahead', async () => {
  const { run, call, unlock, expectLevel } = await openTapped(open);
  await unlock();
  // Each voice adds 0.001 to the level.
  const voicesAfter = (change) => run(`{ ${change} }; render(0.1).then(() => Math.round(level() * 1000))`);
  await run('window.bullet = soundOf(constant(0.001, 60)); window.speech = soundOf(constant(0.1, 60))');
  const flood = (options) => `window.flood = Array.from({ length: 300 }, () => bullet.play(${options}))`;
  expect(await voicesAfter(flood(''))).toBe(32);
  expect(await run('flood.some(({ done }) => done)')).toBe(false);
  expect(await voicesAfter('speech.play()')).toBe(131);
  expect(await voicesAfter(`audio.playMusic(steady); ${flood('')}`)).toBe(630);
  expect(await voicesAfter(`audio.stopAll(); audio.maxAudibleVoices = 50; ${flood('{ loop: true }')}`)).toBe(50);
  await run('for (const playback of flood.slice(0, 280)) playback.stop()');
  await expectLevel(0.02);
  expect(await voicesAfter(`audio.stopAll(); bullet.maxVoices = 4; ${flood('')}`)).toBe(4);

  const notes = await call(async () => {
    audio.stopAll();
    audio.maxAudibleVoices = 8;
    await render(0.1);
    await settle();
    blocks.length = 0;
    const note = soundOf(constant(0.5, 0.002));
    for (let count = 0; count < 100; count++) note.play({ at: audio.time + 1 + count * 0.005 });
    await render(1.6);
    return blocks.flatMap(([, left]) => [...left]).filter((sample, at, all) => sample > 0.25 && all[at - 1] <= 0.25);
  });
  expect(notes).toHaveLength(100);
});

// No desktop browser freezes, so the context is really suspended while its `state` is made to say otherwise.
test('a context that claims to run with a frozen clock is restarted, or else replaced at the next gesture', async () => {
  const { page, run, unlock, expectLevel } = await openTapped(open);
  await unlock();
  await run('audio.group("music").volume = 0.5; void audio.playMusic(steady)');
  await expectLevel(0.25);
  const freeze = `Object.defineProperty(context, 'state', { value: 'running' });
    context.suspend().then(() => setTimeout(() => { blocks.length = 0; }, 50))`;
  await run(`window.frozenAt = null; ${freeze}.then(() => { frozenAt = context.currentTime; })`);
  await expect.poll(() => run('context.currentTime > frozenAt + 0.2 && audio.audible')).toBe(true);
  await expectLevel(0.25);

  await run(`window.dead = context; window.tries = 0; context.resume = async () => { tries++; }; ${freeze}`);
  await expect.poll(() => run('tries')).toBeGreaterThan(1);
  const time = await run('audio.time');
  await expect.poll(() => run('audio.time')).toBeGreaterThan(time + 0.1);
  expect(await run('[audio.audible, level()]')).toEqual([false, 0]);
  await page.mouse.click(9, 9);
  await expectLevel(0.25);
  expect(await run('[audio.audible, context === dead]')).toEqual([true, false]);
});

// Only Safari has an audio session, so the page is given a stand-in.
test('the silent switch is ignored on request, until the game ends', async () => {
  const types = await (await open()).evaluate(async () => {
    await start();
    const audio = audioOf(director);
    audio.ignoreSilentSwitch = true;
    audio.ignoreSilentSwitch = false;
    navigator.audioSession = { type: 'ambient' };
    const set = (value) => () => Object.assign(audio, { ignoreSilentSwitch: value });
    return [set(false), set(true), set(false), set(true), set(true), () => director.end()].map((change) => {
      change();
      return navigator.audioSession.type;
    });
  });
  expect(types).toEqual(['ambient', 'playback', 'ambient', 'playback', 'playback', 'ambient']);
});
