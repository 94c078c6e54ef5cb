/** An upright box. `LooseGrid` keeps the box's place in the other fields. */
export class GridBox {
  left = 0.5;
  bottom = 0.5;
  right = 0.5;
  top = 0.5;
  /** Null while the box is in no grid. */
  cell: Cell | null = null;
  placeInCell = 0;
}

interface Cell {
  readonly level: Level;
  readonly key: number;
  readonly boxes: GridBox[];
}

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

  /** Adds the box, or moves it after its edges have changed. They must be finite. */
  place(box: Box): void {
    const level = this.#levelFor(Math.max(box.right - box.left, box.top - box.bottom));
    const width = 2 * level.cellSize;
    const key = keyOf(Math.floor((box.left + box.right) / width), Math.floor((box.bottom + box.top) / width));
    if (box.cell?.key === key && box.cell.level === level) return;
    this.remove(box);
    let cell = level.cells.get(key);
    if (cell === undefined) {
      cell = { level, key, boxes: [] };
      level.cells.set(key, cell);
    }
    box.cell = cell;
    box.placeInCell = cell.boxes.push(box) - 1;
    this.count++;
  }

  remove(box: Box): void {
    const { cell } = box;
    if (cell === null) return;
    const last = cell.boxes.pop() as GridBox;
    if (last !== box) cell.boxes[box.placeInCell] = last;
    last.placeInCell = box.placeInCell;
    if (cell.boxes.length === 0) cell.level.cells.delete(cell.key);
    box.cell = null;
    this.count--;
  }

  /** The boxes that touch that one, in no fixed order. */
  touching(left: number, bottom: number, right: number, top: number): Box[] {
    const found: GridBox[] = [];
    const search = (cell: Cell | undefined): void => {
      if (cell === undefined) return;
      for (const box of cell.boxes) {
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
