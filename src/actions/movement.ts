// Actions that change position. Each keeps what else moves the node meanwhile, so moves that run together add up.
import { checkFinite, checkInteger, checkNonNegative, checkObject, checkPoint, checkPoints } from '../base/checks.js';
import type { Action } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import { bezierPoint, splinePoint } from '../math/curves.js';
import type { Point } from '../math/geometry.js';
import { lerp } from '../math/geometry.js';
import { RecipeAction } from './action.js';
import { customAction } from './custom-action.js';
import type { Easing } from './easings.js';
import { StraightMove } from './leaf-players.js';
import type { Player } from './player.js';

export interface JumpOptions {
  /** Points above the straight line. Default 100. */
  readonly height?: number;
  /** Default 1. */
  readonly jumps?: number;
}

export interface BezierOptions {
  readonly control1: Point;
  readonly control2: Point;
}

export interface SplineOptions {
  /** 0 swings wide, and 1 goes straight from point to point. Default 0.5, which Cocos2d-x calls Catmull-Rom. */
  readonly tension?: number;
}

const ORIGIN: Point = { x: 0, y: 0 };
const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

function straight(name: string, duration: number, goalOf: (node: Node2D) => Point, reverse?: () => Action): Action {
  const startEased = (node: Node2D, easing: Easing | null): Player =>
    new StraightMove(node, goalOf(node), duration, easing);
  checkNonNegative('duration', duration);
  return new RecipeAction({ name, duration, start: (node) => startEased(node, null), startEased, reverse });
}

/** Moves to a point of the parent's space in `duration` seconds. */
export function moveTo(duration: number, point: Point): Action {
  const goal = checkPoint('point', point);
  return straight('moveTo', duration, () => goal);
}

/** Moves by that many points in `duration` seconds. Moves that run together add up. */
export function moveBy(duration: number, offset: Point): Action {
  const by = checkPoint('offset', offset);
  return straight(
    'moveBy',
    duration,
    (node) => plus(node, by),
    () => moveBy(duration, minus(ORIGIN, by)),
  );
}

type Path = (progress: number) => Point;

/** `pathFrom` gets the place at which the node starts. */
function along(name: string, duration: number, pathFrom: (start: Point) => Path, reverse?: () => Action): Action {
  const begin = (node: Node2D): ((progress: number) => void) => {
    let last: Point = { x: node.x, y: node.y };
    let pushed = ORIGIN;
    const path = pathFrom(last);
    return (progress) => {
      pushed = plus(pushed, minus(node, last));
      last = plus(path(progress), pushed);
      node.setPosition(last.x, last.y);
    };
  };
  return customAction(duration, begin, { name, reverse });
}

function checkJump(options: JumpOptions): Required<JumpOptions> {
  const { height = 100, jumps = 1 } = checkObject('options', options);
  return { height: checkFinite('height', height), jumps: checkInteger('jumps', jumps, 0) };
}

function jumpPath(from: Point, to: Point, { height, jumps }: Required<JumpOptions>): Path {
  return (progress) => {
    const phase = (progress * jumps) % 1;
    return { x: lerp(from.x, to.x, progress), y: lerp(from.y, to.y, progress) + 4 * height * phase * (1 - phase) };
  };
}

/** Hops to a point of the parent's space in `duration` seconds. */
export function jumpTo(duration: number, point: Point, options: JumpOptions = {}): Action {
  const goal = checkPoint('point', point);
  const jump = checkJump(options);
  return along('jumpTo', duration, (start) => jumpPath(start, goal, jump));
}

/** Hops by that many points in `duration` seconds. */
export function jumpBy(duration: number, offset: Point, options: JumpOptions = {}): Action {
  const by = checkPoint('offset', offset);
  const jump = checkJump(options);
  const reverse = (): Action => jumpBy(duration, minus(ORIGIN, by), jump);
  return along('jumpBy', duration, (start) => jumpPath(start, plus(start, by), jump), reverse);
}

function checkControls(options: BezierOptions): [Point, Point] {
  const { control1, control2 } = checkObject('options', options);
  return [checkPoint('control1', control1), checkPoint('control2', control2)];
}

/** Moves along a cubic Bézier curve from where the node is. All three points are in the parent's space. */
export function bezierTo(duration: number, point: Point, options: BezierOptions): Action {
  const goal = checkPoint('point', point);
  const [control1, control2] = checkControls(options);
  return along('bezierTo', duration, (start) => (progress) => bezierPoint(start, control1, control2, goal, progress));
}

/** Moves along a cubic Bézier curve. All three points are measured from where the node starts. */
export function bezierBy(duration: number, offset: Point, options: BezierOptions): Action {
  const by = checkPoint('offset', offset);
  const [first, second] = checkControls(options);
  return along(
    'bezierBy',
    duration,
    (start) => (progress) => plus(start, bezierPoint(ORIGIN, first, second, by, progress)),
    () => bezierBy(duration, minus(ORIGIN, by), { control1: minus(second, by), control2: minus(first, by) }),
  );
}

const checkTension = (options: SplineOptions): number =>
  checkFinite('tension', checkObject('options', options).tension ?? 0.5);

/** Moves smoothly through the points, taking equal time for each segment. The node jumps to the first point. */
export function splineTo(duration: number, points: readonly Point[], options: SplineOptions = {}): Action {
  const path = checkPoints('points', points, 2);
  const tension = checkTension(options);
  return along(
    'splineTo',
    duration,
    () => (progress) => splinePoint(path, tension, progress),
    () => splineTo(duration, path.toReversed(), { tension }),
  );
}

/** Moves smoothly through points that are measured from where the node starts, so the first is usually (0, 0). */
export function splineBy(duration: number, offsets: readonly Point[], options: SplineOptions = {}): Action {
  const path = checkPoints('offsets', offsets, 2);
  const tension = checkTension(options);
  const retraced = (): Point[] => path.toReversed().map((point) => minus(point, path[path.length - 1]));
  return along(
    'splineBy',
    duration,
    (start) => (progress) => plus(start, splinePoint(path, tension, progress)),
    () => splineBy(duration, retraced(), { tension }),
  );
}
