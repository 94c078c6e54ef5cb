// What sprites that are far off the screen cost.
import type { Browser } from 'playwright-core';
import { Contender } from './contender.js';
import { alternate, pairedRatio } from './measure.js';
import { mean, median, percentile } from './statistics.js';

export interface WorldResult {
  readonly rows: Record<string, Readonly<Record<'main ms' | 'p99 ms' | 'whole ms' | 'upload kB', number>>>;
  /** The whole frame of 98,000 sprites, divided by that of the 2,000 in view alone. */
  readonly factor: number;
}

const WARM_UP_FRAMES = 200;
/** Enough for the camera to leave its window several times in each round. */
const FRAMES_PER_ROUND = 60;
const SCENES = { '2,000 alone': 'world 1', '98,000': 'world 7' };

export async function measureWorld(browser: Browser, url: string): Promise<WorldResult> {
  const contenders: Contender[] = [];
  for (const scene of Object.values(SCENES)) {
    contenders.push(await Contender.open(browser, url, scene, 'Cacao2D', 'plain'));
    await contenders[contenders.length - 1].time(WARM_UP_FRAMES);
  }
  const main = await alternate(contenders, FRAMES_PER_ROUND, false);
  const whole = await alternate(contenders, FRAMES_PER_ROUND, true);
  const rows: WorldResult['rows'] = {};
  for (const [index, name] of Object.keys(SCENES).entries()) {
    const uploads: number[] = [];
    while (uploads.length < FRAMES_PER_ROUND) uploads.push((await contenders[index].count()).uploadedBytes);
    rows[name] = {
      'main ms': median(main[index].map(mean)),
      'p99 ms': percentile(main[index].flat(), 0.99),
      'whole ms': median(whole[index].map(mean)),
      'upload kB': mean(uploads) / 1000,
    };
    await contenders[index].close();
  }
  return { rows, factor: pairedRatio(whole) };
}
