import { type RandomSource, shuffle } from 'cacao2d';
import type { Save } from '../save.js';

export const WEAPONS = [
  'spark',
  'fireflies',
  'halo',
  'bell',
  'storm',
  'pod',
] as const;
const CHARMS = [
  'oil',
  'heart',
  'boots',
  'magnet',
  'hourglass',
  'lens',
] as const;
export type Weapon = (typeof WEAPONS)[number];
export type Gear = Weapon | (typeof CHARMS)[number];
/** Cocoa and coins are offered when too little is left to improve. */
export type Offer = Gear | 'cocoa' | 'coin';

export const TOP_RANK = 5;
/** The hero carries this many weapons, and as many charms. */
const SLOTS = 4;
const OFFERS = 3;

/** What the hero's charms and the shop's perks add up to. */
export interface Stats {
  readonly maxHealth: number;
  /** Health a second. */
  readonly healing: number;
  /** Points a second. */
  readonly speed: number;
  /** Points from which embers are drawn. */
  readonly pull: number;
  /** Factors for every weapon. */
  readonly damage: number;
  readonly delay: number;
  readonly reach: number;
}

/** What the hero has gathered in this night. */
export class Loadout {
  readonly ranks = new Map<Gear, number>([['spark', 1]]);

  rankOf(gear: Gear): number {
    return this.ranks.get(gear) ?? 0;
  }

  improve(gear: Gear): void {
    this.ranks.set(gear, this.rankOf(gear) + 1);
  }

  /** The first is a weapon whenever one can be had, so that bad luck cannot leave the hero unarmed. */
  offers(random: RandomSource): Offer[] {
    const [[weapon, ...weapons], charms] = [WEAPONS, CHARMS].map(
      (kind: readonly Gear[]) => {
        const hasRoom =
          kind.filter((gear) => this.ranks.has(gear)).length < SLOTS;
        const open = kind.filter(
          (gear) =>
            (hasRoom || this.ranks.has(gear)) && this.rankOf(gear) < TOP_RANK,
        );
        return shuffle(random, open);
      },
    );
    const all: Offer[] = [
      weapon,
      ...shuffle(random, [...weapons, ...charms]),
      'cocoa',
      'coin',
    ];
    return all.filter((offer) => offer !== undefined).slice(0, OFFERS);
  }

  stats(save: Save): Stats {
    return {
      maxHealth: 100 + 25 * this.rankOf('heart') + 15 * save.rankOf('heart'),
      healing: 0.2 + 0.3 * save.rankOf('cocoa'),
      speed: 150 + 14 * this.rankOf('boots') + 9 * save.rankOf('boots'),
      pull: 85 + 40 * this.rankOf('magnet') + 20 * save.rankOf('magnet'),
      damage: 1 + 0.15 * this.rankOf('oil') + 0.08 * save.rankOf('oil'),
      delay:
        1 - 0.08 * this.rankOf('hourglass') - 0.04 * save.rankOf('hourglass'),
      reach: 1 + 0.1 * this.rankOf('lens'),
    };
  }
}
