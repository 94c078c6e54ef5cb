// Where cells lie. All of it is in Tiled's pixels, with y down.
import type { TileMapData } from '../../formats/tiled/map-data.js';
import { enclose, type Point, type Rect } from '../../math/geometry.js';

/** Counted from the top left, as in Tiled. */
export interface TileCell {
  readonly column: number;
  readonly row: number;
}

/** @internal */
export type CellVisitor = (column: number, row: number) => void;

/** @internal The geometry of one map orientation. A cell's box is `tileSize` large, whatever the shape in it. */
export abstract class Grid {
  readonly width: number;
  readonly height: number;
  readonly lastColumn: number;
  readonly lastRow: number;

  constructor(readonly map: TileMapData) {
    this.width = map.tileSize.width;
    this.height = map.tileSize.height;
    this.lastColumn = map.firstColumn + map.columns - 1;
    this.lastRow = map.firstRow + map.rows - 1;
  }

  abstract left(column: number, row: number): number;
  abstract top(column: number, row: number): number;
  abstract cellAt(point: Point): TileCell;
  /** Visits at least the map's cells whose boxes meet the rectangle, from back to front. */
  abstract forEachIn(rect: Rect, visit: CellVisitor): void;

  /** Converts an object's coordinates, as they are in the file, to pixels of the map. */
  project(point: Point): Point {
    return point;
  }

  /** The point from which Tiled measures image layers and the parallax origin. */
  screenOrigin(): Point {
    return { x: 0, y: 0 };
  }

  /** How far below the top of a cell's box its picture stands. */
  baseline(): number {
    return this.height;
  }

  /** The box round all the map's cells. */
  bounds(): Rect {
    const { map, lastColumn, lastRow } = this;
    if (map.columns === 0 || map.rows === 0) return { x: 0, y: 0, width: 0, height: 0 };
    const ends = (first: number, last: number): number[] => [first, Math.min(first + 1, last), last];
    const corners = ends(map.firstColumn, lastColumn).flatMap((column) =>
      ends(map.firstRow, lastRow).map((row) => ({ x: this.left(column, row), y: this.top(column, row) })),
    );
    const box = enclose(corners);
    return { ...box, width: box.width + this.width, height: box.height + this.height };
  }

  /** The first and last column, then row, that a rectangle may meet, for cells `stepX` and `stepY` pixels apart. */
  protected range({ x, y, width, height }: Rect, stepX: number, stepY: number): [number, number, number, number] {
    return [
      Math.max(this.map.firstColumn, Math.floor((x - 1.5 * this.width) / stepX) + 1),
      Math.min(this.lastColumn, Math.floor((x + width) / stepX)),
      Math.max(this.map.firstRow, Math.floor((y - 1.5 * this.height) / stepY) + 1),
      Math.min(this.lastRow, Math.floor((y + height) / stepY)),
    ];
  }
}

class SquareGrid extends Grid {
  left(column: number): number {
    return column * this.width;
  }

  top(_: number, row: number): number {
    return row * this.height;
  }

  cellAt({ x, y }: Point): TileCell {
    return { column: Math.floor(x / this.width) + 0, row: Math.floor(y / this.height) + 0 };
  }

  forEachIn(rect: Rect, visit: CellVisitor): void {
    const [left, right, top, bottom] = this.range(rect, this.width, this.height);
    const [goesLeft, goesUp] = [this.map.renderOrder.startsWith('left'), this.map.renderOrder.endsWith('up')];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++)
        visit(goesLeft ? left + right - column : column, goesUp ? top + bottom - row : row);
    }
  }
}

/** The top corner of cell (0, 0) is the origin. */
class IsometricGrid extends Grid {
  left(column: number, row: number): number {
    return ((column - row - 1) * this.width) / 2;
  }

  top(column: number, row: number): number {
    return ((column + row) * this.height) / 2;
  }

  cellAt({ x, y }: Point): TileCell {
    return {
      column: Math.floor(y / this.height + x / this.width) + 0,
      row: Math.floor(y / this.height - x / this.width) + 0,
    };
  }

  /** Both of an object's axes are measured in tile heights. */
  override project({ x, y }: Point): Point {
    return { x: ((x - y) * this.width) / (2 * this.height), y: (x + y) / 2 };
  }

