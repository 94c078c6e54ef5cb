// Compiles src/ into dist/, starting clean so that a deleted file is not published.

import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildStandalone } from './build-standalone.js';
import { embedBox2d } from './embed-box2d.js';
import { embedJsonc } from './embed-jsonc.js';

const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');
embedBox2d();
rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [compiler, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
await embedJsonc();
await buildStandalone();
