export type Species = 'gloom' | 'moth' | 'beetle' | 'toadstool' | 'hound';

export interface Stage {
  readonly id: 'grove' | 'marsh' | 'ridge';
  /** Seconds until the Moth Queen comes. */
  readonly length: number;
  /** The most enemies at once, which the last swarm reaches. */
  readonly crowd: number;
  /** A factor for the enemies' health at the end of the night. It starts at 1. */
  readonly toughness: number;
  readonly queenHealth: number;
  /** A factor for what a coin is worth. */
  readonly riches: number;
  readonly moonlight: number;
  /** For each species, the share of the night after which it comes, and its weight. */
  readonly species: readonly (readonly [
    Species,
    from: number,
    weight: number,
  ])[];
}

export const STAGES: readonly Stage[] = [
  {
    id: 'grove',
    length: 300,
    crowd: 600,
    toughness: 4.5,
    queenHealth: 12_000,
    riches: 1,
    moonlight: 0x7474bc,
    species: [
      ['gloom', 0, 100],
      ['moth', 0.15, 35],
      ['beetle', 0.4, 10],
      ['toadstool', 0.6, 1],
    ],
  },
  {
    id: 'marsh',
    length: 420,
    crowd: 1200,
    toughness: 8,
    queenHealth: 26_000,
    riches: 2,
    moonlight: 0x6484a8,
    species: [
      ['gloom', 0, 100],
      ['toadstool', 0.1, 2],
      ['moth', 0.2, 50],
      ['beetle', 0.3, 18],
      ['hound', 0.6, 4],
    ],
  },
  {
    id: 'ridge',
    length: 600,
    crowd: 2000,
    toughness: 11,
    queenHealth: 40_000,
    riches: 3,
    moonlight: 0x7462a8,
    species: [
      ['gloom', 0, 100],
      ['moth', 0.05, 50],
      ['hound', 0.15, 7],
      ['beetle', 0.3, 25],
      ['toadstool', 0.4, 1.5],
    ],
  },
];
