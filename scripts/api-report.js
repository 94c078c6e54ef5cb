// Lists the published API as one fact to a line. A release's list is kept, and every later list must contain it.
// Facts are small, so that a new option, parameter or member of a union adds lines and changes none.
// Usage: node scripts/api-report.js > tests/release/VERSION/api.txt
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { readPublishedApi } from './published-api.js';

/** @typedef {{ checker: ts.TypeChecker, facts: Set<string>, withImplied: boolean, exported: Set<ts.Symbol> }} Report */

const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
const HIDDEN = ts.ModifierFlags.Private;

/** @type {(report: Report, type: ts.Type) => string} */
const print = ({ checker }, type) => checker.typeToString(type, undefined, FORMAT);

/** @type {(symbol: ts.Symbol) => number} */
const modifiersOf = ({ declarations }) => (declarations ? ts.getCombinedModifierFlags(declarations[0]) : 0);

/** @type {(signature: ts.Signature) => boolean} */
const isOpen = ({ declaration }) => !(declaration && ts.getCombinedModifierFlags(declaration) & HIDDEN);

/** @type {(report: Report, type: ts.Type) => ts.Type[]} */
function ancestorsOf(report, type) {
  const declared = type.getSymbol() && report.checker.getDeclaredTypeOfSymbol(/** @type {ts.Symbol} */ (type.symbol));
  const bases = declared?.isClassOrInterface() ? report.checker.getBaseTypes(declared) : [];
  return bases.flatMap((base) => [base, ...ancestorsOf(report, base)]);
}

/**
 * The types that a place accepts. A union that has a name of its own is listed under that name.
 * @type {(report: Report, type: ts.Type) => string[]}
 */
function alternativesOf(report, type) {
  const members = type.isUnion() && !type.aliasSymbol ? type.types : [type];
  const implied = report.withImplied
    ? (type.isUnion() ? type.types : [type]).flatMap((member) => [member, ...ancestorsOf(report, member)])
    : [];
  return [...members, ...implied].map((member) => print(report, member)).filter((text) => text !== 'undefined');
}

/** @type {(report: Report, name: string, signatures: readonly ts.Signature[]) => void} */
function addSignatures(report, name, signatures) {
  for (const signature of signatures) {
    const isRequired = (/** @type {ts.Symbol} */ { valueDeclaration: node }) =>
      node !== undefined && ts.isParameter(node) && !node.questionToken && !node.dotDotDotToken;
    const least = signature.parameters.filter(isRequired).length;
    const most = report.withImplied ? signature.parameters.length : least;
    for (let count = least; count <= most; count++) report.facts.add(`${name} works with ${count} arguments`);
    for (const [index, parameter] of signature.parameters.entries()) {
      for (const type of alternativesOf(report, report.checker.getTypeOfSymbol(parameter))) {
        report.facts.add(`${name} argument ${index + 1} may be ${type}`);
      }
    }
    const result = signature.getReturnType();
    const ancestors = report.withImplied ? ancestorsOf(report, result) : [];
    for (const type of [result, ...ancestors]) report.facts.add(`${name} gives ${print(report, type)}`);
  }
}

/** @type {(report: Report, name: string, member: ts.Symbol, isClass: boolean) => void} */
function addMember(report, name, member, isClass) {
  const { checker, facts } = report;
  const type = checker.getTypeOfSymbol(member);
  const modifiers = modifiersOf(member);
  const access = modifiers & ts.ModifierFlags.Protected ? 'protected ' : '';
  const path = `${access}${name}.${member.name}${member.flags & ts.SymbolFlags.Optional ? '?' : ''}`;
  const hasOnlyGetter = member.flags & ts.SymbolFlags.GetAccessor && !(member.flags & ts.SymbolFlags.SetAccessor);
  if (member.flags & ts.SymbolFlags.Method) {
    addSignatures(report, `${path}()`, checker.getNonNullableType(type).getCallSignatures());
  } else if (isClass) {
    facts.add(`${path} is ${print(report, type)}`);
    if (!hasOnlyGetter && !(modifiers & ts.ModifierFlags.Readonly)) facts.add(`${path} can be set`);
  } else {
    for (const each of alternativesOf(report, type)) facts.add(`${path} may be ${each}`);
  }
}

