// 200 walking skeletons, against Spine's own renderer for PixiJS and against its runtime alone.
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { Contender } from './contender.js';
import { alternate, pairedRatio, shareUnlike } from './measure.js';
import { at } from './serve.js';
import { mean, median } from './statistics.js';

export interface SkeletonsResult {
  readonly rig: string;
  readonly rows: Record<string, Readonly<Record<'main ms' | 'whole ms' | 'draws' | 'upload kB' | 'alloc kB', number>>>;
  /** PixiJS's main-thread time divided by ours, with each node's own poses and with shared ones. */
  readonly ratio: number;
  readonly sharedRatio: number;
  /** Our time with each node's own poses, divided by that of the runtime alone. */
  readonly overRuntime: number;
  /** The largest share of pixels in which another picture differs visibly from ours. */
  readonly unlike: number;
}

const CONTENDERS = {
  Cacao2D: ['Cacao2D', 'plain'],
  'Cacao2D, shared poses': ['Cacao2D', 'shared'],
  'spine-pixi-v8': ['PixiJS', 'plain'],
  'spine-core alone': ['spine-core', 'plain'],
};
const WARM_UP_FRAMES = 200;
const FRAMES_PER_ROUND = 60;
const FRAMES_PER_TURN = 10;
const WHOLE_FRAMES_PER_ROUND = 3;
const PROFILED_FRAMES = 20;

/** Spineboy is Spine's own example, and no part of this project. Without its folder, the gallery's rig stands in. */
function chooseRig(): string {
  const folder = `${process.env.CACAO2D_RIGS}/spineboy`;
  if (!existsSync(folder)) return 'pod.json pod.atlas';
  cpSync(folder, at('results/site'), { recursive: true });
  return 'spineboy-pro.json spineboy-pma.atlas';
}

export async function measureSkeletons(browser: Browser, url: string): Promise<SkeletonsResult> {
  const rig = chooseRig();
  const contenders: Contender[] = [];
  const pictures: Buffer[] = [];
  for (const [engine, variant] of Object.values(CONTENDERS)) {
    const contender = await Contender.open(browser, url, `skeletons ${rig}`, engine, variant);
    contenders.push(contender);
    await contender.time(WARM_UP_FRAMES);
    if (engine === 'spine-core') continue;
    pictures.push(await contender.picture());
    writeFileSync(at(`results/skeletons-${engine}-${variant}.png`), pictures[pictures.length - 1]);
  }
  const main = await alternate(contenders, FRAMES_PER_ROUND, false, FRAMES_PER_TURN);
  const whole = await alternate(contenders, WHOLE_FRAMES_PER_ROUND, true);
  const rows: SkeletonsResult['rows'] = {};
  for (const [index, name] of Object.keys(CONTENDERS).entries()) {
    const { drawCalls, uploadedBytes } = await contenders[index].count();
    rows[name] = {
      'main ms': median(main[index].map(mean)),
      'whole ms': median(whole[index].map(mean)),
      draws: drawCalls,
      'upload kB': uploadedBytes / 1000,
      'alloc kB': (await contenders[index].allocation(PROFILED_FRAMES)) / 1000,
    };
    await contenders[index].close();
  }
  const [own, shared, pixi, runtime] = main;
  return {
    rig,
    rows,
    ratio: pairedRatio([own, pixi]),
    sharedRatio: pairedRatio([shared, pixi]),
    overRuntime: pairedRatio([runtime, own]),
    unlike: Math.max(...pictures.map((picture) => shareUnlike(picture, pictures[0], 1))),
  };
}
