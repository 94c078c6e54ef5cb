import type { LoadedAssets } from 'cacao2d';
import { loadPhysics } from 'cacao2d/physics';

// Each file brings the images, tilesets and sheets that it names.
export const MANIFEST = {
  map: 'platformer/grove.tmx',
  font: 'platformer/font.fnt',
  sprites: { type: 'spriteSheet', url: 'platformer/sprites.plist' },
  animations: { type: 'animations', url: 'platformer/animations.plist' },
  sparkle: { type: 'particles', url: 'platformer/sparkle.plist' },
  physics: () => loadPhysics(),
} as const;

export type Assets = LoadedAssets<typeof MANIFEST>;

/** Points on the screen for each pixel of the art. */
export const ZOOM = 3;
