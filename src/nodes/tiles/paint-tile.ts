import type { QuadList } from '../../core/draw/quad-list.js';
import type { SpriteFrame } from '../../core/draw/sprite-frame.js';
import { FLIP_X, FLIP_Y, ROTATED } from '../../core/draw/styles.js';
import { FLIP } from '../../formats/tiled/map-data.js';
import { cosDegrees, sinDegrees } from '../../math/trig.js';
import type { TileCatalog, TileKind } from './tile-catalog.js';

/**
 * A picture stands on the bottom left corner of its cell's box. Neighbours get the very same numbers for the edge that
 * they share, so no zoom opens a seam.
 */
export function paintTile(
  quads: QuadList,
  catalog: TileCatalog,
  kind: TileKind,
  frame: SpriteFrame,
  column: number,
  row: number,
  flips: number,
  blend: number,
): void {
  const { grid, bounds, density } = catalog;
  const { tileOffset, sizing, keepsAspect } = kind.tileset;
  const { region } = frame;
  const isHexagon = catalog.map.orientation === 'hexagonal';
  const isTransposed = !isHexagon && (flips & FLIP.diagonal) !== 0;
  // Every frame of an animation fills the box of the animated tile itself.
  const box = sizing === 'tile' ? kind.frame.region : grid;
  let left = grid.left(column, row) - bounds.x;
  let bottom = bounds.y + bounds.height - grid.top(column, row) - grid.baseline();
  let scaleX = box.width / region.width;
  let scaleY = box.height / region.height;
  if (keepsAspect) {
    scaleX = scaleY = Math.min(scaleX, scaleY);
    const gapX = (box.width - region.width * scaleX) / 2;
    const gapY = (box.height - region.height * scaleY) / 2;
    left += isTransposed ? gapY : gapX;
    bottom += isTransposed ? gapX : gapY;
  }
  left += tileOffset.x * scaleX;
  bottom -= tileOffset.y * scaleY;
  const right = left + (isTransposed ? region.height * scaleY : region.width * scaleX);
  const top = bottom + (isTransposed ? region.width * scaleX : region.height * scaleY);
  // Swapping the axes is a quarter turn and a flip.
  const style =
    (flips & FLIP.x ? FLIP_X : 0) |
    (((flips & FLIP.y) !== 0) !== isTransposed ? FLIP_Y : 0) |
    (isTransposed ? ROTATED : 0);
  const slot = quads.addRectangle(
    frame.texture,
    region,
    style | blend,
    left / density,
    bottom / density,
    right / density,
    top / density,
  );
  if (!isHexagon || (flips & (FLIP.diagonal | FLIP.third)) === 0) return;

  const degrees = (flips & FLIP.diagonal ? 60 : 0) + (flips & FLIP.third ? 120 : 0);
  const [sin, cos] = [sinDegrees(degrees), cosDegrees(degrees)];
  const [reachX, reachY] = [(right - left) / 2, (top - bottom) / 2];
  const corners = [
    [-reachX, -reachY],
    [reachX, -reachY],
    [reachX, reachY],
    [-reachX, reachY],
  ];
  quads.records.shapes.setCorners(
    slot,
    corners.map(([x, y]) => ({
      x: (left + reachX + cos * x + sin * y) / density,
      y: (bottom + reachY + cos * y - sin * x) / density,
    })),
  );
}
