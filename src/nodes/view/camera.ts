import { checkNonNegative, checkObject, checkPoint, checkPositive, checkRect } from '../../base/checks.js';
import type { Scope } from '../../core/draw/scope.js';
import { syncPose } from '../../core/draw/sync.js';
import { checkNode, Node2D } from '../../core/tree/node.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { FOLLOWS_HOST, type NodeState, PLACED_ON_ENTER } from '../../core/tree/node-state.js';
import { isWithin } from '../../core/tree/siblings.js';
import { type Subscription, subscriptionsOf } from '../../core/tree/subscription.js';
import { parentSpaceMatrix, worldPlace } from '../../core/tree/transform.js';
import { clampOrCentre, cornersOf, enclose, type Point, type Rect } from '../../math/geometry.js';
import { Matrix } from '../../math/matrix.js';
import { exp } from '../../math/portable-math.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import { PassEffect } from '../../render/pass-effect.js';
import { checkFilters } from '../filters/check-filters.js';
import type { Filter } from '../filters/filter.js';
import { Shake, type ShakeOptions } from './shake.js';
import { placesWithin, roundSteadily, WholeAim } from './whole-aim.js';

export interface CameraOptions extends NodeOptions {
  readonly zoom?: number;
  readonly limits?: Rect | null;
  readonly filters?: readonly Filter[];
}

export interface CameraFollowOptions {
  /** Seconds in which the camera makes up 63% of its distance. Default 0: it keeps up exactly. */
  readonly lag?: number;
  /** Points from the target to where the camera looks. */
  readonly offset?: Point;
}

interface Pursuit extends Required<CameraFollowOptions> {
  readonly target: Node2D;
  /** False until the camera has jumped to the target, which it does first so that a level does not open with a pan. */
  found: boolean;
}

type Restartable = Subscription & { restart(): void };

/** The camera updates after the game's own updates, which move the target, and before parallax layers. */
const LATE = { priority: 1e8 };

/**
 * Pans, zooms and turns what its parent shows, which is a scene or a `ClippingNode`. Its position is the point of the
 * scene in the middle of the screen, and it runs actions like any node. It costs the same however many nodes it shows.
 * It follows its target after the game's `update` listeners, so place things by it in `lateUpdate`.
 */
export class Camera extends Node2D {
  #zoom: number;
  #limits: Rect | null = null;
  #pursuit: Pursuit | null = null;
  #shakes: Shake[] = [];
  #filters: readonly Filter[];
  readonly #wholeAims = { x: new WholeAim(), y: new WholeAim() };
  /** The axes on which the game has not placed the camera. It is centred on those when it first runs. */
  #unplaced: { x: boolean; y: boolean };
  /** The parent's scope, while this camera controls its view. */
  #scope: Scope | null = null;

