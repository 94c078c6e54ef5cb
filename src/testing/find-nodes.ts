import type { Node2D } from '../core/tree/node.js';
import { subtreeOf } from '../core/tree/siblings.js';
import { BitmapLabel } from '../nodes/text/bitmap-label.js';
import { Label } from '../nodes/text/label.js';
import { Widget } from '../ui/widget.js';

const MOST_LISTED = 30;

export const nodesIn = (root: Node2D | null): Node2D[] =>
  root === null ? [] : subtreeOf(root.$state).map((state) => state.node);

export const isShown = (node: Node2D | null): boolean => node === null || (node.visible && isShown(node.parent));

export const shownLabelsIn = (root: Node2D | null): (Label | BitmapLabel)[] =>
  nodesIn(root)
    .filter((node) => node instanceof Label || node instanceof BitmapLabel)
    .filter((label) => label.text !== '' && isShown(label));

/** The shallowest node of that name, or else the frontmost label with that text or widget with that `label`. */
export function findNode(root: Node2D | null, wanted: string): Node2D | null {
  return (
    root?.findChild(wanted) ??
    shownLabelsIn(root).findLast(({ text }) => text === wanted) ??
    nodesIn(root).findLast(
      (node) => node instanceof Widget && wanted !== '' && node.label === wanted && isShown(node),
    ) ??
    null
  );
}

function list(texts: readonly string[]): string {
  const distinct = [...new Set(texts)].filter((text) => text !== '').map((text) => JSON.stringify(text));
  return distinct.slice(0, MOST_LISTED).join(', ') + (distinct.length > MOST_LISTED ? ', …' : '') || 'none';
}

/** Lists the names and texts that a test could have asked for, to go in an error message. */
export function describeScene(root: Node2D | null): string {
  if (root === null) return 'No scene is running.';
  const [names, texts] = [nodesIn(root).map(({ name }) => name), shownLabelsIn(root).map(({ text }) => text)];
  return `The scene's names are: ${list(names)}. Its texts are: ${list(texts)}.`;
}
