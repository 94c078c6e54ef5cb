// Work that is done over and over, and should leave nothing behind.
import { type Director, Label, loadAssets, Scene, transitions } from 'cacao2d';
import { canvasOf, startGame } from 'cacao2d/browser';
import { loadPhysics } from 'cacao2d/physics';
import { type Assets, MANIFEST } from '../../examples/games/platformer/assets.js';
import { loadSubject } from '../examples.js';
import { busyScene } from './busy-scene.js';
import { watchPhysics } from './held.js';
import { contextOf, nextFrame, stage, startFor } from './start.js';

const DT = 1 / 30;
const TRANSITIONS = [undefined, ...Object.values(transitions).map((create) => create(DT))];
/** More than effects keep their idle GL objects for. */
const FRAMES_OF_REST = 310;

let game: { readonly director: Director; readonly assets: Assets } | undefined;
let round = 0;
const hoard: unknown[] = [];

/** One slip of each kind, to show that the counts see it. */
function leak(director: Director): void {
  hoard.push(new Label({ text: `Label ${hoard.length} `.repeat(4000).toUpperCase() }));
  contextOf(canvasOf(director)).createBuffer();
  addEventListener('offline', () => {});
  document.head.append(document.createElement('meta'));
}

async function startLongGame(): Promise<NonNullable<typeof game>> {
  const director = await startGame({ parent: stage, autoStart: false, pixelRatio: 0.25 });
  const assets = await loadAssets(director, MANIFEST);
  watchPhysics(assets.physics);
  director.runScene(new Scene());
  return { director, assets };
}

/** Replaces, pushes and pops, with each transition and with none, and comes to rest on an empty scene. */
export async function changeScenes(count: number, isLeaky: boolean): Promise<void> {
  game ??= await startLongGame();
  const { director, assets } = game;
  for (let change = 0; change < count; change++) {
    const transition = TRANSITIONS[round++ % TRANSITIONS.length];
    if (change % 5 === 4) director.popScene(transition);
    else director[change % 5 === 3 ? 'pushScene' : 'replaceScene'](busyScene(director, assets, round), transition);
    await director.advance(3 * DT, { dt: DT });
    if (!isLeaky) continue;
    leak(director);
    const kept = new Scene();
    hoard.push(kept, assets.physics.createWorld(kept));
  }
  director.popToRootScene();
  director.replaceScene(new Scene());
  await director.advance(FRAMES_OF_REST * DT, { dt: DT });
  await nextFrame();
}

/** Goes round the examples. Every third game is ended while it is still loading. */
export async function startAndEnd(ids: readonly string[], count: number, isLeaky: boolean): Promise<void> {
  for (let index = 0; index < count; index++) {
    const subject = await loadSubject(ids[index % ids.length]);
    const director = await startFor(subject, { pixelRatio: 0.25 });
    const started = Promise.resolve(subject.game(director)).catch((error) => director.ended || reportError(error));
    const isCutShort = index >= ids.length && (index + Math.floor(index / ids.length)) % 3 === 0;
    if (!isCutShort) await started.then(nextFrame).then(nextFrame);
    if (isLeaky) leak(director);
    if (isLeaky) hoard.push(await loadPhysics());
    director.end();
    await nextFrame();
  }
}
