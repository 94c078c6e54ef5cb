// `children` is a snapshot, and building one takes time in proportion to its length. A loop that reads `children` again
// after each removal would therefore take quadratic time. While a long list is read and changed by turns, one array
// is kept up to date instead, and a snapshot is copied from it only if it is used after a later change.
import type { Node2D } from './node.js';

/** A shorter list is simply built again. */
export const SHORTEST_LOGGED_LIST = 256;
/** A list must be read and changed by turns this often in one frame before it is logged. */
const TURNS_BEFORE_LOGGING = 4;
/** After this many changes with no reading in between, nobody is looping, and the log is dropped. */
const MOST_UNREAD_EDITS = 8;
/** Node.js prints a proxy's target without asking the proxy, unless the target has this method. */
const PRINT_IN_NODE = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');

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

/** The list between two edits. Versions point only to later ones, so they are freed along with their snapshots. */
interface Version {
  /** The edit that ended this version. `removed` is null if a child was added. */
  end: { readonly index: number; readonly removed: Node2D | null; readonly next: Version } | null;
}

export class ChildrenLog {
  /** Empty until there have been enough turns. */
  #current: Node2D[] = [];
  #version: Version = { end: null };
  #turns = 0;
  #unreadEdits = 0;
  /** A snapshot that is kept holds on to the later edits, so a log ends after as many as the list had children. */
  #editsLeft = 1;
  /** A loop mostly removes the child that it has just read. */
  #lastReadIndex = 0;

  /** `frame` is the only one in which the log is used. */
  constructor(readonly frame: number | undefined) {}

  get isWorthKeeping(): boolean {
    return this.#unreadEdits < MOST_UNREAD_EDITS && this.#editsLeft > 0;
  }

  get #isLogging(): boolean {
    return this.#turns >= TURNS_BEFORE_LOGGING;
  }

  /** Call it before each change that follows a reading, with what was read. */
  noteTurn(children: readonly Node2D[]): void {
    if (++this.#turns !== TURNS_BEFORE_LOGGING) return;
    this.#current = [...children];
    this.#editsLeft = children.length;
  }

  append(child: Node2D): void {
    if (this.#isLogging) this.#note(this.#current.push(child) - 1, null);
  }

  remove(child: Node2D): void {
    if (!this.#isLogging) return;
    const current = this.#current;
    const index = current[this.#lastReadIndex] === child ? this.#lastReadIndex : current.indexOf(child);
    current.splice(index, 1);
    this.#note(index, child);
  }

  /** Behaves as a frozen array of the children as they are now. Null until there have been enough turns. */
  snapshot(): readonly Node2D[] | null {
    if (!this.#isLogging) return null;
    this.#unreadEdits = 0;
    let taken: Version | null = this.#version;
    const target: Node2D[] = [];
    const filled = (): Node2D[] => {
      if (taken === null) return target;
      Reflect.deleteProperty(target, PRINT_IN_NODE);
      Object.freeze(Object.assign(target, this.#childrenIn(taken)));
      taken = null;
      return target;
    };
    Reflect.set(target, PRINT_IN_NODE, filled);
    const handler: ProxyHandler<Node2D[]> = {
      get: (_, key) => {
        if (taken === this.#version && typeof key === 'string') {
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
    const next = { end: null };
    this.#version.end = { index, removed, next };
    this.#version = next;
    this.#unreadEdits++;
    this.#editsLeft--;
  }

  #childrenIn(version: Version): Node2D[] {
    const edits = [];
    for (let { end } = version; end !== null; { end } = end.next) edits.push(end);
    const children = [...this.#current];
    for (const { index, removed } of edits.reverse()) {
      if (removed === null) children.pop();
      else children.splice(index, 0, removed);
    }
    return children;
  }
}
