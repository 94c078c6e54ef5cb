import type { BodyState } from '../body-state.js';
import { shapesOf } from '../box2d/fixtures.js';
import { type ContactSink, NULL, type Pointer } from '../box2d/instance.js';
import type { BodyShape } from '../shapes/body-shape.js';
import type { Simulation } from '../simulation.js';
import { Contact } from './contact.js';
import { EVENT_BITS, Listeners } from './listeners.js';

const {
  beginContact: BEGIN,
  preSolve: PRE_SOLVE,
  postSolve: POST_SOLVE,
  endContact: END,
  contactsDone: DONE,
} = EVENT_BITS;

/** One of Box2D's contacts that is touching, and that somebody listens to. */
export interface Meeting {
  readonly pointer: Pointer;
  readonly shapeA: BodyShape;
  readonly shapeB: BodyShape;
  readonly bodyA: BodyState;
  readonly bodyB: BodyState;
}

/** Returns by how many contacts the two shapes now touch. */
function countOverlap({ shapeA, shapeB }: Meeting, change: number): number {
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
export class ContactRouter implements ContactSink {
  /** The world's own. */
  readonly listeners = new Listeners();
  started = false;
  /** The contact whose end is being announced. Box2D may still list it as touching. */
  ending: Pointer = NULL;
  /** Shapes in pieces that have parted in this step. Another of their pieces may yet touch in it. */
  readonly #partings: Meeting[] = [];
  readonly #meetings = new Map<Pointer, Meeting>();
  #awaitingDone: BodyState[] = [];
  #worldAwaitsDone = false;
  readonly #simulation: Simulation;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  /** Until the first listener, Box2D makes no callbacks at all. */
  start(): void {
    const { box2d, pointer } = this.#simulation;
    this.started = true;
    box2d.call.b2World_SetContactListener_1(pointer, box2d.contactListener);
  }

  /** Follows contacts that began before anybody listened. */
  adopt(contacts: readonly Pointer[]): void {
    const { call } = this.#simulation.box2d;
    for (const contact of contacts) {
      const meeting = call.b2Contact_IsTouching_0(contact) && !this.#meetings.has(contact) && this.#follow(contact);
      if (meeting) countOverlap(meeting, 1);
    }
  }

  begin(contact: Pointer): void {
    const meeting = this.#follow(contact);
    if (meeting === null || countOverlap(meeting, 1) > 1) return;
    const { shapeA, shapeB } = meeting;
    const parting = this.#partings.findIndex((each) =>
      [each.shapeA, each.shapeB].every((shape) => shape === shapeA || shape === shapeB),
    );
    if (parting === -1) this.#deliver(meeting, BEGIN, NULL);
    else this.#partings.splice(parting, 1);
  }

  end(contact: Pointer): void {
    const meeting = this.#meetings.get(contact);
    if (meeting === undefined) return;
    this.#meetings.delete(contact);
    // Box2D keeps a contact while the shapes are near, and what a listener set must not outlast their touch.
    const { call } = this.#simulation.box2d;
    call.b2Contact_ResetFriction_0(contact);
    call.b2Contact_ResetRestitution_0(contact);
    call.b2Contact_SetTangentSpeed_1(contact, 0);
    if (countOverlap(meeting, -1) > 0) return;
    if (this.#simulation.stepping && meeting.shapeA.$fixtures.length + meeting.shapeB.$fixtures.length > 2) {
      this.#partings.push(meeting);
      return;
    }
    this.ending = contact;
    this.#deliver(meeting, END, NULL);
    this.ending = NULL;
  }

  /** Call it straight after a step. */
  announcePartings(): void {
    if (this.#partings.length > 0) for (const meeting of this.#partings.splice(0)) this.#deliver(meeting, END, NULL);
  }

  preSolve(contact: Pointer, oldManifold: Pointer): void {
    const simulation = this.#simulation;
    const meeting = this.#meetings.get(contact);
    if (meeting !== undefined && this.#goesOn(meeting)) this.#deliver(meeting, PRE_SOLVE, oldManifold);
    if (simulation.hasLeavers && shapesOf(simulation, contact).some(({ $owner }) => !$owner.present)) {
      simulation.box2d.call.b2Contact_SetEnabled_1(contact, false);
    }
  }

  postSolve(contact: Pointer, impulse: Pointer): void {
    const meeting = this.#meetings.get(contact);
    if (meeting !== undefined && this.#goesOn(meeting)) this.#deliver(meeting, POST_SOLVE, impulse);
  }

  /** Contacts that these listeners end count towards the next step. */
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

  clear(): void {
    this.#meetings.clear();
    this.#partings.length = 0;
    this.#awaitingDone = [];
  }

  #goesOn({ bodyA, bodyB }: Meeting): boolean {
    return !this.#simulation.hasLeavers || (bodyA.present && bodyB.present);
  }

  #follow(pointer: Pointer): Meeting | null {
    const [shapeA, shapeB] = shapesOf(this.#simulation, pointer);
    const [bodyA, bodyB] = [shapeA.$owner, shapeB.$owner];
    const wanted = bodyA.listeners.wanted | bodyB.listeners.wanted | this.listeners.wanted;
    if (wanted === 0 || !bodyA.present || !bodyB.present) return null;
    const meeting = { pointer, shapeA, shapeB, bodyA, bodyB };
    this.#meetings.set(pointer, meeting);
    return meeting;
  }

  /** The second body hears even if the first one's listener has destroyed that one: a spent bullet still hurts. */
  #deliver(meeting: Meeting, event: number, detail: Pointer): void {
    this.#tell(meeting.bodyA, meeting, event, detail);
    this.#tell(meeting.bodyB, meeting, event, detail);
    this.#worldAwaitsDone = true;
    if (this.listeners.wanted & event) this.#emit(this.listeners, new Contact(meeting, false, event, detail), event);
  }

  #tell(body: BodyState, meeting: Meeting, event: number, detail: Pointer): void {
    const { listeners } = body;
    if (listeners.wanted & event && !body.destroyed) {
      this.#emit(listeners, new Contact(meeting, body === meeting.bodyB, event, detail), event);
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
