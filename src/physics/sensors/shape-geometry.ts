import { distance } from '../../math/geometry.js';
import type { BodyShape } from '../shapes/body-shape.js';
import type { Outline } from '../shapes/outline.js';
import type { Simulation } from '../simulation.js';
import { ORIGIN } from '../units.js';
import type { Path } from './motion.js';
import { descend, type Extent, extentOf, type Leaf, type PieceTree, pieceTreeOf } from './piece-tree.js';
import { gapBetween, timeOfImpact } from './time-of-impact.js';

/** Metres by which shapes must overlap for a sweep to count it. */
const TOLERANCE = 0.001;

/** Answers a sweep's questions about shapes, and keeps what it has measured for as long as their outlines last. */
export class ShapeGeometry {
  readonly #extents = new WeakMap<Outline, Extent>();
  readonly #trees = new WeakMap<Outline, PieceTree>();

  constructor(readonly simulation: Simulation) {}

  extentOf(shape: BodyShape): Extent {
    return this.#cached(this.#extents, shape, extentOf);
  }

  /** The first time from `start` to `end` at which two shapes on those paths overlap, or null. */
  firstOverlap(a: BodyShape, pathA: Path, b: BodyShape, pathB: Path, start: number, end: number): number | null {
    const tolerance = TOLERANCE * this.simulation.pointsPerMeter;
    const bends = [...pathA.waypoints, ...pathB.waypoints].map(({ time }) => time);
    const times = [start, ...bends.filter((time) => time > start && time < end).sort((x, y) => x - y), end];
    for (let index = 1; index < times.length; index++) {
      const [from, to] = [times[index - 1], times[index]];
      const [motionA, motionB] = [pathA.between(from, to), pathB.between(from, to)];
      const share = timeOfImpact(this.#treeOf(a), motionA, this.#treeOf(b), motionB, tolerance);
      if (share !== null) return from + (to - from) * share;
    }
    return null;
  }

  /** Box2D's own test has the last word, so the answer is exactly what its next step will find. */
  overlapNow(a: BodyShape, b: BodyShape): boolean {
    const { box2d, pointsPerMeter } = this.simulation;
    const { call } = box2d;
    const [poseA, poseB] = [a.$owner.placement(), b.$owner.placement()];
    const transforms = [a, b].map(({ $owner }) => call.b2Body_GetTransform_0($owner.pointer));
    const pieceOf = ({ $fixtures }: BodyShape, { fixture, link }: Leaf): number[] => [
      call.b2Fixture_GetShape_0($fixtures[fixture]),
      link,
    ];
    const overlap = ([partA, partB]: [PieceTree, PieceTree]): boolean => {
      const gap = distance(ORIGIN, gapBetween(partA, poseA, partB, poseB));
      if (gap > partA.radius + partB.radius + TOLERANCE * pointsPerMeter) return false;
      const pairs = descend(partA, partB);
      if (pairs !== null) return pairs.some(overlap);
      return call.b2TestOverlap_6(...pieceOf(a, partA as Leaf), ...pieceOf(b, partB as Leaf), ...transforms) !== 0;
    };
    return overlap([this.#treeOf(a), this.#treeOf(b)]);
  }

  #treeOf(shape: BodyShape): PieceTree {
    return this.#cached(this.#trees, shape, pieceTreeOf);
  }

  #cached<T>(cache: WeakMap<Outline, T>, { $scaled }: BodyShape, make: (outline: Outline, scale: number) => T): T {
    let value = cache.get($scaled);
    if (value === undefined) {
      value = make($scaled, this.simulation.pointsPerMeter);
      cache.set($scaled, value);
    }
    return value;
  }
}
