import { SpriteFrame } from '../../core/draw/sprite-frame.js';
import type { Texture } from '../../core/draw/texture.js';
import {
  allLayers,
  type MapImage,
  type MapLayerData,
  type TileData,
  type TileMapData,
  type TilesetData,
} from '../../formats/tiled/map-data.js';
import type { Point, Rect, Size } from '../../math/geometry.js';
import { lastAtOrBefore } from '../../math/search.js';
import { SpriteAnimation } from '../sprites/sprite-animation.js';
import { type Grid, gridOf } from './grid.js';
import { blendModeOf } from './layer-options.js';

/** A map's data with its images. Any number of `TileMap`s can show it, and none changes it. */
export interface LoadedTileMap extends TileMapData {
  /** What was skipped in reading the files, and what cannot be drawn, such as a tile that is in no tileset. */
  readonly warnings: readonly string[];
  /** @internal */
  readonly $catalog: TileCatalog;
}

/** What all the tiles of one gid share. */
export interface TileKind extends Pick<TileData, 'className' | 'properties' | 'objects'> {
  readonly gid: number;
  readonly tileset: TilesetData;
  readonly frame: SpriteFrame;
  readonly animation: SpriteAnimation | null;
}

const PLAIN_TILE = { className: '', properties: /* @__PURE__ */ Object.freeze(Object.create(null)), objects: [] };
/** Seconds. */
const BRIEFEST_FRAME = 0.001;
/** Seconds. In Tiled, an animation stays for ever on a frame whose duration is 0. */
const ENDLESS_FRAME = 1e9;

/** @internal What every node of one map needs: its tiles, and the way between Tiled's pixels and points. */
export class TileCatalog {
  readonly grid: Grid;
  /** In Tiled's pixels. Its bottom left is the origin of the map's nodes. */
  readonly bounds: Rect;
  /** Pixels by which a tile's picture may reach outside its cell. */
  readonly overhang: number;
  readonly #kinds = new Map<number, TileKind | null>();

  constructor(
    readonly map: TileMapData,
    /** Lacks the images that are missing, which no tile of the map shows. */
    readonly textures: ReadonlyMap<MapImage, Texture>,
    readonly density: number,
  ) {
    this.grid = gridOf(map);
    this.bounds = this.grid.bounds();
    const longest = ({ width, height }: Size): number => Math.max(width, height);
    const largestImage = (tiles: Iterable<TileData>): number =>
      [...tiles].reduce((most, { image }) => {
        const texture = image && textures.get(image);
        return texture ? Math.max(most, longest(texture)) : most;
      }, 0);
    this.overhang = map.tilesets.reduce((most, { tileSize, tileOffset, tiles, image }) => {
      const side = image === null ? largestImage(tiles.values()) : longest(tileSize);
      return Math.max(most, side + Math.max(Math.abs(tileOffset.x), Math.abs(tileOffset.y)));
    }, 0);
  }

  toNode({ x, y }: Point): Point {
    const { bounds, density } = this;
    return { x: (x - bounds.x) / density, y: (bounds.y + bounds.height - y) / density };
  }

  toPixels({ x, y }: Point): Point {
    const { bounds, density } = this;
    return { x: bounds.x + x * density, y: bounds.y + bounds.height - y * density };
  }

  /** Null if no tileset has that tile. */
  kindOf(gid: number): TileKind | null {
    let kind = this.#kinds.get(gid);
    if (kind === undefined) {
      kind = this.#describe(gid);
      if (kind !== null) this.#kinds.set(gid, kind);
    }
    return kind;
  }

  warnings(): string[] {
    return [...this.#tilesetWarnings(), ...this.#layerWarnings()];
  }

  #tilesetWarnings(): string[] {
    return this.map.tilesets.flatMap((tileset) => {
      const texture = tileset.image && this.textures.get(tileset.image);
      const { name, columns } = tileset;
      const fitting = texture ? columnsIn(tileset, texture.width) : columns;
      if (!texture || columns === 0 || columns === fitting) return [];
      return `Tileset ${JSON.stringify(name)} was saved with ${columns} columns, but its image has ${fitting}. It is cut into ${columnsOf(tileset, texture)}`;
    });
  }

