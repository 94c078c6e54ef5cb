import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** A folder may import values from itself and from those before it. */
const FOLDERS = [
  'base',
  'math',
  'formats',
  'core',
  'render',
  'nodes',
  'actions',
  'transitions',
  'devices',
  'storage',
  'audio',
  'assets',
  'ui',
  'physics',
  'rhythm',
  'replay',
  'hosts',
  'testing',
  'devtools',
  'cli',
  'index.ts',
];
const UNPORTABLE =
  /^(Math\.(random|a?sinh?|a?cosh?|a?tanh?|atan2|pow|exp|expm1|log\w*|hypot|cbrt)|Date\.now|performance\.now)$/;

const files = readdirSync('src', { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'));
const sources = new Map(
  files.map((file) => [file, ts.createSourceFile(file, readFileSync(`src/${file}`, 'utf8'), 99, true)]),
);
const rankOf = (file) => FOLDERS.indexOf(file.split('/')[0]);

function valueImports(file) {
  return sources
    .get(file)
    .statements.filter(
      (node) => node.moduleSpecifier?.text.startsWith('.') && !node.isTypeOnly && !node.importClause?.isTypeOnly,
    )
    .map((node) => posix.join(posix.dirname(file), node.moduleSpecifier.text).replace(/\.js$/, '.ts'));
}

function findAll(inFiles, matches) {
  const found = [];
  for (const file of inFiles) {
    const visit = (node) => {
      if (matches(node)) found.push(`${file}: ${node.getText()}`);
      ts.forEachChild(node, visit);
    };
    visit(sources.get(file));
  }
  return found;
}

test('value imports point only to earlier folders', () => {
  expect(files.filter((file) => rankOf(file) < 0)).toEqual([]);
  const edges = files.flatMap((file) => valueImports(file).map((target) => [file, target]));
  expect(edges.length).toBeGreaterThan(100);
  expect(edges.filter(([file, target]) => rankOf(target) > rankOf(file))).toEqual([]);
});

test('value imports form no cycle', () => {
  const cleared = new Set();
  const visit = (file, path) => {
    expect(path, `a cycle through ${file}`).not.toContain(file);
    if (cleared.has(file)) return;
    for (const target of valueImports(file)) visit(target, [...path, file]);
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
});

test('the simulation uses nothing that differs between runs or engines', () => {
  const simulation = files.filter((file) => !/^(page\/|render\/|hosts\/|devtools\/|cli\/|audio\/device)/.test(file));
  const unportable = (node) =>
    (ts.isPropertyAccessExpression(node) && UNPORTABLE.test(node.getText())) ||
    node.operatorToken?.getText().startsWith('**');
  expect(findAll(simulation, unportable)).toEqual([]);
});

test('no module has a variable of its own', () => {
  const isModuleVariable = (node) =>
    ts.isVariableStatement(node) && ts.isSourceFile(node.parent) && !(node.declarationList.flags & ts.NodeFlags.Const);
  expect(findAll(files, isModuleVariable)).toEqual([]);
});
