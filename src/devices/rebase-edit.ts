// A browser's field reports whole states. If the game has changed the text, the caret or the focus since the field last
// heard, such a state must not be taken as it is. So it is turned back into what the player did.
import { graphemesOf } from '../base/graphemes.js';
import type { FieldState } from './editing-field.js';

export const isSameState = (a: FieldState, b: FieldState): boolean =>
  a.text === b.text && a.anchor === b.anchor && a.caret === b.caret;

const lengthOf = (characters: readonly string[]): number => characters.join('').length;

/** The offset that many characters from the given one. */
function stepFrom(text: string, offset: number, count: number): number {
  return count < 0
    ? offset - lengthOf(graphemesOf(text.slice(0, offset)).slice(count))
    : offset + lengthOf(graphemesOf(text.slice(offset)).slice(0, count));
}

function charactersBetween(text: string, from: number, to: number): number {
  return Math.sign(to - from) * graphemesOf(text.slice(Math.min(from, to), Math.max(from, to))).length;
}

function rebaseMove(before: FieldState, after: FieldState, own: FieldState): FieldState {
  const { text } = own;
  if (text !== before.text && text.length === before.text.length) return { ...after, text };
  if (after.text !== '' && Math.abs(after.anchor - after.caret) === after.text.length) {
    return { text, anchor: 0, caret: text.length };
  }
  const steps = charactersBetween(after.text, before.caret, after.caret);
  const end = after.caret === 0 ? 0 : after.caret === after.text.length ? text.length : null;
  const caret = Math.abs(steps) > 1 && end !== null ? end : stepFrom(text, own.caret, steps);
  return { text, anchor: after.anchor === after.caret ? caret : own.anchor, caret };
}

/** Does to the game's `own` state what led from `before` to `after` in the field. */
export function rebaseEdit(before: FieldState, after: FieldState, own: FieldState): FieldState {
  if (isSameState(before, own)) return after;
  if (isSameState(before, after)) return own;
  if (after.text === before.text) return rebaseMove(before, after, own);
  const start = Math.min(before.anchor, before.caret);
  const growth = after.text.length - before.text.length + Math.abs(before.anchor - before.caret);
  const typed = after.text.slice(after.caret - Math.max(0, growth), after.caret);
  let from = Math.min(own.anchor, own.caret);
  let to = Math.max(own.anchor, own.caret);
  if (growth < 0 && from === to) {
    const isForward = after.caret === start;
    const count = charactersBetween(before.text, start, isForward ? start - growth : after.caret);
    if (isForward) to = stepFrom(own.text, to, count);
    else from = stepFrom(own.text, from, count);
  }
  const caret = from + typed.length;
  return { text: own.text.slice(0, from) + typed + own.text.slice(to), anchor: caret, caret };
}