  #layerWarnings(): string[] {
    return allLayers(this.map.layers).flatMap((layer) => {
      const { name, blendMode } = layer;
      const stray = this.#firstStray(layer);
      const faults = [
        stray !== 0 && `has tiles that are in no tileset, such as ${stray}. They are not drawn`,
        blendMode !== blendModeOf(layer) &&
          `has the blend mode ${JSON.stringify(blendMode)}, and is drawn as normal. Use add, multiply or screen`,
      ];
      return faults.flatMap((fault) => (fault ? `Layer ${JSON.stringify(name)} ${fault}` : []));
    });
  }

  /** The first gid that is in no tileset, or else 0. */
  #firstStray(layer: MapLayerData): number {
    const gids =
      layer.type === 'tiles' ? layer.gids : layer.type === 'objects' ? layer.objects.map(({ gid }) => gid) : [];
    for (let at = 0, last = 0; at < gids.length; last = gids[at++]) {
      if (gids[at] !== 0 && gids[at] !== last && this.kindOf(gids[at]) === null) return gids[at];
    }
    return 0;
  }

  #describe(gid: number): TileKind | null {
    const tileset = this.map.tilesets[lastAtOrBefore(this.map.tilesets, gid, (each) => each.firstGid)];
    const frame = tileset === undefined ? null : this.#frameOf(tileset, gid - tileset.firstGid);
    if (frame === null) return null;
    const tile = tileset.tiles.get(gid - tileset.firstGid);
    const { className, properties, objects } = tile ?? PLAIN_TILE;
    const steps = tile?.animation ?? [];
    const frames = steps.map(({ id }) => this.#frameOf(tileset, id) ?? frame);
    const frameDuration = steps.map(({ duration }) =>
      duration === 0 ? ENDLESS_FRAME : Math.max(duration, BRIEFEST_FRAME),
    );
    const animation = steps.length === 0 ? null : new SpriteAnimation({ frames, frameDuration });
    return Object.freeze({ gid, tileset, className, properties, objects, frame, animation });
  }

  #frameOf(tileset: TilesetData, id: number): SpriteFrame | null {
    const tile = tileset.tiles.get(id);
    const image = tileset.image ?? tile?.image ?? null;
    const texture = image && this.textures.get(image);
    if (!texture) return null;
    const part = (tile as TileData)?.rect;
    const rect =
      tileset.image === null
        ? { ...part, width: part.width || texture.width, height: part.height || texture.height }
        : rectInImage(tileset, texture, id);
    return rect.x + rect.width <= texture.width && rect.y + rect.height <= texture.height
      ? new SpriteFrame({ texture, rect })
      : null;
  }
}

const columnsIn = ({ tileSize, margin, spacing }: TilesetData, imageWidth: number): number =>
  Math.max(1, Math.floor((imageWidth - margin + spacing) / (tileSize.width + spacing)));

/**
 * Tiled counts the columns in the image, whatever the file says. If the image has been widened since the file was saved,
 * Tiled offers to keep each tile's picture, and using the saved count has the same result.
 */
function columnsOf(tileset: TilesetData, image: Size): number {
  const { columns, $savedImageWidth } = tileset;
  const fitting = columnsIn(tileset, image.width);
  return $savedImageWidth > 0 && columns === columnsIn(tileset, $savedImageWidth)
    ? Math.min(columns, fitting)
    : fitting;
}

function rectInImage(tileset: TilesetData, image: Size, id: number): Rect {
  const {
    tileSize: { width, height },
    margin,
    spacing,
  } = tileset;
  const across = columnsOf(tileset, image);
  return {
    x: margin + (id % across) * (width + spacing),
    y: margin + Math.floor(id / across) * (height + spacing),
    width,
    height,
  };
}
