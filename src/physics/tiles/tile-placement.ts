// Matrices from the pixels of a tile's picture, with y down, to points with y up.
import { Matrix } from '../../math/matrix.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import type { Sprite } from '../../nodes/sprites/sprite.js';
import type { TileCatalog, TileKind } from '../../nodes/tiles/tile-catalog.js';
import type { Tile } from '../../nodes/tiles/tile-layer.js';

const scaling = (x: number, y: number): Matrix => new Matrix().set(x, 0, 0, y, 0, 0);
const moving = (x: number, y: number): Matrix => new Matrix().set(1, 0, 0, 1, x, y);
const inOrder = (...steps: Matrix[]): Matrix => steps.reduce((sofar, step) => new Matrix().setProduct(step, sofar));

/** For a tile in a layer, measured from the middle of its cell. The picture stands on the cell's bottom left corner. */
export function matrixInCell(tile: Tile, { map, density }: TileCatalog): Matrix {
  const { sizing, tileOffset } = tile.tileset;
  const [picture, cell] = [tile.frame.rect, map.tileSize];
  const box = sizing === 'tile' ? picture : cell;
  const fill = [box.width / picture.width, box.height / picture.height];
  const [scaleX, scaleY] = sizing === 'fit' ? [Math.min(...fill), Math.min(...fill)] : fill;
  const isHexagon = map.orientation === 'hexagonal';
  const isTransposed = tile.flipDiagonal && !isHexagon;
  const [width, height] = isTransposed ? [box.height, box.width] : [box.width, box.height];
  const degrees = isHexagon ? (tile.flipDiagonal ? 60 : 0) + (tile.turn120 ? 120 : 0) : 0;
  const [sin, cos] = [sinDegrees(degrees), cosDegrees(degrees)];
  return inOrder(
    moving(-picture.width / 2, -picture.height / 2),
    scaling(scaleX, scaleY),
    isTransposed ? new Matrix().set(0, 1, 1, 0, 0, 0) : new Matrix(),
    scaling(tile.flipX ? -1 : 1, tile.flipY ? -1 : 1),
    new Matrix().set(cos, sin, -sin, cos, 0, 0),
    moving((width - cell.width) / 2 + tileOffset.x * scaleX, (cell.height - height) / 2 + tileOffset.y * scaleY),
    scaling(1 / density, -1 / density),
  );
}

/** For a tile object, measured from its sprite's anchor. */
export function matrixInSprite({ frame: { rect } }: TileKind, sprite: Sprite): Matrix {
  const { width, height, anchorX, anchorY, flipX, flipY } = sprite;
  return inOrder(
    moving(-rect.width / 2, -rect.height / 2),
    scaling((flipX ? -width : width) / rect.width, (flipY ? height : -height) / rect.height),
    moving((0.5 - anchorX) * width, (0.5 - anchorY) * height),
  );
}
