import { writeFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { Contender } from './contender.js';
import { alternate, pairedRatio } from './measure.js';
import { mean, median } from './statistics.js';

export interface PhysicsResult {
  /** Main-thread milliseconds a frame, and the boxes' mean height at the end. */
  readonly rows: Record<string, { readonly ms: number; readonly pileHeight: number; readonly escaped: number }>;
  /** Matter's time divided by ours. */
  readonly matterRatio: number;
  /** Matter's time divided by that of the bare step: the most that an engine on this library could reach. */
  readonly ceiling: number;
  /** Our time divided by that of the bare step. */
  readonly overBare: number;
  readonly listeningOverBare: number;
}

const WARM_UP_FRAMES = 30;
const FRAMES_PER_ROUND = 60;
/** A whole round of these long frames takes seconds, in which the machine's speed changes. */
const FRAMES_PER_TURN = 10;

export async function measurePhysics(browser: Browser, url: string): Promise<PhysicsResult> {
  const contenders: Contender[] = [];
  for (const [engine, variant] of [
    ['Cacao2D', 'plain'],
    ['Box2D', 'step only'],
    ['Cacao2D', 'listening'],
    ['Phaser', 'Matter'],
  ]) {
    contenders.push(await Contender.open(browser, url, 'physics', engine, variant));
    await contenders[contenders.length - 1].time(WARM_UP_FRAMES);
  }
  const rounds = await alternate(contenders, FRAMES_PER_ROUND, false, FRAMES_PER_TURN);
  const rows: PhysicsResult['rows'] = {};
  for (const [index, contender] of contenders.entries()) {
    const { engine, variant } = contender;
    const heights = await contender.heights();
    const inside = heights.filter((height) => height > 0);
    const escaped = heights.length - inside.length;
    rows[`${engine} (${variant})`] = { ms: median(rounds[index].map(mean)), pileHeight: mean(inside), escaped };
    writeFileSync(new URL(`results/physics-${engine}.png`, import.meta.url), await contender.picture());
    await contender.close();
  }
  const [ours, bare, listening, matter] = rounds;
  return {
    rows,
    matterRatio: pairedRatio([ours, matter]),
    ceiling: pairedRatio([bare, matter]),
    overBare: pairedRatio([bare, ours]),
    listeningOverBare: pairedRatio([bare, listening]),
  };
}
