import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import type { ChromiumTab } from './chromium.js';
import { measureJsHeap } from './js-heap.js';

/** How far each count may rise. The full soak's rounds pass it if each leaves one object, or one block of Box2D. */
const SLACK = { jsObjects: 50, jsBytes: 150_000, wasmBytes: 8000, glObjects: 0, domListeners: 0, domNodes: 0 };
type Census = Record<keyof typeof SLACK, number>;

/** Milliseconds in which the browser gets rid of closed audio contexts and lost GL contexts. */
const PAUSE = 300;
const MOST_LOOKS = 4;

async function takeCensus(tab: ChromiumTab, devtools: CDPSession): Promise<Census> {
  await devtools.send('HeapProfiler.collectGarbage');
  await sleep(PAUSE);
  await devtools.send('HeapProfiler.collectGarbage');
  const held = await tab.call('countHeld');
  const heap = await measureJsHeap(devtools);
  const { jsEventListeners: domListeners, nodes: domNodes } = await devtools.send('Memory.getDOMCounters');
  return { ...heap, ...held, domListeners, domNodes };
}

interface Growth {
  readonly before: Census;
  readonly after: Census;
  /** The counts that rose by more than their slack. */
  readonly leaks: string[];
}

/** Counts what the page holds before and after some work. Warm it up first, so that caches are full. */
async function measureGrowth(tab: ChromiumTab, work: () => Promise<void>): Promise<Growth> {
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const before = await takeCensus(tab, devtools);
  await work();
  const names = Object.keys(SLACK) as (keyof Census)[];
  // A busy browser lets go late, but what has leaked never goes.
  for (let look = 1; ; look++) {
    const after = await takeCensus(tab, devtools);
    const leaks = names.filter((name) => after[name] - before[name] > SLACK[name]);
    if (leaks.length === 0 || look === MOST_LOOKS) return { before, after, leaks };
  }
}

function describe({ before, after }: Growth): string {
  return Object.entries(before)
    .map(([name, count]) => `${name} ${count} → ${after[name as keyof Census]}`)
    .join(', ');
}

interface LeakPlan {
  readonly warmUp: number;
  readonly rounds: number;
  run(count: number, isLeaky: boolean): Promise<void>;
}

const LEAKY_ROUNDS = 10;

/** Throws if the rounds leave anything behind, or if a count then misses a leak that is made on purpose. */
async function checkForLeaks(tab: ChromiumTab, { warmUp, rounds, run }: LeakPlan): Promise<string> {
  await tab.call('watchResources');
  await run(warmUp, false);
  const growth = await measureGrowth(tab, () => run(rounds, false));
  if (growth.leaks.length > 0) throw new Error(`${growth.leaks.join(', ')} grew: ${describe(growth)}`);
  const planted = await measureGrowth(tab, () => run(LEAKY_ROUNDS, true));
  const missed = Object.keys(SLACK).filter((name) => !planted.leaks.includes(name));
  if (missed.length > 0) throw new Error(`${missed.join(', ')} missed a planted leak: ${describe(planted)}`);
  return describe(growth);
}

/** Enough for each kind of change to meet each transition. */
const WARM_UP_CHANGES = 35;

export function checkSceneChanges(tab: ChromiumTab, rounds: number): Promise<string> {
  const run: LeakPlan['run'] = (count, isLeaky) => tab.call('changeScenes', count, isLeaky);
  return checkForLeaks(tab, { warmUp: WARM_UP_CHANGES, rounds, run });
}

/** The games are those examples, in turn. */
export function checkStarts(tab: ChromiumTab, ids: readonly string[], rounds: number): Promise<string> {
  const run: LeakPlan['run'] = (count, isLeaky) => tab.call('startAndEnd', ids, count, isLeaky);
  return checkForLeaks(tab, { warmUp: ids.length, rounds, run });
}
