// Bundled, and run by plain Node with a recording's path. It times its first replay, from cold, and then a second.
import { readFileSync } from 'node:fs';
import { startHeadless } from 'cacao2d/node';
import { replay } from 'cacao2d/replay';
import slingshot from '../examples/games/slingshot.js';

export interface TimedReplay {
  readonly seconds: number;
  readonly divergedAt: number | null;
}

const [file, assetRoot] = process.argv.slice(2);

async function timeReplay(): Promise<TimedReplay> {
  const started = performance.now();
  const { divergedAt } = await replay(readFileSync(file), await startHeadless({ assetRoot }), slingshot);
  return { seconds: (performance.now() - started) / 1000, divergedAt };
}

console.log(JSON.stringify([await timeReplay(), await timeReplay()]));
