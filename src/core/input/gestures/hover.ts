import { checkBoolean, checkFinite } from '../../../base/checks.js';
import type { Point } from '../../../math/geometry.js';
import type { Director } from '../../director/director.js';
import { serviceOf } from '../../director/service.js';
import { checkNode, type Node2D } from '../../tree/node.js';
import { Subscription, subscribeNode } from '../../tree/subscription.js';
import type { GameInput } from '../game-input.js';
import { HitTest } from '../hit-test.js';
import type { InputDevice } from '../router.js';
import { checkPhases, type GestureListener } from './gesture.js';

/** The callbacks get the pointer's place in world space. With `swallow`, nodes behind this one are not hovered. */
export type HoverListener = Omit<GestureListener<Point>, 'cancelled' | 'hitTest'>;

/** Tracks which nodes the mouse is over. It tests again every frame, because nodes can move under a still mouse. */
class HoverTracker implements InputDevice {
  readonly #hovered = new Set<Subscription>();
  #point: Point = { x: 0, y: 0 };
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    director.input.$router.devices.push(this);
  }

  handle({ type }: GameInput): void {
    if (type === 'hover' || type === 'hoverEnd') this.#update(true);
  }

  endFrame(): void {
    this.#update(false);
  }

  interrupt(): void {
    for (const subscription of this.#hovered) {
      if (subscription.interrupted) this.#leave(subscription);
    }
  }

  #update(moved: boolean): void {
    const { input, $stage: stage } = this.#director;
    if (input.pointer === null && this.#hovered.size === 0) return;
    this.#point = input.pointer ?? this.#point;
    const list = stage.list('hover');
    const hitTest = new HitTest(this.#point);
    let covered = input.pointer === null;
    for (const subscription of stage.inputListeners(list)) {
      if (covered || !input.$open || !list.holds(subscription) || !hitTest.hits(subscription.owner)) {
        this.#leave(subscription);
        continue;
      }
      const phase = this.#hovered.has(subscription) ? 'moved' : 'began';
      this.#hovered.add(subscription);
      if (phase === 'began' || moved) this.#tell(subscription, phase);
      covered = (subscription.options as HoverListener).swallow === true;
    }
    this.interrupt();
  }

  #leave(subscription: Subscription): void {
    if (this.#hovered.delete(subscription)) this.#tell(subscription, 'ended');
  }

  #tell({ options, ended }: Subscription, phase: 'began' | 'moved' | 'ended'): void {
    if (!ended)
      this.#director.$stage.errorBoundary.call((point) => (options as HoverListener)[phase]?.(point), this.#point);
  }
}

/**
 * Follows a mouse or pen over the visible node. Every `began` is followed by one `ended`, also when the node is paused
 * or removed. Returns the function that unsubscribes.
 */
export function onHover(node: Node2D, listener: HoverListener): () => void {
  checkNode('node', node);
  checkPhases(listener);
  checkBoolean('swallow', listener.swallow ?? false);
  const subscription = new Subscription(
    'hover',
    node.$state,
    () => {},
    checkFinite('priority', listener.priority ?? 0),
    listener,
  );
  const install = (): unknown => node.director && serviceOf(node.director, HoverTracker);
  install();
  const stops = [node.on('enter', install), subscribeNode(node.$state, subscription)];
  return () => {
    for (const stop of stops) stop();
  };
}
