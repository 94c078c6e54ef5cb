import { fileURLToPath } from 'node:url';
import { type Alias, defineConfig } from 'vite';
import { liveApp } from './examples/live/build-plugin.js';
import { manualSite } from './examples/site/build-plugin.js';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Examples and tests import the package by name, as users do, and get its source. */
export const packageAliases: Alias[] = [
  { find: /^cacao2d$/, replacement: at('src/index.ts') },
  { find: /^cacao2d\/(physics|rhythm|spine|replay|devtools|vite)$/, replacement: at('src/$1/index.ts') },
  { find: /^cacao2d\/(browser|node|wallpaper)$/, replacement: at('src/hosts/$1/index.ts') },
];

export default defineConfig({
  root: at('examples'),
  base: './',
  plugins: [liveApp(at('examples')), manualSite(at('.'))],
  resolve: { alias: packageAliases },
  // The inspector shows each node's class.
  build: { rolldownOptions: { output: { keepNames: true } } },
});
