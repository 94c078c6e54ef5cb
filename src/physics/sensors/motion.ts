// How a body moved during one step. Times run from 0, the start of the step, to 1, its end.
import { distance, lerp, type Point } from '../../math/geometry.js';
import { lastAtOrBefore } from '../../math/search.js';
import { fromBodySpace, type Placement, rotated } from '../units.js';

export interface Waypoint extends Placement {
  readonly time: number;
}

/** As in Box2D, the centre of mass moves in a straight line while the body turns evenly about it. */
export class Motion {
  /** Points by which the centre of mass moves. */
  readonly shift: Point;
  readonly #start: Point;

  /** `center` is the centre of mass, in the body's space. */
  constructor(
    readonly from: Placement,
    readonly to: Placement,
    readonly center: Point,
  ) {
    const end = fromBodySpace(to, center);
    this.#start = fromBodySpace(from, center);
    this.shift = { x: end.x - this.#start.x, y: end.y - this.#start.y };
  }

  /** `share` runs from 0 to 1 over this motion. */
  poseAt(share: number): Placement {
    const rotation = lerp(this.from.rotation, this.to.rotation, share);
    const arm = rotated(this.center, rotation);
    return {
      x: this.#start.x + this.shift.x * share - arm.x,
      y: this.#start.y + this.shift.y * share - arm.y,
      rotation,
    };
  }

  /** The furthest that turning alone moves any of those points of the body. */
  arcOf(points: readonly Point[]): number {
    const radians = (Math.abs(this.to.rotation - this.from.rotation) * Math.PI) / 180;
    return radians * points.reduce((most, point) => Math.max(most, distance(this.center, point)), 0);
  }
}

/** A body's way through a step: straight, except where it hit something. */
export class Path {
  /** There are at least two waypoints, by rising time. */
  constructor(
    readonly waypoints: readonly Waypoint[],
    readonly center: Point,
  ) {}

  /** The motion between two times that have no waypoint between them. */
  between(start: number, end: number): Motion {
    const { waypoints, center } = this;
    const index = Math.min(
      lastAtOrBefore(waypoints, start, ({ time }) => time),
      waypoints.length - 2,
    );
    const [from, to] = [waypoints[index], waypoints[index + 1]];
    const whole = new Motion(from, to, center);
    const poseAt = (time: number): Placement => whole.poseAt((time - from.time) / (to.time - from.time) || 0);
    return new Motion(poseAt(start), poseAt(end), center);
  }
}
