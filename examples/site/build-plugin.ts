// Puts the manual and the API reference beside the gallery, in a build and under `npm start` alike.
import { execFile } from 'node:child_process';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';
import { manualFiles } from './manual-files.js';
import { readPages } from './pages.js';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
};
const SAMPLE_MODULE = /\/manual-samples\/(.+)-(\d+)\.ts$/;
const EMPTY_SAMPLE_LIST = /(const SAMPLES.* = )\{\}/;

/** TypeDoc takes a while, so it gets a process of its own. */
const writeReference = (root: string, folder: string): Promise<unknown> =>
  promisify(execFile)(process.execPath, ['scripts/write-reference.js', folder], { cwd: root });

/** The manual is made afresh for each request. The reference is made once, when it is first asked for. */
function serve(root: string, { middlewares, config }: ViteDevServer): void {
  const folder = join(config.cacheDir, 'reference');
  let reference: Promise<unknown> | undefined;
  middlewares.use(async (request, response, next) => {
    const [, part, rest] =
      /^\/(manual|reference)(\/.*)?$/.exec(new URL(request.url ?? '', 'http://site').pathname) ?? [];
    if (part === undefined) return next();
    if (rest === undefined) return void response.writeHead(302, { location: `${part}/` }).end();
    const file = rest.slice(1) || 'index.html';
    const found = (): typeof response =>
      response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain' });
    try {
      if (part === 'manual') {
        const content =
          file === 'manual.js' ? "import '/site/manual.ts';" : manualFiles(root, readPages(root)).get(file);
        if (content !== undefined) return void found().end(content);
      } else {
        reference ??= writeReference(root, folder);
        await reference;
        // The URL's parser has taken out every `..`, and the path is not decoded, so it stays inside the folder.
        const path = join(folder, file);
        if (existsSync(path) && statSync(path).isFile()) return void createReadStream(path).pipe(found());
      }
      response.writeHead(404).end('There is no such page');
    } catch (error) {
      reference = undefined;
      next(error);
    }
  });
}

/** `root` is the repository's folder. A build of any other page than the gallery, such as the soak's, is left alone. */
export function manualSite(root: string): Plugin {
  const examples = normalizePath(join(root, 'examples'));
  let isBuild = false;
  return {
    name: 'manual-site',
    enforce: 'pre',
    apply: (config) => resolve(config.root ?? '') === resolve(examples),
    config: () => ({
      // Waiting for TypeDoc would be reported as a slow plugin.
      build: { rolldownOptions: { input: { sample: `${examples}/sample.html` }, checks: { bundlerTimings: false } } },
      optimizeDeps: { entries: ['**/*.html', '!site/page.html', 'site/manual.ts'] },
    }),
    configResolved({ command }): void {
      isBuild = command === 'build';
    },
    configureServer: (server) => serve(root, server),
    buildStart(): void {
      if (!isBuild) return;
      this.emitFile({ type: 'chunk', id: `${examples}/site/manual.ts`, fileName: 'manual/manual.js' });
      for (const [file, source] of manualFiles(root, readPages(root)))
        this.emitFile({ type: 'asset', fileName: `manual/${file}`, source });
    },
    resolveId: (id) => (SAMPLE_MODULE.test(id) ? `${examples}${SAMPLE_MODULE.exec(id)?.[0]}` : null),
    load(id): string | undefined {
      const [, name, index] = SAMPLE_MODULE.exec(id) ?? [];
      return name && readPages(root).find((page) => page.name === name)?.samples[Number(index)];
    },
    transform(code, id): string | undefined {
      if (id !== `${examples}/site/sample.ts`) return undefined;
      const names = readPages(root).flatMap(({ name, samples }) => samples.map((_, index) => `${name}-${index}`));
      return code.replace(
        EMPTY_SAMPLE_LIST,
        `$1{ ${names.map((name) => `'${name}': () => import('/manual-samples/${name}.ts')`)} }`,
      );
    },
    async writeBundle({ dir = '' }): Promise<void> {
      await writeReference(root, join(dir, 'reference'));
    },
  };
}
