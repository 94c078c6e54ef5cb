import type { Point } from '../../math/geometry.js';
import type { Stage } from '../director/stage.js';
import type { Viewport } from '../director/viewport.js';
import type { NodeState } from '../tree/node-state.js';
import type { Subscription } from '../tree/subscription.js';
import { Propagation } from './dispatch.js';
import type { TouchInput } from './game-input.js';
import { HitTest } from './hit-test.js';
import type { TouchesListener, TouchListener, TouchPhase, TouchPoint } from './touch-types.js';

/** Screen points that a finger may wander and still be tapping or holding. */
const SLOP = 12;

/** How a listener took a touch. A standard listener hears a touch without claiming it. */
export type TouchManner = 'claimed' | 'swallowed' | 'heard';

/** Watches the dispatch of touches without taking part in it. */
export interface TouchObserver {
  touchesArrived(phase: TouchPhase, inputs: readonly TouchInput[]): void;
  touchTaken(id: number, listener: Subscription, manner: TouchManner): void;
  allCancelled(): void;
}

/** One touch, from its beginning to its end. Claims belong to it, so they cannot pass to a later touch. */
class Contact {
  readonly claims = new Set<Subscription>();
  /** The standard listeners that have heard of this touch. */
  readonly watchers = new Set<Subscription>();
  /** For each kind of gesture, the owner that has taken this touch. */
  readonly taken = new Map<unknown, unknown>();
  wandered = false;

  constructor(public point: TouchPoint) {}
}

function touchAt(
  { x, y }: Point,
  from: Pick<TouchPoint, 'id' | 'pointerType' | 'start' | 'startTime'> & Point,
): TouchPoint {
  const previous = { x: from.x, y: from.y };
  return Object.freeze({ ...from, x, y, previous, delta: { x: x - from.x, y: y - from.y } });
}

/** The distance in screen points between two points of world space. */
export function screenDistance(from: Point, to: Point, { scaleX, scaleY }: Viewport): number {
  const x = (to.x - from.x) * scaleX;
  const y = (to.y - from.y) * scaleY;
  return Math.sqrt(x * x + y * y);
}

/** Cocos2d-x 3's touch dispatch, except that no claimed touch is ever left without an ending. */
export class Touches {
  readonly observers = new Set<TouchObserver>();
  readonly #contacts = new Map<number, Contact>();
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Reserves a touch for one kind of gesture. Returns false if another `owner` reserved it for that kind first. */
  take(id: number, gesture: unknown, owner: unknown = {}): boolean {
    const taken = this.#contacts.get(id)?.taken;
    if (taken?.has(gesture) === false) taken.set(gesture, owner);
    return taken?.get(gesture) === owner;
  }

  isStill(id: number): boolean {
    return this.#contacts.get(id)?.wandered === false;
  }

  /** Whether a touch that is ending counts as a tap on the node. */
  isTap(touch: TouchPoint, node: NodeState | null): boolean {
    return this.isStill(touch.id) && !this.#contacts.get(touch.id)?.taken.has('tap') && new HitTest(touch).hits(node);
  }

