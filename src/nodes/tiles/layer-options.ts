import { BLEND_MODES, type BlendMode } from '../../core/draw/blend-mode.js';
import type { MapLayerData } from '../../formats/tiled/map-data.js';
import type { MultiQuadNodeOptions } from '../multi-quad-node.js';
import type { TileCatalog } from './tile-catalog.js';

/** The layer's blend mode, or `normal` if it is one of Tiled's that the engine cannot draw. */
export const blendModeOf = ({ blendMode }: MapLayerData): BlendMode =>
  BLEND_MODES.find((mode) => mode === blendMode) ?? 'normal';

/** Every layer is as large as its map. */
export function layerOptions(layer: MapLayerData, { bounds, density }: TileCatalog): MultiQuadNodeOptions {
  const { name, visible, opacity, tint, offset } = layer;
  const [width, height] = [bounds.width / density, bounds.height / density];
  return {
    name,
    visible,
    opacity,
    color: tint,
    blendMode: blendModeOf(layer),
    cascadeColor: true,
    x: offset.x / density,
    y: 0 - offset.y / density,
    width,
    height,
  };
}
