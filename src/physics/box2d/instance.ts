// One running copy of Box2D. Its objects are addresses, so there are no wrappers to cache, leak or confuse.
import type { Point } from '../../math/geometry.js';
import { BASE64, EXPORTS } from './binary.js';

/** The address of an object in the heap. */
export type Pointer = number;
export const NULL: Pointer = 0;

/** Each function takes the object's address first. Booleans come back as 0 or 1. */
export type Functions = Readonly<Record<keyof typeof EXPORTS, (...values: (number | boolean)[]) => number>>;

/** None of these may throw: an exception that passes through a step leaves the world locked. */
export interface ContactSink {
  begin(contact: Pointer): void;
  end(contact: Pointer): void;
  preSolve(contact: Pointer, oldManifold: Pointer): void;
  postSolve(contact: Pointer, impulse: Pointer): void;
}

// The binary calls out through one import, and says which callback it means by these numbers.
const BEGIN_CONTACT = 10530;
const END_CONTACT = 10768;
const PRE_SOLVE = 11000;
const POST_SOLVE = 11229;
const RAY_HIT = 11461;

const PAGE_BYTES = 65536;
const MOST_PAGES = 32768;
const HEAP_GROWTH = 1.25;
const VECTOR_BYTES = 8;
const SCRATCH_VECTORS = 2;

export class Box2d {
  readonly call: Functions;
  /** Receives the contact callbacks of the world that is being stepped or changed. */
  sink: ContactSink | null = null;
  /** Hears the fixtures of the query that is under way. A ray also gives the normal and the share of its length. */
  onFixture: (fixture: Pointer, normal: Pointer, share: number) => void = () => {};
  readonly contactListener: Pointer;
  readonly queryCallback: Pointer;
  readonly rayCallback: Pointer;
  /** Frees a world whose scene was dropped without ever running. */
  readonly abandonedWorlds = new FinalizationRegistry<Pointer>((world) => this.call.b2World___destroy___0(world));
  readonly #memory: WebAssembly.Memory;
  /** Views of the heap, which are replaced when the heap grows. */
  #integers = new Int32Array(0);
  #floats = new Float32Array(0);
  #doubles = new Float64Array(0);
  readonly #scratch: Pointer;

  /** Compiles synchronously where the browser allows, so that a game and its replay continue in the same frame. */
  static async load(): Promise<Box2d> {
    const text = atob(BASE64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    const holder: { box2d?: Box2d } = {};
    const imports = Box2d.#importsFor(() => holder.box2d as Box2d);
    let instance: WebAssembly.Instance;
    try {
      instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
    } catch {
      // Older browsers compile only small modules at once.
      ({ instance } = await WebAssembly.instantiate(bytes, imports));
    }
    holder.box2d = new Box2d(instance.exports);
    return holder.box2d;
  }

  /**
   * The letters are those of box2d-wasm 7.0.0. The unused imports are for files, which Box2D uses only to dump a world.
   */
  static #importsFor(self: () => Box2d): WebAssembly.Imports {
    const fail = (): never => {
      throw new Error('Box2D has run out of memory, or was given a value that it cannot take');
    };
    const callBack = (code: number, _signature: Pointer, values: Pointer): number => self().#callBack(code, values);
    const copy = (to: Pointer, from: Pointer, length: number): void =>
      void new Uint8Array(self().#memory.buffer).copyWithin(to, from, from + length);
    const grow = (bytes: number): boolean => self().#grow(bytes >>> 0);
    const unused = Object.fromEntries([...'deghijl'].map((letter) => [letter, () => 0]));
    return { a: { ...unused, a: callBack, k: callBack, b: fail, f: fail, n: fail, c: grow, m: copy } };
  }

  private constructor(exports: WebAssembly.Exports) {
    const { o: memory, p: runConstructors } = exports;
    const entries = Object.entries(EXPORTS).map(([name, exported]) => [name, exports[exported]]);
    const call: Functions = Object.fromEntries(entries);
    this.call = call;
    this.#memory = memory as WebAssembly.Memory;
    this.#renewViews();
    (runConstructors as () => void)();
    this.#scratch = call.malloc(SCRATCH_VECTORS * VECTOR_BYTES);
    this.contactListener = call.JSContactListener_JSContactListener_0();
    this.queryCallback = call.JSQueryCallback_JSQueryCallback_0();
    this.rayCallback = call.JSRayCastCallback_JSRayCastCallback_0();
  }

  get heapBytes(): number {
    return this.#memory.buffer.byteLength;
  }

  /** Fills a scratch `b2Vec2`, valid for one call. A second vector in the same call needs `index` 1. */
  vector({ x, y }: Point, scale: number, index = 0): Pointer {
    const vector = this.#scratch + index * VECTOR_BYTES;
    this.#floats[vector >> 2] = x * scale;
    this.#floats[(vector >> 2) + 1] = y * scale;
    return vector;
  }

  /** Makes an array of `b2Vec2`, which lasts only until `work` returns. */
  withVectors(points: readonly Point[], scale: number, work: (array: Pointer) => void): void {
    const array = this.call.malloc(points.length * VECTOR_BYTES);
    this.#floats.set(
      points.flatMap(({ x, y }) => [x * scale, y * scale]),
      array >> 2,
    );
    work(array);
    this.call.free(array);
  }

  /** Writes a field that Box2D has no fitting setter for. */
  setFloat(address: Pointer, value: number): void {
    this.#floats[address >> 2] = value;
  }

  /** Reads a field that Box2D has no getter for. */
  floatAt(address: Pointer): number {
    return this.#floats[address >> 2];
  }

  xOf(vector: Pointer): number {
    return this.#floats[vector >> 2];
  }

  yOf(vector: Pointer): number {
    return this.#floats[(vector >> 2) + 1];
  }

  /** Adding 0 turns −0 into 0. */
  pointAt(vector: Pointer, scale: number): Point {
    return { x: this.xOf(vector) * scale + 0, y: this.yOf(vector) * scale + 0 };
  }

  /** `values` are the callback's object and then its arguments, each in a word. A ray's fifth is a double. */
  #callBack(code: number, values: Pointer): number {
    const word = values >> 2;
    const first = this.#integers[word + 1];
    const second = this.#integers[word + 2];
    if (code === PRE_SOLVE) this.sink?.preSolve(first, second);
    else if (code === POST_SOLVE) this.sink?.postSolve(first, second);
    else if (code === BEGIN_CONTACT) this.sink?.begin(first);
    else if (code === END_CONTACT) this.sink?.end(first);
    else if (code === RAY_HIT) this.onFixture(first, this.#integers[word + 3], this.#doubles[(word + 4) >> 1]);
    else this.onFixture(first, NULL, 0);
    // Returning 1 makes a query continue, and keeps a ray at its full length.
    return 1;
  }

  #grow(bytes: number): boolean {
    const pages = Math.min(MOST_PAGES, Math.ceil(Math.max(bytes, this.heapBytes * HEAP_GROWTH) / PAGE_BYTES));
    try {
      this.#memory.grow(pages - this.heapBytes / PAGE_BYTES);
    } catch {
      return false;
    }
    this.#renewViews();
    return this.heapBytes >= bytes;
  }

  #renewViews(): void {
    const { buffer } = this.#memory;
    this.#integers = new Int32Array(buffer);
    this.#floats = new Float32Array(buffer);
    this.#doubles = new Float64Array(buffer);
  }
}
