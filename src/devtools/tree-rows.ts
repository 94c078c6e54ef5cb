import type { NodeState } from '../core/tree/node-state.js';
import { firstSorted } from '../core/tree/siblings.js';
import { classOf, textOf } from './words.js';

function matches({ name, node }: NodeState, query: string): boolean {
  return [name, classOf(node), textOf(node)].some((text) => text.toLowerCase().includes(query));
}

/** The tree as a list: the nodes of its open branches, or else those that a search finds. */
export class TreeRows {
  states: NodeState[] = [];
  /** The number of nodes in the whole scene, listed or not. */
  nodeCount = 0;
  query = '';
  readonly #opened = new WeakMap<NodeState, boolean>();

  get isSearching(): boolean {
    return this.query.trim() !== '';
  }

  /** Only the scene starts open. */
  isOpen(state: NodeState): boolean {
    return this.#opened.get(state) ?? state.parent === null;
  }

  setOpen(state: NodeState, isOpen: boolean): void {
    this.#opened.set(state, isOpen);
  }

  rebuild(root: NodeState | null): void {
    const query = this.query.trim().toLowerCase();
    const visit = (state: NodeState, isInView: boolean): void => {
      this.nodeCount++;
      if (query === '' ? isInView : matches(state, query)) this.states.push(state);
      if (state.firstChild === null) return;
      const showsChildren = isInView && this.isOpen(state);
      for (let child = firstSorted(state); child !== null; child = child.next) visit(child, showsChildren);
    };
    this.states = [];
    this.nodeCount = 0;
    if (root !== null) visit(root, true);
  }
}
