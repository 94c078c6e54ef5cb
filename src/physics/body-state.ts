import { describeNode } from '../core/tree/node-state.js';
import { Matrix } from '../math/matrix.js';
import type { BodyType, RigidBody } from './body.js';
import { contactsOf, shapesOf } from './box2d/fixtures.js';
import { NULL, type Pointer } from './box2d/instance.js';
import { Listeners } from './contacts/listeners.js';
import type { BodyDrive } from './drives.js';
import type { Joint } from './joints/joint.js';
import type { NodeLink } from './node-link.js';
import type { BodyShape } from './shapes/body-shape.js';
import { transformOutline } from './shapes/transform-outline.js';
import type { Simulation } from './simulation.js';
import { ORIGIN, type Placement, toDegrees } from './units.js';

// Bits of `BodyState.changes`: what Box2D has yet to be told.
export const PLACED_X = 1 << 0;
export const PLACED_Y = 1 << 1;
export const PLACED_ROTATION = 1 << 2;
export const PLACED = PLACED_X | PLACED_Y | PLACED_ROTATION;
export const SHAPES = 1 << 3;
export const SIZES = 1 << 4;
export const MATERIALS = 1 << 5;
export const FILTERS = 1 << 6;
export const TYPE = 1 << 7;
export const SETTINGS = 1 << 8;
/** The body has been out of the world, however briefly, so its contacts must end. */
export const LEFT = 1 << 9;
/** The body has got its first listener, so its existing contacts must be tracked. */
export const LISTENED = 1 << 10;
/** Only the body's node link or its deferred calls need attention. */
export const NEEDS_RECONCILE = 1 << 11;
export const DENSITIES = 1 << 12;

/** Points or degrees. A smaller difference comes from rounding in a unit conversion, and is not a move. */
const SAME_PLACE = 1e-9;

/**
 * All that the engine knows about a body. The game changes only this state, at any time, and `reconcile` passes the
 * changes on when Box2D is unlocked. So a body needs Box2D's memory only while it is in the world.
 */
export class BodyState implements Placement {
  pointer: Pointer = NULL;
  changes = 0;
  /** The pose after the last step, or where the game has put the body since. */
  x = -0;
  y = -0;
  rotation = -0;
  /** The pose one step earlier. The node is drawn between the two poses. */
  previousX = -0;
  previousY = -0;
  previousRotation = -0;
  /** The body was awake or moved in the last step, so its node needs interpolating. */
  drifting = false;
  /** The node shows an interpolated pose, which is slightly behind the body's. */
  nodeLags = false;
  link: NodeLink | null = null;
  /** The index in the simulation's list of bodies that are not static, or −1. */
  moverIndex = -1;

  /** Whether the body should be in the world. Box2D may not have been told yet. */
  wanted = false;
  /** Numbers the wanted bodies in the order in which they became so. */
  sequence = 0;
  ended = false;
  type: BodyType = 'dynamic';
  shapes: readonly BodyShape[] = [];
  /** The shapes that have fixtures. */
  builtShapes: readonly BodyShape[] = [];
  /** The scale and skew that take the shapes' outlines to the body's space. */
  shapeTransform = new Matrix();
  /** Kg, for a dynamic body whose shapes weigh nothing. */
  fallbackMass = 1;
  readonly settings = {
    linearDamping: 0,
    angularDamping: 0,
    gravityScale: 1,
    fixedRotation: false,
    bullet: false,
    allowSleep: true,
  };
  /** These two stand in for Box2D's velocities while the body is out of the world or has deferred calls. */
  velocity = ORIGIN;
  angularVelocity = 0;
  /** Calls that wait, in order, until Box2D has caught up with the changes before them. */
  deferredCalls: ((body: Pointer) => void)[] | null = null;
  /** A joint to a body that is out of the world is held by that body alone, so that the pair can be collected. */
  joints: Set<Joint> | null = null;
  /** Set while the body is checked before each step for slow, driven motion. */
  drive: BodyDrive | null = null;
  readonly listeners = new Listeners();
  awaitsContactsDone = false;

  constructor(
    readonly simulation: Simulation,
    readonly handle: RigidBody,
  ) {
    this.x = this.y = this.rotation = 0;
  }

  get destroyed(): boolean {
    return this.ended || this.simulation.destroyed;
  }

  /** The body is in Box2D's world, and no removal is pending. */
  get present(): boolean {
    return this.pointer !== NULL && this.wanted && !(this.changes & LEFT);
  }

  get description(): string {
    return this.link === null ? 'a body with no node' : `the body of ${describeNode(this.link.node)}`;
  }

  checkAlive(): void {
    if (!this.destroyed) return;
    throw new Error(`Cannot use ${this.description}: ${this.ended ? 'it was destroyed' : 'its world has ended'}`);
  }

