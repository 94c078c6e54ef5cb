import { type Director, loadTexture, SpriteFrame, type Texture } from 'cacao2d';

/** The cells of toys.png, in rows of four. */
const TOYS = [
  'plain',
  'blue',
  'black',
  'pest',
  'wood',
  'ice',
  'glass',
  'stone',
  'sponge',
  'crate',
  'wheel',
  'star',
] as const;
/** Pixels. */
const CELL = 144;
const MARGIN = 8;

export interface Art {
  readonly toys: Readonly<Record<(typeof TOYS)[number], SpriteFrame>>;
  readonly meadow: Texture;
}

export async function loadArt(director: Director): Promise<Art> {
  const [texture, meadow] = await Promise.all([
    loadTexture(director, 'toys.png', { density: 3, filter: 'mipmap' }),
    loadTexture(director, 'meadow.png', { density: 1.5 }),
  ]);
  const frames = TOYS.map((name, index) => {
    const rect = {
      x: (index % 4) * CELL + MARGIN,
      y: Math.floor(index / 4) * CELL + MARGIN,
      width: CELL - 2 * MARGIN,
      height: CELL - 2 * MARGIN,
    };
    return [name, new SpriteFrame({ texture, rect })];
  });
  return { toys: Object.fromEntries(frames), meadow };
}
