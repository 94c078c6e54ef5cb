import { checkArray, checkBoolean, checkChoice, checkPositive } from '../base/checks.js';
import type { Node2D } from '../core/tree/node.js';
import { type Point, turn } from '../math/geometry.js';
import { BodyState, DENSITIES, LISTENED, SETTINGS, SHAPES, TYPE } from './body-state.js';
import { NULL } from './box2d/instance.js';
import type { ContactEvents } from './contacts/listeners.js';
import { driveOf } from './drives.js';
import { BodyShape, type ShapeWithOutline } from './shapes/body-shape.js';
import { outlineOf } from './shapes/outline.js';
import type { ShapeMaterial, ShapeOptions } from './shapes/shape-options.js';
import { GRAIN, scaleOf, surfaceOf, transformOutline } from './shapes/transform-outline.js';
import type { Simulation } from './simulation.js';
import { checkAmount, checkMagnitude, checkVector, ORIGIN, toRadians } from './units.js';
import type { PhysicsWorld } from './world.js';

/**
 * A static body never moves by itself. A kinematic one keeps its velocity whatever it meets. A dynamic one is pushed.
 */
export type BodyType = 'static' | 'kinematic' | 'dynamic';

const NO_BOX = { x: 0, y: 0, width: 0, height: 0 };

/**
 * A solid thing in a world, made by `world.addBody`. Lengths are points of the world's node, and angles are degrees
 * clockwise. Anything about it may be changed at any time, also from a contact listener.
 */
export class RigidBody {
  /** @internal */
  readonly $state: BodyState;
  readonly #material: ShapeMaterial;

  /** @internal */
  constructor(simulation: Simulation, material: ShapeMaterial) {
    this.$state = new BodyState(simulation, this);
    this.#material = material;
  }

  /** Null for bounds, and for any other body that was made without one. It can be read after `destroy`. */
  get node(): Node2D | null {
    return this.$state.link?.node.node ?? null;
  }

  get world(): PhysicsWorld {
    return this.$state.simulation.handle;
  }

  /** Whether the body was destroyed, or its world has ended. Nearly any other use of the body then throws. */
  get destroyed(): boolean {
    return this.$state.destroyed;
  }

  /** False while its node is not inside the world's node. */
  get inWorld(): boolean {
    return !this.destroyed && this.$state.ready().wanted;
  }

  get type(): BodyType {
    return this.$state.ready().type;
  }
  set type(value: BodyType) {
    const state = this.$state.ready();
    if (checkChoice('type', value, ['static', 'kinematic', 'dynamic']) === state.type) return;
    state.link?.checkNoNestedBody(value);
    state.type = value;
    if (value === 'static') Object.assign(state, { velocity: ORIGIN, angularVelocity: 0 });
    this.#change(TYPE);
  }

  /**
   * Where its node's anchor is. It is exact, whereas the node is drawn between two steps. Setting it wakes the body.
   */
  get position(): Point {
    const { x, y } = this.$state.ready().placement();
    return { x, y };
  }
  set position(value: Point) {
    const { x, y } = checkVector('position', value);
    const state = this.$state.ready();
    state.placeX(x);
    state.placeY(y);
    state.link?.show(1);
  }

  /** Degrees clockwise. Setting it wakes the body. */
  get rotation(): number {
    return this.$state.ready().placement().rotation;
  }
  set rotation(value: number) {
    const state = this.$state.ready();
    state.placeRotation(checkAmount('rotation', value));
    state.link?.show(1);
  }

  /** Points a second, of its centre of mass. A static body has none. */
  get velocity(): Point {
    return this.$state.ready().readVelocities().velocity;
  }
  set velocity(value: Point) {
    const velocity = checkVector('velocity', value);
    const state = this.$state.ready();
    const { box2d, metersPerPoint } = state.simulation;
    if (state.type === 'static') return;
    state.callWhenReady((body) => box2d.call.b2Body_SetLinearVelocity_1(body, box2d.vector(velocity, metersPerPoint)));
    state.velocity = velocity;
    if (state.type === 'kinematic') driveOf(state);
  }

  /** Degrees a second. */
  get angularVelocity(): number {
    return this.$state.ready().readVelocities().angularVelocity;
  }
  set angularVelocity(value: number) {
    const radians = toRadians(checkAmount('angularVelocity', value));
    const state = this.$state.ready();
    if (state.type === 'static') return;
    state.callWhenReady((body) => state.simulation.box2d.call.b2Body_SetAngularVelocity_1(body, radians));
    state.angularVelocity = value;
    if (state.type === 'kinematic') driveOf(state);
  }

