import type { Stage } from '../director/stage.js';
import type { Subscription } from './subscription.js';

/** Returns the subscriptions in calling order. It may sort them in place. */
export type Ordering = (subscriptions: Subscription[]) => Subscription[];

export const byPriority: Ordering = (subscriptions) =>
  subscriptions.sort((a, b) => a.priority - b.priority || a.sequence - b.sequence);

/** Sleepers tolerated, beyond one for each awake listener, in a list that nobody dispatches. */
const SPARE_SLEEPERS = 32;

/**
 * The awake listeners to one kind of event. A dispatch walks an array that is never changed afterwards, so a
 * listener added on the way waits for the next event, and none is skipped or called twice.
 */
export class ListenerList {
  awakeCount = 0;
  #listed: Subscription[] = [];
  #newcomers: Subscription[] = [];
  #unsorted = false;
  #hasSleepers = false;
  readonly #ordering: Ordering;

  constructor(
    readonly stage: Stage,
    ordering: Ordering,
  ) {
    this.#ordering = ordering;
  }

  wake(subscription: Subscription): void {
    if (subscription.awake) return;
    if (subscription.list !== this) {
      subscription.list?.dropSleepers();
      subscription.list = this;
      this.#newcomers.push(subscription);
    }
    subscription.awake = true;
    this.#unsorted = true;
    if (++this.awakeCount === 1) this.stage.demandChanged(subscription.type);
    if (this.#newcomers.length > 2 * this.awakeCount + SPARE_SLEEPERS) this.dropSleepers();
  }

  sleep(subscription: Subscription): void {
    if (!subscription.awake) return;
    subscription.awake = false;
    this.#hasSleepers = true;
    if (--this.awakeCount === 0) this.stage.demandChanged(subscription.type);
  }

  markUnsorted(): void {
    this.#unsorted = true;
  }

  /** Lets go of sleeping listeners, so that their nodes can be collected. */
  dropSleepers(): void {
    if (!this.#hasSleepers) return;
    const keep = (subscription: Subscription): boolean => {
      if (!subscription.awake) subscription.list = null;
      return subscription.awake;
    };
    this.#listed = this.#listed.filter(keep);
    this.#newcomers = this.#newcomers.filter(keep);
    this.#hasSleepers = false;
  }

  /** The listeners in calling order. Ask `holds` before calling each. */
  snapshot(): readonly Subscription[] {
    this.dropSleepers();
    if (this.#unsorted) {
      this.#listed = this.#ordering(this.#listed.concat(this.#newcomers));
      this.#newcomers = [];
      this.#unsorted = false;
    }
    return this.#listed;
  }

  holds(subscription: Subscription): boolean {
    return subscription.awake && subscription.list === this;
  }

  emit(argument: unknown): void {
    const { errorBoundary } = this.stage;
    const subscriptions = this.snapshot();
    for (let index = 0; index < subscriptions.length; index++) {
      const subscription = subscriptions[index];
      if (this.holds(subscription)) errorBoundary.call(subscription.listener, argument as never);
    }
  }
}
