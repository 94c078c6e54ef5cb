// `children` is a snapshot, and building one takes time in proportion to its length. A loop that reads `children` again
// after each removal would therefore take quadratic time. While a long list is read and changed by turns, one array
// is kept up to date instead, and a snapshot is copied from it only if it is used after a later change.
import type { Node2D } from './node.js';

/** A shorter list is simply built again. */
export const SHORTEST_LOGGED_LIST = 256;
/** After this many changes with no reading in between, nobody is looping, and the log is dropped. */
const MOST_UNREAD_EDITS = 8;

/** Each operation of these kinds needs the real elements in the proxy's target. */
const FILLING_TRAPS = [
  'has',
  'ownKeys',
  'getOwnPropertyDescriptor',
  'isExtensible',
  'preventExtensions',
  'set',
  'defineProperty',
  'deleteProperty',
] as const;

interface Edit {
  readonly index: number;
  /** Null if a child was added. */
  readonly removed: Node2D | null;
  next: Edit | null;
}

export class ChildrenLog {
  readonly #current: Node2D[];
  /** Edits point only to later ones, so they are freed along with the snapshots that need them. */
  #lastEdit: Edit = { index: 0, removed: null, next: null };
  #unreadEdits = 0;
  /** A loop mostly removes the child that it has just read. */
  #lastReadIndex = 0;

  constructor(children: readonly Node2D[]) {
    this.#current = [...children];
  }

  get isWorthKeeping(): boolean {
    return this.#unreadEdits < MOST_UNREAD_EDITS;
  }

  append(child: Node2D): void {
    this.#note(this.#current.push(child) - 1, null);
  }

  remove(child: Node2D): void {
    const current = this.#current;
    const index = current[this.#lastReadIndex] === child ? this.#lastReadIndex : current.indexOf(child);
    current.splice(index, 1);
    this.#note(index, child);
  }

  /** Behaves as a frozen array of the children as they are now. */
  snapshot(): readonly Node2D[] {
    this.#unreadEdits = 0;
    const taken = this.#lastEdit;
    const target: Node2D[] = [];
    let isFilled = false;
    const filled = (): Node2D[] => {
      if (!isFilled) Object.freeze(Object.assign(target, this.#childrenAfter(taken)));
      isFilled = true;
      return target;
    };
    const handler: ProxyHandler<Node2D[]> = {
      get: (_, key) => {
        if (!isFilled && taken === this.#lastEdit && typeof key === 'string') {
          if (key === 'length') return this.#current.length;
          if (key === 'at') return target.at;
          if (Number(key) >= 0) return this.#read(Number(key));
        }
        const value = Reflect.get(filled(), key);
        // A method runs many times faster on the array itself than through the proxy.
        return typeof value === 'function' && key !== 'constructor' ? value.bind(target) : value;
      },
    };
    for (const trap of FILLING_TRAPS) {
      handler[trap] = (_: unknown, ...rest: unknown[]) => Reflect.apply(Reflect[trap], null, [filled(), ...rest]);
    }
    return new Proxy(target, handler);
  }

  #read(index: number): Node2D | undefined {
    this.#lastReadIndex = index;
    return this.#current[index];
  }

  #note(index: number, removed: Node2D | null): void {
    this.#lastEdit.next = { index, removed, next: null };
    this.#lastEdit = this.#lastEdit.next;
    this.#unreadEdits++;
  }

  /** The children as they were just after that edit. */
  #childrenAfter(edit: Edit): Node2D[] {
    const later: Edit[] = [];
    for (let each = edit.next; each !== null; each = each.next) later.push(each);
    const children = [...this.#current];
    for (const { index, removed } of later.reverse()) {
      if (removed === null) children.pop();
      else children.splice(index, 0, removed);
    }
    return children;
  }
}