  /**
   * Kg: the area of the body's shapes times their density, or 1 if that product is 0. Setting it scales the densities.
   */
  get mass(): number {
    return this.#massOfShapes() || this.$state.fallbackMass;
  }
  set mass(value: number) {
    checkAmount('mass', checkPositive('mass', value));
    const old = this.#massOfShapes();
    const densities = this.shapes.map(({ density }) => checkMagnitude('density', old && (density * value) / old));
    if (old === 0) this.$state.fallbackMass = value;
    else for (const [index, shape] of this.shapes.entries()) shape.density = densities[index];
    this.#change(DENSITIES);
  }

  /** A body that has been still for half a second sleeps, and costs nothing until something disturbs it. */
  get awake(): boolean {
    const { pointer, simulation, type, changes } = this.$state.ready();
    return (
      type !== 'static' && (pointer === NULL || changes !== 0 || !!simulation.box2d.call.b2Body_IsAwake_0(pointer))
    );
  }
  set awake(value: boolean) {
    checkBoolean('awake', value);
    const state = this.$state.ready();
    state.callWhenReady((body) => state.simulation.box2d.call.b2Body_SetAwake_1(body, value), true);
  }

  /** Drag: each second multiplies `velocity` by about e^−linearDamping. Default 0. */
  get linearDamping(): number {
    return this.$state.ready().settings.linearDamping;
  }
  set linearDamping(value: number) {
    this.#set({ linearDamping: checkMagnitude('linearDamping', value) });
  }

  /** Drag on spin: each second multiplies `angularVelocity` by about e^−angularDamping. Default 0. */
  get angularDamping(): number {
    return this.$state.ready().settings.angularDamping;
  }
  set angularDamping(value: number) {
    this.#set({ angularDamping: checkMagnitude('angularDamping', value) });
  }

  /** Multiplies the world's gravity. Default 1. */
  get gravityScale(): number {
    return this.$state.ready().settings.gravityScale;
  }
  set gravityScale(value: number) {
    this.#set({ gravityScale: checkAmount('gravityScale', value) });
  }

  /** No collision can turn the body, which suits a walking hero. Default false. */
  get fixedRotation(): boolean {
    return this.$state.ready().settings.fixedRotation;
  }
  set fixedRotation(value: boolean) {
    this.#set({ fixedRotation: checkBoolean('fixedRotation', value) });
  }

  /** However fast, a bullet does not pass through dynamic bodies, and every sensor that it grazes hears it. Default false. */
  get bullet(): boolean {
    return this.$state.ready().settings.bullet;
  }
  set bullet(value: boolean) {
    this.#set({ bullet: checkBoolean('bullet', value) });
  }

  /** Whether the body may fall asleep when it is still. Default true. */
  get allowSleep(): boolean {
    return this.$state.ready().settings.allowSleep;
  }
  set allowSleep(value: boolean) {
    this.#set({ allowSleep: checkBoolean('allowSleep', value) });
  }

  get shapes(): readonly BodyShape[] {
    return this.$state.ready().shapes;
  }

  /** The bodies that this one touches now. Their sensors do not count. */
  get touching(): RigidBody[] {
    return this.$state.ready().touching(null);
  }

  /** Replaces its shapes, and so ends their contacts. Sizes that are left out are taken from the node as it is now. */
  setShapes(shapes: readonly ShapeOptions[]): void {
    this.$state.ready().shapes = this.$makeShapes(shapes);
    this.#change(SHAPES);
  }

  /** Kg·points/s², during the next step only: call it in each `fixedUpdate`. With a `point` it turns the body too. */
  applyForce(force: Point, point?: Point): void {
    this.#applyLinear('Force', checkVector('force', force), point);
  }

  /** Kg·points/s: the velocity changes at once by impulse / mass. With a `point` it turns the body too. */
  applyImpulse(impulse: Point, point?: Point): void {
    const { x, y } = checkVector('impulse', impulse);
    const state = this.#applyLinear('LinearImpulse', { x, y }, point);
    if (state.deferredCalls === null || state.type !== 'dynamic') return;
    const { mass } = this;
    state.velocity = { x: state.velocity.x + x / mass, y: state.velocity.y + y / mass };
    // Box2D will add the impulse to the velocity that the body joins with, so the sum is set again after it.
    if (state.pointer === NULL) this.velocity = state.velocity;
  }

