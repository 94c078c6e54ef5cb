import { checkBoolean, checkInteger, checkSize, wrongValue } from '../base/checks.js';
import type { Node2D } from '../core/tree/node.js';
import { cornersOf, type Point, type Rect } from '../math/geometry.js';
import type { RigidBody } from './body.js';
import { contactsOf } from './box2d/fixtures.js';
import { type Box2d, NULL } from './box2d/instance.js';
import type { ContactEvents } from './contacts/listeners.js';
import { type BodyOptions, createBody } from './create-body.js';
import { createJoint, type JointOptions, type JointsByType } from './joints/create-joint.js';
import { attach, FIRST, LAST } from './lookup.js';
import { bodiesAt, bodiesIn, castRay, type QueryOptions, type RayHit } from './queries.js';
import { MATERIAL_KEYS } from './shapes/outline.js';
import type { ShapeMaterial } from './shapes/shape-options.js';
import { Simulation } from './simulation.js';
import { checkMagnitude, checkOptions, checkVector, ORIGIN } from './units.js';

/** Each option is also a property of the world. */
export interface WorldOptions {
  readonly gravity?: Point;
  readonly pointsPerMeter?: number;
  readonly bounceThreshold?: number;
  readonly allowSleep?: boolean;
  readonly continuous?: boolean;
  readonly velocityIterations?: number;
  readonly positionIterations?: number;
}

const FIXED_OPTIONS = ['pointsPerMeter', 'bounceThreshold'];
const PROPERTIES = ['gravity', 'allowSleep', 'continuous', 'velocityIterations', 'positionIterations'] as const;
/** M/s². */
const GRAVITY = 10;
/** With more steps, a slow frame would cause a slower one, so the world falls behind instead. */
const MOST_STEPS_IN_A_FRAME = 8;
const MOST_ITERATIONS = 1000;
const SIDE_NAMES = ['bottom', 'right', 'top', 'left'];

function checkIterations(name: string, value: number): number {
  if (checkInteger(name, value, 1) > MOST_ITERATIONS) throw wrongValue(name, `at most ${MOST_ITERATIONS}`, value);
  return value;
}

/**
 * Bodies that meet each other, in the space of one node. It takes a step after each `fixedUpdate` while that node is
 * running and not paused, and ends when the node is removed or its scene ends.
 */
export class PhysicsWorld {
  readonly node: Node2D;
  /** Box2D is tuned for things of 0.1 to 10 metres. Default 32. */
  readonly pointsPerMeter: number;
  /** Points a second. A slower impact does not bounce, so that things come to rest. Default: 1 m/s. */
  readonly bounceThreshold: number;
  /** @internal */
  readonly $simulation: Simulation;
  #gravity = ORIGIN;
  #allowSleep = true;
  #continuous = true;
  #stepsLeft = MOST_STEPS_IN_A_FRAME;
  readonly #detach: () => void;

