import type { Point } from '../../math/geometry.js';
import type { DataValue } from '../data-value.js';
import { MOST_PIXELS } from '../sheets/sheet-data.js';
import { imageAt, itemAt, pointAt, propertiesAt } from './fields.js';
import { GID_MASK, type TileData, type TilesetData } from './map-data.js';
import { readObject } from './objects.js';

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

const pixelsAt = (place: DataValue): number => place.integer(0, MOST_PIXELS, 0);

function anchorAt(place: DataValue): Point | null {
  const index = ALIGNMENTS.indexOf(place.choice(ALIGNMENTS)) - 1;
  return index < 0 ? null : { x: (index % 3) / 2, y: 1 - Math.floor(index / 3) / 2 };
}

function readTile(tile: DataValue, properties: DataValue, path: string): TileData {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => pixelsAt(tile.at(key)));
  const frames = tile.at('animation').optionalList();
  const objects = tile.at('objectgroup', 'objects').optionalList();
  return {
    className: tile.either('type', 'class').text(),
    properties: propertiesAt(properties),
    image: imageAt(tile, path),
    rect: { x, y, width, height },
    animation: frames.map((frame) => ({
      id: frame.at('tileid').integer(0, GID_MASK),
      duration: frame.at('duration').between(0, 1e9) / 1000,
    })),
    objects: objects.map((object) => readObject(object)),
  };
}

function readTiles(tileset: DataValue, path: string): Map<number, TileData> {
  const [tiles, oldProperties] = [tileset.at('tiles'), tileset.at('tileproperties')];
  if (!tiles.isDictionary && !oldProperties.isDictionary) {
    return new Map(
      tiles
        .optionalList()
        .map((tile) => [tile.at('id').integer(0, GID_MASK), readTile(tile, tile.at('properties'), path)]),
    );
  }
  // Before version 1.2, the JSON had two dictionaries by id.
  const ids = [tiles, oldProperties].flatMap((each) => (each.isDictionary ? each.entries().map(([id]) => id) : []));
  return new Map(ids.map((id) => [Number(id), readTile(tiles.at(id), oldProperties.at(id), path)]));
}

/** `path` is the tileset file's path, relative to the map's folder. */
export function readTileset(tileset: DataValue, path: string): Omit<TilesetData, 'firstGid'> {
  const image = imageAt(tileset, path);
  const [width, height] = ['tilewidth', 'tileheight'].map((key) =>
    tileset.at(key).integer(image === null ? 0 : 1, MOST_PIXELS),
  );
  const fillsCell = tileset.at('tilerendersize').choice(['tile', 'grid']) === 'grid';
  const stretches = tileset.at('fillmode').choice(['stretch', 'preserve-aspect-fit']) === 'stretch';
  return {
    ...itemAt(tileset),
    tileSize: { width, height },
    spacing: pixelsAt(tileset.at('spacing')),
    margin: pixelsAt(tileset.at('margin')),
    columns: pixelsAt(tileset.at('columns')),
    image,
    tileOffset: pointAt(tileset.at('tileoffset')),
    objectAnchor: anchorAt(tileset.at('objectalignment')),
    sizing: !fillsCell ? 'tile' : stretches ? 'stretch' : 'fit',
    tiles: readTiles(tileset, path),
  };
}
