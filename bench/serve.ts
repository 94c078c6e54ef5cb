import { fileURLToPath } from 'node:url';
import { build, type InlineConfig, type PreviewServer, preview, type Rolldown } from 'vite';

export const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const BUILT_PACKAGE = [
  { find: /^cacao2d$/, replacement: at('../dist/index.js') },
  { find: /^cacao2d\/(physics|rhythm|spine|replay)$/, replacement: at('../dist/$1/index.js') },
  { find: /^cacao2d\/(\w+)$/, replacement: at('../dist/hosts/$1/index.js') },
];

/** Returns the path of a script that plain Node can run. */
export async function bundleForNode(name: string): Promise<string> {
  const options = { ssr: at(`${name}.ts`), outDir: at('results/node'), emptyOutDir: true };
  await build({
    configFile: false,
    root: at('..'),
    logLevel: 'error',
    resolve: { alias: BUILT_PACKAGE },
    build: options,
  });
  return at(`results/node/${name}.js`);
}

/** Bundles pages as a game would be bundled, from the built package, and serves them. */
export async function serve(folder: string, rolldownOptions: Rolldown.RolldownOptions): Promise<PreviewServer> {
  const config: InlineConfig = {
    configFile: false,
    root: at('page'),
    logLevel: 'error',
    // Every contender runs the same copy of Spine's runtime.
    resolve: { alias: BUILT_PACKAGE, dedupe: ['@esotericsoftware/spine-core'] },
    publicDir: at('../examples/public'),
    build: {
      outDir: at(`results/${folder}`),
      emptyOutDir: true,
      minify: false,
      target: 'es2023',
      rolldownOptions,
    },
    preview: {
      host: '127.0.0.1',
      port: 0,
      // Isolation makes performance.now() fine enough: 5 µs instead of 100.
      headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
    },
  };
  await build(config);
  return preview(config);
}
