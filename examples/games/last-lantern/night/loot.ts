import {
  distance,
  Node2D,
  type Point,
  pickWeighted,
  pointTowards,
  Sprite,
  type SpriteOptions,
} from 'cacao2d';
import type { Enemy } from './enemy.js';
import type { Field } from './field.js';

type Item = 'ember' | 'coin' | 'cocoa' | 'magnet' | 'chest';

/** Beyond this many things on the ground, a new ember takes in the oldest one. */
const MOST_DROPS = 260;
/** Points. */
const GRASP = 18;
/** Points a second², while a drop flies to the hero. */
const ACCELERATION = 1300;
const GIFTS: readonly (readonly [Item, weight: number])[] = [
  ['cocoa', 5],
  ['coin', 3],
  ['magnet', 2],
];

class Drop extends Sprite {
  /** Points a second. It is 0 until the hero comes near. */
  speed = 0;

  constructor(
    readonly item: Item,
    readonly worth: number,
    options: SpriteOptions,
  ) {
    super({ name: item, ...options });
  }
}

/** What lies on the ground to be picked up. */
export class Loot {
  /** All that were found in this night. */
  coins = 0;
  drops: Drop[] = [];
  readonly #field: Field;
  readonly #layer: Node2D;

  constructor(field: Field) {
    this.#field = field;
    this.#layer = field.bright.addChild(new Node2D({ zIndex: -1 }));
  }

  addCoins(count: number): void {
    this.coins += count * this.#field.stage.riches;
  }

  dropFrom({ kind, position }: Enemy): void {
    const { game, horde } = this.#field;
    if (kind.isChampion) this.#drop('chest', 12, position);
    // Coins grow rarer as the kills run into thousands.
    else if (game.director.random() < 30 / (600 + horde.kills))
      this.#drop('coin', 1, position);
    if (kind.embers === 0) return;
    const oldest =
      this.drops.length < MOST_DROPS
        ? -1
        : this.drops.findIndex(
            ({ item, speed }) => item === 'ember' && speed === 0,
          );
    const [merged] = oldest < 0 ? [] : this.drops.splice(oldest, 1);
    merged?.removeFromParent();
    this.#drop('ember', kind.embers + (merged?.worth ?? 0), position);
  }

  dropGift(position: Point): void {
    const [item] = pickWeighted(
      this.#field.game.director,
      GIFTS,
      ([, weight]) => weight,
    );
    this.#drop(item, 5, position);
  }

  step(dt: number): void {
    const { position, stats } = this.#field.hero;
    this.drops = this.drops.filter((drop) => {
      const gap = distance(drop, position);
      if (gap < GRASP) {
        this.#collect(drop);
        return false;
      }
      if (drop.speed > 0 || gap < stats.pull) {
        drop.speed += ACCELERATION * dt;
        drop.position = pointTowards(drop, position, drop.speed * dt);
      }
      return true;
    });
  }

  #drop(item: Item, worth: number, position: Point): void {
    const size = worth < 3 ? 'small' : worth < 10 ? 'medium' : 'large';
    const frame = this.#field.game.sheet.frame(
      item === 'ember' ? `ember-${size}` : `icon-${item}`,
    );
    const scale = {
      ember: 1,
      coin: 0.42,
      cocoa: 0.65,
      magnet: 0.65,
      chest: 0.9,
    }[item];
    this.drops.push(
      this.#layer.addChild(new Drop(item, worth, { frame, position, scale })),
    );
  }

  #collect(drop: Drop): void {
    const { hero, game } = this.#field;
    const { item, worth } = drop;
    drop.removeFromParent();
    if (item === 'ember') {
      hero.gather(worth);
      game.sounds.ember.play({
        rate: 0.8 + (0.6 * hero.embers) / hero.embersNeeded,
      });
      return;
    }
    game.sounds.coin.play();
    if (item === 'coin' || item === 'chest') this.addCoins(worth);
    if (item === 'chest') hero.choices++;
    if (item === 'cocoa') hero.heal(35);
    if (item === 'magnet') for (const each of this.drops) each.speed ||= 1;
  }
}