  handle(phase: TouchPhase, inputs: readonly TouchInput[], time: number): void {
    const stage = this.#stage;
    for (const observer of this.observers) observer.touchesArrived(phase, inputs);
    const contacts = phase === 'began' ? this.#begin(inputs, time) : this.#move(inputs);
    const targeted = stage.inputListeners(stage.list('touch'));
    const standard = stage.inputListeners(stage.list('touches'));
    const propagation = new Propagation({ time });
    const unswallowed = contacts.filter((contact) => !this.#passThrough(targeted, contact, phase, propagation));
    for (const subscription of standard) {
      const heard = unswallowed.filter((contact) => this.#isLive(contact));
      if (propagation.stopped || heard.length === 0) break;
      if (stage.list('touches').holds(subscription)) this.#tellStandard(subscription, phase, heard, propagation);
    }
    if (phase === 'ended' || phase === 'cancelled') {
      // Cancels the claimants that missed the ending, because the event was stopped or the listeners' order changed.
      for (const contact of contacts) contact.watchers.clear();
      this.#drop(contacts, time);
    }
  }

  /** Called once a frame, for gestures that depend on time alone. */
  hold(time: number): void {
    if (this.#contacts.size === 0) return;
    for (const contact of this.#contacts.values()) {
      for (const subscription of contact.claims) this.#tell(subscription, '$held', contact, new Propagation({ time }));
    }
  }

  /** Cancels the touches of listeners whose node has just been paused or is leaving. */
  interrupt(time: number): void {
    if (this.#contacts.size > 0)
      this.#cancel([...this.#contacts.values()], (subscription) => subscription.interrupted, time);
  }

  /** Cancels a touch for every listener but one. */
  seize(id: number, keeper: Subscription, time: number): void {
    const contact = this.#contacts.get(id);
    if (contact !== undefined) this.#cancel([contact], (subscription) => subscription !== keeper, time);
  }

  /** Cancels every touch that is down. Their later moves and endings are ignored. */
  cancelAll(time: number): void {
    for (const observer of this.observers) observer.allCancelled();
    this.#drop([...this.#contacts.values()], time);
  }

  #begin(inputs: readonly TouchInput[], time: number): Contact[] {
    // If a new touch has an id that is still down, the old touch's ending was lost, so the old touch is cancelled.
    this.#drop(
      inputs.flatMap(({ id }) => this.#contacts.get(id) ?? []),
      time,
    );
    if (!this.#stage.director.input.$open) return [];
    return inputs.map(({ id, x, y, pointerType = 'touch' }) => {
      const contact = new Contact(
        touchAt({ x, y }, { id, x, y, pointerType, start: Object.freeze({ x, y }), startTime: time }),
      );
      this.#contacts.set(id, contact);
      return contact;
    });
  }

  /** Ids that are not down are ignored. */
  #move(inputs: readonly TouchInput[]): Contact[] {
    return inputs.flatMap((input) => {
      const contact = this.#contacts.get(input.id);
      if (contact === undefined) return [];
      contact.point = touchAt(input, contact.point);
      contact.wandered ||= screenDistance(contact.point.start, input, this.#stage.director.viewport) > SLOP;
      return contact;
    });
  }

  #isLive(contact: Contact): boolean {
    return this.#contacts.get(contact.point.id) === contact;
  }

  /** Takes one touch through the targeted listeners. Returns whether one swallowed it. */
  #passThrough(
    targeted: readonly Subscription[],
    contact: Contact,
    phase: TouchPhase,
    propagation: Propagation,
  ): boolean {
    const { claims } = contact;
    const list = this.#stage.list('touch');
    const hitTest = new HitTest(contact.point);
    const candidates =
      phase === 'began' ? targeted : claims.size < 2 ? [...claims] : targeted.filter((each) => claims.has(each));
    if (propagation.stopped || !this.#isLive(contact)) return false;
    for (const subscription of candidates) {
      const listener = subscription.options as TouchListener;
      if (phase === 'began') {
        if (!list.holds(subscription) || (listener.hitTest && !hitTest.hits(subscription.owner))) continue;
        if (this.#offer(subscription, contact, propagation) && listener.swallow) return true;
        hitTest.forget();
      } else if (phase === 'moved' ? claims.has(subscription) : claims.delete(subscription)) {
        this.#tell(subscription, phase, contact, propagation);
        if (listener.swallow && !subscription.ended) return true;
      }
      if (propagation.stopped || !this.#isLive(contact)) break;
    }
    return false;
  }

  /** Returns whether the listener claimed the touch. */
  #offer(subscription: Subscription, contact: Contact, propagation: Propagation): boolean {
    const { began, swallow } = subscription.options as TouchListener;
    const wanted = began === undefined || this.#tell(subscription, 'began', contact, propagation);
    if (!wanted || subscription.ended) return false;
    this.#reportTaken(contact, subscription, swallow ? 'swallowed' : 'claimed');
    if (this.#isLive(contact) && !subscription.interrupted) contact.claims.add(subscription);
    // The listener's own `began` paused or removed its node, before there was a claim to cancel.
    else this.#tell(subscription, 'cancelled', contact, new Propagation({ time: propagation.event.time }));
    return true;
  }

  #tell(subscription: Subscription, phase: TouchPhase | '$held', { point }: Contact, { event }: Propagation): unknown {
    if (subscription.ended) return false;
    return this.#stage.errorBoundary.call(
      () => (subscription.options as TouchListener)[phase]?.(point, event),
      undefined,
    );
  }

  #tellStandard(subscription: Subscription, phase: TouchPhase, contacts: Contact[], { event }: Propagation): void {
    for (const { watchers } of contacts) {
      if (phase === 'began' || phase === 'moved') watchers.add(subscription);
      else watchers.delete(subscription);
    }
    const points = contacts.map((contact) => contact.point);
    if (subscription.ended) return;
    if (phase === 'began') for (const contact of contacts) this.#reportTaken(contact, subscription, 'heard');
    this.#stage.errorBoundary.call(() => (subscription.options as TouchesListener)[phase]?.(points, event), undefined);
  }

  #reportTaken({ point }: Contact, subscription: Subscription, manner: TouchManner): void {
    for (const observer of this.observers) observer.touchTaken(point.id, subscription, manner);
  }

  #drop(contacts: Contact[], time: number): void {
    for (const contact of contacts) {
      if (this.#isLive(contact)) this.#contacts.delete(contact.point.id);
    }
    this.#cancel(contacts, () => true, time);
  }

  /** Each claim is deleted before its listener hears, so a listener that causes another cancel cannot hear twice. */
  #cancel(contacts: Contact[], applies: (subscription: Subscription) => boolean, time: number): void {
    const unstoppable = new Propagation({ time });
    for (const contact of contacts) {
      for (const subscription of contact.claims) {
        if (applies(subscription) && contact.claims.delete(subscription))
          this.#tell(subscription, 'cancelled', contact, unstoppable);
      }
    }
    for (const { watchers } of contacts) {
      for (const subscription of watchers) {
        // As in Cocos2d-x, a standard listener that is paused hears nothing more.
        if (!subscription.awake || !applies(subscription)) continue;
        const watched = contacts.filter((contact) => contact.watchers.has(subscription));
        this.#tellStandard(subscription, 'cancelled', watched, unstoppable);
      }
    }
  }
}
