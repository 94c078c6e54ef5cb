import { WHITE } from '../../math/color.js';
import { clamp, enclose, type Rect } from '../../math/geometry.js';
import type { DataValue } from '../data-value.js';
import { baseNameOf } from '../paths.js';
import { MOST_PIXELS } from '../sheets/sheet-data.js';
import { MAX_CELLS, type Patch, patchesOf, readCells } from './cells.js';
import { layersIn, pathAt } from './documents.js';
import { colorAt, imageAt, itemAt, pointAt } from './fields.js';
import { GID_MASK, type MapLayerData, type MapObjectData, type TileMapData, type TilesetData } from './map-data.js';
import { readObject } from './objects.js';
import { readTileset } from './tileset.js';

/** The limit for the cells of all layers together. A cell takes five bytes. */
const MOST_LAYER_CELLS = 4 * MAX_CELLS;
/** Limits the properties and points that objects take from templates, since each object gets its own copy. */
const MOST_INHERITED = 5_000_000;

class MapReader {
  /** Keyed by the layer's parsed value. */
  readonly #patches = new Map<unknown, Patch[]>();
  readonly #tilesets = new Map<string, Omit<TilesetData, 'firstGid'>>();
  readonly #templates = new Map<string, MapObjectData>();
  readonly #area: Rect;
  #inherited = 0;

  constructor(
    readonly map: DataValue,
    /** The tileset and template files, by path. */
    readonly others: ReadonlyMap<string, DataValue>,
  ) {
    for (const layer of layersIn(map)) {
      if (layer.at('type').value === 'tilelayer') this.#patches.set(layer.value, patchesOf(layer, map));
    }
    this.#area = this.#measure();
  }

  read(): TileMapData {
    const { map } = this;
    const { className, properties } = itemAt(map);
    const tilesets = map.at('tilesets').optionalList();
    const [width, height] = ['tilewidth', 'tileheight'].map((key) => map.at(key).integer(1, MOST_PIXELS));
    const staggerAxis = map.at('staggeraxis').choice(['y', 'x']);
    const orientation = map.at('orientation').choice(['orthogonal', 'isometric', 'staggered', 'hexagonal']);
    return {
      className,
      properties,
      orientation,
      renderOrder: map.at('renderorder').choice(['right-down', 'right-up', 'left-down', 'left-up']),
      columns: this.#area.width,
      rows: this.#area.height,
      firstColumn: this.#area.x,
      firstRow: this.#area.y,
      tileSize: { width, height },
      staggerAxis,
      staggerIndex: map.at('staggerindex').choice(['odd', 'even']),
      hexSideLength: orientation === 'hexagonal' ? map.at('hexsidelength').integer(0, MOST_PIXELS, 0) : 0,
      parallaxOrigin: pointAt(map, 'parallaxorigin'),
      backgroundColor: colorAt(map.at('backgroundcolor'))?.rgb ?? null,
      tilesets: tilesets.map((tileset) => this.#tileset(tileset)).sort((a, b) => a.firstGid - b.firstGid),
      layers: this.#layers(map),
    };
  }

  #measure(): Rect {
    const { map } = this;
    const patches = [...this.#patches.values()].flat();
    const [width, height] = ['width', 'height'].map((key) => map.at(key).integer(0, MAX_CELLS));
    const corners = patches.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]);
    const area = enclose(
      map.at('infinite').flag() && corners.length > 0 ? corners : [{ x: 0, y: 0 }, { x: width, y: height }, ...corners],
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
    const other = this.others.get(path);
    const tileset =
      other === undefined ? readTileset(entry, '') : (this.#tilesets.get(path) ?? readTileset(other, path));
    this.#tilesets.set(path, tileset);
    return { ...tileset, firstGid: entry.at('firstgid').integer(1, GID_MASK) };
  }

  /** A template numbers its tile by a tileset of its own, which Tiled also adds to the map. */
  #template(path: string): MapObjectData | undefined {
    const template = this.others.get(path);
    if (template === undefined || this.#templates.has(path)) return this.#templates.get(path);
    let object = readObject(template.at('object'));
    if (object.gid !== 0) {
      const wanted = pathAt(template.at('tileset', 'source'), path);
      const entries = this.map.at('tilesets').optionalList();
      const entry =
        entries.find((each) => pathAt(each.at('source')) === wanted) ??
        entries.find((each) => baseNameOf(each.at('source').text()) === baseNameOf(wanted));
      if (entry === undefined)
        throw template.at('tileset').fault(`the template's tileset, ${JSON.stringify(wanted)}, is not in the map`);
      object = {
        ...object,
        gid: object.gid - template.at('tileset', 'firstgid').integer(1, object.gid, 1) + entry.at('firstgid').number(),
      };
    }
    this.#templates.set(path, object);
    return object;
  }

  #object(object: DataValue): MapObjectData {
    const template = this.#template(pathAt(object.at('template')));
    this.#inherited += template === undefined ? 0 : Object.keys(template.properties).length + template.points.length;
    if (this.#inherited > MOST_INHERITED)
      throw object.fault('objects take more than the limit of 5,000,000 properties and points from templates');
    return readObject(object, template);
  }

  #layers(holder: DataValue): MapLayerData[] {
    const layers = holder.at('layers').optionalList();
    return layers.map((layer) => this.#layer(layer));
  }

  #layer(layer: DataValue): MapLayerData {
    const tint = colorAt(layer.at('tintcolor'));
    const common = {
      ...itemAt(layer),
      id: layer.at('id').number(0),
      visible: layer.at('visible').flag(true),
      opacity: clamp(layer.at('opacity').number(1), 0, 1) * (tint?.opacity ?? 1),
      tint: tint?.rgb ?? WHITE,
      blendMode: layer.at('mode').text().trim() || 'normal',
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
          objects: objects.map((object) => this.#object(object)),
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
          repeatsX: layer.at('repeatx').flag(),
          repeatsY: layer.at('repeaty').flag(),
        };
      }
      case 'group':
        return { ...common, type: 'group', layers: this.#layers(layer) };
      default:
        throw layer.at('type').wrong('one of tilelayer, objectgroup, imagelayer, group');
    }
  }
}

/** `others` holds every file that `referencesOf` names, by path. */
export const readMap = (map: DataValue, others: ReadonlyMap<string, DataValue>): TileMapData =>
  new MapReader(map, others).read();
