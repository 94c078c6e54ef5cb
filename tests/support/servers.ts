import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createServer, preview } from 'vite';
import { packageAliases } from '../../vite.config.js';

const ADDRESS = { host: '127.0.0.1', port: 0 };

/**
 * Serves the gallery as `npm start` does, and as static files under a sub-path; and a bare page for the other browser
 * tests, on the source and on `dist`. Bundled pages open ten times as fast as the development server's.
 */
export default async function setUp(project) {
  const folder = mkdtempSync(join(tmpdir(), 'cacao2d-pages-'));
  const bundled = async (name, config, base = '/') => {
    const outDir = join(folder, name);
    await build({ ...config, logLevel: 'error', build: { outDir, minify: false } });
    return preview({ ...config, base, logLevel: 'error', build: { outDir }, preview: ADDRESS });
  };
  const barePage = (alias) => ({
    configFile: false,
    root: 'tests/support/page',
    publicDir: '../../../examples/public',
    resolve: { alias },
  });
  const builtAliases = packageAliases.map(({ find, replacement }) => ({
    find,
    replacement: replacement.replace(/src(?!.*src)(.*)\.ts$/, 'dist$1.js'),
  }));
  const server = { ...ADDRESS, hmr: false, watch: null };
  const servers = {
    devGallery: await (await createServer({ configFile: 'vite.config.ts', logLevel: 'error', server })).listen(),
    gallery: await bundled('gallery', { configFile: 'vite.config.ts' }, '/games/cacao2d/'),
    bare: await bundled('bare', barePage(packageAliases)),
    built: await bundled('built', barePage(builtAliases)),
  };
  for (const [name, { resolvedUrls }] of Object.entries(servers)) project.provide(name, resolvedUrls.local[0]);
  project.provide('galleryFolder', join(folder, 'gallery'));
  return async () => {
    await Promise.all(Object.values(servers).map((each) => each.close()));
    rmSync(folder, { recursive: true });
  };
}
