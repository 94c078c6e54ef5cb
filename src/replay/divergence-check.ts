import type { Director } from '../core/director/director.js';
import type { Node2D } from '../core/tree/node.js';
import { pathOf } from '../core/tree/node-path.js';
import type { NodeChecksums } from '../formats/recording/entries.js';
import { StateHasher } from './state-hash.js';

/** A node that was not as recorded. */
export interface Suspect {
  readonly node: Node2D;
  /** Its place in the tree at that moment, such as `Scene > level > Sprite[3]`. */
  readonly path: string;
}

const MOST_SUSPECTS = 100;

/** @internal Whether a replay is still the recorded run, and if not, where it left it. */
export class DivergenceCheck {
  divergedAt: number | null = null;
  reason: string | null = null;
  suspects: readonly Suspect[] = [];
  hashesChecked = 0;
  #lastEqual = 0;
  readonly #hasher: StateHasher;

  constructor(director: Director) {
    this.#hasher = new StateHasher(director);
  }

  diverge(frame: number, reason: string): void {
    this.divergedAt ??= frame;
    this.reason ??= reason;
  }

  checkHash(frame: number, hash: number): void {
    if (this.divergedAt !== null) return;
    this.hashesChecked++;
    const since = this.#lastEqual < frame - 1 ? ` (it was last seen to agree at frame ${this.#lastEqual})` : '';
    if (this.#hasher.shortHash() === hash) this.#lastEqual = frame;
    else this.diverge(frame, `the state is not the recorded one${since}`);
  }

  /** The first marks that differ after the divergence name the suspects. */
  findSuspects(frame: number, checksums: NodeChecksums): void {
    if (this.divergedAt === null || this.suspects.length > 0) return;
    const nodes = this.#hasher.nodesUnlike(checksums).slice(0, MOST_SUSPECTS);
    this.suspects = nodes.map((node) => ({ node, path: pathOf(node) }));
    const { nodeCount } = this.#hasher;
    if (nodes.length > 0 && nodeCount !== checksums.nodeCount) {
      this.reason += `; at frame ${frame} the scene has ${nodeCount} nodes in place of ${checksums.nodeCount}`;
    }
  }
}
