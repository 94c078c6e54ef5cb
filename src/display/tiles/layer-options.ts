import type { MapLayerData } from '../../formats/tiled/map-data.js';
import type { NodeOptions } from '../../scene/node-options.js';
import type { TileCatalog } from './tile-catalog.js';

/** Every layer is as large as its map. */
export function layerOptions(
  { name, visible, opacity, tint, offset }: MapLayerData,
  { bounds, density }: TileCatalog,
): NodeOptions {
  const [width, height] = [bounds.width / density, bounds.height / density];
  return {
    name,
    visible,
    opacity,
    color: tint,
    cascadeColor: true,
    x: offset.x / density,
    y: 0 - offset.y / density,
    width,
    height,
  };
}