  constructor(options: CameraOptions = {}) {
    super(options);
    this.#zoom = checkPositive('zoom', options.zoom ?? 1);
    this.#unplaced = {
      x: (options.x ?? options.position) === undefined,
      y: (options.y ?? options.position) === undefined,
    };
    this.limits = options.limits ?? null;
    this.#filters = checkFilters(options.filters ?? []);
    this.$state.flags |= FOLLOWS_HOST | PLACED_ON_ENTER;
    this.$state.onMove = () => this.#aim();
    this.on('enter', () => this.#attachToView());
    this.on('exit', () => this.#detachFromView());
    this.on('update', (dt) => this.#update(dt), LATE);
  }

  override get x(): number {
    return super.x;
  }
  override set x(value: number) {
    super.x = value;
    this.#unplaced.x = false;
  }

  override get y(): number {
    return super.y;
  }
  override set y(value: number) {
    super.y = value;
    this.#unplaced.y = false;
  }

  /** 2 shows everything at twice its size. Default 1. */
  get zoom(): number {
    return this.#zoom;
  }
  set zoom(value: number) {
    this.#zoom = checkPositive('zoom', value);
    this.#aim();
  }

  /** The camera is held where it shows nothing outside this rectangle, or centred on one that is too small. */
  get limits(): Rect | null {
    return this.#limits;
  }
  set limits(value: Rect | null) {
    this.#limits = value === null ? null : checkRect('limits', value);
    this.#aim();
  }

  /**
   * They are applied in order to all that the camera sees, and their lengths are in the screen's points. A `FixedLayer` in
   * front of everything else stays as it is. To change the list, set another.
   */
  get filters(): readonly Filter[] {
    return this.#filters;
  }
  set filters(value: readonly Filter[]) {
    this.#filters = checkFilters(value);
    this.#applyFilters();
  }

  /** The upright box round what it shows, in the scene's points. It is empty until the camera is running. */
  get visibleRect(): Rect {
    const view = this.#scope?.view;
    if (view === undefined) return { x: this.x, y: this.y, width: 0, height: 0 };
    return enclose(cornersOf(this.#window()).map((corner) => view.applyInverse(corner)));
  }

  /** Keeps a node in the middle of the screen from now on. Null stops that. While the node is not running, it waits. */
  follow(target: Node2D | null, options: CameraFollowOptions = {}): void {
    const lag = checkNonNegative('lag', checkObject('options', options).lag ?? 0);
    const offset = checkPoint('offset', options.offset ?? { x: 0, y: 0 });
    const found = this.#scope !== null;
    this.#pursuit = target === null ? null : { target: checkNode('target', target), lag, offset, found };
    this.#pursue(0);
  }

  /** Shakes the picture, less and less. It leaves the camera's position, and `director.random`, alone. */
  shake(options: ShakeOptions = {}): void {
    this.#shakes.push(new Shake(options, this.#shakes.length + (this.director?.frameCount ?? 0)));
  }

  /** Moves the camera to another parent, whose view it then controls. No `exit` or `enter` fires within a scene. */
  override reparent(parent: Node2D): void {
    super.reparent(parent);
    this.#detachFromView();
    if (this.director !== null) this.#attachToView();
  }

  #attachToView(): void {
    const { parent } = this;
    const scope = parent?.$state.scope ?? null;
    if (scope === null)
      throw new Error('A camera must be the child of a Scene or a ClippingNode. To track a node, call follow');
    if (parent?.children.some((other) => other instanceof Camera && other.#scope === scope)) {
      throw new Error('There is a camera there already: remove it first');
    }
    const { x, y, width, height } = this.#window();
    if (this.#unplaced.x) this.x = x + width / 2;
    if (this.#unplaced.y) this.y = y + height / 2;
    // Restart actions that were added earlier, so that they begin from the centred position.
    for (const run of subscriptionsOf<Restartable>(this.$state, 'action')) run.restart();
    this.#scope = scope;
    this.#applyFilters();
    this.#pursue(0);
    this.#aim();
  }

  #detachFromView(): void {
    this.#scope?.view.set(1, 0, 0, 1, 0, 0);
    if (this.#scope !== null) this.#scope.viewEffect = null;
    this.#scope = null;
  }

  #applyFilters(): void {
    const filters = this.#filters;
    const draw: PassEffect['draw'] = (renderer, pass) =>
      filters[0].$drawView(renderer, pass, filters, this.#window(), this.parent?.parent === null);
    if (this.#scope !== null) this.#scope.viewEffect = filters.length === 0 ? null : new PassEffect(draw);
  }

  /** The part of the parent's own space that is seen. */
  #window(): Rect {
    const { parent, scope, width, height } = this.$state.parent as NodeState;
    const fillsScreen = parent === null || (scope?.isBoundless && width * height === 0);
    if (fillsScreen && this.director !== null) return this.director.viewport.visibleRect;
    return { x: 0, y: 0, width, height };
  }

  #update(dt: number): void {
    this.#shakes = this.#shakes.filter((shake) => shake.advance(dt));
    this.#pursue(dt);
    this.#aim();
  }

  #pursue(dt: number): void {
    const pursuit = this.#pursuit;
    if (pursuit === null || this.#scope === null || pursuit.target.director !== this.director) return;
    const { target, lag, offset } = pursuit;
    // Going through world space would round, and the camera's own move would then feed back into its aim.
    const place =
      target.parent === this.parent && !target.ignoreAnchor
        ? target
        : parentSpaceMatrix(this.$state).applyInverse(worldPlace(target.$state));
    const behind = pursuit.found && lag > 0 ? exp(-dt / lag) : 0;
    const [x, y] = [place.x + offset.x, place.y + offset.y];
    pursuit.found = true;
    this.setPosition(x + (this.x - x) * behind, y + (this.y - y) * behind);
  }

  /** Moves the camera without aiming it again. */
  #settleAt(x: number, y: number): void {
    const { $pose: pose, $state: state } = this;
    if (x === pose.x && y === pose.y) return;
    const { onMove } = state;
    [pose.x, pose.y, state.onMove] = [x, y, null];
    syncPose(state);
    state.onMove = onMove;
  }

  #aim(): void {
    const view = this.#scope?.view;
    if (view === undefined) return;
    const pose = this.$pose;
    const zoom = this.#zoom;
    const limits = this.#limits;
    const { x, y, width, height } = this.#window();
    const [sin, cos] = [sinDegrees(pose.rotation), cosDegrees(pose.rotation)];
    const { x: wantedX, y: wantedY } = pose;
    let [lookX, lookY] = [wantedX, wantedY];
    if (limits !== null) {
      const reachX = (Math.abs(cos) * width + Math.abs(sin) * height) / 2 / zoom;
      const reachY = (Math.abs(sin) * width + Math.abs(cos) * height) / 2 / zoom;
      lookX = clampOrCentre(pose.x, limits.x + reachX, limits.x + limits.width - reachX);
      lookY = clampOrCentre(pose.y, limits.y + reachY, limits.y + limits.height - reachY);
      // Leave the position unclamped while an action runs: a move would add the correction to its path and miss its
      // goal.
      if (subscriptionsOf(this.$state, 'action').length === 0) this.#settleAt(lookX, lookY);
    }
    const isPixelArt = this.director?.pixelArt;
    if (isPixelArt) {
      lookX = this.#roundAim('x', lookX, lookX !== wantedX);
      lookY = this.#roundAim('y', lookY, lookY !== wantedY);
    }
    // Turning the camera clockwise turns the scene the other way.
    view.set(cos * zoom, sin * zoom, -sin * zoom, cos * zoom, x + width / 2, y + height / 2);
    view.setProduct(view, new Matrix().set(1, 0, 0, 1, -lookX, -lookY));
    for (const { offset } of this.#shakes) {
      view.tx += offset.x;
      view.ty += offset.y;
    }
    if (isPixelArt) [view.tx, view.ty] = [roundSteadily(view.tx), roundSteadily(view.ty)];
  }

  /** Keeps a whole number of points from where the followed node is drawn, unless the limits are holding the camera. */
  #roundAim(axis: 'x' | 'y', look: number, isHeld: boolean): number {
    const target = this.#pursuit?.target.$state;
    const { parent } = this.$state;
    if (isHeld || target === undefined || parent === null || !isWithin(target.parent, parent)) {
      return this.#wholeAims[axis].next(look, roundSteadily(look));
    }
    const { exact, drawn } = placesWithin(target, parent);
    return this.#wholeAims[axis].next(look, drawn[axis] + roundSteadily(look - exact[axis]));
  }
}
