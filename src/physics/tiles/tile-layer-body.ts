import { checkFunction, wrongValue } from '../../base/checks.js';
import type { MapObjectData } from '../../formats/tiled/map-data.js';
import type { Point } from '../../math/geometry.js';
import type { TileKind } from '../../nodes/tiles/tile-catalog.js';
import { type Tile, TileLayer } from '../../nodes/tiles/tile-layer.js';
import type { RigidBody } from '../body.js';
import { BodyShape } from '../shapes/body-shape.js';
import { MATERIAL_KEYS } from '../shapes/outline.js';
import type { ShapeBaseOptions } from '../shapes/shape-options.js';
import { GRAIN, scaleOf } from '../shapes/transform-outline.js';
import { checkOptions, ORIGIN } from '../units.js';
import { PhysicsWorld } from '../world.js';
import { materialIn } from './map-properties.js';
import { ShapeMerger } from './shape-merger.js';
import { matrixInCell } from './tile-placement.js';
import { mapAround, shapesOfTile } from './tile-shapes.js';

/** Metres. A body rests on two skins of 0.01 m, so it slides clear over whatever ends this far below the floor. */
const CLEARANCE = 0.03;

/** The same for all cells that show the same picture the same way round. */
const variantOf = ({ gid, flipX, flipY, flipDiagonal, turn120 }: Tile): number =>
  gid * 16 + (flipX ? 8 : 0) + (flipY ? 4 : 0) + (flipDiagonal ? 2 : 0) + (turn120 ? 1 : 0);

/**
 * Gives a tile layer one static body, made of the collision shapes that its tiles have in Tiled. Neighbouring shapes are
 * merged into chains, so nothing catches on the seams. `friction`, `oneWay` and the other parts of a material come from
 * the properties of the layer, the tile and the shape. `choose` may add options for each shape of a kind of tile, or
 * leave the shape out by returning null. After changing tiles, destroy the body and call this again.
 */
export function addTileLayerBody(
  world: PhysicsWorld,
  layer: TileLayer,
  choose: (tile: TileKind, shape: MapObjectData) => ShapeBaseOptions | null | undefined = () => ({}),
): RigidBody {
  if (!(world instanceof PhysicsWorld)) throw wrongValue('world', 'a PhysicsWorld', world);
  if (!(layer instanceof TileLayer)) throw wrongValue('layer', 'a TileLayer', layer);
  checkFunction('choose', choose);
  const tileMap = mapAround(layer);
  const { firstColumn, firstRow, columns, rows, tileSize, $catalog } = tileMap.map;
  const merger = new ShapeMerger($catalog.density, Math.max(tileSize.width, tileSize.height));
  const body = world.addBody(layer, { type: 'static', shapes: [] });
  const prepare = (tile: Tile): ((cell: Point) => void)[] => {
    const optionsFor = (object: MapObjectData): ShapeBaseOptions | null => {
      const chosen = choose(tileMap.tileKind(tile.gid) as TileKind, object);
      if (chosen === null) return null;
      const given = Object.entries(checkOptions('A shape', chosen ?? {}, ['name', ...MATERIAL_KEYS]));
      const layered = [layer, tile, object].map(({ properties }) => materialIn(properties));
      return checkMaterial(
        body,
        Object.assign({}, ...layered, Object.fromEntries(given.filter(([, value]) => value !== undefined))),
      );
    };
    try {
      return shapesOfTile(tile, matrixInCell(tile, $catalog), optionsFor).map((shape) => merger.prepare(shape));
    } catch (cause) {
      throw new Error(`Tile ${tile.gid} of layer ${JSON.stringify(layer.name)}: ${(cause as Error).message}`, {
        cause,
      });
    }
  };
  try {
    const variants = new Map<number, ((cell: Point) => void)[]>();
    for (let row = firstRow; row < firstRow + rows; row++) {
      for (let column = firstColumn; column < firstColumn + columns; column++) {
        const gid = layer.gidAt({ column, row });
        if (gid === 0 || !$catalog.kindOf(gid)?.objects.length) continue;
        const tile = layer.tileAt({ column, row }) as Tile;
        const adders = variants.get(variantOf(tile)) ?? prepare(tile);
        variants.set(variantOf(tile), adders);
        for (const add of adders) add(tileMap.cellCenter(tile));
      }
    }
    const meter = world.pointsPerMeter / (scaleOf(body.$state.shapeTransform) || 1);
    body.$setOutlines(merger.merge(GRAIN * meter, CLEARANCE * meter));
  } catch (error) {
    body.destroy();
    throw error;
  }
  return body;
}

/** Makes a shape that is thrown away, so that a wrong value is reported while its tile is still known. */
function checkMaterial(body: RigidBody, options: ShapeBaseOptions): ShapeBaseOptions {
  const outline = { kind: 'circle', center: ORIGIN, radius: 1 } as const;
  new BodyShape(body.$state, { ...options, type: 'circle' }, {}, outline, outline);
  return options;
}
