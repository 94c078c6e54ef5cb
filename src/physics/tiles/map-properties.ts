import { looseDecimalOf } from '../../formats/text.js';
import type { MapProperties } from '../../formats/tiled/map-data.js';
import { MATERIAL_KEYS } from '../shapes/outline.js';
import type { ShapeMaterial } from '../shapes/shape-options.js';

/** Older versions of Tiled save every property as text. */
function typed(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value === 'true' || value === 'false' ? value === 'true' : looseDecimalOf(value);
}

/** The parts of a material that a designer has set. A `oneWay` that is not true or false is the game's own property. */
export function materialIn(properties: MapProperties): ShapeMaterial {
  const entries = MATERIAL_KEYS.map((key) => [key, typed(properties[key])] as const);
  return Object.fromEntries(
    entries.filter(([key, value]) => (key === 'oneWay' ? typeof value === 'boolean' : value !== undefined)),
  );
}
