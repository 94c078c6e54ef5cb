import { countHeld, watchResources } from './held.js';
import { downloadSize, drawCrowd } from './large.js';
import { act, finish, play, pose } from './play.js';
import { changeScenes, startAndEnd } from './rounds.js';

const calls = {
  play,
  act,
  finish,
  pose,
  watchResources,
  countHeld,
  changeScenes,
  startAndEnd,
  downloadSize,
  drawCrowd,
};
export type PageCalls = typeof calls;

Object.assign(globalThis, { soak: calls });
// Random keys would open the browser's own menu, and choose Back from it.
addEventListener('contextmenu', (event) => event.preventDefault());
