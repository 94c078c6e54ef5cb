// Writes docs/api from the published types. A test compares it, so that no change to the API goes unseen.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { readPublishedApi, resolve } from './published-api.js';

const FOLDER = 'docs/api';
const printer = ts.createPrinter();

/** @typedef {import('./published-api.js').Named} Named */

/**
 * @param {ts.Symbol} symbol
 * @returns {ts.Node[]}
 */
const statementsOf = ({ declarations = [] }) =>
  declarations.map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node));

/**
 * Adds the package's own types that a declaration names, and those that they name.
 * @param {ts.TypeChecker} checker
 * @param {ts.Node} node
 * @param {Set<ts.Symbol>} known
 * @param {Named[]} found
 * @returns {void}
 */
function gatherMentions(checker, node, known, found) {
  const mentioned = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
  const symbol = mentioned && resolve(checker, mentioned);
  const statements = symbol === undefined || known.has(symbol) ? [] : statementsOf(symbol);
  if (
    symbol &&
    statements.some(({ parent }) => parent && ts.isSourceFile(parent) && !/node_modules/.test(parent.fileName))
  ) {
    known.add(symbol);
    found.push({ name: symbol.name, symbol });
    for (const statement of statements) gatherMentions(checker, statement, known, found);
  }
  ts.forEachChild(node, (child) => gatherMentions(checker, child, known, found));
}

/**
 * @param {Named[]} list
 * @returns {string}
 */
function describe(list) {
  const sorted = list.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const sections = sorted.map(({ name, symbol }) => {
    const code = statementsOf(symbol)
      .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
      .join('\n')
      .replace(/^(export )?(declare )?/gm, '')
      .replace(/^( *\/\*\*.*\*\/\n)? *(#private;|private .*)\n/gm, '')
      .replace(/^ +/gm, (indent) => ' '.repeat(Math.ceil(indent.length / 2)));
    return `### ${name}\n\n\`\`\`typescript\n${code}\n\`\`\`\n`;
  });
  const links = sorted.map(({ name }) => `[${name}](#${name.toLowerCase().replace('.', '')})`);
  return `${links.join(' ·\n')}\n\n${sections.join('\n')}`;
}

/**
 * The text of each page, by its path. It needs a built package.
 * @returns {Map<string, string>}
 */
export function apiPages() {
  const { checker, modules } = readPublishedApi('.');
  const known = new Set(modules.flatMap(({ exported }) => exported.map(({ symbol }) => symbol)));
  return new Map(
    modules.map(({ name, exported }) => {
      /** @type {Named[]} */
      const mentioned = [];
      for (const statement of exported.flatMap(({ symbol }) => statementsOf(symbol))) {
        gatherMentions(checker, statement, known, mentioned);
      }
      const head = `# ${name}\n\nGenerated from the published types by \`npm run api\`.\n\n## Exports\n\n`;
      const tail = mentioned.length === 0 ? '' : `\n## Named above, but not exported\n\n${describe(mentioned)}`;
      return [`${FOLDER}/${name.replace('cacao2d/', '')}.md`, head + describe(exported) + tail];
    }),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const pages = apiPages();
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const [path, text] of pages) writeFileSync(path, text);
}
