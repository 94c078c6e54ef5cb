// Box2D tests sensors only at the poses between steps, so a fast shape can jump over one. This follows fast shapes along
// their paths, and reports just the crossings that Box2D misses. Any overlap that Box2D will see is left to Box2D.
import { distance, enclose, grow } from '../../math/geometry.js';
import { type BodyState, PLACED, SHAPES, SIZES } from '../body-state.js';
import { fixturesIn } from '../box2d/fixtures.js';
import type { BodyShape } from '../shapes/body-shape.js';
import type { Simulation } from '../simulation.js';
import { fromBodySpace, ORIGIN, type Placement, toRadians } from '../units.js';
import { Path, type Waypoint } from './motion.js';
import { ShapeGeometry } from './shape-geometry.js';

/** Bytes from a `b2Sweep`'s `localCenter` to its `alpha0`, the time to which Box2D has advanced the body. */
const TIME_OFFSET = 32;

interface Crossing {
  /** The fast shape. Either of the two may be the sensor. */
  readonly shape: BodyShape;
  readonly other: BodyShape;
  readonly time: number;
}

/** False once a listener has removed, moved or reshaped the body, because its path then no longer applies. */
const isOnPath = (body: BodyState): boolean => body.present && !(body.changes & (PLACED | SHAPES | SIZES));

/** Box2D's rules for which shapes get a contact. */
function canMeet(a: BodyShape, b: BodyShape): boolean {
  const [bodyA, bodyB] = [a.$owner, b.$owner];
  if (bodyA === bodyB || (bodyA.type !== 'dynamic' && bodyB.type !== 'dynamic')) return false;
  if (a.$scaled.kind === 'line' && b.$scaled.kind === 'line') return false;
  for (const joint of bodyA.joints ?? []) if (joint.$keepsApart(bodyB)) return false;
  if (a.group !== 0 && a.group === b.group) return a.group > 0;
  return (a.mask & b.category) !== 0 && (b.mask & a.category) !== 0;
}

