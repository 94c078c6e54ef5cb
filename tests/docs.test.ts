// These read the built package's types. `npm test` builds it first.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { apiPages } from '../scripts/api-reference.js';

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

test('docs/api is the published API. After a change that is meant, run "npm run api"', () => {
  const generated = apiPages();
  expect(readdirSync('docs/api').map((name) => `docs/api/${name}`)).toEqual([...generated.keys()].sort());
  for (const [path, text] of generated) expect(read(path), path).toBe(text);
});

test('every type that the API names is exported', () => {
  for (const name of readdirSync('docs/api'))
    expect(read(`docs/api/${name}`).split('but not exported')[1]).toBeUndefined();
});

test('every link leads to a file and a heading, and the README lists every page', () => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file === '' ? page : join(dirname(page), file);
      return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor)) ? [] : [page + link];
    }),
  );
  expect(broken).toEqual([]);
  expect(pages.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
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

/** A sample that imports nothing from an entry point may use any of its names. One with a file name stands alone. */
function moduleOf(code, isWholeFile) {
  // Two entry points may export one type.
  const imported = new Set();
  const imports = readdirSync('docs/api').map((page) => {
    const text = read(`docs/api/${page}`).split('## Named above')[0];
    const entry = /^# (.*)/.exec(text)[1];
    const names = new Set([...text.matchAll(/^### (\w+)/gm)].map(([, name]) => name));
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
  for (const page of pages) {
    const text = read(page);
    for (const { 1: code, index } of text.matchAll(/^```ts\n(.*?)^```/gms)) {
      const line = text.slice(0, index).split('\n').length;
      const name = /^\/\/ (\S+\.ts)\n/.exec(code)?.[1];
      const path = resolve('samples', page, name ?? `src/line-${line}.ts`).replaceAll('\\', '/');
      samples.set(path, { page, line, text: moduleOf(code, name !== undefined) });
    }
  }
  const host = ts.createCompilerHost(OPTIONS);
  const { fileExists, readFile } = host;
  // A sample may import the game that another page shows.
  const isGame = (path) => /\/samples\/.*\/game\.ts$/.test(path);
  host.directoryExists = undefined;
  host.fileExists = (path) => samples.has(path) || isGame(path) || fileExists(path);
  host.readFile = (path) => samples.get(path)?.text ?? (isGame(path) ? 'export default game' : readFile(path));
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
