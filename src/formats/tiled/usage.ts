// Which tilesets and images a map really shows. Maps often keep the names of others, whose files were never shipped.
import { lastAtOrBefore } from '../../math/search.js';
import { allLayers, type MapImage, type TileMapData, type TilesetData } from './map-data.js';

export function usedParts({ layers, tilesets }: TileMapData): Set<TilesetData | MapImage | null> {
  const used = new Set<TilesetData | MapImage | null>();
  const gids = new Set<number>();
  for (const layer of allLayers(layers)) {
    if (layer.type === 'image') used.add(layer.image);
    if (layer.type === 'tiles') for (const gid of layer.gids) gids.add(gid);
    if (layer.type === 'objects') for (const { gid } of layer.objects) gids.add(gid);
  }
  for (const gid of gids) {
    const tileset = tilesets[lastAtOrBefore(tilesets, gid, (each) => each.firstGid)];
    if (tileset === undefined) continue;
    const tile = tileset.tiles.get(gid - tileset.firstGid);
    const frames = tile?.animation.map(({ id }) => tileset.tiles.get(id)) ?? [];
    used.add(tileset).add(tileset.image);
    for (const each of [tile, ...frames]) used.add(each?.image ?? null);
  }
  return used;
}
