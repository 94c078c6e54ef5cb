import { noSuch } from '../../base/no-such.js';
import { Node2D } from '../../core/tree/node.js';
import type { MapProperties, ObjectLayerData } from '../../formats/tiled/map-data.js';
import { Sprite } from '../sprites/sprite.js';
import { Label } from '../text/label.js';
import { blendModeOf, layerOptions } from './layer-options.js';
import { type MapObject, placeObject } from './map-object.js';
import type { TileCatalog } from './tile-catalog.js';

/** The places, shapes and pictures that a designer has put on a map. Get one from a `TileMap`. */
export class ObjectLayer extends Node2D {
  readonly className: string;
  readonly properties: MapProperties;
  /** In the order of the file. */
  readonly objects: readonly MapObject[];

  /** @internal */
  constructor(data: ObjectLayerData, catalog: TileCatalog) {
    super(layerOptions(data, catalog));
    this.className = data.className;
    this.properties = data.properties;
    this.objects = Object.freeze(data.objects.map((object) => placeObject(object, catalog)));
    const nodes = this.objects.flatMap(({ node }) => node ?? []);
    for (const node of nodes) if (node instanceof Sprite || node instanceof Label) node.blendMode = blendModeOf(data);
    for (const node of data.drawOrder === 'topdown' ? nodes.sort((a, b) => b.y - a.y) : nodes) this.addChild(node);
  }

  /** The first object of that name. Throws if there is none. */
  object(name: string): MapObject {
    const object = this.objects.find((each) => each.name === name);
    if (object === undefined)
      throw noSuch(
        `Layer ${JSON.stringify(this.name)}`,
        'object',
        name,
        new Set(this.objects.map((each) => each.name)),
      );
    return object;
  }
}
