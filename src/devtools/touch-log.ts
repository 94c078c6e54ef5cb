import type { Director } from '../core/director/director.js';
import type { TouchInput } from '../core/input/game-input.js';
import type { TouchesListener, TouchListener, TouchPhase } from '../core/input/touch-types.js';
import type { Node2D } from '../core/tree/node.js';
import type { Subscription } from '../core/tree/subscription.js';
import type { Point } from '../math/geometry.js';

const MOST_ENTRIES = 30;

export interface Claim {
  /** Null for a listener on the director's input. */
  readonly node: Node2D | null;
  readonly priority: number;
  /** A standard listener hears a touch without claiming it. */
  readonly manner: 'claimed' | 'swallowed' | 'heard';
}

export interface LoggedTouch {
  readonly id: number;
  readonly frame: number;
  readonly start: Point;
  /** In the order of hearing. */
  readonly claims: Claim[];
  point: Point;
  isDown: boolean;
}

type Began = (...values: never[]) => unknown;

/** The latest touches, and who claimed each. It listens to none itself, which would change what the game is told. */
export class TouchLog {
  /** Newest first. It is a new array whenever a touch begins. */
  entries: readonly LoggedTouch[] = [];
  readonly dispose: () => void;
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    const { touches } = director.input.$router;
    const { handle, cancelAll } = touches;
    touches.handle = (phase, inputs, time) => {
      const deliver = (): void => handle.call(touches, phase, inputs, time);
      this.#follow(phase, inputs);
      if (phase === 'began') this.#watchBeginning(inputs, deliver);
      else deliver();
    };
    touches.cancelAll = (time) => {
      for (const entry of this.entries) entry.isDown = false;
      cancelAll.call(touches, time);
    };
    this.dispose = () => void Object.assign(touches, { handle, cancelAll });
  }

  #follow(phase: TouchPhase, inputs: readonly TouchInput[]): void {
    for (const input of inputs) {
      const entry = this.entries.find(({ id, isDown }) => isDown && id === input.id);
      if (entry !== undefined) Object.assign(entry, { point: input, isDown: phase === 'moved' });
    }
  }

  /** A claim may be over before the event is, as when a node removes itself, so each `began` is watched as it runs. */
  #watchBeginning(inputs: readonly TouchInput[], deliver: () => void): void {
    const { $stage: stage, frameCount: frame } = this.#director;
    const fresh = inputs.map(
      (at): LoggedTouch => ({ id: at.id, frame, start: at, point: at, claims: [], isDown: true }),
    );
    this.entries = [...fresh, ...this.entries].slice(0, MOST_ENTRIES);
    const note = (id: number, { owner, priority }: Subscription, manner: Claim['manner']): void => {
      fresh.find((entry) => entry.id === id)?.claims.push({ node: owner?.node ?? null, priority, manner });
    };
    const originals = new Map<{ began?: Began }, Began | undefined>();
    const standIn = ({ options }: Subscription, began: Began): void => {
      const listener = options as { began?: Began };
      originals.set(listener, listener.began);
      listener.began = began;
    };

    for (const subscription of stage.list('touch').snapshot()) {
      const { began = () => true, swallow } = subscription.options as TouchListener;
      standIn(subscription, (...[touch, event]: Parameters<NonNullable<TouchListener['began']>>) => {
        const isWanted = began(touch, event);
        if (isWanted && !subscription.ended) note(touch.id, subscription, swallow ? 'swallowed' : 'claimed');
        return isWanted;
      });
    }
    for (const subscription of stage.list('touches').snapshot()) {
      const { began } = subscription.options as TouchesListener;
      standIn(subscription, (...[points, event]: Parameters<NonNullable<TouchesListener['began']>>) => {
        for (const { id } of points) note(id, subscription, 'heard');
        began?.(points, event);
      });
    }
    try {
      deliver();
    } finally {
      for (const [listener, began] of originals) listener.began = began;
    }
  }
}
