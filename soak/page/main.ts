import { focusEcho, startEcho, takeEcho } from './echo.js';
import { countHeld, watchResources } from './held.js';
import { downloadSize, drawCrowd } from './large.js';
import { longGameProgress, startLongGame } from './long-game.js';
import { act, finish, play, pose } from './play.js';
import { changeScenes, startAndEnd } from './rounds.js';

const calls = {
  play,
  act,
  finish,
  pose,
  startLongGame,
  longGameProgress,
  startEcho,
  focusEcho,
  takeEcho,
  watchResources,
  countHeld,
  changeScenes,
  startAndEnd,
  downloadSize,
  drawCrowd,
};
export type PageCalls = typeof calls;

Object.assign(globalThis, { soak: calls });
// The wheel with Shift held is a sideways swipe, which Chromium would take for Back.
document.documentElement.style.overscrollBehavior = 'none';
