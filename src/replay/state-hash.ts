// Recordings hold these hashes, so what goes into them, and how, must never change within a version of the format.
import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import type { Node2D } from '../core/tree/node.js';
import { HIDDEN, type NodeState, PAUSED } from '../core/tree/node-state.js';
import { firstSorted } from '../core/tree/siblings.js';
import { MAX_CHECKSUMS, type NodeChecksums } from '../formats/recording/entries.js';
import type { Point } from '../math/geometry.js';
import type { SeededRandom } from '../math/random.js';
import { Sprite } from '../nodes/sprites/sprite.js';
import { BitmapLabel } from '../nodes/text/bitmap-label.js';
import { Label } from '../nodes/text/label.js';

const MULTIPLIER = 0x9e3779b1 | 0;

// Values are laid out in a strip, three integers and then up to eight doubles, and mixed in one loop. Hashing runs too
// seldom to be optimised early, and until then each call that returns 32 bits allocates.
const STRIP = /* @__PURE__ */ new ArrayBuffer(80);
const WORDS = /* @__PURE__ */ new Int32Array(STRIP, 4);
const NUMBERS = /* @__PURE__ */ new Float64Array(STRIP, 16);
const INTEGERS = 3;
const LAST_INTEGER = INTEGERS - 1;

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, MULTIPLIER);
  return product ^ (product >>> 15);
}

/** Mixes in the last so many of the strip's integers, and the first so many of its doubles. */
function mixStrip(start: number, integers: number, numbers: number): number {
  let hash = start;
  for (let at = INTEGERS - integers; at < INTEGERS + 2 * numbers; at++) hash = mix(hash, WORDS[at]);
  return hash;
}

function mixIntegers(hash: number, first: number, second: number, third: number, numbers: number): number {
  WORDS[0] = first;
  WORDS[1] = second;
  WORDS[2] = third;
  return mixStrip(hash, INTEGERS, numbers);
}

function mixNumber(hash: number, tag: number, value: number): number {
  WORDS[LAST_INTEGER] = tag;
  NUMBERS[0] = value;
  return mixStrip(hash, 1, 1);
}

function mixPair(hash: number, tag: number, first: number, second: number): number {
  WORDS[LAST_INTEGER] = tag;
  NUMBERS[0] = first;
  NUMBERS[1] = second;
  return mixStrip(hash, 1, 2);
}

function mixCorners(hash: number, corners: readonly Point[]): number {
  for (let index = 0; index < corners.length; index++) {
    NUMBERS[2 * index] = corners[index].x;
    NUMBERS[2 * index + 1] = corners[index].y;
  }
  return mixStrip(hash, 0, 2 * corners.length);
}

function mixText(start: number, text: string): number {
  let hash = start;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

function mixPicture(start: number, state: NodeState): number {
  const { node, corners } = state;
  const hash = corners === null ? start : mixCorners(start, corners);
  if (node instanceof Sprite) {
    const { frame } = node;
    if (frame === null) return hash;
    return mixIntegers(hash, frame.rect.x, frame.rect.y, (node.flipX ? 1 : 0) | (node.flipY ? 2 : 0), 0);
  }
  return node instanceof Label || node instanceof BitmapLabel ? mixText(hash, node.text) : hash;
}

function hashNode(state: NodeState): number {
  const { pose, flags } = state;
  let count = 0;
  NUMBERS[count++] = pose.x;
  NUMBERS[count++] = pose.y;
  NUMBERS[count++] = pose.rotation;
  NUMBERS[count++] = state.width;
  NUMBERS[count++] = state.height;
  NUMBERS[count++] = state.anchorX;
  NUMBERS[count++] = state.anchorY;
  let hash = mixIntegers(1, state.childCount, state.color, (flags & HIDDEN ? 1 : 0) | (flags & PAUSED ? 2 : 0), count);
  // Most nodes keep the defaults of the rest.
  if (state.opacity !== 1) hash = mixNumber(hash, 1, state.opacity);
  if (state.scaleX !== 1 || state.scaleY !== 1) hash = mixPair(hash, 2, state.scaleX, state.scaleY);
  if (state.skewX !== 0 || state.skewY !== 0) hash = mixPair(hash, 3, state.skewX, state.skewY);
  if (state.zIndex !== 0 || state.globalZ !== 0) hash = mixPair(hash, 4, state.zIndex, state.globalZ);
  return state.texture === null && state.quads === null ? hash : mixPicture(hash, state);
}

/** Parents come before their children, and siblings in drawing order. */
function following(state: NodeState): NodeState | null {
  if (state.firstChild !== null) return firstSorted(state);
  let at: NodeState | null = state;
  while (at !== null && at.next === null) at = at.parent;
  return at === null ? null : at.next;
}

/** @internal */
export class StateHasher {
  /** In the scene that was last hashed. */
  nodeCount = 0;
  /** Of each of those nodes, so that marks need no second walk. */
  #nodeHashes = new Int32Array(MAX_CHECKSUMS);
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
  }

  hash(): number {
    const { scene, random, paused, timeScale } = this.#director;
    let hash = mixNumber(mix(1, (random as SeededRandom).fingerprint()), paused ? 1 : 0, timeScale);
    let count = 0;
    for (let state = scene?.$state ?? null; state !== null; state = following(state), count++) {
      if (count === this.#nodeHashes.length) this.#grow();
      this.#nodeHashes[count] = hashNode(state);
      hash = mix(hash, this.#nodeHashes[count]);
    }
    this.nodeCount = count;
    return hash >>> 0;
  }

  /** The part of the hash that a recording keeps. A difference that slips past it is caught by the next. */
  shortHash(): number {
    return this.hash() & 0xffff;
  }

  /** Of the nodes as `hash` last saw them. */
  checksums(): NodeChecksums {
    return { nodeCount: this.nodeCount, bytes: this.#checksumsOfBlocks(blockLength(this.nodeCount)) };
  }

  /** The nodes that are not as they were when those marks were made, with the others of their runs. */
  nodesUnlike(recorded: NodeChecksums): Node2D[] {
    this.hash();
    const length = blockLength(recorded.nodeCount);
    const bytes = this.#checksumsOfBlocks(length);
    const nodes: Node2D[] = [];
    const root = this.#director.scene?.$state ?? null;
    for (let state = root, index = 0; state !== null; state = following(state), index++) {
      const quads = Math.floor(index / length);
      if (bytes[quads] !== recorded.bytes[quads]) nodes.push(state.node);
    }
    return nodes;
  }

  #checksumsOfBlocks(length: number): number[] {
    const checksums: number[] = [];
    for (let first = 0; first < this.nodeCount; first += length) {
      const end = Math.min(first + length, this.nodeCount);
      let hash = 1;
      for (let index = first; index < end; index++) hash = mix(hash, this.#nodeHashes[index]);
      checksums.push(hash & 0xff);
    }
    return checksums;
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.#nodeHashes.length);
    larger.set(this.#nodeHashes);
    this.#nodeHashes = larger;
  }
}

const blockLength = (nodeCount: number): number => Math.max(1, Math.ceil(nodeCount / MAX_CHECKSUMS));

/**
 * A 32-bit number that is the same for two games in the same state, on any machine. It covers the random stream, and
 * the place, size, colour, order, frame and text of every node in the running scene.
 */
export function stateHash(director: Director): number {
  return serviceOf(director, StateHasher).hash();
}
