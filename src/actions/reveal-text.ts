import { wrongValue } from '../base/checks.js';
import { graphemesOf } from '../base/graphemes.js';
import type { Action } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import { customAction } from './custom-action.js';

/** A `Label`, a `RichText` or a `BitmapLabel`. */
export interface RevealingNode extends Node2D {
  reveal: number;
  /** @internal What `reveal` counts the characters of. */
  readonly $shownText?: string;
}

function checkRevealing(node: RevealingNode): void {
  if (node.$shownText === undefined)
    throw wrongValue('The node of revealText', 'a Label, a RichText or a BitmapLabel', node);
}

/** Types a text out, one character after another. It starts from none, and leaves `reveal` at `Infinity`. */
export function revealText(duration: number): Action<RevealingNode> {
  const start = (node: RevealingNode): ((progress: number) => void) => {
    const { length } = graphemesOf(node.$shownText as string);
    return (progress) => {
      node.reveal = progress >= 1 ? Number.POSITIVE_INFINITY : Math.floor(progress * length);
    };
  };
  return customAction(duration, start, { name: 'revealText', check: checkRevealing });
}
