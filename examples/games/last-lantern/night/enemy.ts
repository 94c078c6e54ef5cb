import { type Point, randomBetween, Sprite } from 'cacao2d';
import type { Field } from './field.js';

export interface Kind {
  /** The start of its frames' names. */
  readonly picture: string;
  readonly health: number;
  /** Points a second. */
  readonly speed: number;
  readonly damage: number;
  readonly embers: number;
  /** Points from its feet within which it hits and is hit. */
  readonly radius: number;
  /** A heavy enemy is pushed less, by blows and by the crowd. */
  readonly mass: number;
  readonly flies?: boolean;
  /** It is twice the size, and leaves a chest. */
  readonly isChampion?: boolean;
  /** Starts whatever it does beyond walking. */
  readonly behave?: (enemy: Enemy, field: Field) => void;
}

export interface Blow {
  readonly from: Point;
  /** Points a second at which an enemy of mass 1 is thrown back. */
  readonly push: number;
}

/** Seconds. */
const FLASH = 0.14;
/** The share of a push that is lost in a second, as a rate. */
const DRAG = 7;
const SLOWED_SHARE = 0.7;
/** The share by which enemies are faster at the end of the night. */
const LATE_HASTE = 0.35;

export class Enemy extends Sprite {
  health: number;
  readonly maxHealth: number;
  /** Points a second towards the hero. */
  speed: number;
  /** Points a second, from blows and leaps. It dies away. */
  pushX = 0;
  pushY = 0;
  /** Points by which the crowd has jostled the enemy in this frame. */
  jostleX = 0;
  jostleY = 0;
  /** Times on the field's clock. */
  slowedUntil = 0;
  stungUntil = 0;
  readonly #field: Field;

  constructor(
    field: Field,
    readonly kind: Kind,
    position: Point,
    toughness: number,
  ) {
    super({
      name: kind.picture,
      position,
      scale: kind.isChampion ? 2 : 1,
      frame: field.game.sheet.frame(`${kind.picture}-0`),
    });
    const pace = randomBetween(field.game.director, 0.85, 1.15);
    this.#field = field;
    this.health = this.maxHealth = kind.health * toughness;
    this.speed = kind.speed * pace * (1 + LATE_HASTE * field.progress);
    this.runAction(field.game.cycle(kind.picture)).speed = pace;
  }

  get isAlive(): boolean {
    return this.health > 0;
  }

  /** Walks at the hero, and returns how far away the hero is. */
  chase(target: Point, now: number, dt: number): number {
    const { x, y } = this;
    const [toX, toY] = [target.x - x, target.y - y];
    const gap = Math.sqrt(toX * toX + toY * toY);
    const speed =
      now < this.slowedUntil ? this.speed * SLOWED_SHARE : this.speed;
    const share = gap > this.kind.radius ? (speed * dt) / gap : 0;
    this.setPosition(
      x + toX * share + this.pushX * dt + this.jostleX,
      y + toY * share + this.pushY * dt + this.jostleY,
    );
    const kept = 1 / (1 + DRAG * dt);
    this.pushX *= kept;
    this.pushY *= kept;
    this.jostleX = this.jostleY = 0;
    // The margin keeps an enemy that is straight above the hero from turning in every frame.
    if (Math.abs(toX) > 8) this.flipX = toX < 0;
    if (this.flash > 0) this.flash = Math.max(0, this.flash - dt / FLASH);
    return gap;
  }

  /** Adds a speed along the line from a point to the enemy. A negative one is a leap at that point. */
  shove(from: Point, speed: number): void {
    const [awayX, awayY] = [this.x - from.x, this.y - from.y];
    const share = speed / (Math.sqrt(awayX * awayX + awayY * awayY) || 1);
    this.pushX += awayX * share;
    this.pushY += awayY * share;
  }

  hurt(damage: number, blow?: Blow): void {
    if (!this.isAlive) return;
    const { hero, effects, horde, game } = this.#field;
    const isCritical = game.director.random() < 0.08;
    const dealt = Math.round(damage * hero.stats.damage * (isCritical ? 2 : 1));
    this.health -= dealt;
    // A large enemy is hit so often that a full flash would hide it.
    this.flash = this.kind.mass > 10 ? 0.45 : 1;
    effects.showDamage(this, dealt, isCritical);
    if (blow !== undefined) this.shove(blow.from, blow.push / this.kind.mass);
    if (!this.isAlive) horde.bury(this);
  }
}
