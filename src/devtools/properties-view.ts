import type { Node2D } from '../core/tree/node.js';
import { element, setText } from './dom.js';
import { PropertyRow } from './property-row.js';
import { propertiesOf } from './property-values.js';
import { nameOf, rounded } from './words.js';

const trailTo = (node: Node2D): string => (node.parent === null ? '' : `${trailTo(node.parent)} › `) + nameOf(node);

function whereIs(node: Node2D): string {
  if (node.director === null) return 'It is no longer in the running scene.';
  const { x, y, width, height } = node.worldBounds();
  return `In the world: ${rounded(width, 1)} × ${rounded(height, 1)} at ${rounded(x, 1)}, ${rounded(y, 1)}`;
}

/** The selected node's properties, as they are now. */
export class PropertiesView {
  readonly element = element('section', { class: 'properties', 'aria-label': 'Properties' });
  #node: Node2D | null = null;
  #rows: PropertyRow[] = [];
  readonly #trail = element('h2');
  readonly #place = element('p', { class: 'dim' });
  readonly #onEdit: (node: Node2D, name: string) => void;

  constructor(onEdit: (node: Node2D, name: string) => void) {
    this.#onEdit = onEdit;
    this.#build(null);
  }

  update(node: Node2D | null): void {
    if (node !== this.#node) this.#build(node);
    if (node === null) return;
    setText(this.#trail, trailTo(node));
    setText(this.#place, whereIs(node));
    for (const row of this.#rows) row.update();
  }

  #build(node: Node2D | null): void {
    this.#node = node;
    this.#rows = [];
    if (node === null) {
      this.element.replaceChildren(
        element('p', { class: 'dim' }, 'Choose a node in the tree, or pick one in the game.'),
      );
      return;
    }
    this.element.replaceChildren(this.#trail, this.#place);
    for (const { title, names, isEditable } of propertiesOf(node)) {
      const rows = names.map((name) => new PropertyRow(node, name, isEditable, () => this.#onEdit(node, name)));
      const grid = element('div', { class: 'grid' }, ...rows.map((row) => row.element));
      this.element.append(element('h3', {}, title), grid);
      this.#rows.push(...rows);
    }
  }
}
