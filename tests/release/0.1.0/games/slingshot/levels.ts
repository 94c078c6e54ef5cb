import type { Rect } from 'cacao2d';

export type Material = 'wood' | 'ice' | 'glass' | 'stone' | 'sponge' | 'pest';
export type ShotKind = 'plain' | 'blue' | 'black';

/** What it is, its middle, its height above the ground, and its size. */
export type Placing = [Material, number, number, number, number];

export interface Level {
  readonly title: string;
  readonly hint: string;
  readonly shots: readonly ShotKind[];
  readonly pieces: readonly Placing[];
  readonly water?: Rect;
}

export const GROUND = 80;

const pest = (x: number, y: number): Placing => ['pest', x, y, 38, 38];

/** Two posts and a roof, 108 high in all. */
const hut = (
  posts: Material,
  roof: Material,
  x: number,
  y: number,
): Placing[] => [
  [posts, x - 46, y, 18, 90],
  [posts, x + 46, y, 18, 90],
  [roof, x, y + 90, 124, 18],
];

export const LEVELS: readonly Level[] = [
  {
    title: '1 · Glasshouse',
    hint: 'Pull back and let go. Knock out every purple pest',
    shots: ['plain', 'plain', 'plain'],
    pieces: [
      ...hut('wood', 'wood', 700, 0),
      ...hut('glass', 'wood', 700, 108),
      ['glass', 700, 216, 40, 40],
      ['glass', 600, 0, 36, 36],
      ['glass', 600, 36, 36, 36],
      pest(700, 0),
      pest(700, 108),
    ],
  },
  {
    title: '2 · Cold store',
    hint: 'Ice shrugs off a plain shot. A blue one goes straight through',
    shots: ['plain', 'blue', 'blue', 'plain'],
    pieces: [
      ['ice', 560, 0, 44, 80],
      ['ice', 560, 80, 44, 80],
      ...hut('ice', 'ice', 670, 0),
      ...hut('ice', 'ice', 810, 0),
      ...hut('ice', 'wood', 740, 108),
      pest(670, 0),
      pest(810, 0),
      pest(740, 108),
    ],
  },
  {
    title: '3 · Bath time',
    hint: 'Black explodes. A sponge grows heavy in water',
    shots: ['black', 'plain', 'black', 'plain'],
    water: { x: 510, y: GROUND, width: 84, height: 130 },
    pieces: [
      ['stone', 500, 0, 20, 150],
      ['stone', 604, 0, 20, 150],
      ['glass', 552, 150, 124, 16],
      ['sponge', 552, 166, 56, 56],
      pest(552, 0),
      ...hut('wood', 'wood', 740, 0),
      ...hut('wood', 'wood', 870, 0),
      ...hut('wood', 'ice', 805, 108),
      pest(740, 0),
      pest(870, 0),
      pest(805, 108),
    ],
  },
];
