// Usage: npm run bench [-- scene ...]

import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { launchBrowser } from '../scripts/find-browser.js';
import { drawChart } from './chart.js';
import { measure, measureTouch, type SceneResult, type TouchResult } from './measure.js';
import { type GameResult, measureGame } from './measure-game.js';
import { type GrowthResult, measureGrowth } from './measure-growth.js';
import { measurePhysics, type PhysicsResult } from './measure-physics.js';
import { measureReload, type ReloadResult } from './measure-reload.js';
import { measureReplay, type ReplayResult } from './measure-replay.js';
import { measureSkeletons, type SkeletonsResult } from './measure-skeletons.js';
import { measureWorld, type WorldResult } from './measure-world.js';
import { PLANS } from './plans.js';
import { at, serve } from './serve.js';

/** Past this share of unlike pixels, the engines are not drawing the same scene. */
const MOST_UNLIKE = 0.01;

function shortfalls({ plan, engines, mainRatio, wholeRatio }: SceneResult): string[] {
  return [
    mainRatio < (plan.target ?? 1) && `the main-thread ratio is under ${plan.target ?? 1}`,
    engines[0].drawCalls > (plan.mostDrawCalls ?? Number.POSITIVE_INFINITY) && 'it takes too many draw calls',
    wholeRatio < 1 && 'whole frames are slower than a peer’s',
    engines[0].allocatedBytes >= (plan.allocationLimit ?? Number.POSITIVE_INFINITY) && 'it allocates too much',
    engines.some(({ unlike }) => unlike > MOST_UNLIKE) && 'the pictures differ',
  ].flatMap((shortfall) => (shortfall ? [`${plan.scene}: ${shortfall}`] : []));
}

function print({ plan, engines, mainRatio, wholeRatio }: SceneResult): void {
  const round = (value: number, digits: number): number => Number(value.toFixed(digits));
  console.log(
    `\n${plan.scene}: main thread ${mainRatio.toFixed(1)}× (target ${plan.target ?? 1}×), whole frame ${wholeRatio.toFixed(1)}×`,
  );
  const rows = engines.map((result) => [
    `${result.engine} (${result.variant})`,
    {
      'main ms': round(result.mainMs, 3),
      'p99 ms': round(result.p99Ms, 2),
      'whole ms': round(result.wholeMs, 1),
      'main ×': round(result.mainRatio, 2),
      'whole ×': round(result.wholeRatio, 2),
      draws: result.drawCalls,
      'upload kB': round(result.uploadedBytes / 1000, 0),
      'alloc kB': round(result.allocatedBytes / 1000, 2),
      'unlike %': round(result.unlike * 100, 2),
    },
  ]);
  console.table(Object.fromEntries(rows));
}

/** Two pages that do the same work differ by up to this factor, from where their objects happen to lie in memory. */
const NOISE = 1.15;

function reportTouch({ oursMs, pixiMs, ratio, crowding, sameHits }: TouchResult): string[] {
  console.log(`\ntouch: ${oursMs.toFixed(3)} ms, against ${pixiMs.toFixed(3)} ms in PixiJS (${ratio.toFixed(1)}×)`);
  const [apart, mixed] = [crowding.apart, crowding.mixed].map((factor) => factor.toFixed(2));
  console.log(
    `100,000 sprites that do not listen multiply it by ${apart}, or by ${mixed} when made mixed with the others`,
  );
  return [
    ...(ratio > 1 ? [] : ['touch: it is no faster than PixiJS']),
    ...(crowding.apart <= NOISE ? [] : ['touch: sprites that do not listen add to it']),
    ...(sameHits ? [] : ['touch: the engines hit different sprites']),
  ];
}

function reportGame({ enemies, mainMs, p99Ms, drawCalls, shares, costliest }: GameResult): string[] {
  const engineShare = shares.engine + shares.calls;
  const [engine, calls, game, garbage] = [engineShare, shares.calls, shares.game, shares.garbage].map(
    (share) => `${Math.round(100 * share)}%`,
  );
  console.log(
    `\ngame: ${enemies.toFixed(0)} enemies take ${mainMs.toFixed(2)} ms, or ${p99Ms.toFixed(1)} at the 99th percentile, in ${drawCalls.toFixed(0)} draw calls`,
  );
  console.log(
    `The engine has ${engine} of that (${calls} in the game's calls), the game ${game}, and the garbage collector ${garbage}`,
  );
  console.table(costliest);
  return engineShare < shares.game ? [] : ['game: the engine’s share is not less than the game’s own'];
}

const MOST_WORLD_FACTOR = 2;

function reportWorld({ rows, factor }: WorldResult): string[] {
  console.log(
    `\nworld: a whole frame takes ${factor.toFixed(2)} times that of the part in view (target ${MOST_WORLD_FACTOR})`,
  );
  console.table(rows);
  return factor <= MOST_WORLD_FACTOR ? [] : [`world: it takes over ${MOST_WORLD_FACTOR} times as long`];
}

const MOST_OVER_RUNTIME = 1.25;
const LEAST_SHARED_RATIO = 5;

function reportSkeletons({ rig, rows, ratio, sharedRatio, overRuntime, unlike }: SkeletonsResult): string[] {
  console.log(
    `\nskeletons (${rig}): ${ratio.toFixed(2)}× spine-pixi-v8, or ${sharedRatio.toFixed(1)}× with shared poses`,
  );
  console.log(`A frame takes ${overRuntime.toFixed(2)} times the runtime's own posing and skinning`);
  console.table(rows);
  return [
    ratio <= 1 && 'it is no faster than PixiJS',
    sharedRatio < LEAST_SHARED_RATIO && `shared poses are under ${LEAST_SHARED_RATIO}×`,
    overRuntime > MOST_OVER_RUNTIME && `it takes over ${MOST_OVER_RUNTIME} times the runtime alone`,
    rows.Cacao2D.draws > 1 && 'it takes too many draw calls',
    unlike > MOST_UNLIKE && 'the pictures differ',
  ].flatMap((shortfall) => (shortfall ? [`skeletons: ${shortfall}`] : []));
}

