import { TICKS_PER_SECOND } from '../base/ticks.js';
import { ErrorBoundary } from '../core/director/error-boundary.js';
import type { NodeState } from '../core/tree/node-state.js';
import type { SubscriptionType } from '../core/tree/subscription.js';
import { type BodyState, PLACED_ROTATION, PLACED_X, PLACED_Y } from './body-state.js';
import { type Box2d, NULL, type Pointer } from './box2d/instance.js';
import { reconcile } from './box2d/reconcile.js';
import { ContactRouter } from './contacts/contact-router.js';
import type { Drive } from './drives.js';
import { IdleBodies } from './idle-bodies.js';
import type { Joint } from './joints/joint.js';
import { ParentSpaces } from './parent-spaces.js';
import type { BodyShape } from './shapes/body-shape.js';
import { ORIGIN, toDegrees } from './units.js';
import type { PhysicsWorld } from './world.js';

/**
 * One of Box2D's worlds, and the rule that keeps it safe: it is changed only in `flush`, and never while it is locked.
 */
export class Simulation {
  pointer: Pointer;
  /** An empty static body at the origin, to which a joint with no base is fixed. */
  readonly ground: Pointer;
  readonly metersPerPoint: number;
  velocityIterations = 8;
  positionIterations = 3;
  destroyed = false;
  /** Box2D is inside a step. */
  stepping = false;
  hasStepped = false;
  /** A body is waiting to be removed, and must not be solved or begin a contact meanwhile. */
  hasPendingRemovals = false;
  /** The bodies that should be in the world. */
  readonly bodies = new Set<BodyState>();
  /** The bodies that were awake or moved in the last step. */
  readonly drifting: BodyState[] = [];
  /** The shape that each fixture belongs to. */
  readonly shapes = new Map<Pointer, BodyShape>();
  readonly joints = new Set<Joint>();
  /** Whatever may be moving bodies so slowly that Box2D would put them to sleep. */
  readonly drives = new Set<Drive>();
  /** What `flush` has to do. */
  readonly changed: BodyState[] = [];
  readonly changedJoints = new Set<Joint>();
  readonly deferredCalls: (() => void)[] = [];
  readonly contacts: ContactRouter = new ContactRouter(this);
  readonly spaces: ParentSpaces;
  readonly idleBodies: IdleBodies;
  /** Collects the listeners' errors during the current step or flush. */
  errorBoundary = new ErrorBoundary();
  /** The bodies in Box2D that are not static. */
  readonly #movers: BodyState[] = [];
  #locked = false;

  constructor(
    readonly box2d: Box2d,
    readonly root: NodeState,
    readonly pointsPerMeter: number,
    readonly handle: PhysicsWorld,
  ) {
    this.metersPerPoint = 1 / pointsPerMeter;
    this.spaces = new ParentSpaces(root);
    this.idleBodies = new IdleBodies(root, this.bodies);
    this.pointer = box2d.call.b2World_b2World_1(box2d.vector(ORIGIN, 1));
    const definition = box2d.call.b2BodyDef_b2BodyDef_0();
    this.ground = box2d.call.b2World_CreateBody_1(this.pointer, definition);
    box2d.call.b2BodyDef___destroy___0(definition);
    box2d.abandonedWorlds.register(this, this.pointer, this);
  }

  /**
   * Whether the game may look at nodes between the start of a frame and its updates: in an action, a tick or a contact.
   */
  get isWatched(): boolean {
    const others = (type: SubscriptionType): number => (this.root.stage?.list(type).awakeCount ?? 0) - 1;
    return this.contacts.started || others('gameFrame') > 0 || others('fixedUpdate') > 0;
  }

  /** Notices parents that have moved, and nodes that were changed while they could not say so. */
  catchUp(): void {
    if (this.destroyed) return;
    this.spaces.poll();
    if (this.root.stage === null) this.idleBodies.markChanged();
    else this.idleBodies.forget();
    this.flush();
  }

  /** Passes pending changes to Box2D. Does nothing while the world is locked: the lock's holder flushes afterwards. */
  flush(): void {
    if (
      this.#locked ||
      this.destroyed ||
      this.changed.length + this.changedJoints.size + this.deferredCalls.length === 0
    )
      return;
    this.#guard(this.#applyChanges);
  }

  /** Postpones flushing until the work is done. The work must not call the game. */
  holdBack(work: () => void): void {
    const wasLocked = this.#locked;
    this.#locked = true;
    try {
      work();
    } finally {
      this.#locked = wasLocked;
    }
  }

  step(): void {
    this.#guard(this.#step);
    this.contacts.announceDone();
  }

