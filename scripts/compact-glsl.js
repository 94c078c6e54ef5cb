import ts from 'typescript';

/** @param {string} glsl */
function compact(glsl) {
  return (
    glsl
      .replace(/\n\s+/g, '\n')
      .replace(/ ?([=*+/?:&|<>!,;{})]+) ?/g, '$1')
      // Not where a minus could meet another and become a decrement.
      .replace(/ - (?=[\w(])/g, '-')
      .replace(/\b(if|for) \(/g, '$1(')
      .replace(/([(,])\n/g, '$1')
      .replace(/([;{}])\n(?!#)/g, '$1')
  );
}

/**
 * Takes the layout out of a module whose template strings are all GLSL. A minifier must leave strings alone.
 * @param {string} code
 */
export function compactTemplates(code) {
  /** @type {ts.Node[]} */
  const pieces = [];
  /** @param {ts.Node} node */
  const visit = (node) => {
    if (ts.isTemplateLiteralToken(node)) pieces.push(node);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('module.js', code, ts.ScriptTarget.Latest, true));
  // A piece's first character is JavaScript's: a backtick, or the brace that closes a substitution.
  return pieces.reduceRight(
    (text, piece) =>
      text.slice(0, piece.getStart() + 1) + compact(piece.getText().slice(1)) + text.slice(piece.getEnd()),
    code,
  );
}
