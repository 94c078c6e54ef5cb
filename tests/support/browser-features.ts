// Finds the features of the web platform that source files use, under their names in MDN's compatibility data.
import { createRequire } from 'node:module';
import ts from 'typescript';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const entryOf = (feature) =>
  feature.split('.').reduce((entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined), data);
const exists = (feature) => entryOf(feature)?.__compat !== undefined;

/** The version since which a browser has had the feature without a flag or a prefix, or Infinity. */
export function firstVersion(feature, browser) {
  const versions = [entryOf(feature).__compat.support[browser] ?? []]
    .flat()
    .filter((each) => each.version_added && !each.flags && !each.prefix && !each.alternative_name)
    // A partial implementation counts, and so does one that a complete implementation has replaced.
    .filter((each) => !each.version_removed || each.partial_implementation)
    .map((each) => Number.parseFloat(each.version_added.replace('≤', '')) || Number.POSITIVE_INFINITY);
  return Math.min(...versions);
}

/** Where MDN files the members of one of TypeScript's interfaces. */
function homesOf(interfaceName) {
  const name = interfaceName.replace(/^Readonly(?=[A-Z])|Constructor$/g, '').replace(/^IteratorObject$/, 'Iterator');
  const typedArray = /^(Big)?(Int|Uint|Float)\d/.test(name) ? ['javascript.builtins.TypedArray'] : [];
  const groups = ['api', 'javascript.builtins', 'javascript.builtins.Intl', 'webassembly.api'];
  return [
    ...groups.map((group) => `${group}.${name}`),
    ...typedArray,
    ...(name === 'WebAssembly' ? ['webassembly.api'] : []),
  ];
}

