// Links loose edges into chains. Where one chain runs on into another, each is told of the next point beyond its end,
// Box2D's ghost vertex, so that the joint is as smooth as those inside a chain.
import { distance, type Point, turn } from '../../math/geometry.js';
import { append, type Edge, keyOf } from './union.js';

/** The cosine of the sharpest bend between two chains that still counts as one surface, which is 60°. */
const SHARPEST_JOINT = 0.5;

export interface Chain<T> {
  readonly label: T;
  /** A loop does not repeat its first point. */
  readonly points: Point[];
  readonly loop: boolean;
  /** It is part of a boundary, with the solid on its left. */
  readonly oneSided: boolean;
  before?: Point;
  after?: Point;
}

/** The cosine of the bend at `via`. */
function straightness(from: Point, via: Point, to: Point): number {
  const dot = (via.x - from.x) * (to.x - via.x) + (via.y - from.y) * (to.y - via.y);
  return dot / (distance(from, via) * distance(via, to));
}

/** Rises with the angle of the bend at `via`, from −2 for a full turn to the right to 2 for one to the left. */
const leftness = (from: Point, via: Point, to: Point): number =>
  (1 - straightness(from, via, to)) * (turn(from, via, to) < 0 ? -1 : 1);

function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (most, item) => (most === undefined || score(item) > score(most) ? item : most),
    undefined,
  );
}

/** Follows edges from end to start. Where two solids touch at a corner, turning left keeps to the same solid. */
function trace<T>(edges: readonly Edge<T>[], twoWay: boolean): Edge<T>[][] {
  const leaving = new Map<string, { readonly edge: Edge<T>; readonly source: Edge<T> }[]>();
  const reverse = ({ from, to, label }: Edge<T>): Edge<T> => ({ from: to, to: from, label });
  for (const source of edges) {
    for (const edge of twoWay ? [source, reverse(source)] : [source])
      append(leaving, keyOf(edge.from), { edge, source });
  }
  const used = new Set<Edge<T>>();
  const extend = (path: Edge<T>[]): Edge<T>[] => {
    for (;;) {
      const { from, to } = path[path.length - 1];
      const free = (leaving.get(keyOf(to)) ?? []).filter(({ source }) => !used.has(source));
      const next = best(free, ({ edge }) => (twoWay ? straightness : leftness)(from, to, edge.to));
      if (next === undefined || keyOf(to) === keyOf(path[0].from)) return path;
      used.add(next.source);
      path.push(next.edge);
    }
  };
  return edges.flatMap((first) => {
    if (used.has(first)) return [];
    used.add(first);
    const path = extend([first]);
    return [twoWay ? extend(path.map(reverse).reverse()) : path];
  });
}

/** Drops the points in the middle of straight lines, and flattens steps that are shorter than `shortest`. */
function simplify<T>(path: readonly Edge<T>[], shortest: number): Edge<T>[] {
  const edges: Edge<T>[] = [];
  for (const { from, to, label } of path) {
    const last = edges.at(-1);
    const goesOn = last !== undefined && last.label === label && isStraight(last.from, from, to);
    if (last !== undefined && (goesOn || distance(last.from, last.to) < shortest))
      edges[edges.length - 1] = { from: last.from, to, label };
    else edges.push({ from, to, label });
  }
  // A short edge at the end has no next edge to join, so it joins the one before.
  const { from, to } = edges[edges.length - 1];
  if (distance(from, to) >= shortest) return edges;
  const before = edges.at(-2);
  const rest = edges.slice(0, -2);
  return before === undefined || distance(before.from, to) < shortest / 2 ? rest : [...rest, { ...before, to }];
}

/** Makes a closed path start at a corner, since `simplify` keeps the first point. */
function startingAtCorner<T>(path: readonly Edge<T>[]): readonly Edge<T>[] {
  if (keyOf(path[0].from) !== keyOf(path[path.length - 1].to)) return path;
  const start = path.findIndex(({ from, to }, index) => !isStraight((path.at(index - 1) as Edge<T>).from, from, to));
  return [...path.slice(start), ...path.slice(0, start)];
}

/** Rounding may have put `via` up to a unit off the line. */
const isStraight = (from: Point, via: Point, to: Point): boolean =>
  Math.abs(turn(from, via, to)) <= distance(from, to) && straightness(from, via, to) > 0;

