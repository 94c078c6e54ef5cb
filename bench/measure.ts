import { writeFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { Contender } from './contender.js';
import type { Plan } from './plans.js';
import { mean, median, percentile } from './statistics.js';

export interface EngineResult {
  readonly engine: string;
  readonly variant: string;
  readonly mainMs: number;
  readonly p99Ms: number;
  readonly wholeMs: number;
  readonly drawCalls: number;
  readonly uploadedBytes: number;
  readonly allocatedBytes: number;
  /** The share of pixels that differ visibly from Cacao2D's. */
  readonly unlike: number;
  readonly isFastPath: boolean;
  /** Its time divided by ours. */
  readonly mainRatio: number;
  readonly wholeRatio: number;
}

export interface SceneResult {
  readonly plan: Plan;
  /** Cacao2D first. */
  readonly engines: readonly EngineResult[];
  /** Against the faster peer. Fast paths do not count. */
  readonly mainRatio: number;
  readonly wholeRatio: number;
}

const ROUNDS = 10;
const WARM_UP_FRAMES = 200;
const FRAMES_PER_ROUND = 60;
const WHOLE_FRAMES_PER_ROUND = 3;
const PROFILED_FRAMES = 100;
/** Out of 255, in any channel. */
const VISIBLE_DIFFERENCE = 32;

/** Pixels along each side of the blocks by which random pictures are compared. */
const BLOCK_SIDE = 32;

function blockMeans({ width, height, data }: PNG, side: number): Float32Array {
  const means = new Float32Array((4 * width * height) / side / side);
  for (let at = 0; at < data.length; at++) {
    const [column, row] = [(at >> 2) % width, (at >> 2) / width].map((pixel) => Math.floor(pixel / side));
    means[4 * ((row * width) / side + column) + (at & 3)] += data[at] / side / side;
  }
  return means;
}

export function shareUnlike(first: Buffer, second: Buffer, side: number): number {
  const [a, b] = [first, second].map((png) => blockMeans(PNG.sync.read(png), side));
  let unlike = 0;
  for (let pixel = 0; pixel < a.length; pixel += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[pixel + channel] - b[pixel + channel]) > VISIBLE_DIFFERENCE)) unlike++;
  }
  return unlike / (a.length / 4);
}

/** Milliseconds by contender, round and frame. Engines take turns, because a machine's speed drifts. */
export async function alternate(
  contenders: readonly Contender[],
  frames: number,
  whole: boolean,
  framesPerTurn = frames,
): Promise<number[][][]> {
  const rounds = contenders.map(() => Array.from({ length: ROUNDS }, (): number[] => []));
  for (let round = 0; round < ROUNDS; round++) {
    for (let done = 0; done < frames; done += framesPerTurn) {
      for (const [index, contender] of contenders.entries())
        rounds[index][round].push(...(await contender.time(framesPerTurn, whole)));
    }
  }
  return rounds;
}

/** The median over rounds of the faster peer's time divided by ours. Means, so that garbage collection counts. */
export function pairedRatio([ours, ...peers]: number[][][]): number {
  return Math.min(...peers.map((peer) => median(peer.map((frames, round) => mean(frames) / mean(ours[round])))));
}

export interface TouchResult {
  readonly oursMs: number;
  readonly pixiMs: number;
  /** PixiJS's time divided by ours. */
  readonly ratio: number;
  /** Our time with 100,000 more sprites that do not listen, divided by our time without them. */
  readonly crowding: { readonly apart: number; readonly mixed: number };
  readonly sameHits: boolean;
}

export async function measureTouch(browser: Browser, url: string): Promise<TouchResult> {
  const contenders: Contender[] = [];
  for (const [scene, engine] of [
    ['touch', 'Cacao2D'],
    ['apart', 'Cacao2D'],
    ['interleaved', 'Cacao2D'],
    ['touch', 'PixiJS'],
  ]) {
    contenders.push(await Contender.open(browser, url, scene, engine, 'plain'));
    await contenders[contenders.length - 1].time(WARM_UP_FRAMES);
  }
  const rounds = await alternate(contenders, FRAMES_PER_ROUND, false);
  const checksums = await Promise.all(contenders.map((contender) => contender.pressChecksum()));
  for (const contender of contenders) await contender.close();
  const [ours, apart, mixed, pixi] = rounds;
  const [oursMs, pixiMs] = [ours, pixi].map((each) => median(each.map(mean)));
  const crowding = { apart: pairedRatio([ours, apart]), mixed: pairedRatio([ours, mixed]) };
  const sameHits = checksums.every((checksum) => checksum > 0 && checksum === checksums[0]);
  return {
    oursMs,
    pixiMs,
    ratio: pairedRatio([ours, pixi]),
    crowding,
    sameHits,
  };
}

export async function measure(browser: Browser, url: string, plan: Plan): Promise<SceneResult> {
  const pictures = new Map<Contender, Buffer>();
  const fastest = async (engine: string, variants: readonly string[]): Promise<Contender> => {
    const tried: { contender: Contender; time: number }[] = [];
    for (const variant of variants) {
      const contender = await Contender.open(browser, url, plan.scene, engine, variant);
      await contender.time(WARM_UP_FRAMES);
      pictures.set(contender, await contender.picture());
      tried.push({ contender, time: mean(await contender.time(FRAMES_PER_ROUND)) });
    }
    const [best, ...others] = tried.sort((a, b) => a.time - b.time);
    for (const { contender } of others) await contender.close();
    return best.contender;
  };
  const contenders = [await fastest('Cacao2D', [plan.variant ?? 'plain'])];
  for (const [engine, variants] of Object.entries(plan.peers)) contenders.push(await fastest(engine, variants));
  const fullCount = contenders.length;
  for (const [engine, variant] of Object.entries(plan.fastPaths ?? {}))
    contenders.push(await fastest(engine, [variant]));

  const main = await alternate(contenders, FRAMES_PER_ROUND, false);
  const whole = await alternate(contenders, WHOLE_FRAMES_PER_ROUND, true);
  const engines: EngineResult[] = [];
  for (const [index, contender] of contenders.entries()) {
    const { engine, variant } = contender;
    const picture = pictures.get(contender) as Buffer;
    writeFileSync(new URL(`results/${plan.scene}-${engine}.png`, import.meta.url), picture);
    engines.push({
      engine,
      variant,
      mainMs: median(main[index].map(mean)),
      p99Ms: percentile(main[index].flat(), 0.99),
      wholeMs: median(whole[index].map(mean)),
      ...(await contender.count()),
      allocatedBytes: await contender.allocation(index === 0 ? PROFILED_FRAMES : PROFILED_FRAMES / 10),
      unlike: shareUnlike(picture, pictures.get(contenders[0]) as Buffer, plan.differsInDetail ? BLOCK_SIDE : 1),
      isFastPath: index >= fullCount,
      mainRatio: pairedRatio([main[0], main[index]]),
      wholeRatio: pairedRatio([whole[0], whole[index]]),
    });
    await contender.close();
  }
  return {
    plan,
    engines,
    mainRatio: pairedRatio(main.slice(0, fullCount)),
    wholeRatio: pairedRatio(whole.slice(0, fullCount)),
  };
}