  /** Tiled leaves room on the left for as many rows as the file states, even if the map is infinite. */
  override screenOrigin(): Point {
    return { x: (-this.map.$statedRows * this.width) / 2, y: 0 };
  }

  /** Goes line by line down the screen. The cells of one line all have the same sum of column and row. */
  forEachIn({ x, y, width, height }: Rect, visit: CellVisitor): void {
    const { map, lastColumn, lastRow } = this;
    const lastSum = Math.min(lastColumn + lastRow, (2 * (y + height)) / this.height);
    for (
      let sum = Math.max(map.firstColumn + map.firstRow, Math.floor((2 * y) / this.height) - 1);
      sum <= lastSum;
      sum++
    ) {
      const first = Math.max(map.firstColumn, sum - lastRow, Math.floor(x / this.width + sum / 2));
      const last = Math.min(lastColumn, sum - map.firstRow, Math.ceil((x + width) / this.width + sum / 2));
      for (let column = first; column <= last; column++) visit(column, sum - column);
    }
  }
}

/** Hexagons, or diamonds, which are hexagons with two sides of no length. Every other column or row is shifted. */
class StaggeredGrid extends Grid {
  readonly #shiftsColumns = this.map.staggerAxis === 'x';
  readonly #shiftedParity = this.map.staggerIndex === 'odd' ? 1 : 0;
  // Tiled rounds both half steps down to whole pixels.
  readonly #slopeX = Math.floor(
    (this.width - (this.#shiftsColumns ? Math.min(this.map.hexSideLength, this.width) : 0)) / 2,
  );
  readonly #slopeY = Math.floor(
    (this.height - (this.#shiftsColumns ? 0 : Math.min(this.map.hexSideLength, this.height))) / 2,
  );
  readonly #stepX = Math.max(1, this.#slopeX + (this.#shiftsColumns ? this.map.hexSideLength : this.#slopeX));
  readonly #stepY = Math.max(1, this.#slopeY + (this.#shiftsColumns ? this.#slopeY : this.map.hexSideLength));

  left(column: number, row: number): number {
    return column * this.#stepX + (!this.#shiftsColumns && this.#isShifted(row) ? this.#slopeX : 0);
  }

  top(column: number, row: number): number {
    return row * this.#stepY + (this.#shiftsColumns && this.#isShifted(column) ? this.#slopeY : 0);
  }

  /** A pixel less than the cell's height if the half steps were rounded. */
  override baseline(): number {
    return this.#shiftsColumns ? this.#stepY : this.#stepY + this.#slopeY;
  }

  /** Of the cells nearby, the one whose outline would have to grow least to hold the point. */
  cellAt({ x, y }: Point): TileCell {
    const [nearColumn, nearRow] = [Math.floor(x / this.#stepX) + 0, Math.floor(y / this.#stepY) + 0];
    const slope = this.#shiftsColumns ? (2 * this.#slopeX) / this.width : (2 * this.#slopeY) / this.height;
    const reach = ({ column, row }: TileCell): number => {
      const across = Math.abs((2 * (x - this.left(column, row))) / this.width - 1);
      const down = Math.abs((2 * (y - this.top(column, row))) / this.height - 1);
      return this.#shiftsColumns ? Math.max(down, across + down * slope) : Math.max(across, down + across * slope);
    };
    const cells = [0, 1].flatMap((up) => [0, 1].map((back) => ({ column: nearColumn - back, row: nearRow - up })));
    return cells.reduce((best, cell) => (reach(cell) < reach(best) ? cell : best));
  }

  forEachIn(rect: Rect, visit: CellVisitor): void {
    const [left, right, top, bottom] = this.range(rect, this.#stepX, this.#stepY);
    for (let row = top; row <= bottom; row++) {
      // Shifted columns stand lower, and so in front.
      for (let column = left; column <= right; column++)
        if (!this.#shiftsColumns || !this.#isShifted(column)) visit(column, row);
      if (this.#shiftsColumns)
        for (let column = left; column <= right; column++) if (this.#isShifted(column)) visit(column, row);
    }
  }

  #isShifted(index: number): boolean {
    return (index & 1) === this.#shiftedParity;
  }
}

/** @internal */
export function gridOf(map: TileMapData): Grid {
  if (map.orientation === 'orthogonal') return new SquareGrid(map);
  return map.orientation === 'isometric' ? new IsometricGrid(map) : new StaggeredGrid(map);
}
