// A Tiled map as the file has it: pixels, with y down.
import type { Point, Rect, Size } from '../../math/geometry.js';

/** A colour stays text such as `#ff336699`, an object reference is its id, and a class is a nested set of properties. */
export type MapPropertyValue = string | number | boolean | readonly MapPropertyValue[] | MapProperties;

export interface MapProperties {
  readonly [name: string]: MapPropertyValue | undefined;
}

/** What Tiled lets a designer put on nearly everything. */
export interface MapItem {
  readonly name: string;
  /** Tiled's Class field, which older versions call Type. */
  readonly className: string;
  readonly properties: MapProperties;
}

export interface MapImage {
  /** A path relative to the map's folder, or a data URL. */
  readonly path: string;
  /** The colour 0xRRGGBB that is drawn as transparent, or null. */
  readonly transparentColor: number | null;
  /** @internal The path exactly as the map or its tileset spells it. */
  readonly $pathInFile: string;
}

export interface MapText {
  readonly text: string;
  readonly fontFamily: string;
  /** In the map's pixels. */
  readonly fontSize: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly color: number;
  /** The alpha of the text's colour, from 0 to 1. */
  readonly opacity: number;
  readonly wraps: boolean;
  readonly align: 'left' | 'center' | 'right';
  readonly verticalAlign: 'top' | 'center' | 'bottom';
}

export type MapObjectShape = 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text';

export interface MapObjectData extends MapItem, Rect {
  readonly id: number;
  readonly shape: MapObjectShape;
  /** Degrees clockwise about (x, y). */
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  /** The vertices of a polygon or a polyline, relative to (x, y). */
  readonly points: readonly Point[];
  /** The global tile id of a tile object, or 0 for other shapes. */
  readonly gid: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly text: MapText | null;
}

export interface TileData extends Omit<MapItem, 'name'> {
  /** The tile's own image, in a tileset that is a collection of images. */
  readonly image: MapImage | null;
  /** The part of `image` that the tile shows. A width or height of 0 means the image's full width or height. */
  readonly rect: Rect;
  /** The frames of the tile's animation: the id of a tile in the same tileset, and a duration in seconds. A duration of 0 stops the animation. */
  readonly animation: readonly { readonly id: number; readonly duration: number }[];
  /** The tile's collision shapes, relative to its top left corner. */
  readonly objects: readonly MapObjectData[];
}

export interface TilesetData extends MapItem {
  /** A tile's gid is this plus its id. */
  readonly firstGid: number;
  readonly tileSize: Size;
  /** Pixels between tiles in the image. */
  readonly spacing: number;
  /** Pixels between the edge of the image and the tiles. */
  readonly margin: number;
  /** Tiles in each row of the image, or 0 if the file does not say. */
  readonly columns: number;
  /** Null for a collection of images. */
  readonly image: MapImage | null;
  /** @internal The image's width when the file was saved, or 0 if the file does not say. */
  readonly $savedImageWidth: number;
  readonly tileOffset: Point;
  /** @internal The cell of the isometric grid on which the tiles' collision shapes were drawn, or null. */
  readonly $isometricGrid: Size | null;
  /** Where a tile object's position is on its picture, as an anchor. Null leaves it to the map's orientation. */
  readonly objectAnchor: Point | null;
  /** Tiles are drawn at their own size, or made to fill or fit a cell. */
  readonly sizing: 'tile' | 'stretch' | 'fit';
  /** Whether the fill mode is Preserve Aspect Ratio, which also keeps the picture of a tile object from stretching. */
  readonly keepsAspect: boolean;
  /** The tiles that have their own image, properties, animation or shapes, by id. */
  readonly tiles: ReadonlyMap<number, TileData>;
}

export interface MapLayerBase extends MapItem {
  readonly id: number;
  readonly visible: boolean;
  readonly opacity: number;
  /** 0xRRGGBB. */
  readonly tint: number;
  /** Tiled's name for the blend mode, such as `normal`, `add` or `overlay`. */
  readonly blendMode: string;
  readonly offset: Point;
  /** How fast the layer scrolls: 0 stays on the screen, and 1 moves with the map. */
  readonly parallax: Point;
}

export interface TileLayerData extends MapLayerBase {
  readonly type: 'tiles';
  /** The map's `columns` × `rows` cells, in rows from the top. 0 is empty. */
  readonly gids: Uint32Array;
  /** For each cell, the top four bits of Tiled's number: 8 horizontal, 4 vertical, 2 diagonal or 60°, and 1 for 120°. */
  readonly flips: Uint8Array;
}

export interface ObjectLayerData extends MapLayerBase {
  readonly type: 'objects';
  readonly drawOrder: 'topdown' | 'index';
  readonly objects: readonly MapObjectData[];
}

export interface ImageLayerData extends MapLayerBase {
  readonly type: 'image';
  readonly image: MapImage | null;
  readonly repeatsX: boolean;
  readonly repeatsY: boolean;
}

export interface GroupLayerData extends MapLayerBase {
  readonly type: 'group';
  readonly layers: readonly MapLayerData[];
}

export type MapLayerData = TileLayerData | ObjectLayerData | ImageLayerData | GroupLayerData;

export interface TileMapData extends Omit<MapItem, 'name'> {
  readonly orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** The width in cells. An infinite map's size is that of the box round all its chunks. */
  readonly columns: number;
  readonly rows: number;
  /** Tiled's number for the leftmost column. It and `firstRow` are 0 unless the map is infinite. */
  readonly firstColumn: number;
  readonly firstRow: number;
  readonly tileSize: Size;
  readonly staggerAxis: 'x' | 'y';
  readonly staggerIndex: 'odd' | 'even';
  /** Pixels. */
  readonly hexSideLength: number;
  /** Measured like an image layer's offset, so on an isometric map it is not projected. */
  readonly parallaxOrigin: Point;
  /** @internal The height in cells that the file states, which for an infinite map is unrelated to `rows`. */
  readonly $statedRows: number;
  /** 0xRRGGBB, or null. It is not drawn. */
  readonly backgroundColor: number | null;
  /** Sorted by rising `firstGid`. */
  readonly tilesets: readonly TilesetData[];
  /** From back to front. */
  readonly layers: readonly MapLayerData[];
  /** What was skipped or changed in reading the files, such as an unknown tag or a value that is no number. */
  readonly warnings: readonly string[];
}

/** @internal The bits of `flips`. */
export const FLIP = { x: 8, y: 4, diagonal: 2, third: 1 };
/** @internal */
export const FLIP_SHIFT = 28;
/** @internal */
export const GID_MASK = 0x0fffffff;

/** @internal Flattens the layers. Each group comes before its members. */
export function allLayers(layers: readonly MapLayerData[]): MapLayerData[] {
  return layers.flatMap((layer) => (layer.type === 'group' ? [layer, ...allLayers(layer.layers)] : layer));
}
