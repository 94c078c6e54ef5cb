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
const PRINT_IN_NODE: unique symbol = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');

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
    if (index === current.length - 1) current.pop();
    else current.splice(index, 1);
    this.#note(index, child);
  }

  /** Behaves as a frozen array of the children as they are now. Null until there have been enough turns. */
  snapshot(): readonly Node2D[] | null {
    if (!this.#isLogging) return null;
    this.#unreadEdits = 0;
    const handler = new Snapshot(this, this.#version);
    return new Proxy(handler.target, handler);
  }

  /** The children, if the version is the latest, and else null. */
  childrenIfAt(version: Version): readonly Node2D[] | null {
    return version === this.#version ? this.#current : null;
  }

  read(index: number): Node2D | undefined {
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

  childrenIn(version: Version): Node2D[] {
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

type Children = Node2D[];

/** Answers for the length and for single children from the log. For anything else it first copies them into its target. */
class Snapshot implements ProxyHandler<Children> {
  readonly target: Children & { [PRINT_IN_NODE]?: () => Children } = [];
  /** Null once the target is filled. */
  #source: { readonly log: ChildrenLog; readonly version: Version } | null;

  constructor(log: ChildrenLog, version: Version) {
    this.#source = { log, version };
    this.target[PRINT_IN_NODE] = () => this.#filled();
  }

  get(target: Children, key: string | symbol): unknown {
    const source = this.#source;
    const latest = source?.log.childrenIfAt(source.version);
    if (latest && typeof key === 'string') {
      if (key === 'length') return latest.length;
      if (key === 'at') return target.at;
      if (Number(key) >= 0) return source?.log.read(Number(key));
    }
    const value = Reflect.get(this.#filled(), key);
    // A method runs many times faster on the array itself than through the proxy.
    return typeof value === 'function' && key !== 'constructor' ? value.bind(target) : value;
  }

  has(_: Children, key: string | symbol): boolean {
    return Reflect.has(this.#filled(), key);
  }

  ownKeys(): (string | symbol)[] {
    return Reflect.ownKeys(this.#filled());
  }

  getOwnPropertyDescriptor(_: Children, key: string | symbol): PropertyDescriptor | undefined {
    return Reflect.getOwnPropertyDescriptor(this.#filled(), key);
  }

  isExtensible(): boolean {
    return Reflect.isExtensible(this.#filled());
  }

  preventExtensions(): boolean {
    return Reflect.preventExtensions(this.#filled());
  }

  /** An assignment comes here too. */
  defineProperty(_: Children, key: string | symbol, descriptor: PropertyDescriptor): boolean {
    return Reflect.defineProperty(this.#filled(), key, descriptor);
  }

  deleteProperty(_: Children, key: string | symbol): boolean {
    return Reflect.deleteProperty(this.#filled(), key);
  }

  #filled(): Children {
    const { target } = this;
    if (this.#source === null) return target;
    delete target[PRINT_IN_NODE];
    Object.freeze(Object.assign(target, this.#source.log.childrenIn(this.#source.version)));
    this.#source = null;
    return target;
  }
}
