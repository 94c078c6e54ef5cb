import type { Node2D } from '../core/tree/node.js';
import { HIDDEN, type NodeState, PART } from '../core/tree/node-state.js';
import { clamp } from '../math/geometry.js';
import { element, setText } from './dom.js';
import { ROW_HEIGHT } from './styles.js';
import { TreeRows } from './tree-rows.js';
import { classOf, counted, nameOf, rounded, textOf } from './words.js';

const LONGEST_TEXT = 60;

const depthOf = ({ parent }: NodeState): number => (parent === null ? 0 : 1 + depthOf(parent));

function detailOf({ node, name }: NodeState): string {
  const text = textOf(node).slice(0, LONGEST_TEXT);
  // Only the position tells unnamed sprites apart.
  const hint = text ? `“${text}”` : !name && `${rounded(node.x, 0)}, ${rounded(node.y, 0)}`;
  return [name && classOf(node), hint, node.paused && 'paused'].filter(Boolean).join(' ');
}

function createRow(): HTMLElement {
  const parts = ['twist', 'name', 'detail', 'count'].map((name) => element('span', { class: name }));
  return element('div', { class: 'row', role: 'treeitem' }, ...parts);
}

/** The live tree. Only the rows in view have elements, so its cost in the page does not grow with the scene. */
export class TreeView {
  readonly element: HTMLElement;
  #root: NodeState | null = null;
  #selected: NodeState | null = null;
  /** The selected row, or where it last was. */
  #cursor = -1;
  #hoveredRow: Element | null = null;
  readonly #rows = new TreeRows();
  readonly #shownIn = new WeakMap<Element, NodeState>();
  readonly #search = element('input', {
    type: 'search',
    'aria-label': 'Search nodes',
    placeholder: 'Search',
  });
  readonly #count = element('span', { class: 'dim' });
  readonly #list = element('div', { class: 'rows', role: 'none' });
  readonly #scroller = element(
    'div',
    { class: 'tree', role: 'tree', 'aria-label': 'Nodes', tabindex: '0' },
    this.#list,
  );
  readonly #choose: (node: Node2D) => void;

  constructor(choose: (node: Node2D) => void) {
    this.#choose = choose;
    const [search, scroller] = [this.#search, this.#scroller];
    this.element = element(
      'div',
      { class: 'outline' },
      element('div', { class: 'bar' }, search, this.#count),
      scroller,
    );
    search.addEventListener('input', () => {
      this.#rows.query = search.value;
      this.#rows.rebuild(this.#root);
      this.#cursor = -1;
      scroller.scrollTop = 0;
      if (this.#rows.isSearching) this.#render();
      else this.select(this.#selected?.node ?? null);
    });
    search.addEventListener('keydown', (event) => {
      if (event.isComposing || (event.key !== 'ArrowDown' && event.key !== 'Enter')) return;
      event.preventDefault();
      scroller.focus();
      this.#chooseRow(0);
    });
    scroller.addEventListener('scroll', () => this.#render());
    scroller.addEventListener('keydown', (event) => this.#press(event.key) && event.preventDefault());
    this.#listenToPointers();
  }

  get hovered(): Node2D | null {
    return (this.#hoveredRow && this.#shownIn.get(this.#hoveredRow)?.node) ?? null;
  }

  /** Follows the scene. As nodes come and go, the selected row, or else the top one, stays where it is on screen. */
  update(root: Node2D | null): void {
    const [rows, scroller] = [this.#rows, this.#scroller];
    const { scrollTop } = scroller;
    const [first, end] = this.#range();
    const inView = rows.states.slice(first, end);
    this.#root = root?.$state ?? null;
    const isSelectedInView = this.#selected !== null && inView.includes(this.#selected);
    rows.rebuild(this.#root);
    const candidates = [...(isSelectedInView ? [this.#selected as NodeState] : []), ...(scrollTop > 0 ? inView : [])];
    const anchor = candidates.find((state) => state.stage !== null && rows.states.includes(state));
    const shift = anchor === undefined ? 0 : rows.states.indexOf(anchor) - first - inView.indexOf(anchor);
    this.#fitList();
    if (shift !== 0) scroller.scrollTop = scrollTop + shift * ROW_HEIGHT;
    this.#render();
  }

  /** Opens the branches above the node, and scrolls to it. A search that would hide the node is cleared. */
  select(node: Node2D | null): void {
    const [rows, scroller] = [this.#rows, this.#scroller];
    const state = node?.$state ?? null;
    this.#selected = state;
    if (state !== null && !rows.states.includes(state)) {
      rows.query = this.#search.value = '';
      for (let above = state.parent; above !== null; above = above.parent) rows.setOpen(above, true);
      rows.rebuild(this.#root);
    }
    this.#fitList();
    const top = state === null ? -1 : rows.states.indexOf(state) * ROW_HEIGHT;
    const { scrollTop, clientHeight } = scroller;
    const nearest = clamp(scrollTop, top + ROW_HEIGHT - clientHeight, top);
    const isLeap = Math.abs(nearest - scrollTop) > clientHeight;
    if (top >= 0) scroller.scrollTop = isLeap ? top - (clientHeight - ROW_HEIGHT) / 2 : nearest;
    this.#render();
  }

  #listenToPointers(): void {
    const scroller = this.#scroller;
    const rowOf = ({ target }: Event): Element | null => (target as Element).closest('.row');
    // By the time of the click, the row may show another node.
    let pressed: NodeState | undefined;
    scroller.addEventListener('pointerdown', (event) => {
      pressed = this.#shownIn.get(rowOf(event) ?? scroller);
    });
    scroller.addEventListener('click', (event) => {
      const state = pressed ?? this.#shownIn.get(rowOf(event) ?? scroller);
      pressed = undefined;
      if (state === undefined) return;
      const isOnTwist = (event.target as Element).matches('[aria-expanded] > .twist');
      if (isOnTwist || event.detail === 2) this.#setOpen(state, !this.#rows.isOpen(state));
      else this.#choose(state.node);
    });
    scroller.addEventListener('pointerover', (event) => {
      this.#hoveredRow = rowOf(event);
    });
    scroller.addEventListener('pointerleave', () => {
      this.#hoveredRow = null;
    });
  }

  /** Returns whether the tree handled the key. */
  #press(key: string): boolean {
    const rows = this.#rows;
    const state = rows.states[this.#cursor] as NodeState | undefined;
    const page = Math.max(1, Math.floor(this.#scroller.clientHeight / ROW_HEIGHT) - 1);
    const all = rows.states.length;
    // If the selected node was removed, the row at the cursor is already the next one.
    const down = state === undefined || state === this.#selected ? 1 : 0;
    const move = { ArrowDown: down, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -all, End: all }[key];
    if (move !== undefined) {
      this.#chooseRow(this.#cursor + move);
      return true;
    }
    if (state === undefined || rows.isSearching || (key !== 'ArrowRight' && key !== 'ArrowLeft')) return false;
    const opens = key === 'ArrowRight';
    const next = opens ? state.firstChild : state.parent;
    if (state.firstChild !== null && rows.isOpen(state) !== opens) this.#setOpen(state, opens);
    else if (next !== null) this.#choose(next.node);
    return true;
  }

  #chooseRow(index: number): void {
    const { states } = this.#rows;
    if (states.length > 0) this.#choose(states[clamp(index, 0, states.length - 1)].node);
  }

  #setOpen(state: NodeState, isOpen: boolean): void {
    this.#rows.setOpen(state, isOpen);
    this.#rows.rebuild(this.#root);
    this.#render();
  }

  #fitList(): void {
    this.#list.style.height = `${this.#rows.states.length * ROW_HEIGHT}px`;
  }

  #range(): [first: number, end: number] {
    const { scrollTop, clientHeight } = this.#scroller;
    const end = Math.min(Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT), this.#rows.states.length);
    return [Math.min(Math.floor(Math.max(0, scrollTop) / ROW_HEIGHT), end), end];
  }

  #render(): void {
    const { states, nodeCount, isSearching } = this.#rows;
    const list = this.#list;
    this.#fitList();
    const [first, end] = this.#range();
    const selectedRow = this.#selected === null ? -1 : states.indexOf(this.#selected);
    this.#cursor = selectedRow >= 0 ? selectedRow : Math.min(this.#cursor, states.length - 1);
    setText(
      this.#count,
      `${isSearching ? `${states.length.toLocaleString('en')} of ` : ''}${counted(nodeCount, 'node')}`,
    );
    while (list.children.length > end - first) list.lastChild?.remove();
    while (list.children.length < end - first) list.append(createRow());
    for (let index = first; index < end; index++) this.#fill(list.children[index - first] as HTMLElement, index);
    const isActiveInView = selectedRow >= first && selectedRow < end;
    this.#scroller.setAttribute('aria-activedescendant', isActiveInView ? `row-${selectedRow}` : '');
  }

  #fill(row: HTMLElement, index: number): void {
    const rows = this.#rows;
    const state = rows.states[index];
    const depth = rows.isSearching ? 0 : depthOf(state);
    const [, name, detail, count] = Array.from(row.children);
    this.#shownIn.set(row, state);
    row.id = `row-${index}`;
    row.style.cssText = `top:${index * ROW_HEIGHT}px;--depth:${depth}`;
    row.ariaLevel = String(depth + 1);
    row.ariaSelected = String(state === this.#selected);
    row.ariaExpanded = state.firstChild === null || rows.isSearching ? null : String(rows.isOpen(state));
    row.classList.toggle('unseen', (state.flags & HIDDEN) !== 0);
    row.classList.toggle('part', (state.flags & PART) !== 0);
    setText(name, nameOf(state.node));
    setText(detail, detailOf(state));
    setText(count, state.childCount === 0 ? '' : state.childCount.toLocaleString('en'));
  }
}
