// Box2D puts a group of touching or joined bodies to sleep, and zeroes their velocities, once all of them have been slow
// for half a second. It does so even while something drives them. Waking one body restarts the whole group's clock.
import type { Point } from '../math/geometry.js';
import type { BodyState } from './body-state.js';
import { NULL } from './box2d/instance.js';

/** Box2D's sleep thresholds, in metres and in radians a second. */
export const SLEEP_SPEED = 0.01;
export const SLEEP_SPIN = (2 * Math.PI) / 180;

// These two are multiples of the sleep threshold. Anything slower is the solver's noise, and anything faster stays awake.
const SLOWEST_CRAWL = 0.001;
export const FASTEST_CRAWL = 10;
/** Box2D sleeps after 30 steps. Waiting nearly that long leaves alone whatever is only coming to rest. */
const CRAWL_STEPS = 25;

/** Something that moves bodies, perhaps so slowly that they would fall asleep. */
export interface Drive {
  /** Runs before each step, and wakes the bodies if they need it. Returns false once the drive needs no more calls. */
  $keepAwake(): boolean;
}

export function wake({ simulation, pointer }: BodyState): void {
  if (pointer !== NULL) simulation.box2d.call.b2Body_SetAwake_1(pointer, true);
}

/** Tells slow, steady progress from a stall. A drive that has stalled may sleep, since removing its obstacle wakes it. */
export class CrawlDetector {
  #lastSpeed = 0;
  #steps = 0;

  /** `steadiness` is the share of the last step's speed that each step must keep. */
  constructor(readonly steadiness = 0.9) {}

  /** Call once a step with the speed in the driven direction, as a multiple of the sleep threshold. */
  isCrawling(speed: number): boolean {
    const isSteady = speed > SLOWEST_CRAWL && speed < FASTEST_CRAWL && speed >= this.steadiness * this.#lastSpeed;
    this.#lastSpeed = speed;
    this.#steps = isSteady ? this.#steps + 1 : 0;
    return this.#steps >= CRAWL_STEPS;
  }
}

/** The part of a velocity that runs along a direction, or 0 if the direction has no length. */
export function speedAlong(velocity: Point, { x, y }: Point): number {
  return (velocity.x * x + velocity.y * y) / Math.sqrt(x * x + y * y) || 0;
}

/** Drives a kinematic body by its velocity, and a dynamic body by the forces and impulses that it gets in every step. */
export class BodyDrive implements Drive {
  // The sums of what was applied since the last step. Only their directions matter.
  readonly #push = { x: 0, y: 0 };
  #twist = 0;
  // A body that loses speed under a force is settling, as a float does in water.
  readonly #linear = new CrawlDetector(0.999);
  readonly #angular = new CrawlDetector(0.999);

  constructor(readonly body: BodyState) {}

  /** Notes a force or an impulse, and a clockwise torque or angular impulse. */
  notePush({ x, y }: Point, twist: number): void {
    this.#push.x += x;
    this.#push.y += y;
    this.#twist += twist;
  }

  $keepAwake(): boolean {
    const { body } = this;
    const goesOn = body.pointer !== NULL && (body.type === 'kinematic' ? this.#keepVelocity() : this.#keepPushing());
    this.#push.x = this.#push.y = this.#twist = 0;
    if (!goesOn) body.drive = null;
    return goesOn;
  }

  #keepVelocity(): boolean {
    const { velocity, spin } = this.#velocities();
    const speed = Math.max(speedAlong(velocity, velocity), Math.abs(spin));
    if (speed === 0 || speed >= FASTEST_CRAWL) return false;
    wake(this.body);
    return true;
  }

  #keepPushing(): boolean {
    const push = this.#push;
    if (push.x === 0 && push.y === 0 && this.#twist === 0) return false;
    const { velocity, spin } = this.#velocities();
    const slides = this.#linear.isCrawling(speedAlong(velocity, push));
    const turns = this.#angular.isCrawling(spin * Math.sign(this.#twist));
    if (slides || turns) wake(this.body);
    return true;
  }

  /** As multiples of the sleep thresholds. The spin is clockwise. */
  #velocities(): { velocity: Point; spin: number } {
    const { simulation, pointer } = this.body;
    const { box2d } = simulation;
    return {
      velocity: box2d.pointAt(box2d.call.b2Body_GetLinearVelocity_0(pointer), 1 / SLEEP_SPEED),
      spin: -box2d.call.b2Body_GetAngularVelocity_0(pointer) / SLEEP_SPIN,
    };
  }
}

/** Has the body looked at before the next step, and after that for as long as it is driven. */
export function driveOf(body: BodyState): BodyDrive {
  if (body.drive === null) {
    body.drive = new BodyDrive(body);
    body.simulation.drives.add(body.drive);
  }
  return body.drive;
}
