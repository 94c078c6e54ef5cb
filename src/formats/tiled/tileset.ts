import type { Point, Size } from '../../math/geometry.js';
import type { DataValue } from '../data-value.js';
import { MOST_PIXELS } from '../sheets/sheet-data.js';
import { choiceAt, classOf, imageAt, integerAt, itemAt, mergeProperties, pointAt, propertiesAt } from './fields.js';
import { GID_MASK, type MapProperties, type TileData, type TilesetData } from './map-data.js';
import type { ObjectReader } from './objects.js';

/** After "unspecified" come the nine positions of a 3×3 grid, in rows from the top. */
const ALIGNMENTS = [
  'unspecified',
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
];

/** Milliseconds. */
const LONGEST_FRAME = 1e9;

const pixelsAt = (place: DataValue): number => integerAt(place, 0, MOST_PIXELS);

function anchorAt(place: DataValue): Point | null {
  const index = ALIGNMENTS.indexOf(choiceAt(place, ALIGNMENTS)) - 1;
  return index < 0 ? null : { x: (index % 3) / 2, y: 1 - Math.floor(index / 3) / 2 };
}

function isometricGridAt(grid: DataValue): Size | null {
  if (choiceAt(grid.at('orientation'), ['orthogonal', 'isometric']) !== 'isometric') return null;
  const [width, height] = ['width', 'height'].map((key) => pixelsAt(grid.at(key)));
  return width > 0 && height > 0 ? { width, height } : null;
}

/** Before Tiled had animations, games kept them in numbered properties, which it still reads. Delays are in 1/100 s. */
function animationIn(properties: MapProperties): TileData['animation'] {
  const frames = [];
  for (let index = 0; ; index++) {
    const [id, delay] = ['frame', 'delay'].map((key) => Number(String(properties[`animation-${key}${index}`])));
    if (!Number.isInteger(id) || id < 0 || !(delay >= 0 && delay <= LONGEST_FRAME)) return frames;
    frames.push({ id, duration: delay / 100 });
  }
}

function readTile(tile: DataValue, own: DataValue, path: string, readObject: ObjectReader): TileData {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => pixelsAt(tile.at(key)));
  const frames = tile.at('animation').optionalList();
  const objects = tile.at('objectgroup', 'objects').optionalList();
  // Before version 1.1, the group of collision shapes could have properties. Tiled moves them to the tile.
  const properties = mergeProperties(propertiesAt(tile.at('objectgroup', 'properties')), propertiesAt(own));
  const animation = frames.map((frame) => ({
    id: integerAt(frame.at('tileid'), 0, GID_MASK),
    duration: frame.at('duration').readOr(0, (each) => each.between(0, LONGEST_FRAME)) / 1000,
  }));
  return {
    className: classOf(tile),
    properties,
    image: imageAt(tile, path),
    rect: { x, y, width, height },
    animation: animation.length > 0 ? animation : animationIn(properties),
    objects: objects.map((object) => readObject(object, path)),
  };
}

/** A second entry for one tile adds to the first. */
const mergeTiles = (first: TileData, second: TileData): TileData => ({
  ...second,
  properties: mergeProperties(first.properties, second.properties),
  image: second.image ?? first.image,
  animation: second.animation.length > 0 ? second.animation : first.animation,
  objects: second.objects.length > 0 ? second.objects : first.objects,
});

function readTiles(tileset: DataValue, path: string, readObject: ObjectReader): Map<number, TileData> {
  const [entries, oldProperties] = [tileset.at('tiles'), tileset.at('tileproperties')];
  const tiles = new Map<number, TileData>();
  const add = (id: number, entry: DataValue, properties: DataValue): void => {
    const [earlier, tile] = [tiles.get(id), readTile(entry, properties, path, readObject)];
    tiles.set(id, earlier === undefined ? tile : mergeTiles(earlier, tile));
  };
  // Before version 1.2, the JSON had two dictionaries by id.
  const ids = [entries, oldProperties].flatMap((each) => (each.isDictionary ? each.entries().map(([id]) => id) : []));
  for (const id of new Set(ids)) add(Number(id), entries.at(id), oldProperties.at(id));
  for (const entry of entries.isDictionary ? [] : entries.optionalList())
    add(entry.at('id').integer(0, GID_MASK, 0), entry, entry.at('properties'));
  return tiles;
}

/** `path` is the tileset file's path, relative to the map's folder. */
export function readTileset(tileset: DataValue, path: string, readObject: ObjectReader): Omit<TilesetData, 'firstGid'> {
  const image = imageAt(tileset, path);
  // Each tile of a collection has the size of its own image.
  const [width, height] = ['tilewidth', 'tileheight'].map((key) =>
    image === null ? pixelsAt(tileset.at(key)) : tileset.at(key).integer(1, MOST_PIXELS),
  );
  const fillsCell = choiceAt(tileset.at('tilerendersize'), ['tile', 'grid']) === 'grid';
  const keepsAspect = choiceAt(tileset.at('fillmode'), ['stretch', 'preserve-aspect-fit']) !== 'stretch';
  return {
    ...itemAt(tileset),
    tileSize: { width, height },
    spacing: pixelsAt(tileset.at('spacing')),
    margin: pixelsAt(tileset.at('margin')),
    columns: pixelsAt(tileset.at('columns')),
    image,
    $savedImageWidth: pixelsAt(tileset.at('imagewidth')),
    tileOffset: pointAt(tileset.at('tileoffset')),
    $isometricGrid: isometricGridAt(tileset.at('grid')),
    objectAnchor: anchorAt(tileset.at('objectalignment')),
    sizing: !fillsCell ? 'tile' : keepsAspect ? 'fit' : 'stretch',
    keepsAspect,
    tiles: readTiles(tileset, path, readObject),
  };
}
