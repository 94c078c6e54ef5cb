import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, type InlineConfig, preview } from 'vite';
import { ASSET_ROOT } from './run-report.js';

/** Plain WebDriver reports no errors and can add no script to a page, so every page keeps its own list. */
const KEEP_ERRORS = `{
  const keep = (error) => soakErrors.push(error instanceof Error ? error + '\\n' + error.stack : String(error));
  const log = console.error;
  window.soakErrors = [];
  addEventListener('error', (event) => keep(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => keep(event.reason));
  console.error = (...values) => (keep(values[0]), log(...values));
}`;

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Bundles the page in that folder, and serves it with the examples' files. */
export async function serve(folder: string): Promise<Site> {
  const outDir = mkdtempSync(join(tmpdir(), 'cacao2d-soak-'));
  const config: InlineConfig = {
    configFile: 'vite.config.ts',
    root: resolve(folder),
    publicDir: resolve(ASSET_ROOT),
    logLevel: 'error',
    plugins: [{ name: 'keep-errors', transformIndexHtml: () => [{ tag: 'script', children: KEEP_ERRORS }] }],
    build: { outDir, minify: false },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  return {
    url: server.resolvedUrls?.local[0] as string,
    close: async () => {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
