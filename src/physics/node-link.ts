import { syncPose, syncShape } from '../core/draw/sync.js';
import { describeNode, IGNORES_ANCHOR, type NodeState, type Pose, type PosePart } from '../core/tree/node-state.js';
import { isWithin, subtreeOf } from '../core/tree/siblings.js';
import { pivotX, pivotY } from '../core/tree/transform.js';
import { distance, enclose, type Rect } from '../math/geometry.js';
import { Matrix } from '../math/matrix.js';
import { tanDegrees } from '../math/trig.js';
import type { BodyType } from './body.js';
import { type BodyState, NEEDS_RECONCILE } from './body-state.js';
import { attach, bodyStateOf, FIRST } from './lookup.js';
import { type Space, WORLD_SPACE } from './parent-spaces.js';
import { fits, type Placement } from './units.js';

const LARGEST_NUDGE = { meters: 1, degrees: 30 };

const moves = (body: BodyState | null): boolean => body !== null && !body.destroyed && body.type !== 'static';

const nestingError = (inner: NodeState, outer: NodeState): Error =>
  new Error(
    `The body of ${describeNode(inner)} cannot be inside ${describeNode(outer)}, whose own body moves: ` +
      'make them siblings and use a joint, or give one body both shapes',
  );

/** Keeps a body and its node in one place. Each step moves the node, and any other move of the node moves the body. */
export class NodeLink {
  /** The node's parent, scale or anchor may have changed. */
  stale = false;
  readonly #pose: Pose;
  #space: Space = WORLD_SPACE;
  /** The parent that is being watched. */
  #parent: NodeState | null = null;
  /** From the node's position to its anchor, which differ with `ignoreAnchor`. */
  #offsetX = 0;
  #offsetY = 0;
  /** Steps by which the node was last shown behind the body. */
  #behind = 0;
  #showing = false;
  #reportedProblem = '';
  #detach: (() => void) | null = null;

  constructor(
    readonly body: BodyState,
    readonly node: NodeState,
  ) {
    this.#pose = node.pose;
  }

  /** The node's own box, from its anchor. */
  get box(): Rect {
    const { node } = this;
    if (node.corners !== null) return enclose(node.corners);
    return { x: -pivotX(node), y: -pivotY(node), width: node.width, height: node.height };
  }