  /** Kg·points²/s², clockwise, during the next step only. */
  applyTorque(torque: number): void {
    this.#applyAngular('Torque', checkAmount('torque', torque));
  }

  /** Kg·points²/s, clockwise. */
  applyAngularImpulse(impulse: number): void {
    this.#applyAngular('AngularImpulse', checkAmount('impulse', impulse));
  }

  /** Listens to the body's contacts. Returns the function that unsubscribes. */
  on<K extends keyof ContactEvents>(type: K, listener: (event: ContactEvents[K]) => void): () => void {
    const state = this.$state.ready();
    const hadNoListeners = state.listeners.wanted === 0;
    const stop = state.listeners.add(type, listener);
    state.simulation.contacts.start();
    if (hadNoListeners) this.#change(LISTENED);
    return stop;
  }

  /**
   * Takes the body and its joints out of the world for good. The node stays where it is. A second call does nothing.
   */
  destroy(): void {
    if (this.destroyed) return;
    this.$state.end();
    this.$state.simulation.flush();
  }

  /** @internal */
  $makeShapes(list: readonly ShapeOptions[]): readonly BodyShape[] {
    const state = this.$state;
    const { pointsPerMeter } = state.simulation;
    const grain = (GRAIN * pointsPerMeter) / (scaleOf(state.shapeTransform) || 1);
    const make = (options: ShapeOptions, index: number): BodyShape => {
      const outline = outlineOf(`shapes[${index}]`, options, state.link?.box ?? NO_BOX, grain);
      return this.#makeShape({ options, outline }, index);
    };
    return Object.freeze(Array.from(checkArray('shapes', list), make));
  }

  /** @internal */
  $setOutlines(list: readonly ShapeWithOutline[]): void {
    this.$state.ready().shapes = Object.freeze(list.map((shape, index) => this.#makeShape(shape, index)));
    this.#change(SHAPES);
  }

  #makeShape({ options, outline }: ShapeWithOutline, index: number): BodyShape {
    const state = this.$state;
    const scaled = transformOutline(outline, state.shapeTransform, state.simulation.pointsPerMeter);
    if (typeof scaled === 'string') throw new RangeError(`shapes[${index}] ${scaled}`);
    return new BodyShape(state, options, this.#material, outline, scaled);
  }

  #massOfShapes(): number {
    const { shapes, simulation } = this.$state.ready();
    const { metersPerPoint } = simulation;
    return (
      shapes.reduce((sum, shape) => sum + shape.density * surfaceOf(shape.$scaled), 0) * metersPerPoint * metersPerPoint
    );
  }

  #set(settings: Partial<BodyState['settings']>): void {
    Object.assign(this.$state.ready().settings, settings);
    this.#change(SETTINGS);
  }

  #change(changes: number): void {
    this.$state.mark(changes);
    this.$state.simulation.flush();
  }

  /**
   * Box2D clears forces after each step, so one applied during a step is deferred. A body out of the world ignores
   * forces.
   */
  #applyLinear(kind: 'Force' | 'LinearImpulse', amount: Point, given: Point | undefined): BodyState {
    const point = given === undefined ? null : checkVector('point', given);
    const state = this.$state.ready();
    const { box2d, metersPerPoint } = state.simulation;
    const apply = (body: number): void => {
      const vector = box2d.vector(amount, metersPerPoint);
      if (point === null) box2d.call[`b2Body_Apply${kind}ToCenter_2`](body, vector, true);
      else box2d.call[`b2Body_Apply${kind}_3`](body, vector, box2d.vector(point, metersPerPoint, 1), true);
    };
    if (state.wanted || kind !== 'Force') state.callWhenReady(apply, kind === 'Force');
    const twist = point === null ? 0 : turn(state, { x: state.x + amount.x, y: state.y + amount.y }, point);
    driveOf(state).notePush(amount, twist);
    return state;
  }

  #applyAngular(kind: 'Torque' | 'AngularImpulse', amount: number): void {
    const state = this.$state.ready();
    const { box2d, metersPerPoint } = state.simulation;
    const apply = (body: number): void =>
      void box2d.call[`b2Body_Apply${kind}_2`](body, -amount * metersPerPoint * metersPerPoint, true);
    if (state.wanted || kind !== 'Torque') state.callWhenReady(apply, kind === 'Torque');
    driveOf(state).notePush(ORIGIN, amount);
  }
}
