// Node runs neither TypeScript nor the gallery's import.meta.glob, so this bundles run.ts and starts that.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

mkdirSync('soak/results', { recursive: true });
const outDir = mkdtempSync(resolve('soak/results/bundle-'));
process.on('exit', () => rmSync(outDir, { recursive: true }));
await build({
  configFile: 'vite.config.ts',
  root: '.',
  publicDir: false,
  logLevel: 'error',
  build: { ssr: 'soak/run.ts', outDir },
});
await import(pathToFileURL(join(outDir, 'run.js')).href);
