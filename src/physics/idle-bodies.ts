import type { NodeState } from '../core/tree/node-state.js';
import { watchPlaceOnce } from '../core/tree/watch-node.js';
import type { BodyState } from './body-state.js';

/**
 * Notices changes to the nodes of a world that is not running. Such nodes send their bodies no events, and a game that
 * builds a level asks the world after each piece, so a question must not cost a look at every body.
 */
export class IdleBodies {
  /** For each body that is watched, the function that stops. Null while nothing is watched. */
  #watched: Map<BodyState, () => void> | null = null;
  readonly #changed = new Set<BodyState>();
  #nextSequence = 0;

  constructor(
    readonly root: NodeState,
    readonly bodies: ReadonlySet<BodyState>,
  ) {}

  /** Call it for a body that has just joined `bodies`. */
  add(body: BodyState): void {
    body.sequence = this.#nextSequence++;
    if (this.#watched !== null) this.#changed.add(body);
  }

  /** Has the bodies that may have changed reviewed, in the order of `bodies`. The first call takes them all. */
  markChanged(): void {
    const bodies = this.#watched === null ? this.bodies : [...this.#changed].sort((a, b) => a.sequence - b.sequence);
    this.#watched ??= new Map();
    this.#changed.clear();
    for (const body of bodies) {
      const { link } = body;
      this.#watched.get(body)?.();
      this.#watched.delete(body);
      if (link === null || !body.wanted) continue;
      link.markStale();
      this.#watched.set(
        body,
        watchPlaceOnce(link.node, this.root, () => this.#changed.add(body)),
      );
    }
  }

  /** Stops watching, so that the next `markChanged` takes all the bodies. */
  forget(): void {
    if (this.#watched === null) return;
    for (const stop of this.#watched.values()) stop();
    this.#watched = null;
    this.#changed.clear();
  }
}