function printPhysics({ rows, matterRatio, ceiling, overBare, listeningOverBare }: PhysicsResult): void {
  console.log(`\nphysics: ${matterRatio.toFixed(1)}× Matter; the bare step is ${ceiling.toFixed(1)}×`);
  const [plain, listening] = [overBare, listeningOverBare].map((factor) => factor.toFixed(2));
  console.log(`A frame takes ${plain} times the bare step, or ${listening} times with every body listening`);
  console.table(rows);
}

function printGrowth({ rows, timeFactor, memoryFactor, mapFactor }: GrowthResult): void {
  console.log(
    `\ngrowth: ten times the sprites take ${timeFactor.toFixed(1)}× the time and ${memoryFactor.toFixed(1)}× the memory`,
  );
  console.log(`A map with 100 times the tiles takes ${mapFactor.toFixed(2)}× the time`);
  console.table(rows);
}

/** With fewer frames, a recording would be smaller than it should be. */
const LEAST_FRAME_RATE = 57;

function reportReplay({ rows, speed, warmSpeed, isExact }: ReplayResult): string[] {
  console.log(`\nreplay: Slingshot replays in Node at ${speed.toFixed(0)}× real time`);
  console.log(`A second replay in the same process runs at ${warmSpeed.toFixed(0)}×`);
  console.table(rows);
  return [
    !isExact && 'it is not exact',
    Math.min(rows.live.framesPerSecond, rows.slingshot.framesPerSecond) < LEAST_FRAME_RATE && 'frames were dropped',
  ].flatMap((shortfall) => (shortfall ? [`replay: ${shortfall}`] : []));
}

/** Seconds. */
const LONGEST_CATCH_UP = 2;

function reportReload({ rows, seconds, framesPerSecond, catchUp, sinceSave, keptPlace }: ReloadResult): string[] {
  console.log(
    `\nreload: ${seconds.toFixed(0)} s of Slingshot are caught up in ${catchUp.toFixed(2)} s (target ${LONGEST_CATCH_UP})`,
  );
  console.log(`From the saving of the file it takes ${sinceSave.toFixed(2)} s`);
  console.table(rows);
  return [
    catchUp > LONGEST_CATCH_UP && `it takes over ${LONGEST_CATCH_UP} s`,
    !keptPlace && 'a change of colour lost the place',
    framesPerSecond < LEAST_FRAME_RATE && 'frames were dropped',
  ].flatMap((shortfall) => (shortfall ? [`reload: ${shortfall}`] : []));
}

const isWanted = (scene: string): boolean => wanted.length === 0 || wanted.includes(scene);
const wanted = process.argv.slice(2);
const known = [
  ...PLANS.map((plan) => plan.scene),
  'game',
  'world',
  'skeletons',
  'touch',
  'physics',
  'growth',
  'replay',
  'reload',
];
const unknown = wanted.find((scene) => !known.includes(scene));
if (unknown !== undefined) throw new Error(`There is no scene "${unknown}". The scenes are: ${known.join(', ')}`);

const server = await serve('site', { input: [at('page/index.html'), at('page/recording.html')] });
const browser = await launchBrowser();
try {
  const machine = `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model.trim()}, software rendering`;
  console.log(machine);
  const url = server.resolvedUrls?.local[0] as string;
  const results: SceneResult[] = [];
  for (const plan of PLANS.filter(({ scene }) => isWanted(scene))) {
    results.push(await measure(browser, url, plan));
    print(results[results.length - 1]);
  }
  const game = isWanted('game') ? await measureGame(browser) : null;
  const world = isWanted('world') ? await measureWorld(browser, url) : null;
  const skeletons = isWanted('skeletons') ? await measureSkeletons(browser, url) : null;
  const touch = isWanted('touch') ? await measureTouch(browser, url) : null;
  const physics = isWanted('physics') ? await measurePhysics(browser, url) : null;
  const growth = isWanted('growth') ? await measureGrowth(browser, url) : null;
  const replay = isWanted('replay') ? await measureReplay(browser, url) : null;
  const reload = isWanted('reload') ? await measureReload(browser) : null;
  writeFileSync(
    new URL('results/results.json', import.meta.url),
    JSON.stringify({ machine, results, game, world, skeletons, touch, physics, growth, replay, reload }, null, 2),
  );
  writeFileSync(new URL('results/performance.svg', import.meta.url), drawChart(results));
  if (physics !== null) printPhysics(physics);
  if (growth !== null) printGrowth(growth);
  const missed = [
    ...results.flatMap(shortfalls),
    ...(touch === null ? [] : reportTouch(touch)),
    ...(game === null ? [] : reportGame(game)),
    ...(world === null ? [] : reportWorld(world)),
    ...(skeletons === null ? [] : reportSkeletons(skeletons)),
    ...(replay === null ? [] : reportReplay(replay)),
    ...(reload === null ? [] : reportReload(reload)),
  ];
  console.log(missed.length === 0 ? '\nEvery target is met.' : `\nMissed:\n${missed.join('\n')}`);
  process.exitCode = missed.length === 0 ? 0 : 1;
} finally {
  await browser.close();
  await server.close();
}
