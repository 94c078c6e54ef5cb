import type { BodyState } from '../body-state.js';
import { contactsOf, shapesOf } from '../box2d/fixtures.js';
import { type ContactSink, NULL, type Pointer } from '../box2d/instance.js';
import { type Drive, FASTEST_CRAWL, SLEEP_SPEED, wake } from '../drives.js';
import { SensorSweep } from '../sensors/sensor-sweep.js';
import type { BodyShape } from '../shapes/body-shape.js';
import type { Simulation } from '../simulation.js';
import { Contact } from './contact.js';
import { EVENT_BITS, Listeners } from './listeners.js';
import { OneWayRule } from './one-way.js';

const {
  beginContact: BEGIN,
  preSolve: PRE_SOLVE,
  postSolve: POST_SOLVE,
  endContact: END,
  contactsDone: DONE,
} = EVENT_BITS;

/** One of Box2D's contacts that is touching, and that has a listener. */
export interface TrackedContact {
  /** NULL for a sensor that was crossed within one step. */
  readonly pointer: Pointer;
  readonly shapeA: BodyShape;
  readonly shapeB: BodyShape;
  readonly bodyA: BodyState;
  readonly bodyB: BodyState;
}

const joins = ({ shapeA, shapeB }: TrackedContact, a: BodyShape, b: BodyShape): boolean =>
  (shapeA === a && shapeB === b) || (shapeA === b && shapeB === a);

/** Returns by how many contacts the two shapes now touch. */
function countOverlap({ shapeA, shapeB }: TrackedContact, change: number): number {
  const count = (shapeA.$overlaps?.get(shapeB) ?? 0) + change;
  for (const [own, other] of [
    [shapeA, shapeB],
    [shapeB, shapeA],
  ]) {
    own.$overlaps ??= new Map();
    if (count === 0) own.$overlaps.delete(other);
    else own.$overlaps.set(other, count);
  }
  return count;
}

/**
 * Takes Box2D's callbacks to both bodies and the world. A split polygon or a chain has many contacts with another
 * shape, and only the first begins and the last ends.
 */
