import { checkChoice } from '../../base/checks.js';
import type { ErrorBoundary } from '../../core/director/error-boundary.js';
import { ListenerList } from '../../core/tree/listener-list.js';
import type { Contact } from './contact.js';

/** What a body or a world can be listened to for. */
export interface ContactEvents {
  /** Two shapes have begun to touch. */
  beginContact: Contact;
  /** In each step while two shapes touch and are awake, before they push each other. Sensors have none. */
  preSolve: Contact;
  /** After two shapes have pushed each other, with the impulse. */
  postSolve: Contact;
  /** Two shapes have parted, or one has left the world. */
  endContact: Contact;
  /** Once after each step that brought any other contact event. */
  contactsDone: undefined;
}

/** @internal Bits of `Listeners.wanted`. */
export const EVENT_BITS = { beginContact: 1, preSolve: 2, postSolve: 4, endContact: 8, contactsDone: 16 };

/** @internal The contact listeners of one body or world. */
export class Listeners {
  /** The bits of the events that have a listener. */
  wanted = 0;
  /** Indexed by an event's bit. Most bodies have no listener, and so no list. */
  readonly #lists: (ListenerList | undefined)[] = [];

  add(type: keyof ContactEvents, listener: (event: never) => void): () => void {
    const bit = EVENT_BITS[checkChoice('type', type, Object.keys(EVENT_BITS) as (keyof ContactEvents)[])];
    const list = this.#lists[bit] ?? new ListenerList();
    const stop = list.listen(listener);
    this.#lists[bit] = list;
    this.wanted |= bit;
    return () => {
      stop();
      if (list.awakeCount === 0) this.wanted &= ~bit;
    };
  }

  emit(bit: number, event: Contact | undefined, errorBoundary: ErrorBoundary): void {
    this.#lists[bit]?.emit(event, errorBoundary);
  }

  clear(): void {
    for (const list of this.#lists) list?.clear();
    this.wanted = 0;
  }
}
