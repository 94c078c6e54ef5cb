// Keeps a page's audio context running whenever it may, and reads its clock.
import { onGrid, type Page } from '../../devices/page.js';

/** A touch unlocks audio when it lifts, and a mouse when it is pressed. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'];
const TIME_GRID = 16384;
/** Milliseconds. Faster screens need no more readings than 60 a second. */
const READING_GAP = 12;
/** Seconds by which what is heard may lag behind what is rendered. Some browsers give timestamps outside this. */
const PLAUSIBLE_LAG = { least: -0.05, most: 1 };

export function openDevice(page: Page): AudioContext {
  const context = new AudioContext({ latencyHint: 'interactive' });
  const { signal } = page;
  let [isPlaying, lastPoll, lastStamp] = [false, Number.NEGATIVE_INFINITY, 0];
  const sayStopped = (): void => {
    if (isPlaying) page.send({ type: 'audioClock' }, performance.now());
    isPlaying = false;
  };
  // These listeners stay, because a call or another app can lock audio again at any time.
  const wake = (): void => {
    if (!document.hidden && context.state !== 'running') context.resume().catch(() => {});
  };
  const onVisibility = (): void => {
    if (document.hidden) {
      sayStopped();
      context.suspend().catch(() => {});
    } else {
      context.resume().catch(() => {});
    }
  };
  for (const type of GESTURES) addEventListener(type, wake, { signal, capture: true });
  document.addEventListener('visibilitychange', onVisibility, { signal });
  context.addEventListener('statechange', () => context.state === 'running' || sayStopped(), { signal });
  signal.addEventListener('abort', () => context.close().catch(() => {}));

  let startedAt: number | null = null;
  page.polls.push(() => {
    const now = performance.now();
    const { state, currentTime, baseLatency = 0, outputLatency = 0 } = context;
    if (state !== 'running' || document.hidden) startedAt = null;
    else startedAt ??= currentTime;
    // A context calls itself running a little before its clock moves.
    if (startedAt === null || currentTime === startedAt || now - lastPoll < READING_GAP) return;
    lastPoll = now;
    const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp?.() ?? {};
    const lag = currentTime - contextTime - (now - performanceTime) / 1000;
    const isStamped = contextTime > 0 && lag > PLAUSIBLE_LAG.least && lag < PLAUSIBLE_LAG.most;
    if (isStamped && performanceTime === lastStamp) return;
    lastStamp = performanceTime;
    isPlaying = true;
    const deviceTime = onGrid(isStamped ? contextTime : currentTime - baseLatency - outputLatency, TIME_GRID);
    page.send({ type: 'audioClock', deviceTime, stepped: !isStamped }, isStamped ? performanceTime : now);
  });
  return context;
}
