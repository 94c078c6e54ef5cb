// `JSON.parse` is fast but tells no line. When something is wrong, jsonc-parser reads the text again to find where.

import { type DataPath, DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { checkIsRealData } from '../sniff.js';
import { checkFileData, type FileData, lineAt, type ParseOptions, textOf } from '../text.js';
import { type JSONVisitor, visit } from './jsonc.js';

const SHOWN_CHARACTERS = 20;

function scan(text: string, visitor: JSONVisitor): void {
  try {
    visit(text, visitor, { disallowComments: true });
  } catch {
    // The library recurses, so very deep nesting overflows the stack. The place that was found so far has to do.
  }
}

/** The offset of the value at a path, or of its nearest ancestor if the value is missing. */
function offsetOfPath(text: string, goal: DataPath): number {
  let nearest = 0;
  const note = (offset: number, path: DataPath): boolean => {
    const leadsToGoal = path.every((step, depth) => step === goal[depth]);
    if (leadsToGoal) nearest = offset;
    return leadsToGoal;
  };
  const onBegin: JSONVisitor['onArrayBegin'] = (offset, _length, _line, _column, pathOf) => note(offset, pathOf());
  // Returning false skips a list or an object. The library stops skipping only if it has a callback for the end.
  const onEnd = (): void => {};
  scan(text, {
    onArrayBegin: onBegin,
    onObjectBegin: onBegin,
    onArrayEnd: onEnd,
    onObjectEnd: onEnd,
    onLiteralValue: (_value, offset, _length, _line, _column, pathOf) => note(offset, pathOf()),
  });
  return nearest;
}

function offsetOfSyntaxError(text: string): number {
  let first = text.length;
  scan(text, { onError: (_code, offset) => (first = Math.min(first, offset)) });
  return first;
}

/** Names the two things that JavaScript allows and people therefore type into JSON. */
function hintAt(text: string, at: number): string {
  if (/^\/[/*]/.test(text.slice(at))) return '. JSON allows no comments';
  const isTrailingComma = /^[\]}]/.test(text.slice(at)) && text.slice(0, at).trimEnd().endsWith(',');
  return isTrailingComma ? '. JSON allows no comma before a closing bracket' : '';
}

/** @internal */
export function jsonValueOf(text: string, file: string): DataValue {
  try {
    return new DataValue(JSON.parse(text), { file, lineOf: (path) => lineAt(text, offsetOfPath(text, path)) });
  } catch (cause) {
    const at = offsetOfSyntaxError(text);
    const isCutOff = !/[\]}]/.test(text.slice(at)) && !/[\]}]\s*$/.test(text);
    const reason = isCutOff
      ? 'the JSON ends too soon: the file may be cut off'
      : `this is not JSON: ${JSON.stringify(text.slice(at, at + SHOWN_CHARACTERS))}${hintAt(text, at)}`;
    throw new FormatError(reason, { file, line: lineAt(text, at) }, { cause });
  }
}

/** Reads JSON as `loadJson` does. A mistake throws a `FormatError` with the file's name and the line. */
export function parseJson(data: FileData, file = 'JSON', options: ParseOptions = {}): unknown {
  checkIsRealData(checkFileData(data, file, options), file, 'JSON');
  return jsonValueOf(textOf(data, options), file).value;
}
