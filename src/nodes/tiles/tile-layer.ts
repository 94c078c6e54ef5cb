import { checkBoolean, checkInteger, checkObject, wrongValue } from '../../base/checks.js';
import { blendStyle } from '../../core/draw/blend-mode.js';
import type { QuadList } from '../../core/draw/quad-list.js';
import type { SpriteFrame } from '../../core/draw/sprite-frame.js';
import { describeNode, type NodeState } from '../../core/tree/node-state.js';
import { FLIP, type MapProperties, type TileLayerData } from '../../formats/tiled/map-data.js';
import { grow, type Rect } from '../../math/geometry.js';
import { frameIndexAt, type SpriteAnimation } from '../sprites/sprite-animation.js';
import type { TileCell } from './grid.js';
import { layerOptions } from './layer-options.js';
import { paintTile } from './paint-tile.js';
import type { TileCatalog, TileKind } from './tile-catalog.js';
import { WindowedNode } from './windowed-node.js';

/** As in Tiled, the diagonal flip comes first. */
export interface TileFlips {
  readonly flipX: boolean;
  readonly flipY: boolean;
  /** Swaps the picture's axes. On a hexagonal map it turns the picture by 60° instead. */
  readonly flipDiagonal: boolean;
  /** Turns it by 120°, on a hexagonal map. */
  readonly turn120: boolean;
}

export interface Tile extends TileCell, TileKind, TileFlips {}

/** The most tiles that a layer draws at once. Their draw records take 80 MB. */
const MOST_DRAWN = 1_048_576;

/** @internal */
export function checkCell(cell: TileCell): TileCell {
  for (const key of ['column', 'row'] as const) {
    if (!Number.isInteger(checkObject('cell', cell)[key])) throw wrongValue(`cell.${key}`, 'a whole number', cell[key]);
  }
  return cell;
}

/** A grid of tiles. A frame costs the same however large it is. Get one from a `TileMap`. */
export class TileLayer extends WindowedNode {
  readonly className: string;
  readonly properties: MapProperties;
  readonly #catalog: TileCatalog;
  readonly #data: TileLayerData;
  /** Shared with the loaded map until a tile is changed, and then copied. */
  #gids: Uint32Array;
  #flips: Uint8Array;
  /** Seconds, for animated tiles. */
  #time = 0;
  /** The animations in the window, with the frame that each is painted at. */
  readonly #painted = new Map<SpriteAnimation, SpriteFrame>();
  #hasOverflowed = false;

  /** @internal */
  constructor(data: TileLayerData, catalog: TileCatalog) {
    super(layerOptions(data, catalog));
    this.className = data.className;
    this.properties = data.properties;
    this.#catalog = catalog;
    this.#data = data;
    this.#gids = data.gids;
    this.#flips = data.flips;
    this.on('update', (dt) => this.#update(dt));
  }

  /** The cell's global tile id: 0 if it is empty or outside the map. It allocates nothing, so it suits collisions. */
  gidAt(cell: TileCell): number {
    const index = this.#indexOf(checkCell(cell));
    return index < 0 ? 0 : this.#gids[index];
  }

  /** Null for an empty cell, and for one outside the map. */
  tileAt(cell: TileCell): Tile | null {
    const kind = this.#catalog.kindOf(this.gidAt(cell));
    if (kind === null) return null;
    const has = (flip: number): boolean => (this.#flips[this.#indexOf(cell)] & flip) !== 0;
    return {
      ...kind,
      column: cell.column,
      row: cell.row,
      flipX: has(FLIP.x),
      flipY: has(FLIP.y),
      flipDiagonal: has(FLIP.diagonal),
      turn120: has(FLIP.third),
    };
  }

  /** A gid of 0 empties the cell. */
  setTile(cell: TileCell, gid: number, flips: Partial<TileFlips> = {}): void {
    const index = this.#indexOf(checkCell(cell));
    const { map, grid } = this.#catalog;
    if (index < 0) {
      throw new RangeError(
        `Cell (${cell.column}, ${cell.row}) is outside the map, which runs from (${map.firstColumn}, ${map.firstRow}) to (${grid.lastColumn}, ${grid.lastRow})`,
      );
    }
    if (checkInteger('gid', gid, 0) !== 0 && this.#catalog.kindOf(gid) === null)
      throw wrongValue('gid', "0 or that of a tile in the map's tilesets", gid);
    const bit = (key: keyof TileFlips, flip: number): number =>
      checkBoolean(key, checkObject('flips', flips)[key] ?? false) ? flip : 0;
    const bits =
      bit('flipX', FLIP.x) | bit('flipY', FLIP.y) | bit('flipDiagonal', FLIP.diagonal) | bit('turn120', FLIP.third);
    if (this.#gids === this.#data.gids) [this.#gids, this.#flips] = [this.#gids.slice(), this.#flips.slice()];
    this.#gids[index] = gid;
    this.#flips[index] = bits;
    this.$quads.invalidate();
  }

  /** @internal */
  override $paint(quads: QuadList): void {
    this.#painted.clear();
    if (this.$window === null) return;
    const catalog = this.#catalog;
    const { firstColumn, firstRow, columns } = catalog.map;
    const [gids, flips, blend] = [this.#gids, this.#flips, blendStyle(this.blendMode)];
    let drawn = 0;
    catalog.grid.forEachIn(this.#inPixels(this.$window), (column, row) => {
      const index = (row - firstRow) * columns + column - firstColumn;
      const kind = gids[index] === 0 ? null : catalog.kindOf(gids[index]);
      if (kind === null || drawn++ >= MOST_DRAWN) return;
      const frame = kind.animation === null ? kind.frame : this.#noteFrame(kind.animation);
      paintTile(quads, catalog, kind, frame, column, row, flips[index], blend);
    });
    if (drawn > MOST_DRAWN && !this.#hasOverflowed) reportOverflow(this.$state);
    this.#hasOverflowed = drawn > MOST_DRAWN;
  }

  #inPixels({ x, y, width, height }: Rect): Rect {
    const catalog = this.#catalog;
    const topLeft = catalog.toPixels({ x, y: y + height });
    return grow({ ...topLeft, width: width * catalog.density, height: height * catalog.density }, catalog.overhang);
  }

  /** −1 outside the map. */
  #indexOf(cell: TileCell): number {
    const { firstColumn, firstRow, columns, rows } = this.#catalog.map;
    const column = cell.column - firstColumn;
    const row = cell.row - firstRow;
    return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : -1;
  }

  #frameNow(animation: SpriteAnimation): SpriteFrame {
    return animation.frames[frameIndexAt(animation, this.#time)];
  }

  #noteFrame(animation: SpriteAnimation): SpriteFrame {
    const frame = this.#painted.get(animation) ?? this.#frameNow(animation);
    this.#painted.set(animation, frame);
    return frame;
  }

  #update(dt: number): void {
    this.#time += dt;
    for (const [animation, frame] of this.#painted) if (frame !== this.#frameNow(animation)) this.$quads.invalidate();
  }
}

function reportOverflow(state: NodeState): void {
  state.stage?.errorBoundary.hold(
    new RangeError(
      `More than 1,048,576 tiles of ${describeNode(state)} are in view, and the rest are not drawn: zoom in`,
    ),
  );
}