  /** Starts to follow the node. */
  follow(): void {
    const { node } = this;
    const changed = (): void => {
      if (this.body.destroyed) {
        this.release();
        return;
      }
      this.review();
      this.body.simulation.flush();
    };
    this.#detach = attach(node, this.body, [
      ['enter', FIRST, changed],
      ['exit', FIRST, () => this.settle()],
      ['cleanup', FIRST, changed],
    ]);
    node.onMove = (part) => this.#showing || this.#onMove(part);
    this.#pose.writer = null;
  }

  /** Leaves the node where the body last was. */
  release(): void {
    this.#watch(null);
    this.stale = false;
    if (this.#detach === null) return;
    this.settle();
    this.#detach();
    this.#detach = this.node.onMove = null;
    syncShape(this.node);
  }

  markStale(): void {
    if (this.body.destroyed) return;
    this.stale = true;
    this.body.mark(NEEDS_RECONCILE);
  }

  /** Looks for changes that were not announced: a node that is not running sends no notifications. */
  poll(): void {
    if (this.#parent !== null) this.body.simulation.spaces.pollOne(this.#parent);
    if (this.stale || this.node.stage === null) this.review();
  }

  /** Puts the node between the body's pose a step ago (`share` 0) and its present pose (`share` 1). */
  show(share: number): void {
    const { body } = this;
    const pose = this.#pose;
    const behind = 1 - share;
    let x = body.x - (body.x - body.previousX) * behind;
    let y = body.y - (body.y - body.previousY) * behind;
    let rotation = body.rotation - (body.rotation - body.previousRotation) * behind;
    if (this.#space !== WORLD_SPACE) ({ x, y, rotation } = this.#space.toLocal({ x, y, rotation }));
    pose.x = x - this.#offsetX;
    pose.y = y - this.#offsetY;
    pose.rotation = rotation;
    this.#behind = behind;
    body.nodeLags = behind !== 0;
    this.#showing = true;
    syncPose(this.node);
    this.#showing = false;
  }

  /** Puts the node exactly where the body is. */
  settle(): void {
    if (this.body.nodeLags) this.show(1);
  }

  /** Throws if the type is one that moves and a descendant of the node has a body. */
  checkNoNestedBody(type: BodyType): void {
    if (type === 'static' || this.node.firstChild === null) return;
    const inner = subtreeOf(this.node).find((each) => each !== this.node && bodyStateOf(each)?.destroyed === false);
    if (inner !== undefined) throw nestingError(inner, this.node);
  }

  /**
   * Finds out afresh whether and where the node is in the world. A parent that has moved takes the body along. If the
   * node is somewhere that a body cannot be, the body stays out of the world meanwhile, and the error is thrown once.
   */
  readonly review = (): void => {
    const { body, node } = this;
    const local = body.nodeLags ? this.#localPose() : this.#pose;
    const space = this.#watch(isWithin(node.parent, body.simulation.root) ? node.parent : null);
    const problem = space === null ? null : this.#problemWith(space, local);
    if (problem === null && space !== null) this.#space = space;
    this.#offsetX = node.flags & IGNORES_ANCHOR ? pivotX(node) : 0;
    this.#offsetY = node.flags & IGNORES_ANCHOR ? pivotY(node) : 0;
    this.stale = false;
    body.place(this.#worldPose(local));
    body.setShapeTransform(this.#shapeTransform());
    body.setWanted(space !== null && problem === null);
    const isNew = problem?.message !== this.#reportedProblem;
    this.#reportedProblem = problem?.message ?? '';
    if (problem !== null && isNew) throw problem;
  };

  #watch(parent: NodeState | null): Space | null {
    const { spaces } = this.body.simulation;
    if (this.#parent !== null && this.#parent !== parent) spaces.leave(this.#parent, this);
    this.#parent = parent;
    return parent === null ? null : spaces.enter(parent, this);
  }

  #problemWith(space: Space, local: Placement): Error | null {
    const { node, body } = this;
    for (let outer = node.parent; outer !== null && outer !== body.simulation.root; outer = outer.parent) {
      if (moves(bodyStateOf(outer))) return nestingError(node, outer);
    }
    if (!fits(space.toWorld(local)))
      return new RangeError(`The body of ${describeNode(node)} is too far off to be in the world`);
    if (space.isUsable) return null;
    const cause = space.scale === 0 ? 'is scaled to nothing' : 'is skewed, or scaled unevenly';
    return new Error(`The parent of ${describeNode(node)} ${cause}, so its body cannot be in the world`);
  }

  #shapeTransform(): Matrix {
    const { scaleX, scaleY, skewX, skewY } = this.node;
    const across = this.#space.scale;
    const up = across * this.#space.handedness;
    const [shearX, shearY] = [scaleX * tanDegrees(skewX), scaleY * tanDegrees(skewY)];
    return new Matrix().set(across * scaleX, up * shearY, across * shearX, up * scaleY, 0, 0);
  }

  /** Converts a pose in the world to the node's `x`, `y` and `rotation`. */
  #localPose(place: Placement = this.body): Placement {
    const { x, y, rotation } = this.#space.toLocal(place);
    return { x: x - this.#offsetX, y: y - this.#offsetY, rotation };
  }

  #worldPose({ x, y, rotation }: Placement): Placement {
    return this.#space.toWorld({ x: x + this.#offsetX, y: y + this.#offsetY, rotation });
  }

  /**
   * A small change in an update, such as `node.x += 2` or a clamp, was made to where the node is drawn. The body moves
   * by the same amount, because jumping to the drawn pose would undo its last step.
   * Returns whether the change was small.
   */
  #nudge(part: PosePart): boolean {
    const { body } = this;
    const shown = {
      x: body.x - (body.x - body.previousX) * this.#behind,
      y: body.y - (body.y - body.previousY) * this.#behind,
      rotation: body.rotation - (body.rotation - body.previousRotation) * this.#behind,
    };
    const goal = this.#worldPose({ ...this.#localPose(shown), [part]: this.#pose[part] });
    const by = { x: goal.x - shown.x, y: goal.y - shown.y, rotation: goal.rotation - shown.rotation };
    const isSmall =
      distance(shown, goal) <= LARGEST_NUDGE.meters * body.simulation.pointsPerMeter &&
      Math.abs(by.rotation) <= LARGEST_NUDGE.degrees;
    if (!isSmall) return false;
    const previous = {
      previousX: body.previousX + by.x,
      previousY: body.previousY + by.y,
      previousRotation: body.previousRotation + by.rotation,
    };
    body.place({ x: body.x + by.x, y: body.y + by.y, rotation: body.rotation + by.rotation });
    Object.assign(body, previous);
    return true;
  }

  /** Setting `x` alone must not pull the body's `y` back to where the node is drawn. */
  #onMove(part: PosePart | undefined): void {
    if (part === undefined) {
      this.markStale();
      return;
    }
    const { body } = this;
    if (body.nodeLags && this.node.stage?.errorBoundary.busy && this.#nudge(part)) return;
    const goal = this.#worldPose({ ...this.#localPose(), [part]: this.#pose[part] });
    if (this.#reportedProblem !== '' || !fits(goal)) this.markStale();
    if (part === 'rotation') body.placeRotation(goal.rotation);
    else if (this.#space.matrix.b !== 0) body.place(goal);
    else if (part === 'x') body.placeX(goal.x);
    else body.placeY(goal.y);
  }
}
