import type { Point } from '../../math/geometry.js';
import type { ShapeWithOutline } from '../shapes/body-shape.js';
import type { Outline } from '../shapes/outline.js';
import type { ShapeBaseOptions } from '../shapes/shape-options.js';
import { splitPolygon } from '../shapes/split-polygon.js';
import { chainsOf } from './chains.js';
import { SLOPPINESS } from './collision-shapes.js';
import { PatchList } from './patch-list.js';
import type { TileShape } from './tile-shapes.js';
import { boundaryOf, type Edge, keyOf } from './union.js';

/** Merging works in whole numbers of these. */
const UNITS_PER_PIXEL = 1024;

/** The shapes of one collision filter. Shapes of different filters must not hide each other. */
interface FilterGroup {
  readonly solid: PatchList<ShapeBaseOptions>;
  /** By the side that is solid. */
  readonly oneWay: Map<string, PatchList<ShapeBaseOptions>>;
  /** By their two ends, since neighbouring tiles may draw the same line. */
  readonly lines: Map<string, Edge<ShapeBaseOptions>>;
}

function entryOf<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

/** Collects the shapes of a layer's cells, and merges them into as few as it can. */
export class ShapeMerger {
  /** Equal options are one object, so that merging can compare them by identity. */
  readonly #labels = new Map<string, ShapeBaseOptions>();
  readonly #groups = new Map<string, FilterGroup>();
  readonly #sensors = new Map<ShapeBaseOptions, PatchList<ShapeBaseOptions>>();
  readonly #circles: ShapeWithOutline[] = [];
  readonly #unitsPerPoint: number;

  /** `density` is pixels a point, and `tileSize` is in pixels. */
  constructor(
    density: number,
    readonly tileSize: number,
  ) {
    this.#unitsPerPoint = UNITS_PER_PIXEL * density;
  }

  /** Returns the function that adds the shape at a cell's middle. */
  prepare({ geometry, options }: TileShape): (cell: Point) => void {
    const label = entryOf(this.#labels, JSON.stringify(Object.entries(options).sort()), () => options);
    if (geometry.type === 'circle') {
      const { center, radius } = geometry;
      return ({ x, y }) => {
        const outline = { kind: 'circle', center: { x: x + center.x, y: y + center.y }, radius } as const;
        this.#circles.push({ options: { ...label, type: 'circle' }, outline });
      };
    }
    const scale = this.#unitsPerPoint;
    const own = geometry.points.map(({ x, y }) => ({ x: Math.round(x * scale), y: Math.round(y * scale) }));
    const placedAt = (cell: Point): Point[] => {
      const [cellX, cellY] = [Math.round(cell.x * scale), Math.round(cell.y * scale)];
      return own.map(({ x, y }) => ({ x: cellX + x, y: cellY + y }));
    };
    const { category = 1, mask = 0xffff, group = 0, sensor = false, oneWay } = label;
    const {
      solid,
      oneWay: oneWayLists,
      lines,
    } = entryOf(this.#groups, `${category} ${mask} ${group} ${sensor}`, () => ({
      solid: new PatchList<ShapeBaseOptions>(),
      oneWay: new Map(),
      lines: new Map(),
    }));
    if (geometry.type === 'chain') return (cell) => addLines(lines, placedAt(cell), label);
    const newList = (): PatchList<ShapeBaseOptions> => new PatchList();
    let list = solid;
    if (sensor) list = entryOf(this.#sensors, label, newList);
    else if (oneWay) list = entryOf(oneWayLists, JSON.stringify(oneWay), newList);
    return (cell) => list.add(placedAt(cell), label);
  }

  /** Both arguments are in points: the least thickness of a polygon, and the height of a step that is not felt. */
  merge(grain: number, clearance: number): ShapeWithOutline[] {
    const scale = this.#unitsPerPoint;
    const toPoints = ({ x, y }: Point): Point => ({ x: x / scale, y: y / scale });
    const boundary = (list: PatchList<ShapeBaseOptions>): Edge<ShapeBaseOptions>[] =>
      boundaryOf(list.patches(), this.tileSize * UNITS_PER_PIXEL);
    const chains = [...this.#groups.values()].flatMap(({ solid, oneWay, lines }) => {
      const surfaces = {
        solid: boundary(solid),
        oneWay: [...oneWay.values()].map(boundary),
        lines: [...lines.values()],
      };
      return chainsOf(surfaces, SLOPPINESS * UNITS_PER_PIXEL, clearance * scale);
    });
    const outlines = chains.map(({ label, points, loop, oneSided, before, after }): ShapeWithOutline => {
      const ghosts = { before: before && toPoints(before), after: after && toPoints(after) };
      const outline: Outline = { kind: 'line', points: points.map(toPoints), loop, oneSided, ...ghosts };
      return { options: { ...label, type: 'chain' }, outline };
    });
    // A chain is hollow, and a sensor must go on hearing a body that is wholly inside it.
    const areas = [...this.#sensors].flatMap(([label, list]): ShapeWithOutline[] => {
      const parts = list.patches().flatMap(({ points }) => splitPolygon(points.map(toPoints), grain));
      const outline: Outline = { kind: 'solid', points: parts.flat(), parts };
      return parts.length === 0 ? [] : [{ options: { ...label, type: 'polygon' }, outline }];
    });
    return [...outlines, ...areas, ...this.#circles];
  }
}

function addLines(lines: FilterGroup['lines'], points: readonly Point[], label: ShapeBaseOptions): void {
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]];
    const ends = [keyOf(from), keyOf(to)].sort();
    if (ends[0] !== ends[1]) lines.set(ends.join(), { from, to, label });
  }
}
