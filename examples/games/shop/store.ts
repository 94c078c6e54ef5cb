import { type Scene, Signal } from 'cacao2d';
import type { Art } from './art.js';

export const KINDS = [
  'sword',
  'shield',
  'potion',
  'gem',
  'key',
  'scroll',
  'apple',
  'ring',
] as const;
const QUALITIES = [
  'Plain',
  'Lucky',
  'Ancient',
  'Singing',
  'Frosty',
  'Royal',
  'Tiny',
];
export const WARE_COUNT = 100_000;

export interface Ware {
  readonly kind: (typeof KINDS)[number];
  readonly name: string;
  readonly lot: string;
  readonly price: number;
}

/** The wares are worked out when they are shown, so there is no array of them. */
export function wareAt(index: number): Ware {
  const kind = KINDS[index % KINDS.length];
  return {
    kind,
    name: `${QUALITIES[index % QUALITIES.length]} ${kind}`,
    lot: `Lot ${index + 1}`,
    price: 10 + 5 * ((index * 7) % 23),
  };
}

/** What the three screens share. */
export class Store {
  coins = 500;
  readonly bag = Array.from({ length: 21 }, (_, index) => wareAt(index * 3));
  readonly coinsChanged = new Signal<number>();
  /** Tells how many wares were put at the end of the bag. */
  readonly bought = new Signal<number>();
  readonly scene: Scene;
  readonly art: Art;

  constructor(scene: Scene, art: Art) {
    this.scene = scene;
    this.art = art;
  }

  earn(coins: number): void {
    this.coins += coins;
    this.coinsChanged.emit(this.coins);
  }

  buy(ware: Ware, count: number): void {
    this.bag.push(...Array<Ware>(count).fill(ware));
    this.bought.emit(count);
    this.earn(-count * ware.price);
  }
}
