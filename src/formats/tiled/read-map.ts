import { WHITE } from '../../math/color.js';
import { enclose, type Rect } from '../../math/geometry.js';
import type { DataValue } from '../data-value.js';
import { MOST_PIXELS } from '../sheets/sheet-data.js';
import { MAX_CELLS, type Patch, patchesOf, readCells } from './cells.js';
import { layersIn, type MapFiles, pathAt } from './documents.js';
import {
  choiceAt,
  colorAt,
  flagAt,
  imageAt,
  integerAt,
  itemAt,
  numberAt,
  opacityAt,
  pointAt,
  textAt,
} from './fields.js';
import { GID_MASK, type MapLayerData, type TileMapData, type TilesetData } from './map-data.js';
import { Templates } from './templates.js';
import { readTileset } from './tileset.js';

/** The limit for the cells of all layers together. A cell takes five bytes. */
const MOST_LAYER_CELLS = 4 * MAX_CELLS;

class MapReader {
  /** Keyed by the layer's parsed value. */
  readonly #patches = new Map<unknown, Patch[]>();
  readonly #tilesets = new Map<string, Omit<TilesetData, 'firstGid'>>();
  readonly #templates: Templates;
  readonly #area: Rect;
  readonly map: DataValue;

  constructor(readonly files: MapFiles) {
    const { map } = files;
    this.map = map;
    this.#templates = new Templates(files);
    for (const layer of layersIn(map)) {
      if (layer.at('type').value === 'tilelayer') this.#patches.set(layer.value, patchesOf(layer, map));
    }
    this.#area = this.#measure();
  }

  read(): TileMapData {
    const { map } = this;
    const { className, properties } = itemAt(map);
    const [width, height] = ['tilewidth', 'tileheight'].map((key) => map.at(key).integer(1, MOST_PIXELS));
    const staggerAxis = choiceAt(map.at('staggeraxis'), ['y', 'x']);
    const orientation = map.at('orientation').choice(['orthogonal', 'isometric', 'staggered', 'hexagonal']);
    const entries = map.at('tilesets').optionalList();
    const tilesets = entries.map((entry) => this.#tileset(entry)).sort((a, b) => a.firstGid - b.firstGid);
    const layers = this.#layers(map);
    for (const [path, firstGid] of this.#templates.addedTilesets)
      tilesets.push({ ...this.#tilesetFile(path), firstGid });
    return {
      className,
      properties,
      orientation,
      renderOrder: choiceAt(map.at('renderorder'), ['right-down', 'right-up', 'left-down', 'left-up']),
      columns: this.#area.width,
      rows: this.#area.height,
      firstColumn: this.#area.x,
      firstRow: this.#area.y,
      tileSize: { width, height },
      staggerAxis,
      staggerIndex: choiceAt(map.at('staggerindex'), ['odd', 'even']),
      hexSideLength: orientation === 'hexagonal' ? integerAt(map.at('hexsidelength'), 0, MOST_PIXELS) : 0,
      parallaxOrigin: pointAt(map, 'parallaxorigin'),
      $statedRows: map.at('height').integer(0, MAX_CELLS, 0),
      backgroundColor: colorAt(map.at('backgroundcolor'))?.rgb ?? null,
      tilesets,
      layers,
      warnings: this.files.warnings,
    };
  }

  #measure(): Rect {
    const { map } = this;
    const patches = [...this.#patches.values()].flat();
    const [width, height] = ['width', 'height'].map((key) => map.at(key).integer(0, MAX_CELLS, 0));
    const corners = patches.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]);
    const area = enclose(
      flagAt(map.at('infinite')) && corners.length > 0
        ? corners
        : [{ x: 0, y: 0 }, { x: width, y: height }, ...corners],
    );
    const cells = area.width * area.height;
    if (cells > MAX_CELLS)
      throw map.fault(`the map spans ${area.width}×${area.height} cells, over the limit of 16,777,216`);
    if (
      Math.max(
        cells * this.#patches.size,
        patches.reduce((sum, { width, height }) => sum + width * height, 0),
      ) > MOST_LAYER_CELLS
    ) {
      throw map.fault("the map's layers together have more than the limit of 67,108,864 cells");
    }
    return area;
  }

  #tileset(entry: DataValue): TilesetData {
    const path = pathAt(entry.at('source'));
    // The entry of a file that is missing has no image, and so reads as a tileset with no tiles.
    const tileset = this.files.others.has(path)
      ? this.#tilesetFile(path)
      : readTileset(entry, '', this.#templates.readObject);
    return { ...tileset, firstGid: entry.at('firstgid').integer(1, GID_MASK) };
  }

  #tilesetFile(path: string): Omit<TilesetData, 'firstGid'> {
    const tileset =
      this.#tilesets.get(path) ??
      readTileset(this.files.others.get(path) as DataValue, path, this.#templates.readObject);
    this.#tilesets.set(path, tileset);
    return tileset;
  }

  #layers(holder: DataValue): MapLayerData[] {
    const layers = holder.at('layers').optionalList();
    return layers.map((layer) => this.#layer(layer));
  }

  #layer(layer: DataValue): MapLayerData {
    const tint = colorAt(layer.at('tintcolor'));
    const common = {
      ...itemAt(layer),
      id: numberAt(layer.at('id')),
      visible: flagAt(layer.at('visible'), true),
      opacity: opacityAt(layer.at('opacity')) * (tint?.opacity ?? 1),
      tint: tint?.rgb ?? WHITE,
      blendMode: textAt(layer.at('mode')).trim() || 'normal',
      offset: pointAt(layer, 'offset'),
      parallax: pointAt(layer, 'parallax', 1),
    };
    const patches = this.#patches.get(layer.value);
    if (patches !== undefined) return { ...common, type: 'tiles', ...readCells(layer, patches, this.#area) };
    switch (layer.at('type').value) {
      case 'objectgroup': {
        const objects = layer.at('objects').optionalList();
        return {
          ...common,
          type: 'objects',
          drawOrder: layer.at('draworder').choice(['topdown', 'index']),
          objects: objects.map((object) => this.#templates.readObject(object, '')),
        };
      }
      case 'imagelayer': {
        // Before version 0.15, an image layer's offset was its x and y.
        const offset = layer.at('offsetx').exists || layer.at('offsety').exists ? common.offset : pointAt(layer);
        return {
          ...common,
          type: 'image',
          offset,
          image: imageAt(layer, ''),
          repeatsX: flagAt(layer.at('repeatx')),
          repeatsY: flagAt(layer.at('repeaty')),
        };
      }
      case 'group':
        return { ...common, type: 'group', layers: this.#layers(layer) };
      default:
        throw layer.at('type').wrong('one of tilelayer, objectgroup, imagelayer, group');
    }
  }
}

export const readMap = (files: MapFiles): TileMapData => new MapReader(files).read();