/** Cuts a path wherever its label changes, or `cutsAt` says so. */
function cut<T>(path: readonly Edge<T>[], oneSided: boolean, cutsAt: (point: Point) => boolean): Chain<T>[] {
  if (path.length === 0) return [];
  const isClosed = path.length > 2 && keyOf(path[0].from) === keyOf(path[path.length - 1].to);
  const previous = (index: number): Edge<T> | undefined => (index > 0 || isClosed ? path.at(index - 1) : undefined);
  const starts = [...path.keys()].filter(
    (index) => previous(index)?.label !== path[index].label || cutsAt(path[index].from),
  );
  if (starts.length === 0)
    return [{ label: path[0].label, points: path.map(({ from }) => from), loop: true, oneSided }];
  return starts.map((start, index) => {
    const isLast = index === starts.length - 1;
    const edges = isLast ? [...path.slice(start), ...path.slice(0, starts[0])] : path.slice(start, starts[index + 1]);
    const next = isLast && !isClosed ? undefined : path[starts[(index + 1) % starts.length]];
    const points = [edges[0].from, ...edges.map(({ to }) => to)];
    return { label: path[start].label, points, loop: false, oneSided, before: previous(start)?.from, after: next?.to };
  });
}

export interface Surfaces<T> {
  /** The boundary of what is solid from every side. */
  readonly solid: readonly Edge<T>[];
  /** The boundaries of one-way areas. */
  readonly oneWay: readonly (readonly Edge<T>[])[];
  readonly lines: readonly Edge<T>[];
}

/** `shortest` is the least length of a link. `clearance` is the height of a step that a sliding body does not feel. */
export function chainsOf<T>({ solid, oneWay, lines }: Surfaces<T>, shortest: number, clearance: number): Chain<T>[] {
  const pathsOf = (edges: readonly Edge<T>[], twoWay: boolean): Edge<T>[][] =>
    trace(edges, twoWay).map((path) => simplify(startingAtCorner(path), shortest));
  const [solidPaths, oneWayPaths, linePaths] = [
    pathsOf(solid, false),
    oneWay.flatMap((edges) => pathsOf(edges, false)),
    pathsOf(lines, true),
  ];
  const ledges = neighboursIn([...oneWayPaths, ...linePaths]);
  const solidChains = solidPaths.flatMap((path) => cut(path, true, (point) => ledges.has(keyOf(point))));
  const lineChains = linePaths.flatMap((path) => cut(path, false, () => false));
  for (const chain of solidChains) joinToLedges(chain, ledges, clearance);
  const surfaces = lineChains.length === 0 ? ledges : neighboursIn([...solidPaths, ...oneWayPaths, ...linePaths]);
  for (const chain of lineChains.filter(({ loop }) => !loop)) {
    const { points } = chain;
    chain.before ??= continuation(points[1], points[0], surfaces);
    chain.after ??= continuation(points[points.length - 2], points[points.length - 1], surfaces);
  }
  return [...solidChains, ...oneWayPaths.flatMap((path) => cut(path, true, () => false)), ...lineChains];
}

/** For each point of the paths, the points that an edge joins it to. */
function neighboursIn<T>(paths: readonly Edge<T>[][]): Map<string, Point[]> {
  const neighbours = new Map<string, Point[]>();
  for (const { from, to } of paths.flat()) {
    append(neighbours, keyOf(from), to);
    append(neighbours, keyOf(to), from);
  }
  return neighbours;
}

/** The neighbour of `end` that lies most nearly straight on, if any does. */
function continuation(from: Point, end: Point, neighbours: ReadonlyMap<string, Point[]>): Point | undefined {
  const ahead = (neighbours.get(keyOf(end)) ?? []).filter((to) => straightness(from, end, to) > SHARPEST_JOINT);
  return best(ahead, (to) => straightness(from, end, to));
}

/**
 * Where a ledge carries a floor on past a cliff, the floor runs on into the ledge. The cliff's face then stops a little
 * short of the corner, or its top would catch whatever slides in from the ledge.
 */
function joinToLedges<T>(chain: Chain<T>, ledges: ReadonlyMap<string, Point[]>, clearance: number): void {
  const { points } = chain;
  const last = points.length - 1;
  const ends = [
    { side: 'before', index: 0, end: points[0], inner: points[1], outwards: -1 },
    { side: 'after', index: last, end: points[last], inner: points[last - 1], outwards: 1 },
  ] as const;
  for (const { side, index, end, inner, outwards } of ends) {
    const beyond = chain[side];
    const isSharpCorner =
      beyond !== undefined &&
      turn(inner, end, beyond) * outwards > 0 &&
      straightness(inner, end, beyond) <= SHARPEST_JOINT;
    if (!isSharpCorner) continue;
    // The floor is the one of the corner's two sides that faces up, and a boundary runs leftwards there.
    const isFloor =
      ((end.x - inner.x) * outwards) / distance(inner, end) < ((beyond.x - end.x) * outwards) / distance(end, beyond);
    if (isFloor) chain[side] = continuation(inner, end, ledges) ?? beyond;
    else if (continuation(beyond, end, ledges) !== undefined) {
      const share = Math.min(clearance / distance(end, inner), 1 / 3);
      points[index] = { x: end.x + (inner.x - end.x) * share, y: end.y + (inner.y - end.y) * share };
      chain[side] = end;
    }
  }
}
