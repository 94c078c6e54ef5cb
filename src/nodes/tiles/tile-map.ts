import { checkInteger, checkObject, checkPoint, wrongValue } from '../../base/checks.js';
import { noSuch } from '../../base/no-such.js';
import { Node2D } from '../../core/tree/node.js';
import type { NodeOptions } from '../../core/tree/node-options.js';
import { fitNaturalSize } from '../../core/tree/node-state.js';
import type { MapLayerData, MapProperties } from '../../formats/tiled/map-data.js';
import type { Point } from '../../math/geometry.js';
import { beforeDrawing, LAST_OF_ALL } from '../before-drawing.js';
import type { TileCell } from './grid.js';
import { ImageLayer } from './image-layer.js';
import { layerOptions } from './layer-options.js';
import { ObjectLayer } from './object-layer.js';
import type { LoadedTileMap, TileKind } from './tile-catalog.js';
import { checkCell, TileLayer } from './tile-layer.js';

export interface TileMapOptions extends NodeOptions {
  /** From `loadTileMap`. */
  readonly map: LoadedTileMap;
}

const NO_PARALLAX: Point = { x: 1, y: 1 };

/**
 * Shows a Tiled map, with its origin at the bottom left. Each layer is a child whose `zIndex` is its place in the file,
 * so a sprite that is added with the same `zIndex` is drawn just in front of that layer.
 */
export class TileMap extends Node2D {
  readonly map: LoadedTileMap;
  readonly properties: MapProperties;
  /** From back to front, those in groups included. */
  readonly tileLayers: readonly TileLayer[];
  readonly objectLayers: readonly ObjectLayer[];

  constructor(options: TileMapOptions) {
    super({ cascadeColor: true, ...checkObject('options', options) });
    const { map } = options;
    if (map?.$catalog === undefined) throw wrongValue('map', 'what loadTileMap gives', map);
    const { bounds, density } = map.$catalog;
    this.map = map;
    this.properties = map.properties;
    fitNaturalSize(this.$state, bounds.width / density, bounds.height / density);
    const nodes = this.#addLayers(this, map.layers, NO_PARALLAX);
    this.tileLayers = Object.freeze(nodes.filter((node) => node instanceof TileLayer));
    this.objectLayers = Object.freeze(nodes.filter((node) => node instanceof ObjectLayer));
  }

  /** The first layer of that name. Throws if there is none. */
  tileLayer(name: string): TileLayer {
    return layerNamed(this.tileLayers, 'tile layer', name);
  }

  /** The first layer of that name. Throws if there is none. */
  objectLayer(name: string): ObjectLayer {
    return layerNamed(this.objectLayers, 'object layer', name);
  }

  /** The picture and properties of a gid, or null if no tileset has it. */
  tileKind(gid: number): TileKind | null {
    return this.map.$catalog.kindOf(checkInteger('gid', gid, 0));
  }

  /** The cell under a point of the map's space, or of any layer's. It may lie outside the map. */
  cellAt(point: Point): TileCell {
    const catalog = this.map.$catalog;
    return catalog.grid.cellAt(catalog.toPixels(checkPoint('point', point)));
  }

  /** The middle of a cell, in the map's space or any layer's. */
  cellCenter(cell: TileCell): Point {
    const { column, row } = checkCell(cell);
    const { grid } = this.map.$catalog;
    return this.map.$catalog.toNode({
      x: grid.left(column, row) + grid.width / 2,
      y: grid.top(column, row) + grid.height / 2,
    });
  }

  /**
   * Returns the layers' nodes, with each group replaced by its members. A group's parallax multiplies that of its
   * members.
   */
  #addLayers(parent: Node2D, layers: readonly MapLayerData[], outer: Point): Node2D[] {
    const catalog = this.map.$catalog;
    return layers.flatMap((layer, index) => {
      const parallax = { x: outer.x * layer.parallax.x, y: outer.y * layer.parallax.y };
      const node = makeLayer(layer, catalog);
      node.zIndex = index;
      parent.addChild(node);
      if (layer.type === 'group') return this.#addLayers(node, layer.layers, parallax);
      if (parallax.x !== 1 || parallax.y !== 1) this.#applyParallax(node, parallax);
      return node;
    });
  }

  /** As in Tiled, layers line up when the middle of the screen is at the map's parallax origin. */
  #applyParallax(layer: Node2D, parallax: Point): void {
    const catalog = this.map.$catalog;
    const [corner, { parallaxOrigin }] = [catalog.grid.screenOrigin(), this.map];
    const origin = catalog.toNode({ x: corner.x + parallaxOrigin.x, y: corner.y + parallaxOrigin.y });
    let shift = { x: 0, y: 0 };
    beforeDrawing(layer, LAST_OF_ALL - 1, ({ director }) => {
      const { x, y, width, height } = director.viewport.visibleRect;
      const middle = this.toLocal({ x: x + width / 2, y: y + height / 2 });
      const before = shift;
      shift = { x: (1 - parallax.x) * (middle.x - origin.x), y: (1 - parallax.y) * (middle.y - origin.y) };
      if (shift.x !== before.x || shift.y !== before.y)
        layer.setPosition(layer.x - before.x + shift.x, layer.y - before.y + shift.y);
    });
  }
}

function makeLayer(layer: MapLayerData, catalog: LoadedTileMap['$catalog']): Node2D {
  if (layer.type === 'tiles') return new TileLayer(layer, catalog);
  if (layer.type === 'objects') return new ObjectLayer(layer, catalog);
  return layer.type === 'image' ? new ImageLayer(layer, catalog) : new Node2D(layerOptions(layer, catalog));
}

function layerNamed<T extends Node2D>(layers: readonly T[], kind: string, name: string): T {
  const layer = layers.find((each) => each.name === name);
  if (layer === undefined)
    throw noSuch(
      'The map',
      kind,
      name,
      layers.map((each) => each.name),
    );
  return layer;
}
