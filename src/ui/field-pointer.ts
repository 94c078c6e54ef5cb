// Places the caret of a `TextField`, and selects and scrolls its text, by a finger or the mouse.

import { graphemesOf } from '../base/graphemes.js';
import { touchesOf } from '../core/input/gestures/gesture.js';
import type { TouchPoint } from '../core/input/touch-types.js';
import type { Node2D } from '../core/tree/node.js';
import type { TextInput } from '../devices/text-input.js';
import type { FieldView } from './field-view.js';
import { actsAsFirstRelease } from './first-release.js';
import type { Widget } from './widget.js';

/** Seconds from the start of one tap to that of the next, within which they count together. */
const MULTI_TAP_SECONDS = 0.4;
const WORD_CHARACTER = /^[\p{L}\p{N}_]/u;

export const isShiftDown = ({ director }: Node2D): boolean =>
  ['ShiftLeft', 'ShiftRight'].some((code) => director?.input.$router.keyboard.held.has(code));

function wordRound(text: string, caret: number): [start: number, end: number] {
  const inWord = graphemesOf(text).map((character) => WORD_CHARACTER.test(character));
  const after = inWord.indexOf(false, caret);
  return [inWord.slice(0, caret).lastIndexOf(false) + 1, after < 0 ? inWord.length : after];
}

/** `select` takes the anchor and the caret. In 0.1.0 a field had no selection. */
export function pointAtText(
  field: Node2D & Pick<Widget, 'enabled' | 'focusable' | 'focus'>,
  input: TextInput,
  view: FieldView,
  select: (anchor: number, caret: number) => void,
): void {
  let last = { time: Number.NEGATIVE_INFINITY, caret: 0, count: 0 };
  field.on('tap', (tap) => {
    if (!input.focused) return;
    const caret = actsAsFirstRelease(field) ? view.firstReleaseCaretAt(tap) : view.caretAt(tap);
    const isRepeat = tap.startTime - last.time <= MULTI_TAP_SECONDS && Math.abs(caret - last.caret) <= 1;
    last = { time: tap.startTime, caret, count: isRepeat ? last.count + 1 : 1 };
    if (actsAsFirstRelease(field)) select(caret, caret);
    else if (last.count === 1) select(isShiftDown(field) ? input.$anchor : caret, caret);
    // The dots of a password must not give away where its words are.
    else if (last.count === 2 && !view.isMasked) select(...wordRound(input.text, caret));
    else select(0, input.text.length);
  });

  let dragged: { readonly id: number; readonly anchor: number } | null = null;
  const drag = (touch: TouchPoint): void => {
    if (!field.enabled || actsAsFirstRelease(field) || touchesOf(field).isStill(touch.id)) return;
    const { start, previous, pointerType, id } = touch;
    const isUpOrDown = Math.abs(touch.y - start.y) > Math.abs(touch.x - start.x);
    if (dragged?.id !== id && pointerType === 'touch' && (isUpOrDown || !input.focused)) {
      view.scrollBy(field.toLocal(touch).y - field.toLocal(previous).y);
      return;
    }
    if (dragged?.id !== id) {
      (field.focusable ? field : input).focus();
      dragged = { id, anchor: view.caretAt(start) };
    }
    if (input.focused) select(dragged.anchor, view.caretAt(touch));
  };
  const letGo = (): void => {
    dragged = null;
  };
  // A scroll view round the field would otherwise take every drag that goes its way.
  const claim = ({ id, pointerType }: TouchPoint): boolean => {
    const isOwn = pointerType !== 'touch' || (input.focused && view.canScroll);
    if (isOwn && field.enabled && !actsAsFirstRelease(field)) touchesOf(field).take(id, 'drag');
    return true;
  };
  field.onTouch({ hitTest: true, swallow: true, began: claim, moved: drag, ended: letGo, cancelled: letGo });
}
