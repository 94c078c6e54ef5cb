// These read the built package's types. `npm test` builds it first.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { testGame } from 'cacao2d/node';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { anchorOf } from '../examples/site/markdown.js';
import { readPages } from '../examples/site/pages.js';
import { readPublishedApi } from '../scripts/published-api.js';
import { EXAMPLE_IDS } from '../soak/examples.js';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

test('every link leads to a file and a heading, and the README lists every page', () => {
  const anchorsOf = (path) => [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) => anchorOf(title));
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file === '' ? page : join(dirname(page), file);
      return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor)) ? [] : [page + link];
    }),
  );
  expect(broken).toEqual([]);
  expect(pages.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('every example is linked from a page, so the gallery can lead to its topic', () => {
  const linked = readPages('.').flatMap(({ examples }) => examples);
  expect([...new Set(linked)].sort()).toEqual(EXAMPLE_IDS.toSorted());
});

const SAMPLES = readPages('.').flatMap(({ name, samples }) => samples.map((code, index) => [`${name}-${index}`, code]));

test.each(SAMPLES)('the sample %s runs, and takes a tap and keys', async (name, code) => {
  mkdirSync('.scratch', { recursive: true });
  const folder = mkdtempSync(resolve('.scratch/sample-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, `${name}.ts`), code);
  const { default: game, options } = await import(join(folder, `${name}.ts`));
  const play = await testGame(game, {
    designSize: { width: 960, height: 640 },
    ...options,
    assetRoot: 'examples/public',
  });
  await play.advance(0.5);
  const { width, height } = play.director.viewport.designSize;
  await play.tap({ x: width / 2, y: height / 2 });
  for (const key of ['ArrowRight', 'Space']) await play.press(key);
  await play.advance(1);
  expect(play.director.scene.childCount).toBeGreaterThan(0);
});

const OPTIONS = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: ['node', 'vite/client'],
  skipLibCheck: true,
};

/** A short sample may use any name of an entry point from which it imports nothing. A whole file stands alone. */
function moduleOf(code, isWholeFile, modules) {
  // Two entry points may export one type.
  const imported = new Set();
  const imports = modules.map(({ name: entry, exported }) => {
    const names = new Set(exported.map(({ name }) => name.split('.')[0]));
    const isFree = (name) =>
      !imported.has(name) &&
      imported.add(name) &&
      !new RegExp(`(const|let|function|class|import) (\\{[^}]*|\\[[^\\]]*)?\\b${name}\\b`).test(code);
    return code.includes(`from '${entry}'`) ? '' : `import { ${[...names].filter(isFree)} } from '${entry}';`;
  });
  return isWholeFile ? code : imports.join(' ') + code;
}

test('every TypeScript sample compiles', () => {
  const samples = new Map();
  const { modules } = readPublishedApi('.');
  for (const page of pages) {
    const text = read(page);
    for (const { 1: code, index } of text.matchAll(/^```ts\n(.*?)^```/gms)) {
      const line = text.slice(0, index).split('\n').length;
      const name = /^\/\/ (\S+\.ts)\n/.exec(code)?.[1];
      const path = resolve('samples', page, name ?? `src/line-${line}.ts`).replaceAll('\\', '/');
      samples.set(path, {
        page,
        line,
        text: moduleOf(code, name !== undefined || code.includes('export default'), modules),
      });
    }
  }
  const host = ts.createCompilerHost(OPTIONS);
  const { fileExists, readFile } = host;
  // A sample may import the game that another page shows.
  const isGame = (path) => /\/samples\/.*\/game\.ts$/.test(path);
  host.directoryExists = undefined;
  host.fileExists = (path) => samples.has(path) || isGame(path) || fileExists(path);
  host.readFile = (path) =>
    samples.get(path)?.text ??
    (isGame(path)
      ? 'export const options = { designSize: { width: 1, height: 1 } }; export default game'
      : readFile(path));
  const program = ts.createProgram([...samples.keys(), 'tests/types/sample-globals.d.ts'], OPTIONS, host);
  const problems = [...samples].flatMap(([path, { page, line }]) => {
    const file = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start, messageText }) =>
        `${page}:${line + 1 + file.getLineAndCharacterOfPosition(start).line}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  });
  expect(samples.size).toBeGreaterThan(30);
  expect(problems).toEqual([]);
});