  setMover(body: BodyState, moves: boolean): void {
    if (moves === body.moverIndex >= 0) return;
    const movers = this.#movers;
    if (moves) {
      body.moverIndex = movers.push(body) - 1;
      return;
    }
    const last = movers.pop() as BodyState;
    if (last !== body) movers[body.moverIndex] = last;
    last.moverIndex = body.moverIndex;
    body.moverIndex = -1;
    body.link?.settle();
  }

  /** No listener is called after this. Box2D's memory is freed as soon as it is not in use. */
  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    for (const body of this.bodies) {
      body.link?.release();
      body.listeners.clear();
    }
    this.bodies.clear();
    this.idleBodies.forget();
    this.contacts.listeners.clear();
    if (!this.#locked) this.#free();
  }

  /** Runs work that may call the game. Errors are thrown when the outermost operation, usually the frame, is over. */
  #guard(work: () => void): void {
    const { box2d } = this;
    const errorBoundary = this.root.stage?.errorBoundary ?? new ErrorBoundary();
    const outerSink = box2d.sink;
    errorBoundary.run(() => {
      this.errorBoundary = errorBoundary;
      this.#locked = true;
      box2d.sink = this.contacts;
      try {
        work();
      } finally {
        box2d.sink = outerSink;
        this.#locked = this.stepping = false;
        if (this.destroyed) this.#free();
      }
    });
  }

  readonly #applyChanges = (): void => {
    const { changed, changedJoints, deferredCalls } = this;
    // Contact listeners may add to all three lists during the loop.
    while (changed.length + changedJoints.size + deferredCalls.length > 0 && !this.destroyed) {
      for (let index = 0; index < changed.length && !this.destroyed; index++) {
        const body = changed[index];
        if (body.link?.stale) this.errorBoundary.call(body.link.review, undefined);
        reconcile(body);
      }
      changed.length = 0;
      for (const joint of changedJoints) joint.$reconcile();
      changedJoints.clear();
      for (const deferredCall of deferredCalls.splice(0)) deferredCall();
    }
    this.hasPendingRemovals = false;
  };

  readonly #step = (): void => {
    this.idleBodies.forget();
    this.spaces.poll();
    this.#applyChanges();
    if (this.destroyed) return;
    for (const drive of this.drives) if (!drive.$keepAwake()) this.drives.delete(drive);
    this.stepping = this.hasStepped = true;
    const { pointer, velocityIterations, positionIterations } = this;
    this.box2d.call.b2World_Step_3(pointer, 1 / TICKS_PER_SECOND, velocityIterations, positionIterations);
    this.stepping = false;
    if (this.destroyed) return;
    this.#readPoses();
    this.contacts.afterStep();
    this.#applyChanges();
  };

  #readPoses(): void {
    const { box2d, pointsPerMeter, drifting, isWatched } = this;
    const { b2Body_IsAwake_0: isAwake, b2Body_GetPosition_0: positionOf, b2Body_GetAngle_0: angleOf } = box2d.call;
    const movers = this.#movers;
    let count = 0;
    for (let index = 0; index < movers.length; index++) {
      const body = movers[index];
      const { pointer, changes } = body;
      const awake = isAwake(pointer) !== 0;
      if (!(awake || body.drifting) || !body.present) continue;
      const position = positionOf(pointer);
      const x = changes & PLACED_X ? body.x : box2d.xOf(position) * pointsPerMeter;
      const y = changes & PLACED_Y ? body.y : box2d.yOf(position) * pointsPerMeter;
      const rotation = changes & PLACED_ROTATION ? body.rotation : toDegrees(angleOf(pointer));
      if (!Number.isFinite(x + y + rotation)) {
        this.errorBoundary.hold(
          new RangeError(`A force or a mass was too extreme for ${body.description}, which was destroyed`),
        );
        body.end();
        continue;
      }
      body.drifting = awake || x !== body.x || y !== body.y || rotation !== body.rotation;
      body.previousX = body.x;
      body.previousY = body.y;
      body.previousRotation = body.rotation;
      body.x = x;
      body.y = y;
      body.rotation = rotation;
      if (isWatched || !body.drifting) body.link?.show(1);
      else body.nodeLags = true;
      if (body.drifting) drifting[count++] = body;
    }
    drifting.length = count;
  }

  #free(): void {
    const { box2d } = this;
    box2d.abandonedWorlds.unregister(this);
    box2d.call.b2World___destroy___0(this.pointer);
    this.pointer = NULL;
    for (const list of [this.#movers, this.drifting, this.changed, this.deferredCalls]) list.length = 0;
    for (const collection of [this.shapes, this.joints, this.changedJoints, this.drives, this.contacts])
      collection.clear();
  }
}