  /** @internal */
  constructor(box2d: Box2d, node: Node2D, options: WorldOptions) {
    const { pointsPerMeter = 32, bounceThreshold = pointsPerMeter } = checkOptions('A world', options, [
      ...FIXED_OPTIONS,
      ...PROPERTIES,
    ]);
    if (!(typeof pointsPerMeter === 'number' && pointsPerMeter >= 0.001 && pointsPerMeter <= 1e6)) {
      throw wrongValue('pointsPerMeter', 'a number from 0.001 to 1,000,000', pointsPerMeter);
    }
    this.node = node;
    this.pointsPerMeter = pointsPerMeter;
    this.bounceThreshold = checkMagnitude('bounceThreshold', bounceThreshold);
    this.$simulation = new Simulation(box2d, node.$state, pointsPerMeter, this);
    this.#detach = attach(node.$state, this.$simulation, [
      // Actions and fixed updates see exact poses, so that what they do does not depend on the frame rate.
      ['gameFrame', FIRST, () => this.#beginFrame()],
      ['fixedUpdate', LAST, () => this.#tick()],
      ['update', FIRST, () => this.#showBetweenSteps()],
      ['cleanup', LAST, () => this.destroy()],
    ]);
    try {
      this.gravity = { x: 0, y: -GRAVITY * pointsPerMeter };
      for (const key of PROPERTIES) if (options[key] !== undefined) Object.assign(this, { [key]: options[key] });
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /** Points/s². A change wakes every body. Default: 10 m/s² downwards. */
  get gravity(): Point {
    return this.#gravity;
  }
  set gravity(value: Point) {
    const gravity = checkVector('gravity', value);
    if (this.#alive() && gravity.x === this.#gravity.x && gravity.y === this.#gravity.y) return;
    const { box2d, pointer, metersPerPoint, bodies } = this.$simulation;
    this.#gravity = gravity;
    this.#afterStep(() => {
      box2d.call.b2World_SetGravity_1(pointer, box2d.vector(gravity, metersPerPoint));
      for (const body of bodies) if (body.pointer !== NULL) box2d.call.b2Body_SetAwake_1(body.pointer, true);
    });
  }

  /** Whether bodies may fall asleep when they are still. Default true. */
  get allowSleep(): boolean {
    return this.#allowSleep;
  }
  set allowSleep(value: boolean) {
    const { box2d, pointer } = this.#alive();
    this.#allowSleep = checkBoolean('allowSleep', value);
    this.#afterStep(() => box2d.call.b2World_SetAllowSleeping_1(pointer, value));
  }

  /** Keeps fast bodies from passing through static and kinematic ones, and bullets through any. Default true. */
  get continuous(): boolean {
    return this.#continuous;
  }
  set continuous(value: boolean) {
    const { box2d, pointer } = this.#alive();
    this.#continuous = checkBoolean('continuous', value);
    this.#afterStep(() => box2d.call.b2World_SetContinuousPhysics_1(pointer, value));
  }

  /** More iterations make stacks and joints stiffer, and cost more. Default 8. */
  get velocityIterations(): number {
    return this.$simulation.velocityIterations;
  }
  set velocityIterations(value: number) {
    this.#alive().velocityIterations = checkIterations('velocityIterations', value);
  }

  /** More iterations resolve overlaps sooner, and cost more. Default 3. */
  get positionIterations(): number {
    return this.$simulation.positionIterations;
  }
  set positionIterations(value: number) {
    this.#alive().positionIterations = checkIterations('positionIterations', value);
  }

  get destroyed(): boolean {
    return this.$simulation.destroyed;
  }

  /** The bodies that are in the world now, bounds included. */
  get bodies(): RigidBody[] {
    this.$simulation.catchUp();
    return Array.from(this.$simulation.bodies, ({ handle }) => handle);
  }

  get bodyCount(): number {
    this.$simulation.catchUp();
    return this.$simulation.bodies.size;
  }

  /**
   * Gives a node a body, which is in the world whenever the node is inside the world's node. Null makes a body with no
   * node.
   */
  addBody(node: Node2D | null, options: BodyOptions = {}): RigidBody {
    return createBody(this.#alive(), node, options);
  }

  /** A static body of four edges, named `bottom`, `right`, `top` and `left`. */
  addBounds(rect: Rect, material: ShapeMaterial = {}): RigidBody {
    const corners = cornersOf({ ...checkSize('rect', rect), ...checkVector('rect', rect) });
    const shapes = SIDE_NAMES.map(
      (name, side) => ({ type: 'edge', name, from: corners[side], to: corners[(side + 1) % corners.length] }) as const,
    );
    return this.addBody(null, { ...checkOptions('A material', material, MATERIAL_KEYS), type: 'static', shapes });
  }

  /** Joins a body to another, or to the world, as they stand now. */
  addJoint<T extends JointOptions>(options: T): JointsByType[T['type']] {
    return createJoint(this.#alive(), options) as JointsByType[T['type']];
  }

  /** What a ray meets first, or null. A shape in which the ray starts does not count. */
  rayCast(from: Point, to: Point, options: QueryOptions = {}): RayHit | null {
    return this.rayCastAll(from, to, options)[0] ?? null;
  }

  /** Where a ray enters each shape, nearest first. */
  rayCastAll(from: Point, to: Point, options: QueryOptions = {}): RayHit[] {
    return castRay(this.#caughtUp(), from, to, options);
  }

  /** The bodies with a shape that holds the point. Edges and chains hold none. */
  bodiesAt(point: Point, options: QueryOptions = {}): RigidBody[] {
    return bodiesAt(this.#caughtUp(), point, options);
  }

  /** The bodies with a shape that is at least partly in the rectangle. */
  bodiesIn(rect: Rect, options: QueryOptions = {}): RigidBody[] {
    return bodiesIn(this.#caughtUp(), rect, options);
  }

  /** Hears every contact once, after its two bodies. Returns the function that unsubscribes. */
  on<K extends keyof ContactEvents>(type: K, listener: (event: ContactEvents[K]) => void): () => void {
    const simulation = this.#alive();
    const { contacts, bodies } = simulation;
    const hadNoListeners = contacts.listeners.wanted === 0;
    const stop = contacts.listeners.add(type, listener);
    const trackAll = (): void => {
      for (const { pointer } of bodies) if (pointer !== NULL) contacts.trackExisting(contactsOf(simulation, pointer));
    };
    contacts.start();
    if (hadNoListeners) this.#afterStep(trackAll);
    return stop;
  }

  /**
   * Ends the world early. Its bodies are destroyed and hear nothing more, and their nodes stay. A second call does
   * nothing.
   */
  destroy(): void {
    this.#detach();
    this.$simulation.destroy();
  }

  #alive(): Simulation {
    if (this.destroyed) throw new Error('Cannot use the world: it ended with its scene or node, or was destroyed');
    return this.$simulation;
  }

  #caughtUp(): Simulation {
    this.#alive().catchUp();
    return this.$simulation;
  }

  #afterStep(deferredCall: () => void): void {
    this.$simulation.deferredCalls.push(deferredCall);
    this.$simulation.flush();
  }

  #beginFrame(): void {
    const { drifting } = this.$simulation;
    this.#stepsLeft = MOST_STEPS_IN_A_FRAME;
    if (!this.$simulation.isWatched) return;
    for (let index = 0; index < drifting.length; index++) drifting[index].link?.settle();
  }

  /** The forces that were meant for a step which is skipped must not pile up in the next. */
  #tick(): void {
    const { box2d, pointer } = this.$simulation;
    if (this.#stepsLeft-- > 0) this.$simulation.step();
    else this.#afterStep(() => box2d.call.b2World_ClearForces_0(pointer));
  }

  #showBetweenSteps(): void {
    const { drifting, root } = this.$simulation;
    const share = root.stage?.ticks.fraction ?? 1;
    for (let index = 0; index < drifting.length; index++) {
      const body = drifting[index];
      if (body.present && body.moverIndex >= 0) body.link?.show(share);
    }
  }
}
