// Decides whether a one-way shape stops a body or lets it pass.
import { TICKS_PER_SECOND } from '../../base/ticks.js';
import { distance, type Point } from '../../math/geometry.js';
import { contactsOf, shapesOf } from '../box2d/fixtures.js';
import type { Pointer } from '../box2d/instance.js';
import type { BodyShape } from '../shapes/body-shape.js';
import type { Simulation } from '../simulation.js';
import { ORIGIN, rotated } from '../units.js';
import { closingSpeed, readManifold } from './manifold.js';

/** The cosine of the steepest slope that is solid, which is about 75°. */
const STEEPEST = 0.25;
/** Metres by which a body may be sunk into a platform, and still count as being on top. */
const DEEPEST = 0.1;
/** Metres a second. A body that rises faster than this from a platform is still on its way through. */
const FASTEST_RISE = 0.05;

/** The direction in which the shape's solid side faces, as a unit vector in the world's space. */
function solidSideOf({ $owner, $solidSide }: BodyShape): Point {
  const { x, y } = $solidSide as Point;
  // The direction is a normal, so it takes the inverse transpose of the transform.
  const { a, b, c, d, determinant } = $owner.shapeTransform;
  const side = { x: d * x - b * y, y: a * y - c * x };
  const scale = Math.sign(determinant) / distance(ORIGIN, side);
  const own = Number.isFinite(scale) ? { x: side.x * scale, y: side.y * scale } : { x, y };
  return rotated(own, $owner.placement().rotation);
}

interface Approach {
  /** 1 when the body is squarely on the solid side, and −1 when it is on the opposite side. */
  readonly facing: number;
  /** Metres a second at which the shapes close. */
  readonly speed: number;
  /** The shapes overlapped even before this step's move. */
  readonly wasSunk: boolean;
}

export class OneWayRule {
  /** The one-way shapes that have fixtures. */
  readonly shapes = new Set<BodyShape>();
  /** Contacts that were solid in the last step. They stay solid however far a heavy load presses the body in. */
  readonly supporting = new Set<Pointer>();
  /** Contacts that began while another part of the body was inside the platform. They follow that part through. */
  readonly dropping = new Set<Pointer>();

  constructor(readonly simulation: Simulation) {}

  appliesTo(contact: Pointer): boolean {
    if (this.shapes.size === 0) return false;
    const [a, b] = shapesOf(this.simulation, contact);
    return (this.shapes.has(a) || this.shapes.has(b)) && !a.sensor && !b.sensor;
  }

  /** Whether every one-way shape of a touching contact stops the other shape. */
  isSolid(contact: Pointer): boolean {
    const shapes = shapesOf(this.simulation, contact);
    return shapes.every((shape, index) => shape.$solidSide === null || this.#stops(contact, shape, shapes[1 - index]));
  }

  #stops(contact: Pointer, platform: BodyShape, visitor: BodyShape): boolean {
    const { facing, speed, wasSunk } = this.#measure(contact, platform);
    if (facing < STEEPEST) return false;
    if (this.supporting.has(contact)) return true;
    if (speed < -FASTEST_RISE) this.dropping.delete(contact);
    if (speed < -FASTEST_RISE || wasSunk) return false;
    if (this.#isPartlyInside(contact, platform, visitor)) this.dropping.add(contact);
    return !this.dropping.has(contact);
  }

  #measure(contact: Pointer, platform: BodyShape): Approach {
    const { box2d, metersPerPoint } = this.simulation;
    const [shapeA, shapeB] = shapesOf(this.simulation, contact);
    const pair = { shapeA, shapeB, bodyA: shapeA.$owner, bodyB: shapeB.$owner };
    const manifold = readManifold(pair, box2d.call.b2Contact_GetManifold_0(contact));
    const { x, y } = manifold.normal;
    const speed = closingSpeed(pair, manifold) * metersPerPoint;
    const wasSunk = manifold.depth > DEEPEST + Math.max(0, speed) / TICKS_PER_SECOND;
    const side = solidSideOf(platform);
    return { facing: (x * side.x + y * side.y) * (shapeA === platform ? 1 : -1), speed, wasSunk };
  }

  /**
   * A hero whose legs are still in the platform must not hang from it by the head, nor land on a seam inside a concave
   * platform. A chain counts link by link, since one chain can be the floor and also a ledge at head height.
   */
  #isPartlyInside(contact: Pointer, platform: BodyShape, visitor: BodyShape): boolean {
    const { simulation } = this;
    const { call } = simulation.box2d;
    const link = this.#linkOf(contact, platform);
    return contactsOf(simulation, visitor.$owner.pointer).some((other) => {
      if (other === contact || this.supporting.has(other) || !call.b2Contact_IsTouching_0(other)) return false;
      const isSamePart = shapesOf(simulation, other).includes(platform) && this.#linkOf(other, platform) === link;
      if (!isSamePart) return false;
      const { facing, wasSunk } = this.#measure(other, platform);
      return wasSunk || facing < -STEEPEST;
    });
  }

  /** The link of a chain that the contact is with, or 0 for any other shape. */
  #linkOf(contact: Pointer, { $scaled, $fixtures }: BodyShape): number {
    if ($scaled.kind !== 'line') return 0;
    const { call } = this.simulation.box2d;
    // Box2D always makes a line the first shape of a contact. A chain's second fixture has the points in reverse.
    const link = call.b2Contact_GetChildIndexA_0(contact);
    const count = $scaled.points.length;
    return call.b2Contact_GetFixtureA_0(contact) === $fixtures[0] ? link : (2 * count - 2 - link) % count;
  }
}
