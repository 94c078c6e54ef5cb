import { BOTTOM, type BoxNumbers, LEFT, PLACE_X, PLACE_Y, RIGHT, TOP } from './box-numbers.js';

/** An upright box, whose numbers are a row of a table. `LooseGrid` keeps the box's place in the other fields. */
export class GridBox {
  readonly row: number;
  /** Null while the box is in no grid. */
  cell: Cell | null = null;
  /** The cell's own key and level. With copies here, a box that stays in its cell never has to look at the cell. */
  key = 0;
  level: Level | null = null;
  placeInCell = 0;

  constructor(readonly numbers: BoxNumbers) {
    this.row = numbers.takeRow();
  }

  get left(): number {
    return this.#edge(PLACE_X, LEFT);
  }
  get bottom(): number {
    return this.#edge(PLACE_Y, BOTTOM);
  }
  get right(): number {
    return this.#edge(PLACE_X, RIGHT);
  }
  get top(): number {
    return this.#edge(PLACE_Y, TOP);
  }

  #edge(place: number, side: number): number {
    const { values } = this.numbers;
    return values[this.row + place] + values[this.row + side];
  }
}

type Cell = GridBox[];

interface Level {
  readonly cellSize: number;
  readonly cells: Map<number, Cell>;
}

/** Columns and rows wrap round at this many, which keeps a key a small integer. Far cells that share a key do no harm. */
const KEY_BITS = 15;
const WRAP = 1 << KEY_BITS;
/** Beyond this column or row, counting cell by cell is not exact. */
const FARTHEST_CELL = Number.MAX_SAFE_INTEGER / 2;
/** A box reaches half a cell beyond its centre's cell. The rest allows for rounding. */
const REACH = 0.501;

const keyOf = (column: number, row: number): number => (column & (WRAP - 1)) | ((row & (WRAP - 1)) << KEY_BITS);

/**
 * Each box is in the one cell that holds its centre, on the first level whose cells are as large as the box. Each level's
 * cells are twice as wide as the level's before. So a move changes at most two cells, and boxes may be of any size.
 */
export class LooseGrid<Box extends GridBox> {
  count = 0;
  readonly #levels: Level[];

  constructor(cellSize: number) {
    this.#levels = [{ cellSize, cells: new Map() }];
  }

  /** Adds the box, or moves it after its edges have changed. A box with an edge that is not finite is taken out. */
  place(box: Box): void {
    const { left, bottom, right, top } = box;
    if (!Number.isFinite(left + right + bottom + top)) {
      this.remove(box);
      return;
    }
    const level = this.#levelFor(Math.max(right - left, top - bottom));
    const width = 2 * level.cellSize;
    const key = keyOf(Math.floor((left + right) / width), Math.floor((bottom + top) / width));
    if (box.key === key && box.level === level) return;
    this.remove(box);
    let cell = level.cells.get(key);
    if (cell === undefined) {
      cell = [];
      level.cells.set(key, cell);
    }
    box.cell = cell;
    box.key = key;
    box.level = level;
    box.placeInCell = cell.push(box) - 1;
    this.count++;
  }

  remove(box: Box): void {
    const { cell } = box;
    if (cell === null) return;
    const last = cell.pop() as GridBox;
    if (last !== box) cell[box.placeInCell] = last;
    last.placeInCell = box.placeInCell;
    if (cell.length === 0) box.level?.cells.delete(box.key);
    box.cell = box.level = null;
    this.count--;
  }

  /** The boxes that touch that one, in no fixed order. */
  touching(left: number, bottom: number, right: number, top: number): Box[] {
    const found: GridBox[] = [];
    const search = (cell: Cell | undefined): void => {
      if (cell === undefined) return;
      for (const box of cell) {
        if (box.left <= right && box.right >= left && box.bottom <= top && box.top >= bottom) found.push(box);
      }
    };
    for (const { cellSize, cells } of this.#levels) {
      const firstColumn = Math.floor(left / cellSize - REACH);
      const firstRow = Math.floor(bottom / cellSize - REACH);
      const columns = Math.floor(right / cellSize + REACH) - firstColumn + 1;
      const rows = Math.floor(top / cellSize + REACH) - firstRow + 1;
      const isNear = Math.abs(firstColumn) + Math.abs(firstRow) < FARTHEST_CELL;
      if (isNear && columns * rows <= Math.min(cells.size, WRAP)) {
        for (let row = firstRow; row < firstRow + rows; row++) {
          for (let column = firstColumn; column < firstColumn + columns; column++)
            search(cells.get(keyOf(column, row)));
        }
      } else {
        cells.forEach(search);
      }
    }
    return found as Box[];
  }

  #levelFor(size: number): Level {
    const levels = this.#levels;
    let index = 0;
    for (; levels[index].cellSize < size; index++) {
      levels[index + 1] ??= { cellSize: 2 * levels[index].cellSize, cells: new Map() };
    }
    return levels[index];
  }
}
