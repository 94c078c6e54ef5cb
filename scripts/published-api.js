// Reads what each entry point of the built package exports.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** @typedef {{ name: string, symbol: ts.Symbol }} Named */
/** @typedef {Named & { isValue: boolean }} Export */

/** @type {(checker: ts.TypeChecker, symbol: ts.Symbol) => ts.Symbol} */
export const resolve = (checker, symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

/**
 * A namespace such as `easings` gives its members.
 * @param {ts.TypeChecker} checker
 * @param {ts.Symbol} module
 * @returns {Export[]}
 */
function exportsOf(checker, module, prefix = '') {
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const [name, symbol] = [prefix + exported.name, resolve(checker, exported)];
    if (symbol.flags & ts.SymbolFlags.ValueModule) return exportsOf(checker, symbol, `${name}.`);
    const isTypeOnly = exported.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration) ?? false;
    return [{ name, symbol, isValue: (symbol.flags & ts.SymbolFlags.Value) !== 0 && !isTypeOnly }];
  });
}

/**
 * @param {string} root the package's folder
 * @returns {{ checker: ts.TypeChecker, modules: { name: string, exported: Export[] }[] }}
 */
export function readPublishedApi(root) {
  /** @type {Record<string, { types?: string }>} */
  const entries = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).exports;
  const files = Object.entries(entries).flatMap(([path, { types }]) =>
    types ? [{ path, file: join(root, types) }] : [],
  );
  const program = ts.createProgram(
    files.map(({ file }) => file),
    { module: ts.ModuleKind.NodeNext, types: [], strict: true, stableTypeOrdering: true },
  );
  const checker = program.getTypeChecker();
  const modules = files.map(({ path, file }) => {
    const module = checker.getSymbolAtLocation(/** @type {ts.SourceFile} */ (program.getSourceFile(file)));
    return { name: `cacao2d${path.slice(1)}`, exported: exportsOf(checker, /** @type {ts.Symbol} */ (module)) };
  });
  return { checker, modules };
}
