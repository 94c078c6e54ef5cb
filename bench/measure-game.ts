// How the main thread's frame in a real game divides between the engine and the game's own code.
import type { Browser } from 'playwright-core';
import type { GameFrames } from './page/game.js';
import { at, serve } from './serve.js';
import { mean, percentile } from './statistics.js';

/** `calls` is the engine's time in the setters, getters and queries that the game's code calls. */
type Owner = 'engine' | 'calls' | 'game' | 'garbage';

export interface GameResult {
  readonly enemies: number;
  readonly mainMs: number;
  readonly p99Ms: number;
  readonly drawCalls: number;
  readonly shares: Record<Owner, number>;
  readonly costliest: readonly { readonly name: string; readonly owner: Owner; readonly '%': number }[];
}

interface ProfileNode {
  readonly id: number;
  readonly callFrame: { readonly functionName: string; readonly url: string; readonly lineNumber: number };
  readonly children?: readonly number[];
}

interface Profile {
  readonly nodes: readonly ProfileNode[];
  /** For each sample, the id of the node that was running. */
  readonly samples?: readonly number[];
}

const PHONE = { width: 390, height: 800 };
/** The swarm is at its largest for this many seconds. */
const MEASURED_SECONDS = 8;
const SAMPLING_MICROSECONDS = 200;
const LISTED_FUNCTIONS = 12;

/** `caller` owns the function that called this script's. The benchmark's own page has no owner. */
function ownerOf(url: string, caller: Owner | null): Owner | null {
  if (url.includes('/last-lantern-')) return 'game';
  if (!url.includes('/engine-')) return null;
  return caller === 'game' || caller === 'calls' ? 'calls' : 'engine';
}

/** A sample belongs to the innermost function that has a script, so a GL call or a built-in counts for its caller. */
function countSamples({ nodes, samples = [] }: Profile): Map<string, { owner: Owner; count: number }> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const hits = new Map<number, number>();
  for (const id of samples) hits.set(id, (hits.get(id) ?? 0) + 1);
  const counts = new Map<string, { owner: Owner; count: number }>();
  const visit = ({ id, callFrame, children = [] }: ProfileNode, outer: Owner | null): void => {
    const { functionName, url, lineNumber } = callFrame;
    if (url.includes('/autopilot-')) return;
    const owner = functionName === '(garbage collector)' ? 'garbage' : url === '' ? outer : ownerOf(url, outer);
    const name = url === '' ? functionName : `${functionName}:${lineNumber + 1}`;
    if (owner !== null)
      counts.set(`${owner} ${name}`, {
        owner,
        count: (hits.get(id) ?? 0) + (counts.get(`${owner} ${name}`)?.count ?? 0),
      });
    for (const child of children) visit(byId.get(child) as ProfileNode, owner);
  };
  visit(nodes[0], null);
  return counts;
}

/** The profiler slows the frames, so they are timed in one run and sampled in another. */
async function play(browser: Browser, url: string, isProfiled: boolean): Promise<GameFrames & { profile: Profile }> {
  const page = await browser.newPage({ viewport: PHONE });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(url);
  await page.waitForFunction('globalThis.gamePage !== undefined', null, { timeout: 120_000 });
  if (isProfiled) {
    await devtools.send('Profiler.enable');
    await devtools.send('Profiler.setSamplingInterval', { interval: SAMPLING_MICROSECONDS });
    // Code that is optimised under the profiler tells which functions were inlined into it.
    await devtools.send('Profiler.start');
  }
  await page.evaluate(`gamePage.playUntil(${MEASURED_SECONDS})`);
  if (isProfiled) for (const call of ['Profiler.stop', 'Profiler.start'] as const) await devtools.send(call);
  const frames = await page.evaluate<GameFrames>('gamePage.playUntil(0)');
  const profile = isProfiled ? (await devtools.send('Profiler.stop')).profile : { nodes: [] };
  await page.context().close();
  return { ...frames, profile };
}

export async function measureGame(browser: Browser): Promise<GameResult> {
  // The game's code gets a script of its own, by which the profile tells it from the engine's.
  const scripts = { autopilot: /autopilot/, 'last-lantern': /examples[\\/]games/, engine: /dist|node_modules/ };
  const groups = Object.entries(scripts).map(([name, test]) => ({ name, test, includeDependenciesRecursively: false }));
  const server = await serve('game', {
    input: at('page/game.html'),
    preserveEntrySignatures: false,
    output: { codeSplitting: { groups } },
  });
  try {
    const url = `${server.resolvedUrls?.local[0]}game.html`;
    const { times, enemies, drawCalls } = await play(browser, url, false);
    const counts = [...countSamples((await play(browser, url, true)).profile)];
    const total = counts.reduce((sum, [, { count }]) => sum + count, 0);
    const shares = { engine: 0, calls: 0, game: 0, garbage: 0 };
    for (const [, { owner, count }] of counts) shares[owner] += count / total;
    const costliest = counts
      .sort(([, a], [, b]) => b.count - a.count)
      .slice(0, LISTED_FUNCTIONS)
      .map(([key, { owner, count }]) => ({
        name: key.slice(owner.length + 1),
        owner,
        '%': Number(((100 * count) / total).toFixed(1)),
      }));
    return {
      enemies: mean(enemies),
      mainMs: mean(times),
      p99Ms: percentile(times, 0.99),
      drawCalls,
      shares,
      costliest,
    };
  } finally {
    await server.close();
  }
}