  /** Takes in the node's changes, and passes all pending changes to Box2D unless the world is locked. */
  ready(): this {
    this.checkAlive();
    this.link?.poll();
    this.simulation.flush();
    // A listener that the flush called may have destroyed the body.
    this.checkAlive();
    return this;
  }

  mark(changes: number): void {
    if (this.changes === 0) this.simulation.changed.push(this);
    this.changes |= changes;
  }

  setWanted(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.simulation.bodies[wanted ? 'add' : 'delete'](this);
    if (wanted) this.simulation.idleBodies.add(this);
    this.simulation.hasPendingRemovals ||= !wanted;
    this.mark(wanted ? NEEDS_RECONCILE : LEFT);
  }

  /** Sets only the coordinates that differ, so that a step which is under way still moves the others. */
  place({ x, y, rotation }: Placement): void {
    if (Math.abs(x - this.x) > SAME_PLACE) this.placeX(x);
    if (Math.abs(y - this.y) > SAME_PLACE) this.placeY(y);
    if (Math.abs(rotation - this.rotation) > SAME_PLACE) this.placeRotation(rotation);
  }

  placeX(x: number): void {
    if (x !== this.x || this.simulation.stepping) this.mark(PLACED_X);
    this.x = this.previousX = x;
  }

  placeY(y: number): void {
    if (y !== this.y || this.simulation.stepping) this.mark(PLACED_Y);
    this.y = this.previousY = y;
  }

  placeRotation(rotation: number): void {
    if (rotation !== this.rotation || this.simulation.stepping) this.mark(PLACED_ROTATION);
    this.rotation = this.previousRotation = rotation;
  }

  /** The body's pose. In a contact listener, this is where the step has brought the body so far. */
  placement(): Placement {
    const { box2d, pointsPerMeter, stepping } = this.simulation;
    const { x, y, rotation, changes, pointer } = this;
    if (!stepping || !this.present || this.moverIndex < 0) return { x, y, rotation };
    const position = box2d.pointAt(box2d.call.b2Body_GetPosition_0(pointer), pointsPerMeter);
    return {
      x: changes & PLACED_X ? x : position.x,
      y: changes & PLACED_Y ? y : position.y,
      rotation: changes & PLACED_ROTATION ? rotation : toDegrees(box2d.call.b2Body_GetAngle_0(pointer)),
    };
  }

  /** A shape that cannot take the new scale keeps its size. */
  setShapeTransform(matrix: Matrix): void {
    const { a, b, c, d } = this.shapeTransform;
    if (matrix.a === a && matrix.b === b && matrix.c === c && matrix.d === d) return;
    this.shapeTransform = matrix;
    for (const shape of this.shapes) {
      const scaled = transformOutline(shape.$outline, matrix, this.simulation.pointsPerMeter);
      if (typeof scaled !== 'string') shape.$scaled = scaled;
    }
    this.mark(SIZES);
  }

  /** Brings `velocity` and `angularVelocity` up to date. */
  readVelocities(): this {
    if (this.pointer === NULL || this.deferredCalls !== null) return this;
    const { box2d, pointsPerMeter } = this.simulation;
    this.velocity = box2d.pointAt(box2d.call.b2Body_GetLinearVelocity_0(this.pointer), pointsPerMeter);
    this.angularVelocity = toDegrees(box2d.call.b2Body_GetAngularVelocity_0(this.pointer));
    return this;
  }

  /** Runs the call at once, or after the body's pending changes have reached Box2D. */
  callWhenReady(deferredCall: (body: Pointer) => void, afterStep = false): void {
    const waits = this.changes !== 0 || this.deferredCalls !== null || (afterStep && this.simulation.stepping);
    if (this.pointer !== NULL && !waits) {
      deferredCall(this.pointer);
      return;
    }
    this.readVelocities();
    this.deferredCalls ??= [];
    this.deferredCalls.push(deferredCall);
    this.mark(NEEDS_RECONCILE);
  }

  /** The bodies that touch the given shape, or any shape of this body if it is null. */
  touching(shape: BodyShape | null): RigidBody[] {
    const { simulation } = this;
    const { call } = simulation.box2d;
    const bodies = new Set<RigidBody>();
    for (const contact of this.present ? contactsOf(simulation, this.pointer) : []) {
      if (!call.b2Contact_IsTouching_0(contact) || !call.b2Contact_IsEnabled_0(contact)) continue;
      if (contact === simulation.contacts.ending) continue;
      const shapes = shapesOf(simulation, contact);
      const [own, other] = shapes[0].$owner === this ? shapes : shapes.reverse();
      if ((shape ?? own) === own && !other.sensor && other.$owner.present) bodies.add(other.body);
    }
    return [...bodies];
  }

  end(): void {
    this.ended = true;
    this.setWanted(false);
    this.link?.release();
    this.listeners.clear();
    this.deferredCalls = null;
  }
}
