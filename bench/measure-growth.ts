// How our own cost grows with the size of a scene.
import type { Browser } from 'playwright-core';
import { Contender } from './contender.js';
import { alternate, pairedRatio } from './measure.js';
import { mean, median } from './statistics.js';

export interface GrowthResult {
  /** Main-thread milliseconds a frame, and megabytes of objects and buffers above those of an empty scene. */
  readonly rows: Record<string, { readonly ms: number; readonly megabytes: number }>;
  /** From 20,000 sprites to 200,000. */
  readonly timeFactor: number;
  readonly memoryFactor: number;
  /** A 1,000×1,000 map's time divided by a 100×100 one's. */
  readonly mapFactor: number;
}

const WARM_UP_FRAMES = 100;
const FRAMES_PER_ROUND = 60;

export async function measureGrowth(browser: Browser, url: string): Promise<GrowthResult> {
  const rows: GrowthResult['rows'] = {};
  const compare = async (scenes: readonly string[], frames: number): Promise<number> => {
    const contenders: Contender[] = [];
    for (const scene of scenes) {
      contenders.push(await Contender.open(browser, url, scene, 'Cacao2D', 'plain'));
      await contenders[contenders.length - 1].time(Math.min(WARM_UP_FRAMES, 2 * frames));
    }
    const rounds = await alternate(contenders, frames, false);
    for (const [index, contender] of contenders.entries()) {
      rows[scenes[index]] = {
        ms: median(rounds[index].map(mean)),
        megabytes: (await contender.memory()) / 1e6 - (rows['moving 0']?.megabytes ?? 0),
      };
      await contender.close();
    }
    return pairedRatio(rounds);
  };
  await compare(['moving 0'], FRAMES_PER_ROUND);
  const timeFactor = await compare(['moving 20000', 'moving 200000'], FRAMES_PER_ROUND);
  await compare(['moving 1000000'], FRAMES_PER_ROUND / 10);
  const mapFactor = await compare(['small map', 'map'], 5 * FRAMES_PER_ROUND);
  return {
    rows,
    timeFactor,
    memoryFactor: rows['moving 200000'].megabytes / rows['moving 20000'].megabytes,
    mapFactor,
  };
}
