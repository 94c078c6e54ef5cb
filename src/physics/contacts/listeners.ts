import { checkChoice, checkFunction } from '../../base/checks.js';
import type { ErrorBoundary } from '../../core/director/error-boundary.js';
import type { Contact } from './contact.js';

/** What a body or a world can be listened to for. */
export interface ContactEvents {
  /** Two shapes have begun to touch. */
  beginContact: Contact;
  /** In each step while they touch and are awake, before they push each other. Sensors have none. */
  preSolve: Contact;
  /** After they have pushed each other, with the impulse. */
  postSolve: Contact;
  /** They have parted, or one has left the world. */
  endContact: Contact;
  /** Once after each step that brought any of the others. */
  contactsDone: undefined;
}

/** @internal Bits of `Listeners.wanted`. */
export const EVENT_BITS = { beginContact: 1, preSolve: 2, postSolve: 4, endContact: 8, contactsDone: 16 };

interface Entry {
  readonly bit: number;
  readonly listener: (event: never) => void;
  ended: boolean;
}

/** @internal */
export class Listeners {
  /** The kinds of event that have a listener. */
  wanted = 0;
  /** Replaced and never changed, so that a listener which is added on the way waits for the next event. */
  #entries: readonly Entry[] = [];

  add(type: keyof ContactEvents, listener: (event: never) => void): () => void {
    const bit = EVENT_BITS[checkChoice('type', type, Object.keys(EVENT_BITS) as (keyof ContactEvents)[])];
    const entry = { bit, listener: checkFunction('listener', listener), ended: false };
    this.#keep([...this.#entries, entry]);
    return () => {
      entry.ended = true;
      this.#keep(this.#entries.filter(({ ended }) => !ended));
    };
  }

  emit(bit: number, event: Contact | undefined, errorBoundary: ErrorBoundary): void {
    const entries = this.#entries;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index];
      if (entry.bit === bit && !entry.ended) errorBoundary.call(entry.listener, event as never);
    }
  }

  clear(): void {
    for (const entry of this.#entries) entry.ended = true;
    this.#keep([]);
  }

  #keep(entries: readonly Entry[]): void {
    this.#entries = entries;
    this.wanted = entries.reduce((bits, { bit }) => bits | bit, 0);
  }
}
