import type { DataValue } from '../data-value.js';
import type { FormatError } from '../format-error.js';

const KINDS = [
  ['frames', 'a sprite sheet: use loadSpriteSheet'],
  ['animations', 'a list of animations: use loadAnimations'],
  ['maxParticles', 'a particle effect: use loadParticles'],
  ['tilesets', 'a tile map: use loadTileMap'],
];

/** Sheets, animations and particles all end in .plist, and are easily mixed up. */
export function wrongKindOfPlist(root: DataValue, wanted: string, missingKey: string): FormatError {
  const kind = KINDS.find(([key]) => root.at(key).exists)?.[1];
  return root.fault(
    `this is not ${wanted}: it has no "${missingKey}"${kind === undefined ? '' : `. It looks like ${kind}`}`,
  );
}