export class SensorSweep {
  /** The sensors that have fixtures. While there are none, nothing here costs anything. */
  readonly sensors = new Set<BodyShape>();
  readonly #simulation: Simulation;
  readonly #geometry: ShapeGeometry;
  // The rest lasts for one step.
  /** Where bodies have hit something. */
  readonly #impacts = new Map<BodyState, Waypoint[]>();
  /** The time up to which each pair of shapes has been swept. */
  readonly #sweptUntil = new Map<BodyShape, Map<BodyShape, number>>();
  /** Pairs that overlapped at an impact. Box2D reports such a pair only if it still overlaps after the step. */
  readonly #undecided: Crossing[] = [];

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.#geometry = new ShapeGeometry(simulation);
  }

  get isActive(): boolean {
    const { contacts, handle } = this.#simulation;
    return this.sensors.size > 0 && contacts.started && handle.continuous;
  }

  /**
   * Call when a contact begins. If it begins in mid-step, Box2D has put its bodies at the point of impact. What they
   * crossed on the way there is reported first, because the impact's listeners may well destroy them.
   */
  beforeImpact(bodies: readonly BodyState[]): void {
    const { box2d } = this.#simulation;
    const moved = bodies.filter((body) => isOnPath(body) && this.#hasMoved(body));
    if (moved.length === 0) return;
    const time = box2d.floatAt(box2d.call.b2Body_GetLocalCenter_0(moved[0].pointer) + TIME_OFFSET);
    for (const body of moved)
      this.#impacts.set(body, [...(this.#impacts.get(body) ?? []), { ...body.placement(), time }]);
    this.#report(this.#sweep(moved, time));
  }

  /** Call once the bodies' new poses have been read. */
  afterStep(): void {
    if (this.isActive) {
      const missed = this.#undecided.filter(
        ({ shape, other }) =>
          !(isOnPath(shape.$owner) && isOnPath(other.$owner) && this.#geometry.overlapNow(shape, other)),
      );
      // These were crossed before the impact, whatever its listeners have done since.
      for (const { shape, other } of missed) this.#simulation.contacts.deliverCrossing(shape, other);
      this.#report(this.#sweep(this.#simulation.drifting, 1));
    }
    if (this.#impacts.size + this.#sweptUntil.size === 0) return;
    this.#impacts.clear();
    this.#sweptUntil.clear();
    this.#undecided.length = 0;
  }

  /** Compares in Box2D's own precision. */
  #hasMoved(body: BodyState): boolean {
    if (body.moverIndex < 0) return false;
    const { box2d, metersPerPoint } = this.#simulation;
    const position = box2d.call.b2Body_GetPosition_0(body.pointer);
    return (
      box2d.xOf(position) !== Math.fround(body.x * metersPerPoint) ||
      box2d.yOf(position) !== Math.fround(body.y * metersPerPoint) ||
      box2d.call.b2Body_GetAngle_0(body.pointer) !== Math.fround(toRadians(body.rotation))
    );
  }

  #sweep(bodies: readonly BodyState[], until: number): Crossing[] {
    const crossings: Crossing[] = [];
    for (const body of bodies) {
      if (!isOnPath(body)) continue;
      for (const shape of body.builtShapes) {
        const isFast = body.settings.bullet || this.#travelOf(shape) > this.#geometry.extentOf(shape).thickness;
        if (isFast) this.#sweepShape(shape, until, crossings);
      }
    }
    return crossings.sort((a, b) => a.time - b.time);
  }

  #sweepShape(shape: BodyShape, until: number, crossings: Crossing[]): void {
    const geometry = this.#geometry;
    const path = this.#pathOf(shape.$owner);
    for (const other of this.#shapesNear(shape, path)) {
      const since = this.#sweptUntil.get(shape)?.get(other) ?? 0;
      if (since >= until || !this.#needsSweep(shape, other)) continue;
      const time = geometry.firstOverlap(shape, path, other, this.#pathOf(other.$owner), since, until);
      const overlaps = time !== null && geometry.overlapNow(shape, other);
      this.#noteSwept(shape, other, overlaps ? 1 : until);
      if (time !== null && !overlaps) crossings.push({ shape, other, time });
      else if (time !== null && this.#simulation.stepping) this.#undecided.push({ shape, other, time });
    }
  }

  /** Shapes that are not bullets are swept only if they moved far enough to jump right over each other. */
  #needsSweep(a: BodyShape, b: BodyShape): boolean {
    const [bodyA, bodyB] = [a.$owner, b.$owner];
    const isHeard =
      (bodyA.listeners.wanted | bodyB.listeners.wanted | this.#simulation.contacts.listeners.wanted) !== 0;
    if (!isHeard || !isOnPath(bodyB) || a.$overlaps?.has(b) || !canMeet(a, b)) return false;
    if (bodyA.settings.bullet || bodyB.settings.bullet) return true;
    const geometry = this.#geometry;
    return this.#travelOf(a) + this.#travelOf(b) > geometry.extentOf(a).thickness + geometry.extentOf(b).thickness;
  }

  #noteSwept(a: BodyShape, b: BodyShape, time: number): void {
    this.#sweptUntil.set(a, (this.#sweptUntil.get(a) ?? new Map()).set(b, time));
    this.#sweptUntil.set(b, (this.#sweptUntil.get(b) ?? new Map()).set(a, time));
  }

  /** The shapes near the path that would make a sensor's contact with this shape. */
  #shapesNear(shape: BodyShape, { waypoints, center }: Path): Set<BodyShape> {
    const simulation = this.#simulation;
    const reach = this.#geometry.extentOf(shape).reach + distance(ORIGIN, center);
    const area = grow(enclose(waypoints.map((pose) => fromBodySpace(pose, center))), reach);
    const near = Array.from(fixturesIn(simulation, area), (fixture) => simulation.shapes.get(fixture) as BodyShape);
    return new Set(near.filter((other) => shape.sensor || other.sensor));
  }

  /** Points that the shape's fastest part has moved in this step. It runs for every awake shape, so it allocates nothing. */
  #travelOf(shape: BodyShape): number {
    const body = shape.$owner;
    if (!this.#simulation.stepping && !this.#impacts.has(body)) {
      if (body.moverIndex < 0 || !body.drifting) return 0;
      return this.#travelBy(
        shape,
        body.x - body.previousX,
        body.y - body.previousY,
        body.rotation - body.previousRotation,
      );
    }
    return this.#waypointsOf(body).reduce((sum, to, index, all) => {
      const from = all[Math.max(0, index - 1)];
      return sum + this.#travelBy(shape, to.x - from.x, to.y - from.y, to.rotation - from.rotation);
    }, 0);
  }

  #travelBy(shape: BodyShape, x: number, y: number, degrees: number): number {
    return Math.sqrt(x * x + y * y) + Math.abs(toRadians(degrees)) * this.#geometry.extentOf(shape).turningReach;
  }

  #waypointsOf(body: BodyState): Waypoint[] {
    const { x, y, rotation } = this.#startOf(body);
    return [{ x, y, rotation, time: 0 }, ...(this.#impacts.get(body) ?? []), { ...body.placement(), time: 1 }];
  }

  /** Until the step's poses have been read, a body's state still holds the pose at which the step began. */
  #startOf(body: BodyState): Placement {
    if (this.#simulation.stepping || body.moverIndex < 0 || !body.drifting) return body;
    return { x: body.previousX, y: body.previousY, rotation: body.previousRotation };
  }

  #pathOf(body: BodyState): Path {
    const { box2d, pointsPerMeter } = this.#simulation;
    return new Path(
      this.#waypointsOf(body),
      box2d.pointAt(box2d.call.b2Body_GetLocalCenter_0(body.pointer), pointsPerMeter),
    );
  }

  #report(crossings: readonly Crossing[]): void {
    const simulation = this.#simulation;
    for (const { shape, other, time } of crossings) {
      const stillApplies = (): boolean => !simulation.destroyed && isOnPath(shape.$owner) && isOnPath(other.$owner);
      if (stillApplies() && !simulation.stepping) this.#endOverlapsBefore(shape, time);
      if (stillApplies() && canMeet(shape, other)) simulation.contacts.deliverCrossing(shape, other);
    }
  }

  /** Box2D would end these in its next step, which would be after a crossing that came later. */
  #endOverlapsBefore(shape: BodyShape, time: number): void {
    const geometry = this.#geometry;
    for (const other of [...(shape.$overlaps?.keys() ?? [])]) {
      if (!(shape.sensor || other.sensor) || !isOnPath(shape.$owner) || !isOnPath(other.$owner)) continue;
      const again = geometry.firstOverlap(
        shape,
        this.#pathOf(shape.$owner),
        other,
        this.#pathOf(other.$owner),
        time,
        1,
      );
      if (again === null && !geometry.overlapNow(shape, other)) this.#simulation.contacts.endEarly(shape, other);
    }
  }
}
