// Writes outlines into Box2D's shapes. One outline may take several.
import { distance, type Point } from '../../math/geometry.js';
import { type LineOutline, type Outline, reversed } from '../shapes/outline.js';
import type { Box2d, Pointer } from './instance.js';

/** One of Box2D's shapes. `write` fills a new one, or resizes the shape of an existing fixture. */
export interface Piece {
  readonly kind: 'Circle' | 'Polygon' | 'Edge' | 'Chain';
  write(shape: Pointer): void;
}

/** `scale` is metres a point. */
export function piecesOf(box2d: Box2d, outline: Outline, scale: number): Piece[] {
  const { call } = box2d;
  if (outline.kind === 'solid') {
    return outline.parts.map((part) => ({
      kind: 'Polygon',
      write: (shape) => writePolygon(box2d, shape, part, scale),
    }));
  }
  if (outline.kind === 'circle') {
    const write = (shape: Pointer): void => {
      call.b2CircleShape_set_m_p_1(shape, box2d.vector(outline.center, scale));
      call.b2CircleShape_set_m_radius_1(shape, outline.radius * scale);
    };
    return [{ kind: 'Circle', write }];
  }
  const { points, oneSided, before, after } = outline;
  // An edge cannot be told what lies beyond its ends.
  if (points.length === 2 && !oneSided && before === undefined && after === undefined) {
    const write = (shape: Pointer): void =>
      void call.b2EdgeShape_SetTwoSided_2(shape, box2d.vector(points[0], scale), box2d.vector(points[1], scale, 1));
    return [{ kind: 'Edge', write }];
  }
  // Box2D's chains are solid on one side, so each side gets its own chain.
  return (oneSided ? [outline] : [outline, reversed(outline)]).map((line) => ({
    kind: 'Chain',
    write: (shape) => writeChain(box2d, shape, line, scale),
  }));
}

/** Makes a Box2D shape from the piece, which lasts only until `work` returns. */
export function withShape<T>({ call }: Box2d, { kind, write }: Piece, work: (shape: Pointer) => T): T {
  const shape = call[`b2${kind}Shape_b2${kind}Shape_0` as 'b2EdgeShape_b2EdgeShape_0']();
  write(shape);
  const result = work(shape);
  call.b2Shape___destroy___0(shape);
  return result;
}

/** Avoids Box2D's `Set`, which quietly turns a polygon that it finds too fine into a box of two metres. */
function writePolygon(box2d: Box2d, shape: Pointer, points: readonly Point[], scale: number): void {
  const { call } = box2d;
  const sum = { x: 0, y: 0 };
  for (const [index, point] of points.entries()) {
    const next = points[(index + 1) % points.length];
    const outwards = { x: next.y - point.y, y: point.x - next.x };
    call.b2PolygonShape_set_m_vertices_2(shape, index, box2d.vector(point, scale));
    call.b2PolygonShape_set_m_normals_2(shape, index, box2d.vector(outwards, 1 / distance(point, next)));
    sum.x += point.x;
    sum.y += point.y;
  }
  call.b2PolygonShape_set_m_count_1(shape, points.length);
  // The centroid only tells on which side of a chain the polygon is, so any point well inside will do.
  call.b2PolygonShape_set_m_centroid_1(shape, box2d.vector(sum, scale / points.length));
}

function writeChain(box2d: Box2d, shape: Pointer, line: LineOutline, scale: number): void {
  const { call } = box2d;
  const { points, loop } = line;
  const count = points.length;
  // Saying that the chain doubles back at an end makes that end solid all round.
  const { before = points[1], after = points[count - 2] } = line;
  call.b2ChainShape_Clear_0(shape);
  box2d.withVectors(points, scale, (array) => {
    const beyond = [box2d.vector(before, scale), box2d.vector(after, scale, 1)];
    if (loop) call.b2ChainShape_CreateLoop_2(shape, array, count);
    else call.b2ChainShape_CreateChain_4(shape, array, count, ...beyond);
  });
}
