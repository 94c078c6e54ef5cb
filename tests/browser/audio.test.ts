import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { wav } from '../support/wav.js';

const open = useBrowser(['--autoplay-policy=document-user-activation-required']);

/** Records all that reaches the speakers, with the device's own count of samples. */
function tapTheOutput() {
  const processor = `registerProcessor('tap', class extends AudioWorkletProcessor {
    process([[left]]) { this.port.postMessage([currentTime, left ?? new Float32Array(128)]); return true; }
  })`;
  window.blocks = [];
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) {
      window.context = this.context;
      window.tapped = context.audioWorklet
        .addModule(URL.createObjectURL(new Blob([processor], { type: 'text/javascript' })))
        .then(() => {
          const tap = new AudioWorkletNode(context, 'tap');
          tap.port.onmessage = ({ data }) => blocks.push(data);
          connect.call(connect.call(this, tap), target);
        });
    }
    return connect.call(this, target);
  };
  window.level = () => blocks.at(-1)?.[1][0] ?? 0;
}

/** Not by `page.evaluate`, which counts as a gesture and would unlock the audio. */
async function openQuietly() {
  const page = await open({ before: (each) => each.addInitScript(tapTheOutput) });
  const run = async (expression) => {
    const { result, exceptionDetails } = await page.devtools.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  };
  await run(`(async () => {
    await start({ autoStart: true });
    window.audio = audioOf(director);
    window.steady = soundFromSamples(director, { channels: [new Float32Array(8000).fill(0.5)], sampleRate: 8000 });
    await tapped;
  })()`);
  const expectLevel = (value) => expect.poll(() => run('level()')).toBeCloseTo(value, 2);
  return { page, run, expectLevel };
}

test('audio keeps time while locked, unlocks on a gesture, and again after an interruption', async () => {
  const { page, run, expectLevel } = await openQuietly();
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
  const { page, run, expectLevel } = await openQuietly();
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
  const { page, run } = await openQuietly();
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
  const { page, run, expectLevel } = await openQuietly();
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
