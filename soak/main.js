// Node runs neither TypeScript nor the gallery's import.meta.glob, so this bundles run.ts and starts that.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { hasScreen } from '../scripts/find-browser.js';

// A browser is named by its flag, or by a part after --only.
const others = ['firefox', 'webkit'].filter((name) => process.argv.slice(2).some((word) => word.includes(name)));
if (others.length > 0) {
  execFileSync(process.execPath, ['scripts/install.js', ...others.map((name) => `--${name}`)], { stdio: 'inherit' });
  if (!hasScreen()) {
    const screen = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
    process.exit(spawnSync('xvfb-run', [...screen, ...process.argv], { stdio: 'inherit' }).status ?? 1);
  }
}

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