/** @type {(report: Report, name: string, type: ts.Type, isClass: boolean) => void} */
function addMembers(report, name, type, isClass) {
  const bases = ancestorsOf(report, type).filter((base) => report.exported.has(base.symbol));
  for (const base of bases) report.facts.add(`${name} extends ${base.symbol.name}`);
  const inherited = new Set(bases.flatMap((base) => base.getProperties().map((member) => member.declarations?.[0])));
  const members = type
    .getProperties()
    .filter((member) => !member.name.startsWith('#') && member.name !== 'prototype' && !(modifiersOf(member) & HIDDEN));
  for (const member of members) {
    if (report.withImplied || !inherited.has(member.declarations?.[0])) addMember(report, name, member, isClass);
  }
  // A game writes these objects itself, so a new required member would break it.
  if (/(Options|Listener|Style|Shading)$/.test(name)) {
    const required = members.filter((member) => !(member.flags & ts.SymbolFlags.Optional)).map((each) => each.name);
    report.facts.add(`${name} requires only [${required.sort().join(', ')}]`);
  }
}

/**
 * A member of a union. One that is told apart by its `type` is listed field by field, so that it can gain fields.
 * @type {(report: Report, name: string, member: ts.Type) => void}
 */
function addAlternative(report, name, member) {
  const tag = member.aliasSymbol || member.isClassOrInterface() ? undefined : member.getProperty('type');
  if (tag === undefined) report.facts.add(`${name} may be ${print(report, member)}`);
  else {
    const tags = report.checker.getTypeOfSymbol(tag);
    for (const each of tags.isUnion() ? tags.types : [tags]) {
      for (const field of member.getProperties()) addMember(report, `${name} ${print(report, each)}`, field, false);
    }
  }
}

/** @type {(report: Report, name: string, symbol: ts.Symbol) => void} */
function addType(report, name, symbol) {
  const type = report.checker.getDeclaredTypeOfSymbol(symbol);
  if (type.isUnion()) {
    for (const member of type.types) addAlternative(report, name, member);
  } else if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !report.checker.isArrayLikeType(type)) {
    addSignatures(report, `${name}()`, type.getCallSignatures());
    addMembers(report, name, type, (symbol.flags & ts.SymbolFlags.Class) !== 0);
  }
}

/** @type {(report: Report, name: string, symbol: ts.Symbol) => void} */
function addValue(report, name, symbol) {
  const type = report.checker.getTypeOfSymbol(symbol);
  if (symbol.flags & ts.SymbolFlags.Class) {
    const constructors = type.getConstructSignatures().filter(isOpen);
    addSignatures(report, `new ${name}()`, constructors);
    if (constructors.length > 0 && !(modifiersOf(symbol) & ts.ModifierFlags.Abstract))
      report.facts.add(`${name} is not abstract`);
    for (const member of type.getProperties()) {
      if (member.name !== 'prototype') addMember(report, `static ${name}`, member, true);
    }
  } else if (type.getCallSignatures().length > 0) addSignatures(report, `${name}()`, type.getCallSignatures());
  else report.facts.add(`${name} is ${print(report, type)}`);
}

/**
 * It needs a built package. `withImplied` adds what follows from the facts, such as inherited members, so that moving
 * a member to a base class loses none.
 * @param {{ root?: string, withImplied?: boolean }} options
 * @returns {string[]}
 */
export function apiFacts({ root = '.', withImplied = false } = {}) {
  const { checker, modules } = readPublishedApi(root);
  const exported = new Set(modules.flatMap((module) => module.exported.map(({ symbol }) => symbol)));
  /** @type {Report} */
  const report = { checker, facts: new Set(), withImplied, exported };
  for (const module of modules) {
    for (const { name, symbol, isValue } of module.exported) {
      if (symbol.flags & ts.SymbolFlags.Type) {
        report.facts.add(`${module.name} exports the type ${name}`);
        addType(report, name, symbol);
      }
      if (isValue) {
        report.facts.add(`${module.name} exports the value ${name}`);
        addValue(report, name, symbol);
      }
    }
  }
  return [...report.facts].sort();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(apiFacts().join('\n'));
