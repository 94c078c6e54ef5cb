import type { Director, Scene } from 'cacao2d';
import { canvasOf } from 'cacao2d/browser';
import { type Recorder, record } from 'cacao2d/replay';
import { PendingWork } from '../../src/core/director/outside.js';
import { serviceOf } from '../../src/core/director/service.js';
import type { Move } from '../../src/explore/play/random-player.js';
import { keepSmall, loadSubject } from '../examples.js';
import { actOut } from './devices.js';
import { nextFrame, startFor } from './start.js';

interface Playing {
  readonly id: string;
  readonly director: Director;
  readonly recorder: Recorder;
  scene: Scene | null;
  sceneChanges: number;
}

let playing: Playing;

/** Starts an example on the browser's own frames, and records it. Moves begin while it is still loading. */
export async function startPlaying(id: string, seed: number): Promise<Director> {
  const subject = await loadSubject(id);
  const director = await startFor(subject, { seed, pixelRatio: 0.5 });
  playing = { id, director, recorder: record(director), scene: null, sceneChanges: 0 };
  Promise.resolve(subject.game(director)).catch((error) => director.ended || reportError(error));
  return director;
}

/** A director cannot be sent out of the page. */
export async function play(id: string, seed: number): Promise<void> {
  await startPlaying(id, seed);
}

/** Makes the moves, and waits until that many frames have run in all. Returns how many have. */
export async function act(moves: readonly Move[], frames: number): Promise<number> {
  const { id, director } = playing;
  for (const move of moves) actOut(move, canvasOf(director) as HTMLCanvasElement);
  keepSmall(id, director);
  while (director.frameCount < frames) {
    if (director.ended) throw new Error('The game has ended');
    await nextFrame();
  }
  if (playing.scene !== director.scene) playing.sceneChanges++;
  playing.scene = director.scene;
  return director.frameCount;
}

/** The recording is in base 64. */
export function finish(): { frames: number; sceneChanges: number; recording: string } {
  const { director, recorder, sceneChanges } = playing;
  const recording = btoa(Array.from(recorder.save(), (byte) => String.fromCharCode(byte)).join(''));
  director.end();
  return { frames: director.frameCount, sceneChanges, recording };
}

/** Leaves an example standing at a moment that is the same in every browser. */
export async function pose(id: string, steps: number, dt: number): Promise<void> {
  const subject = await loadSubject(id);
  const director = await startFor(subject, { seed: 1, autoStart: false });
  await subject.game(director);
  const { promises } = serviceOf(director, PendingWork);
  for (let step = 0; step < steps; step++) {
    // A load that the game has not awaited would finish in another frame in each browser.
    do {
      await Promise.allSettled(promises);
      await nextFrame();
    } while (promises.size > 0);
    await director.advance(dt, { dt });
  }
  await nextFrame();
}
