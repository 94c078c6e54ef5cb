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
/** Points a second. A faster flick turns a page, and a slower fling gives way to the spring that snaps. */
const FLICK_SPEED = 250;
/** Points left round a widget that takes the focus, so that its ring shows. */
const REVEAL_MARGIN = 12;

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
  /** Gives the resting place that is nearest to an offset. */
  snap: ((offset: number) => number) | null = null;
  /** The resting places are one view apart, and a fling goes no further than the next. */
  hasPages = false;
  /** While a finger holds the content: its offset at the last frame, and its speed in that frame. */
  #held = { offset: 0, speed: 0 };

  get isHeld(): boolean {
    return this.#pulledTo !== null;
  }

  /** Points a second, also under a finger. */
  get speed(): number {
    return this.isHeld ? this.#held.speed : this.velocity;
  }

  get moving(): boolean {
    return (
      this.#pulledTo !== null || this.velocity !== 0 || this.goal !== null || this.offset !== this.limit(this.offset)
    );
  }

  limit(offset: number): number {
    return clamp(offset, 0, this.range);
  }

  /** `shift` is how far what is in view has moved along the content, which the view then follows. */
  resize(size: number, contentSize: number, shift = 0): void {
    const wasMoving = this.moving;
    this.size = size;
    this.range = Math.max(0, contentSize - size);
    this.offset += shift;
    this.#held.offset += shift;
    if (this.goal !== null) this.goal += shift;
    if (this.#pulledTo !== null) this.#pulledTo += shift;
    if (!wasMoving) this.offset = this.limit(this.offset);
  }

  snapToPages(): void {
    this.hasPages = true;
    this.snap = (offset) => Math.round(offset / (this.size || 1)) * this.size;
  }

  /** Whether the content can go that way without passing an end. */
  canMove(distance: number): boolean {
    return distance > 0 ? this.offset < this.range : distance < 0 && this.offset > 0;
  }

  /** The offset nearest to where the view is going at which it shows that stretch of the content. */
  offsetShowing(start: number, length: number): number {
    const from = this.goal ?? this.offset;
    const margin = this.snap === null ? REVEAL_MARGIN : 0;
    const offset = Math.min(start - margin, Math.max(from, start + length + margin - this.size));
    return this.snap === null || offset === from ? offset : this.#restBeyond(offset, Math.sign(offset - from));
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
    this.goal = this.#restNear(from + distance);
    if ((this.goal - from) * distance <= 0)
      this.goal = this.#restBeyond(from + Math.sign(distance), Math.sign(distance));
    return true;
  }

  grab(): void {
    const beyond = this.offset - this.limit(this.offset);
    const share = Math.min(Math.abs(beyond) / (this.size || 1), 0.9);
    this.#pulledTo = this.limit(this.offset) + beyond / STRETCH / (1 - share);
    this.velocity = 0;
    this.goal = null;
    this.#held = { offset: this.offset, speed: 0 };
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
    if (this.snap === null || this.offset !== this.limit(this.offset)) return;
    const sign = Math.abs(this.velocity) > FLICK_SPEED ? Math.sign(velocity) : 0;
    const coastsTo = this.hasPages ? this.offset : this.offset + this.velocity / FRICTION;
    const rest = this.hasPages && sign !== 0 ? this.#restBeyond(coastsTo + sign, sign) : this.#restNear(coastsTo);
    // A fling's speed is changed a little, so that friction alone brings it to the resting place.
    if (!this.hasPages && (rest - this.offset) * sign > 0) this.velocity = (rest - this.offset) * FRICTION;
    else this.#settleAt(rest);
  }

  advance(dt: number): void {
    if (this.isHeld && dt > 0) this.#held = { offset: this.offset, speed: (this.offset - this.#held.offset) / dt };
    if (this.isHeld || !this.moving) return;
    const isSlow = this.goal === null && Math.abs(this.velocity) < FLICK_SPEED;
    if (this.snap !== null && isSlow) this.#settleAt(this.#restNear(this.offset + this.velocity / FRICTION));
    const rest = this.limit(this.goal ?? this.offset);
    if (this.goal !== null || rest !== this.offset) this.#springTo(rest, dt);
    else this.#coast(dt);
  }

  /** The resting place nearest to an offset. The far end is always one, or the last of the content could not be reached. */
  #restNear(offset: number): number {
    const within = this.limit(offset);
    if (this.snap === null || within === 0) return within;
    const snapped = this.limit(this.snap(within));
    return this.range - within < Math.abs(snapped - within) ? this.range : snapped;
  }

  /** The first resting place at or beyond an offset, in the direction of the sign. */
  #restBeyond(offset: number, sign: number): number {
    const least = this.limit(offset);
    for (let extra = 0; ; extra = 2 * extra || 1) {
      const rest = this.#restNear(least + sign * extra);
      if ((rest - least) * sign >= 0) return rest;
    }
  }

  #settleAt(rest: number): void {
    // Any faster, and the spring would overshoot.
    const fastest = SPRING * Math.abs(rest - this.offset);
    this.velocity = clamp(this.velocity, -fastest, fastest);
    this.goal = rest;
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
