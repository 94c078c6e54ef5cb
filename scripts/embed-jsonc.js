// jsonc-parser has a UMD build, whose files a bundler for Node leaves behind, and an ES build that Node cannot import. So
// the built package carries the ES build's code, and then works in Node both as it is and bundled.
import { readFileSync } from 'node:fs';
import { build } from 'vite';

/** @returns {Promise<void>} */
export async function embedJsonc() {
  const licence = readFileSync('node_modules/jsonc-parser/LICENSE.md', 'utf8').trim();
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      outDir: 'dist/formats/json',
      emptyOutDir: false,
      minify: false,
      lib: { entry: 'src/formats/json/jsonc.ts', formats: ['es'], fileName: 'jsonc' },
      rolldownOptions: { output: { postBanner: `/*! From jsonc-parser.\n${licence}\n*/` } },
    },
  });
}
