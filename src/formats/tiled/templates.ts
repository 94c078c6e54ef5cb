// Objects with their templates, be they on a layer, among a tile's collision shapes or in another template.
import type { DataValue } from '../data-value.js';
import { type MapFiles, pathAt } from './documents.js';
import { GID_MASK, type MapObjectData } from './map-data.js';
import { type ObjectReader, readObject } from './objects.js';

/** Limits the properties and points that objects take from templates, since each object gets its own copy. */
const MOST_INHERITED = 5_000_000;
/** The gids that are left for each tileset before an added one, since the number of its tiles depends on its image. */
const GIDS_PER_TILESET = 1 << 20;

export class Templates {
  /** The tileset files that only templates name, each with the first gid that it is given. The gids rise. */
  readonly addedTilesets = new Map<string, number>();
  readonly #files: MapFiles;
  /** Undefined while the template is being read, so that one that names itself comes to an end. */
  readonly #objects = new Map<string, MapObjectData | undefined>();
  #inherited = 0;

  constructor(files: MapFiles) {
    this.#files = files;
  }

  readonly readObject: ObjectReader = (object, holder) => {
    const template = this.#objectIn(pathAt(object.at('template'), holder));
    this.#inherited += template === undefined ? 0 : Object.keys(template.properties).length + template.points.length;
    if (this.#inherited > MOST_INHERITED)
      throw object.fault('objects take more than the limit of 5,000,000 properties and points from templates');
    return readObject(object, template);
  };

  #objectIn(path: string): MapObjectData | undefined {
    const template = this.#files.others.get(path);
    if (template === undefined || this.#objects.has(path)) return this.#objects.get(path);
    this.#objects.set(path, undefined);
    let object = this.readObject(template.at('object'), path);
    if (object.gid !== 0 && template.at('object', 'gid').exists) {
      // A template numbers its tile by a first gid of its own.
      const tileset = template.at('tileset');
      const id = object.gid - tileset.at('firstgid').integer(1, object.gid, 1);
      object = { ...object, gid: this.#firstGidOf(tileset.at('source'), path) + id };
    }
    this.#objects.set(path, object);
    return object;
  }

  #firstGidOf(source: DataValue, holder: string): number {
    if (source.text() === '') throw source.wrong("the path of the template's tileset");
    const path = pathAt(source, holder);
    const firstGidIn = (entry: DataValue): number => entry.at('firstgid').integer(1, GID_MASK);
    const entry = this.#files.tilesetEntry(path);
    if (entry !== undefined) return firstGidIn(entry);
    const entries = this.#files.map.at('tilesets').optionalList();
    const highest = entries.reduce((most, each) => Math.max(most, firstGidIn(each)), 0);
    const firstGid = this.addedTilesets.get(path) ?? highest + (this.addedTilesets.size + 1) * GIDS_PER_TILESET;
    this.addedTilesets.set(path, firstGid);
    return firstGid;
  }
}
