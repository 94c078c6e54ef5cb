import { checkFinite, checkFunction, checkObject } from '../../base/checks.js';
import { ErrorBoundary } from '../director/error-boundary.js';
import { ListenerList, type Ordering } from './listener-list.js';
import type { ListenOptions } from './node-events.js';
import { ASLEEP, type NodeState } from './node-state.js';
import { Subscription, subscribeNode } from './subscription.js';

/** A node's listener to a signal. It is in the signal's list while the node is running and not paused. */
class NodeSignalSubscription extends Subscription {
  /** The node's tree renumbers `sequence`, so the place in the signal's order is kept here. */
  readonly signalSequence: number;
  readonly #list: ListenerList;

  constructor(list: ListenerList, owner: NodeState, listener: (value: never) => unknown, priority: number) {
    super('own', owner, listener, priority);
    this.#list = list;
    this.signalSequence = list.nextSequence++;
  }

  override refresh(): void {
    const { stage, flags } = this.owner as NodeState;
    if (stage !== null && !(flags & ASLEEP) && !this.ended) this.#list.wake(this);
    else {
      this.#list.sleep(this);
      // A signal may outlive many scenes, and must not keep their nodes from being collected.
      this.#list.dropSleepersIfMany();
    }
  }

  override end(): void {
    super.end();
    this.refresh();
  }
}

const sequenceOf = (each: Subscription): number =>
  each instanceof NodeSignalSubscription ? each.signalSequence : each.sequence;

const byPriorityThenAge: Ordering = (subscriptions) =>
  subscriptions.sort((a, b) => a.priority - b.priority || sequenceOf(a) - sequenceOf(b));

const priorityOf = (options: ListenOptions): number =>
  checkFinite('priority', checkObject('options', options).priority ?? 0);

/**
 * An event of the game's own, which carries a value of type `T`. `node.on(signal, listener)` listens while that node is
 * running and not paused. Listeners hear by priority, and then in the order in which they subscribed.
 */
export class Signal<T = void> {
  readonly #list = new ListenerList(null, byPriorityThenAge);
  readonly #errorBoundary = new ErrorBoundary();

  /** Listens until unsubscribed, whichever scene is running. Returns the function that unsubscribes. */
  on(listener: (value: T) => void, options: ListenOptions = {}): () => void {
    return this.#list.listen(listener, priorityOf(options));
  }

  /** Calls the listeners at once. If one throws, the others still hear, and then `emit` throws the first error. */
  emit(value: T): void {
    this.#errorBoundary.run(() => this.#list.emit(value, this.#errorBoundary));
  }

  /** @internal */
  $subscribeNode(owner: NodeState, listener: (value: never) => void, options: ListenOptions = {}): () => void {
    checkFunction('listener', listener);
    return subscribeNode(owner, new NodeSignalSubscription(this.#list, owner, listener, priorityOf(options)));
  }
}
