// Bundled, and run by plain Node with a recording's path. It prints its one, cold, run.
import { readFileSync } from 'node:fs';
import { startHeadless } from 'cacao2d/node';
import { replay } from 'cacao2d/replay';
import slingshot from '../examples/games/slingshot.js';

const [file, assetRoot] = process.argv.slice(2);
const started = performance.now();
const { divergedAt } = await replay(readFileSync(file), await startHeadless({ assetRoot }), slingshot);
console.log(JSON.stringify({ seconds: (performance.now() - started) / 1000, divergedAt }));
