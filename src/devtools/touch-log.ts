import type { Director } from '../core/director/director.js';
import type { TouchInput } from '../core/input/game-input.js';
import type { TouchPhase } from '../core/input/touch-types.js';
import type { TouchManner, TouchObserver } from '../core/input/touches.js';
import type { Node2D } from '../core/tree/node.js';
import type { Subscription } from '../core/tree/subscription.js';
import type { Point } from '../math/geometry.js';

const MOST_ENTRIES = 30;

export interface Claim {
  /** Null for a listener on the director's input. */
  readonly node: Node2D | null;
  readonly priority: number;
  readonly manner: TouchManner;
}

export interface LoggedTouch {
  readonly id: number;
  readonly frame: number;
  readonly start: Point;
  /** In the order in which the listeners received the touch. */
  readonly claims: Claim[];
  point: Point;
  isDown: boolean;
}

/** The latest touches, and who claimed each. This is an observer, since a touch listener would affect the game. */
export class TouchLog implements TouchObserver {
  /** Newest first. It is a new array whenever a touch begins. */
  entries: readonly LoggedTouch[] = [];
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    director.input.$router.touches.observers.add(this);
  }

  dispose(): void {
    this.#director.input.$router.touches.observers.delete(this);
  }

  touchesArrived(phase: TouchPhase, inputs: readonly TouchInput[]): void {
    for (const input of inputs) {
      const entry = this.entries.find(({ id, isDown }) => isDown && id === input.id);
      if (entry !== undefined) Object.assign(entry, { point: input, isDown: phase === 'moved' });
    }
    if (phase !== 'began') return;
    const frame = this.#director.frameCount;
    const fresh = inputs.map(
      (at): LoggedTouch => ({ id: at.id, frame, start: at, point: at, claims: [], isDown: true }),
    );
    this.entries = [...fresh, ...this.entries].slice(0, MOST_ENTRIES);
  }

  touchTaken(id: number, { owner, priority }: Subscription, manner: TouchManner): void {
    this.entries.find((entry) => entry.id === id)?.claims.push({ node: owner?.node ?? null, priority, manner });
  }

  allCancelled(): void {
    for (const entry of this.entries) entry.isDown = false;
  }
}
