// A gallery game on the browser's own frames, recorded, with a stopwatch on each side of the recorder.
import type { Director } from 'cacao2d';
import { startGame } from 'cacao2d/browser';
import { type Recorder, record } from 'cacao2d/replay';
import live from '../../examples/games/live.js';
import slingshot from '../../examples/games/slingshot.js';
import spriteStress from '../../examples/games/sprite-stress.js';
import { probe } from './gl-probe.js';

/** Milliseconds in all. */
export interface Stopwatches {
  frame: number;
  recorder: number;
}

declare global {
  var recordingPage: { director: Director; recorder: Recorder; watches: Stopwatches };
}

const watches: Stopwatches = { frame: 0, recorder: 0 };

function time<K extends string>(
  owner: Record<K, (dt: number, time: number) => void>,
  method: K,
  add: (milliseconds: number) => void,
): void {
  const run = owner[method].bind(owner);
  owner[method] = (dt, now) => {
    const started = performance.now();
    run(dt, now);
    add(performance.now() - started);
  };
}

const GAMES = { live, slingshot, 'sprite-stress': spriteStress };
const director = await startGame({ designSize: { width: 960, height: 640 } });
const router = director.input.$router;
// The recorder's share is the time outside it, less the time inside it. It notes events within the frame.
time(director, '$stepAt', (inner) => {
  watches.frame += inner;
  watches.recorder -= inner;
});
time(router, 'deliver', (inner) => {
  watches.frame += inner;
  watches.recorder -= inner;
});
const recorder = record(director);
time(director, '$stepAt', (outer) => {
  watches.recorder += outer;
});
time(router, 'deliver', (outer) => {
  watches.frame -= outer;
  watches.recorder += outer;
});
probe.cutDraws = true;
await GAMES[location.search.slice(1) as keyof typeof GAMES](director);
globalThis.recordingPage = { director, recorder, watches };
