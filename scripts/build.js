// Compiles src/ into dist/, starting clean so that a deleted file is not published.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildStandalone } from './build-standalone.js';
import { compactTemplates } from './compact-glsl.js';
import { embedBox2d } from './embed-box2d.js';

const compiler = createRequire(import.meta.url).resolve('typescript/bin/tsc');
embedBox2d();
rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [compiler, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
// Every game carries these shaders.
const shaders = 'dist/render/shaders.js';
writeFileSync(shaders, compactTemplates(readFileSync(shaders, 'utf8')));
await buildStandalone();
