import { clamp } from '../math/geometry.js';
import { exp, log } from '../math/portable-math.js';

/** A fling loses 63% of its speed in 1 / FRICTION seconds. */
const FRICTION = 2.5;
/** The stiffness of the critically damped spring that returns from beyond an end, in radians a second. */
const SPRING = 14;
/** Motion ends below this speed, in points a second, and within this distance, in points. */
const REST_SPEED = 8;
const REST_DISTANCE = 0.1;
/** The share of a finger's first move beyond an end that the content follows. */
const STRETCH = 0.5;

/** The motion of a scroll view along one axis. Every step is a closed form, so it is the same at any frame rate. */
export class ScrollAxis {
  /** Points from the start of the content. It is outside 0 to `range` while the content is stretched past an end. */
  offset = 0;
  range = 0;
  /** The view's length along the axis, in points. */
  size = 0;
  /** Points a second. */
  velocity = 0;
  /** The offset that the content is gliding to, after a key or `scrollTo`. */
  goal: number | null = null;
  /** The offset that the finger asks for, before resistance at the ends. Null if no finger holds the content. */
  #pulledTo: number | null = null;

  get moving(): boolean {
    return (
      this.#pulledTo !== null || this.velocity !== 0 || this.goal !== null || this.offset !== this.limit(this.offset)
    );
  }

  limit(offset: number): number {
    return clamp(offset, 0, this.range);
  }

  resize(size: number, contentSize: number): void {
    const wasMoving = this.moving;
    this.size = size;
    this.range = Math.max(0, contentSize - size);
    if (!wasMoving) this.offset = this.limit(this.offset);
  }

  jumpTo(offset: number): void {
    this.offset = this.limit(offset);
    this.velocity = 0;
    this.goal = null;
    if (this.#pulledTo !== null) this.#pulledTo = this.offset;
  }

  /** Returns whether there was room to go that way. */
  glideBy(distance: number): boolean {
    const from = this.goal ?? this.limit(this.offset);
    if (this.limit(from + distance) === from) return false;
    this.goal = this.limit(from + distance);
    return true;
  }

  grab(): void {
    const beyond = this.offset - this.limit(this.offset);
    const share = Math.min(Math.abs(beyond) / (this.size || 1), 0.9);
    this.#pulledTo = this.limit(this.offset) + beyond / STRETCH / (1 - share);
    this.velocity = 0;
    this.goal = null;
  }

  /** Beyond an end the content follows less and less, and never by the whole view. */
  pull(distance: number): void {
    if (this.#pulledTo === null || this.range === 0) return;
    this.#pulledTo += distance;
    const beyond = (this.#pulledTo - this.limit(this.#pulledTo)) * STRETCH;
    this.offset = this.limit(this.#pulledTo) + beyond / (1 + Math.abs(beyond) / (this.size || 1));
  }

  release(velocity: number): void {
    this.#pulledTo = null;
    this.velocity = this.range > 0 && this.offset === this.limit(this.offset) ? velocity : 0;
  }

  advance(dt: number): void {
    if (this.#pulledTo !== null || !this.moving) return;
    const rest = this.limit(this.goal ?? this.offset);
    if (this.goal !== null || rest !== this.offset) this.#springTo(rest, dt);
    else this.#coast(dt);
  }

  #coast(dt: number): void {
    const { offset, velocity } = this;
    const kept = exp(-FRICTION * dt);
    const reached = offset + (velocity * (1 - kept)) / FRICTION;
    this.offset = this.limit(reached);
    this.velocity = velocity * kept;
    if (this.offset !== reached) {
      // Friction takes speed in proportion to distance, which gives the speed, and so the time, at the end.
      this.velocity = velocity - FRICTION * (this.offset - offset);
      this.#springTo(this.offset, dt + log(this.velocity / velocity) / FRICTION);
    } else if (Math.abs(this.velocity) < REST_SPEED) {
      this.offset = offset + (velocity - Math.sign(velocity) * Math.min(REST_SPEED, Math.abs(velocity))) / FRICTION;
      this.velocity = 0;
    }
  }

  #springTo(rest: number, dt: number): void {
    const away = this.offset - rest;
    const drive = this.velocity + SPRING * away;
    const kept = exp(-SPRING * dt);
    this.offset = rest + (away + drive * dt) * kept;
    this.velocity = (this.velocity - SPRING * drive * dt) * kept;
    if (Math.abs(this.offset - rest) < REST_DISTANCE && Math.abs(this.velocity) < REST_SPEED) this.jumpTo(rest);
  }
}
