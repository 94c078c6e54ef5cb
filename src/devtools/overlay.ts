import type { Node2D } from '../core/tree/node.js';
import { FIXED, type NodeState } from '../core/tree/node-state.js';
import { freeCornersOf, localMatrix, parentSpaceMatrix, pivotX, pivotY, worldMatrix } from '../core/tree/transform.js';
import { cornersOf, enclose, type Point, type Rect } from '../math/geometry.js';
import { Matrix } from '../math/matrix.js';
import type { Simulation } from '../physics/simulation.js';
import type { Cover } from './cover.js';
import { freshContext } from './dom.js';
import { drawWorld, worldsUnder } from './draw-physics.js';
import type { InspectedGame } from './inspected-game.js';
import { Pen } from './pen.js';
import { visitShown } from './pick.js';
import { COLORS } from './styles.js';
import type { LoggedTouch } from './touch-log.js';
import { nameOf, rounded } from './words.js';

/** Drawing more bounding boxes than this would hide the game and slow it down. */
const MOST_BOUNDS = 2000;
const FILL_OPACITY = 0.18;
/** CSS pixels. */
const SIZES = { cross: 3, anchor: 4, finger: 16, thin: 1, thick: 2 };

const cornersIn = (state: NodeState): readonly Point[] =>
  freeCornersOf(state) ?? cornersOf({ x: 0, y: 0, width: state.width, height: state.height });

const anchorIn = (state: NodeState): Point => ({ x: pivotX(state), y: pivotY(state) });

const overlap = (a: Rect, b: Rect): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

function drawBounds(pen: Pen, root: NodeState, toOverlay: Matrix, area: Rect): void {
  const [parentSpace, matrix] = [new Matrix(), new Matrix()];
  let parent: NodeState | null | undefined;
  let count = 0;
  const isWhole = visitShown(root, (state) => {
    // Siblings share their parent's matrix, except for a fixed node, which the camera does not move.
    if (state.parent !== parent || state.flags & FIXED) parentSpace.setProduct(toOverlay, parentSpaceMatrix(state));
    parent = state.flags & FIXED ? undefined : state.parent;
    matrix.setProduct(parentSpace, localMatrix(state, matrix));
    const corners = cornersIn(state);
    if (!overlap(enclose(corners.map((corner) => matrix.apply(corner))), area)) return true;
    if (++count > MOST_BOUNDS) return false;
    pen.tracePath(corners, matrix, true);
    pen.traceCross(matrix.apply(anchorIn(state)), SIZES.cross);
    pen.paint(COLORS.bounds, SIZES.thin);
    return true;
  });
  const warning = `Only the first ${MOST_BOUNDS.toLocaleString('en')} bounds are drawn`;
  if (!isWhole) pen.tag(warning, { x: area.x, y: area.y + area.height }, COLORS.bounds);
}

function highlight(pen: Pen, node: Node2D, toOverlay: Matrix, color: string): void {
  const state = node.$state;
  const matrix = new Matrix().setProduct(toOverlay, worldMatrix(state));
  const corners = cornersIn(state);
  pen.tracePath(corners, matrix, true);
  pen.paint(color, SIZES.thick, FILL_OPACITY);
  pen.traceDot(matrix.apply(anchorIn(state)), SIZES.anchor);
  pen.paint(COLORS.page, SIZES.thick);
  pen.traceDot(matrix.apply(anchorIn(state)), SIZES.anchor - SIZES.thin);
  pen.paint(color, SIZES.thin, 1);
  const box = enclose(corners.map((corner) => matrix.apply(corner)));
  const { width, height } = enclose(corners);
  const size = `${rounded(width, 1)} × ${rounded(height, 1)}`;
  pen.tag(`${nameOf(node)}  ${size}`, { x: box.x, y: box.y - SIZES.anchor }, color);
}

function drawTouch(pen: Pen, { id, point, claims }: LoggedTouch, toOverlay: Matrix): void {
  const { x, y } = toOverlay.apply(point);
  const names = new Set(claims.map(({ node }) => (node === null ? 'director.input' : nameOf(node))));
  pen.traceDot({ x, y }, SIZES.finger);
  pen.paint(COLORS.touch, SIZES.thick, FILL_OPACITY);
  pen.tag(`${id}: ${[...names].join(', ') || 'nobody'}`, { x: x + SIZES.finger, y: y - SIZES.finger }, COLORS.touch);
}

/** Draws over the game on a separate canvas, because adding nodes would change the game's state. */
export class Overlay {
  readonly shows = { bounds: false, physics: false, touches: true };
  #worlds = new Set<Simulation>();
  #isBlank = true;
  readonly #cover: Cover;

  constructor(cover: Cover) {
    this.#cover = cover;
  }

  /** Looks for physics worlds. This walks the whole tree, so it is not done for every frame. */
  findWorlds({ director: { scene } }: InspectedGame): void {
    this.#worlds = this.shows.physics && scene !== null ? worldsUnder(scene.$state) : new Set();
  }

  draw({ director, touches }: InspectedGame, selected: Node2D | null, hovered: Node2D | null): void {
    const { shows } = this;
    const { overlay: canvas } = this.#cover;
    const fingers = shows.touches ? touches.entries.filter(({ isDown }) => isDown) : [];
    const isBlank = !shows.bounds && this.#worlds.size + fingers.length === 0 && (selected ?? hovered) === null;
    if (isBlank && this.#isBlank) return;
    this.#isBlank = isBlank;
    const pen = new Pen(freshContext(canvas));
    const toOverlay = this.#cover.matrixFor(director);
    const area = { x: 0, y: 0, width: canvas.clientWidth, height: canvas.clientHeight };
    if (shows.bounds && director.scene !== null) drawBounds(pen, director.scene.$state, toOverlay, area);
    for (const world of this.#worlds) if (world.root.node.director === director) drawWorld(pen, world, toOverlay);
    if (hovered?.director === director && hovered !== selected) highlight(pen, hovered, toOverlay, COLORS.hovered);
    if (selected?.director === director) highlight(pen, selected, toOverlay, COLORS.accent);
    for (const finger of fingers) drawTouch(pen, finger, toOverlay);
  }
}
