import { clamp, type Director, openSettings, type Settings } from 'cacao2d';
import { STAGES, type Stage } from './stages.js';

/** What the shop sells: the price of the first rank, and how many there are. */
export const PERKS = {
  oil: { price: 40, ranks: 5 },
  heart: { price: 30, ranks: 5 },
  boots: { price: 40, ranks: 3 },
  magnet: { price: 25, ranks: 3 },
  hourglass: { price: 70, ranks: 3 },
  cocoa: { price: 60, ranks: 3 },
  feather: { price: 400, ranks: 1 },
} as const;
export type Perk = keyof typeof PERKS;

const NO_RECORD = { cleared: false, seconds: 0, kills: 0 };

const DEFAULTS = {
  /** Coins and perks are one value, so a purchase is saved whole or not at all. */
  purse: {
    coins: 0,
    perks: {
      oil: 0,
      heart: 0,
      boots: 0,
      magnet: 0,
      hourglass: 0,
      cocoa: 0,
      feather: 0,
    },
  },
  records: { grove: NO_RECORD, marsh: NO_RECORD, ridge: NO_RECORD },
  /** The conversations that the player has had. */
  heard: [] as string[],
  /** Null follows the browser. */
  language: null as string | null,
  music: 0.6,
  effects: 0.8,
  numbers: true,
  glow: true,
};

type Values = typeof DEFAULTS;
type Purse = Values['purse'];

export interface Save
  extends Pick<Settings<Values>, 'get' | 'set' | 'update' | 'changed'> {
  volume(group: 'music' | 'effects'): number;
  rankOf(perk: Perk): number;
  /** Null when every rank has been bought. */
  priceOf(perk: Perk): number | null;
  buy(perk: Perk): void;
  earn(coins: number): void;
  isOpen(stage: Stage): boolean;
  noteResult(stage: Stage, result: typeof NO_RECORD): void;
}

const rankIn = ({ perks }: Purse, perk: Perk): number =>
  clamp(Math.floor(perks[perk]), 0, PERKS[perk].ranks);

function priceIn(purse: Purse, perk: Perk): number | null {
  const rank = rankIn(purse, perk);
  return rank < PERKS[perk].ranks ? PERKS[perk].price * (rank + 1) : null;
}

function withBought(purse: Purse, perk: Perk): Purse {
  const price = priceIn(purse, perk);
  if (price === null || price > purse.coins) return purse;
  const perks = { ...purse.perks, [perk]: rankIn(purse, perk) + 1 };
  return { coins: purse.coins - price, perks };
}

/** Every change goes through `update`, so a second tab loses nothing. */
export function openSave(director: Director): Save {
  const saved = openSettings(director, {
    name: 'last-lantern',
    defaults: DEFAULTS,
  });
  return {
    changed: saved.changed,
    get: (key) => saved.get(key),
    set: (key, value) => saved.set(key, value),
    update: (key, change) => saved.update(key, change),
    volume: (group) => clamp(saved.get(group), 0, 1),
    rankOf: (perk) => rankIn(saved.get('purse'), perk),
    priceOf: (perk) => priceIn(saved.get('purse'), perk),
    buy: (perk) => saved.update('purse', (purse) => withBought(purse, perk)),
    earn: (coins) =>
      saved.update('purse', (purse) => ({
        ...purse,
        coins: purse.coins + coins,
      })),
    isOpen(stage): boolean {
      const before = STAGES[STAGES.indexOf(stage) - 1];
      return before === undefined || saved.get('records')[before.id].cleared;
    },
    noteResult: ({ id }, { cleared, seconds, kills }) =>
      saved.update('records', (records) => ({
        ...records,
        [id]: {
          cleared: cleared || records[id].cleared,
          seconds: Math.max(seconds, records[id].seconds),
          kills: Math.max(kills, records[id].kills),
        },
      })),
  };
}
