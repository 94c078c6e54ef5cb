import { forEachNearPair, lerp, type Point, SpatialIndex } from 'cacao2d';
import { Enemy, type Kind } from './enemy.js';
import type { Field } from './field.js';

/** Points that enemies keep between their feet. */
const SPACING = 30;
/** The share of an overlap that is undone in a second, as a rate. */
const FIRMNESS = 30;
const HERO_RADIUS = 8;
/** Points beyond the screen's corner at which an enemy is left behind. */
const LEASH = 260;

/** Every enemy on the field. */
export class Horde {
  enemies: Enemy[] = [];
  kills = 0;
  readonly #field: Field;
  readonly #index: SpatialIndex<Enemy>;

  constructor(field: Field) {
    this.#field = field;
    this.#index = new SpatialIndex(field.figures);
  }

  get count(): number {
    return this.#index.size;
  }

  spawn(kind: Kind, position: Point, toughness?: number): Enemy {
    const field = this.#field;
    const usual = lerp(1, field.stage.toughness, field.progress);
    const enemy = field.figures.addChild(
      new Enemy(field, kind, position, toughness ?? usual),
    );
    kind.behave?.(enemy, field);
    this.enemies.push(this.#index.add(enemy));
    return enemy;
  }

  bury(enemy: Enemy): void {
    this.kills++;
    this.#field.effects.puff(enemy);
    this.#field.loot.dropFrom(enemy);
    enemy.removeFromParent();
  }

  /** Every enemy vanishes, and leaves nothing. */
  scatter(): void {
    for (const enemy of this.enemies.splice(0)) {
      this.#field.effects.puff(enemy);
      enemy.removeFromParent();
    }
    for (const spore of this.#field.bright.findChildren('spore'))
      spore.removeFromParent();
  }

  /** The enemies whose feet, give or take their own radius, are in a circle. */
  within(center: Point, radius: number): Enemy[] {
    const { x, y } = center;
    return this.#index.near(center, radius).filter((enemy) => {
      const [across, up, reach] = [
        enemy.x - x,
        enemy.y - y,
        radius + enemy.kind.radius,
      ];
      return across * across + up * up <= reach * reach;
    });
  }

  nearest(
    point: Point,
    maxDistance: number,
    except: readonly Enemy[] = [],
  ): Enemy | null {
    return this.#index.nearest(point, {
      maxDistance,
      filter: (enemy) => !except.includes(enemy),
    });
  }

  step(dt: number): void {
    const field = this.#field;
    const { hero, seconds } = field;
    this.enemies = this.enemies.filter((enemy) => enemy.isAlive);
    this.#spreadOut(Math.min(0.5, FIRMNESS * dt));
    const { width, height } = field.camera.visibleRect;
    const leash = Math.sqrt(width * width + height * height) / 2 + LEASH;
    const target = hero.position;
    for (const enemy of this.enemies) {
      const gap = enemy.chase(target, seconds, dt);
      if (gap < enemy.kind.radius + HERO_RADIUS) hero.wound(enemy.kind.damage);
      else if (
        gap >
        leash +
          Math.abs(hero.x - field.camera.x) +
          Math.abs(hero.y - field.camera.y)
      )
        enemy.position = field.placeOffScreen();
    }
  }

  /** Of two that overlap, the lighter gives way more. */
  #spreadOut(share: number): void {
    forEachNearPair(this.enemies, SPACING, (a, b) => {
      const [across, up] = [b.x - a.x, b.y - a.y];
      const gap = Math.sqrt(across * across + up * up) || 1;
      const effort =
        (share * (SPACING - gap)) / gap / (a.kind.mass + b.kind.mass);
      a.jostleX -= across * effort * b.kind.mass;
      a.jostleY -= up * effort * b.kind.mass;
      b.jostleX += across * effort * a.kind.mass;
      b.jostleY += up * effort * a.kind.mass;
    });
  }
}
