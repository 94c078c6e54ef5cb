// `JSON.parse` is fast but tells no line. When something is wrong, this goes through the text again to find where.
import type { DataPath } from '../data-value.js';

const SPACE = /[ \t\n]*/y;
const WORD = /-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?|true|false|null/y;
const STRING_STOP = /["\\]|[^ -\uffff]/g;
const ESCAPE = /\\(["\\/bfnrt]|u[\da-fA-F]{4})/y;

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

function endOfString(text: string, start: number): number {
  for (let at = text[start] === '"' ? start + 1 : -1; at !== -1; at = endOf(ESCAPE, text, at - 1)) {
    at = endOf(STRING_STOP, text, at);
    if (at === -1 || text[at - 1] === '"') return at;
  }
  return -1;
}

/** The offset of the value at a path, or of its nearest parent. In text that is not JSON, that of the first fault. */
export function scanJson(text: string, goal: DataPath | null): number {
  const path: (string | number)[] = [];
  let nearest = 0;
  let at = endOf(SPACE, text, 0);
  const skipTo = (end: number): boolean => {
    if (end !== -1) at = endOf(SPACE, text, end);
    return end !== -1;
  };
  const take = (sign: string): boolean => text[at] === sign && skipTo(at + 1);
  const takeKey = (): boolean => {
    const end = endOfString(text, at);
    if (end !== -1) path.push(JSON.parse(text.slice(at, end)));
    return skipTo(end) && take(':');
  };
  for (;;) {
    if (goal !== null && path.length <= goal.length && path.every((step, depth) => step === goal[depth])) nearest = at;
    if (take('[')) {
      if (!take(']') && path.push(0)) continue;
    } else if (take('{')) {
      if (!take('}')) {
        if (takeKey()) continue;
        return at;
      }
    } else if (!skipTo(text[at] === '"' ? endOfString(text, at) : endOf(WORD, text, at))) {
      return at;
    }
    while (path.length > 0 && take(typeof path.at(-1) === 'number' ? ']' : '}')) path.pop();
    if (path.length === 0) return goal === null ? at : nearest;
    if (!take(',')) return at;
    const step = path.pop();
    if (typeof step === 'number') path.push(step + 1);
    else if (!takeKey()) return at;
  }
}