const REGEXP_SYNTAX = [
  [/\(\?<[=!]/, 'javascript.regular_expressions.lookbehind_assertion'],
  [/\(\?[ims]*-?[ims]+:/, 'javascript.regular_expressions.modifier'],
  [/\(\?<(\w+)>.*\(\?<\1>/, 'javascript.regular_expressions.named_capturing_group.duplicate_named_capturing_groups'],
  [/\/[a-z]*v[a-z]*$/, 'javascript.builtins.RegExp.unicodeSets'],
];

/** The compiler rewrites other new syntax for its target. These it passes through. */
function syntaxFeatures(node) {
  const isConstructed =
    (ts.isNewExpression(node) || ts.isCallExpression(node)) && node.expression.getText() === 'RegExp';
  if (ts.isRegularExpressionLiteral(node) || isConstructed) {
    const text = isConstructed ? node.arguments.map((each) => each.text ?? each.getText()).join('/') : node.text;
    return REGEXP_SYNTAX.filter(([pattern]) => pattern.test(text)).map(([, feature]) => feature);
  }
  if (ts.isImportAttributes(node)) return ['javascript.statements.import.import_attributes'];
  if (node.expression?.kind === ts.SyntaxKind.ImportKeyword && node.arguments.length > 1)
    return ['javascript.operators.import.options_parameter'];
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) return ['javascript.statements.using'];
  return [];
}

/** Properties in text that holds CSS declarations, and pseudo-classes in selectors. */
function cssFeatures(node) {
  if (!ts.isStringLiteralLike(node) && !ts.isTemplateLiteralToken(node)) return [];
  const named = (pattern, group) => [...node.text.matchAll(pattern)].map(([, name]) => `css.${group}.${name}`);
  const isSelector = /\.(matches|closest|querySelector(All)?)$/.test(node.parent.expression?.getText() ?? '');
  if (isSelector) return named(/:([a-z-]+)/g, 'selectors');
  return node.text.includes(';') ? named(/(?:^|[;{])\s*([a-z-]+):/g, 'properties') : [];
}

function apiFinder(program) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  /** The interfaces that a type is or extends. MDN files a mixin's members under those that include it. */
  const interfacesOf = (type) => {
    if (type.isUnionOrIntersection()) return type.types.flatMap(interfacesOf);
    const apparent = checker.getApparentType(type);
    const declared = apparent.target ?? apparent;
    const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    const own =
      declared.symbol?.name === 'globalThis' ? ['Window'] : isBuiltIn(declared.symbol) ? [declared.symbol.name] : [];
    return [...own, ...bases.flatMap(interfacesOf), ...(declared.aliasTypeArguments ?? []).flatMap(interfacesOf)];
  };
  const globalFeature = (name) => [`api.Window.${name}`, ...homesOf(name)].find(exists);
  const member = (receiver, name) => {
    const names = interfacesOf(checker.getTypeAtLocation(receiver));
    // The type of a DOM class itself, as in `URL.canParse`, has no name.
    const statics = homesOf(receiver.getText().split('.').at(-1)).map((home) => `${home}.${name}_static`);
    const property = `css.properties.${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
    const candidates = [...statics, ...names.flatMap(homesOf).map((home) => `${home}.${name}`)];
    if (names.some((each) => /^CSSStyle(Declaration|Properties)$/.test(each))) candidates.push(property);
    return candidates.find(exists) ?? (names.includes('Window') ? globalFeature(name) : undefined);
  };
  /** A cast can add a member that TypeScript does not know, so the value inside the cast is asked too. */
  const memberThroughCasts = (receiver, name) => {
    const isWrapped = ts.isParenthesizedExpression(receiver) || ts.isAsExpression(receiver);
    return member(receiver, name) ?? (isWrapped ? memberThroughCasts(receiver.expression, name) : undefined);
  };

  const featureOf = (node) => {
    if (ts.isPropertyAccessExpression(node)) return memberThroughCasts(node.expression, node.name.text);
    if (ts.isElementAccessExpression(node) && ts.isStringLiteral(node.argumentExpression))
      return memberThroughCasts(node.expression, node.argumentExpression.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      return memberThroughCasts(
        node.parent.parent.initializer ?? node.parent,
        (node.propertyName ?? node.name).getText(),
      );
    if (ts.isForOfStatement(node) && node.awaitModifier) return member(node.expression, '@@asyncIterator');
    if (!ts.isIdentifier(node) || node.parent.name === node || ts.isPartOfTypeNode(node)) return undefined;
    const symbol = checker.getSymbolAtLocation(node);
    return isBuiltIn(symbol) && !(symbol.flags & ts.SymbolFlags.ClassMember) ? globalFeature(node.text) : undefined;
  };

  const callFeatures = (call) => {
    const { expression, arguments: values = [] } = call;
    const callee = featureOf(expression);
    const called = callee && ts.isNewExpression(call) ? `${callee}.${callee.split('.').at(-1)}` : callee;
    const options = values.filter(ts.isObjectLiteralExpression).flatMap(({ properties }) => properties);
    const found = options.flatMap(({ name }) => [
      `${called}.options_${name?.text}_parameter`,
      `${called}.${name?.text}_option`,
    ]);
    if (!/(addEventListener|^listen)$/.test(expression.getText()) || values.length === 0) return [called, ...found];
    const type = checker.getTypeAtLocation(values[0]);
    const events = (type.isUnion() ? type.types : [type]).map(({ value }) => `${value}_event`);
    const onElement = (event) =>
      ['Window', 'HTMLElement', 'Element'].map((name) => `api.${name}.${event}`).find(exists);
    const eventFeature = (event) => (expression.expression ? member(expression.expression, event) : onElement(event));
    return [called, ...found, ...events.map(eventFeature)];
  };
  return (node) => (ts.isCallExpression(node) || ts.isNewExpression(node) ? callFeatures(node) : [featureOf(node)]);
}

/** For each file, the set of features that it uses. `samples` has the text of files that are not on disk. */
export function featuresUsed(paths, samples = {}) {
  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [] };
  const host = ts.createCompilerHost(options, true);
  host.readFile = (path) => samples[path] ?? ts.sys.readFile(path);
  const files = [...paths, ...Object.keys(samples)];
  const program = ts.createProgram(files, options, host);
  const apiFeatures = apiFinder(program);
  const inFile = (file) => {
    const found = new Set();
    const visit = (node) => {
      for (const feature of [...apiFeatures(node), ...syntaxFeatures(node), ...cssFeatures(node)]) {
        if (feature !== undefined && exists(feature)) found.add(feature);
      }
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
    return found;
  };
  return new Map(files.map((file) => [file, inFile(file)]));
}
