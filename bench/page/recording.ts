// A gallery game on the browser's own frames, recorded, with a stopwatch on each side of the recorder.
import type { Director, GameInput } from 'cacao2d';
import { startGame } from 'cacao2d/browser';
import { type Recorder, record } from 'cacao2d/replay';
import live from '../../examples/games/live.js';
import slingshot from '../../examples/games/slingshot.js';
import spriteStress from '../../examples/games/sprite-stress.js';
import { HostWrapper } from '../../src/core/director/host-wrapper.js';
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

const GAMES = { live, slingshot, 'sprite-stress': spriteStress };
const director = await startGame({ designSize: { width: 960, height: 640 } });
let lapStart = 0;
/** Adds the time since the last lap to one of the stopwatches. */
function lap(watch: keyof Stopwatches | null): void {
  const now = performance.now();
  if (watch !== null) watches[watch] += now - lapStart;
  lapStart = now;
}

/** Times the recorder's logging of events, which happens inside the frame. */
class TimedHost extends HostWrapper {
  override takeInput(queued: GameInput[]): GameInput[] {
    lap('frame');
    const events = super.takeInput(queued);
    lap('recorder');
    return events;
  }
}

// Observers are told in the order in which they were added, so these two enclose the recorder's own.
director.$frameObservers.add({ beforeFrame: () => lap(null), afterFrame: () => lap('frame') });
const recorder = record(director);
director.$frameObservers.add({ beforeFrame: () => lap('recorder'), afterFrame: () => lap('recorder') });
director.$host = new TimedHost(director.$host);
probe.cutDraws = true;
await GAMES[location.search.slice(1) as keyof typeof GAMES](director);
globalThis.recordingPage = { director, recorder, watches };
