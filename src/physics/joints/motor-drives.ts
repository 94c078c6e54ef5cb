// Keeps the bodies of joints awake while a motor moves them slowly.
import { TICKS_PER_SECOND } from '../../base/ticks.js';
import type { Point } from '../../math/geometry.js';
import { NULL } from '../box2d/instance.js';
import { velocityAt } from '../contacts/manifold.js';
import { CrawlDetector, type Drive, FASTEST_CRAWL, SLEEP_SPEED, SLEEP_SPIN, speedAlong, wake } from '../drives.js';
import { fromBodySpace, ORIGIN } from '../units.js';
import type { Joint } from './joint.js';

/** A slow motor that reaches this share of its set speed is running, however unevenly. */
const RUNNING_SHARE = 0.1;

const MOTORS = {
  Revolute: { getter: 'b2RevoluteJoint_GetJointSpeed_0', threshold: SLEEP_SPIN },
  Prismatic: { getter: 'b2PrismaticJoint_GetJointSpeed_0', threshold: SLEEP_SPEED },
  Wheel: { getter: 'b2WheelJoint_GetJointAngularSpeed_0', threshold: SLEEP_SPIN },
} as const;

/** A dynamic end that is woken wakes the other end too, but the body may be static and the base the one that moves. */
function wakeEnds({ body, base }: Joint): void {
  wake(body.$state);
  if (base !== null) wake(base.$state);
}

/** @internal The drive of a joint that has a `motorSpeed`. */
export class SpeedMotor implements Drive {
  #speed = 0;
  readonly #crawl = new CrawlDetector();

  constructor(
    readonly joint: Joint,
    readonly kind: keyof typeof MOTORS,
  ) {}

  /** Gives Box2D's joint its motor speed, in metres or radians a second. */
  setSpeed(speed: number): void {
    const { $simulation, $pointer } = this.joint;
    $simulation.box2d.call[`b2${this.kind}Joint_SetMotorSpeed_1`]($pointer, speed);
    this.#speed = speed;
    if (speed !== 0) $simulation.drives.add(this);
  }

  $keepAwake(): boolean {
    const { $simulation, $pointer } = this.joint;
    if ($pointer === NULL || this.#speed === 0) return false;
    const { getter, threshold } = MOTORS[this.kind];
    const wanted = Math.abs(this.#speed) / threshold;
    const actual = ($simulation.box2d.call[getter]($pointer) * Math.sign(this.#speed)) / threshold;
    const runsSlowly = wanted < FASTEST_CRAWL && actual > RUNNING_SHARE * wanted;
    if (this.#crawl.isCrawling(actual) || runsSlowly) wakeEnds(this.joint);
    return true;
  }
}

/** @internal The drive of a joint that pulls the body's anchor to the base's anchor, and perhaps to a rotation too. */
export class TargetMotor implements Drive {
  readonly #linear = new CrawlDetector();
  readonly #angular = new CrawlDetector();
  #maxForce = 0;
  #rotation: number | null = null;

  constructor(readonly joint: Joint) {}

  /** `maxForce` is in newtons, and `rotation` in degrees clockwise against the base. */
  start(maxForce: number, rotation: number | null): void {
    this.#maxForce = maxForce;
    this.#rotation = rotation;
    this.joint.$simulation.drives.add(this);
  }

  $keepAwake(): boolean {
    if (this.joint.$pointer === NULL) return false;
    const slides = this.#linear.isCrawling(this.#isAtFullForce() ? this.#closingSpeed() : 0);
    const turns = this.#rotation !== null && this.#angular.isCrawling(this.#closingSpin(this.#rotation));
    if (slides || turns) wakeEnds(this.joint);
    return true;
  }

  /** A joint with force to spare has arrived, and whatever motion is left is its body settling. */
  #isAtFullForce(): boolean {
    const { $simulation, $pointer } = this.joint;
    const { box2d } = $simulation;
    const force = box2d.pointAt(box2d.call.b2Joint_GetReactionForce_1($pointer, TICKS_PER_SECOND), 1);
    return speedAlong(force, force) > 0.99 * this.#maxForce;
  }

  #closingSpeed(): number {
    const { body, base, $ownAnchor, $ownBaseAnchor, $simulation } = this.joint;
    const from = fromBodySpace(body.$state, $ownAnchor);
    const to = base === null ? $ownBaseAnchor : fromBodySpace(base.$state, $ownBaseAnchor);
    const gap: Point = { x: to.x - from.x, y: to.y - from.y };
    const baseVelocity = base === null ? ORIGIN : velocityAt(base.$state, to);
    const speed = speedAlong(velocityAt(body.$state, from), gap) - speedAlong(baseVelocity, gap);
    return (speed * $simulation.metersPerPoint) / SLEEP_SPEED;
  }

  #closingSpin(rotation: number): number {
    const { body, base, $simulation } = this.joint;
    const spinOf = $simulation.box2d.call.b2Body_GetAngularVelocity_0;
    const clockwise = (base === null ? 0 : spinOf(base.$state.pointer)) - spinOf(body.$state.pointer);
    const remaining = rotation + (base?.$state.rotation ?? 0) - body.$state.rotation;
    return (clockwise * Math.sign(remaining)) / SLEEP_SPIN;
  }
}