export class ContactRouter implements ContactSink, Drive {
  /** The listeners of the world itself. */
  readonly listeners = new Listeners();
  readonly oneWay: OneWayRule;
  readonly sweep: SensorSweep;
  started = false;
  /** The contact whose end is being announced. Box2D may still list it as touching. */
  ending: Pointer = NULL;
  /**
   * Ends that wait until the step is over, because another fixture of the same two shapes may still touch during it.
   */
  readonly #pendingEnds: TrackedContact[] = [];
  readonly #tracked = new Map<Pointer, TrackedContact>();
  /** Contacts that touch in Box2D but not for the game: a body is passing a one-way shape, or has just left a sensor. */
  readonly #withheld = new Set<Pointer>();
  /** Contacts whose `surfaceSpeed` is so low that their bodies might fall asleep. */
  readonly #slowConveyors = new Set<TrackedContact>();
  #awaitingDone: BodyState[] = [];
  #worldAwaitsDone = false;
  readonly #simulation: Simulation;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.oneWay = new OneWayRule(simulation);
    this.sweep = new SensorSweep(simulation);
  }

  /** Until the first listener or one-way shape, Box2D makes no callbacks at all. */
  start(): void {
    const { box2d, pointer } = this.#simulation;
    this.started = true;
    box2d.call.b2World_SetContactListener_1(pointer, box2d.contactListener);
  }

  /** Tracks contacts that began before there was a listener. */
  trackExisting(contacts: readonly Pointer[]): void {
    const { call } = this.#simulation.box2d;
    for (const contact of contacts) {
      if (this.#withheld.has(contact)) continue;
      const pair = call.b2Contact_IsTouching_0(contact) && !this.#tracked.has(contact) && this.#track(contact);
      if (pair) countOverlap(pair, 1);
    }
  }

  begin(contact: Pointer): void {
    if (this.sweep.isActive) this.sweep.beforeImpact(shapesOf(this.#simulation, contact).map(({ $owner }) => $owner));
    // Box2D calls `preSolve` next, which decides whether a one-way contact begins.
    if (this.oneWay.appliesTo(contact)) this.#withheld.add(contact);
    else this.#begin(contact);
  }

  end(contact: Pointer): void {
    this.#withheld.delete(contact);
    this.oneWay.supporting.delete(contact);
    this.oneWay.dropping.delete(contact);
    this.#end(contact);
  }

  /** Delivers a begin and an end, for shapes that overlapped only within a step. */
  deliverCrossing(shapeA: BodyShape, shapeB: BodyShape): void {
    // A listener may have changed which shapes are sensors, so the pair may have a solid contact after all.
    if (shapeA.$overlaps?.has(shapeB)) return;
    // Box2D looks at sensors only at the start of a step, so their pending ends are final, and came first.
    const cameFirst = (each: TrackedContact): boolean =>
      each.shapeA.sensor || each.shapeB.sensor || joins(each, shapeA, shapeB);
    for (const pair of this.#pendingEnds.filter(cameFirst)) {
      this.#pendingEnds.splice(this.#pendingEnds.indexOf(pair), 1);
      this.#deliver(pair, END, NULL);
    }
    const pair = { pointer: NULL, shapeA, shapeB, bodyA: shapeA.$owner, bodyB: shapeB.$owner };
    this.#deliver(pair, BEGIN, NULL);
    this.#deliver(pair, END, NULL);
  }

  /** Ends the contacts of two shapes that have parted, a step before Box2D would. */
  endEarly(shape: BodyShape, other: BodyShape): void {
    for (const contact of contactsOf(this.#simulation, shape.$owner.pointer)) {
      const pair = this.#tracked.get(contact);
      if (pair !== undefined && joins(pair, shape, other)) this.#withhold(contact);
    }
  }

  #withhold(contact: Pointer): void {
    this.#withheld.add(contact);
    this.#end(contact);
  }

  #begin(contact: Pointer): void {
    const pair = this.#track(contact);
    if (pair === null || countOverlap(pair, 1) > 1) return;
    const { shapeA, shapeB } = pair;
    const pendingEnd = this.#pendingEnds.findIndex((each) => joins(each, shapeA, shapeB));
    if (pendingEnd === -1) this.#deliver(pair, BEGIN, NULL);
    else this.#pendingEnds.splice(pendingEnd, 1);
  }

  #end(contact: Pointer): void {
    const pair = this.#tracked.get(contact);
    if (pair === undefined) return;
    this.#tracked.delete(contact);
    this.#slowConveyors.delete(pair);
    // Box2D keeps a contact while the shapes are near, and what a listener set must not outlast their touch.
    const { call } = this.#simulation.box2d;
    call.b2Contact_ResetFriction_0(contact);
    call.b2Contact_ResetRestitution_0(contact);
    call.b2Contact_SetTangentSpeed_1(contact, 0);
    if (countOverlap(pair, -1) > 0) return;
    if (this.#simulation.stepping && pair.shapeA.$fixtures.length + pair.shapeB.$fixtures.length > 2) {
      this.#pendingEnds.push(pair);
      return;
    }
    this.ending = contact;
    this.#deliver(pair, END, NULL);
    this.ending = NULL;
  }

  /** Delivers the events that could not be known until the step was over. */
  afterStep(): void {
    if (this.#pendingEnds.length > 0) for (const pair of this.#pendingEnds.splice(0)) this.#deliver(pair, END, NULL);
    // A sensor has no `preSolve`. One that still touches was moved back after its early end, or used to be one-way.
    for (const contact of this.#withheld) {
      if (!shapesOf(this.#simulation, contact).some(({ sensor }) => sensor)) continue;
      this.#withheld.delete(contact);
      this.#begin(contact);
    }
    this.sweep.afterStep();
  }

  preSolve(contact: Pointer, oldManifold: Pointer): void {
    const simulation = this.#simulation;
    const { call } = simulation.box2d;
    const { oneWay } = this;
    const isOneWay = oneWay.appliesTo(contact);
    if (isOneWay && !oneWay.isSolid(contact)) {
      call.b2Contact_SetEnabled_1(contact, false);
      oneWay.supporting.delete(contact);
      this.#withhold(contact);
      return;
    }
    if (this.#withheld.size > 0 && this.#withheld.delete(contact)) this.#begin(contact);
    const pair = this.#tracked.get(contact);
    if (pair !== undefined && this.#bothPresent(pair)) this.#deliver(pair, PRE_SOLVE, oldManifold);
    if (simulation.hasPendingRemovals && shapesOf(simulation, contact).some(({ $owner }) => !$owner.present)) {
      call.b2Contact_SetEnabled_1(contact, false);
    }
    // A listener that disables the contact lets the body sink, and so drop through.
    if (isOneWay) oneWay.supporting[call.b2Contact_IsEnabled_0(contact) ? 'add' : 'delete'](contact);
  }

  postSolve(contact: Pointer, impulse: Pointer): void {
    const pair = this.#tracked.get(contact);
    if (pair !== undefined && this.#bothPresent(pair)) this.#deliver(pair, POST_SOLVE, impulse);
  }

  /** Emits `contactsDone`. Contacts that its listeners end count towards the next step. */
  announceDone(): void {
    const { errorBoundary } = this.#simulation;
    const bodies = this.#awaitingDone;
    const worldAwaits = this.#worldAwaitsDone;
    if (bodies.length > 0) this.#awaitingDone = [];
    this.#worldAwaitsDone = false;
    for (const body of bodies) body.awaitsContactsDone = false;
    for (const body of bodies) if (!body.destroyed) body.listeners.emit(DONE, undefined, errorBoundary);
    if (worldAwaits) this.listeners.emit(DONE, undefined, errorBoundary);
  }

  /** `speed` is in metres a second. */
  noteSurfaceSpeed(pair: TrackedContact, speed: number): void {
    const isSlow = speed !== 0 && Math.abs(speed) < FASTEST_CRAWL * SLEEP_SPEED;
    this.#slowConveyors[isSlow ? 'add' : 'delete'](pair);
    if (isSlow) this.#simulation.drives.add(this);
  }

  $keepAwake(): boolean {
    for (const { bodyA, bodyB } of this.#slowConveyors) {
      wake(bodyA);
      wake(bodyB);
    }
    return this.#slowConveyors.size > 0;
  }

  clear(): void {
    for (const set of [this.#slowConveyors, this.#withheld, this.oneWay.shapes, this.sweep.sensors]) set.clear();
    this.#tracked.clear();
    this.#pendingEnds.length = 0;
    this.#awaitingDone = [];
  }

  #bothPresent({ bodyA, bodyB }: TrackedContact): boolean {
    return !this.#simulation.hasPendingRemovals || (bodyA.present && bodyB.present);
  }

  #track(pointer: Pointer): TrackedContact | null {
    const [shapeA, shapeB] = shapesOf(this.#simulation, pointer);
    const [bodyA, bodyB] = [shapeA.$owner, shapeB.$owner];
    const wanted = bodyA.listeners.wanted | bodyB.listeners.wanted | this.listeners.wanted;
    if (wanted === 0 || !bodyA.present || !bodyB.present) return null;
    const pair = { pointer, shapeA, shapeB, bodyA, bodyB };
    this.#tracked.set(pointer, pair);
    return pair;
  }

  /** The second body hears even if the first one's listener has destroyed that one: a spent bullet still hurts. */
  #deliver(pair: TrackedContact, event: number, detail: Pointer): void {
    this.#deliverToBody(pair.bodyA, pair, event, detail);
    this.#deliverToBody(pair.bodyB, pair, event, detail);
    this.#worldAwaitsDone = true;
    if (this.listeners.wanted & event) this.#emit(this.listeners, new Contact(pair, false, event, detail), event);
  }

  #deliverToBody(body: BodyState, pair: TrackedContact, event: number, detail: Pointer): void {
    const { listeners } = body;
    if (listeners.wanted & event && !body.destroyed) {
      this.#emit(listeners, new Contact(pair, body === pair.bodyB, event, detail), event);
    }
    if (!(listeners.wanted & DONE) || body.awaitsContactsDone) return;
    body.awaitsContactsDone = true;
    this.#awaitingDone.push(body);
  }

  #emit(listeners: Listeners, contact: Contact, event: number): void {
    listeners.emit(event, contact, this.#simulation.errorBoundary);
    contact.$expired = true;
  }
}
