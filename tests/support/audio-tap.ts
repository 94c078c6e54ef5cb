import { expect } from 'vitest';

/** With these, Chromium locks audio until a gesture, as it does for a player. */
export const LOCKED_AUDIO = ['--autoplay-policy=document-user-activation-required'];

/** Runs in the page. Records all that reaches the speakers, with the device's own count of samples. */
function tapTheOutput() {
  const processor = `registerProcessor('tap', class extends AudioWorkletProcessor {
    process([[left = new Float32Array(128), right = left]]) {
      this.port.postMessage([currentTime, left, right]);
      return true;
    }
  })`;
  window.blocks = [];
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) {
      const { context } = this;
      window.context = context;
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
  window.levels = () => [level(), blocks.at(-1)?.[2][0] ?? 0];
  /** Resolves when the device has rendered that many more seconds. */
  window.render = async (seconds) => {
    const until = context.currentTime + seconds;
    while (!(blocks.at(-1)?.[0] > until)) await new Promise((resolve) => setTimeout(resolve, 5));
  };
  window.soundOf = (...channels) => soundFromSamples(director, { channels, sampleRate: 8000 });
  window.constant = (value, seconds = 1) => new Float32Array(8000 * seconds).fill(value);
}

/** Opens a game whose output is tapped. Its `run` is not `page.evaluate`, which as a gesture would unlock the audio. */
export async function openTapped(open, startUp = 'await start({ autoStart: true })') {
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
    ${startUp};
    window.audio = audioOf(director);
    window.steady = soundOf(constant(0.5));
    await tapped;
  })()`);
  return {
    page,
    run,
    /** Calls a function in the page, with arguments that JSON can hold. */
    call: (action, ...values) => run(`(${action})(...${JSON.stringify(values)})`),
    expectLevel: (value) => expect.poll(() => run('level()')).toBeCloseTo(value, 2),
    unlock: async () => {
      await page.mouse.click(9, 9);
      await expect.poll(() => run('audio.audible')).toBe(true);
    },
  };
}
