import {
  distance,
  type Node2D,
  type Point,
  PointLight,
  pointAt,
  randomBetween,
  SpatialIndex,
  Sprite,
  seededRandom,
  TilingSprite,
} from 'cacao2d';
import type { Field } from './field.js';

export const WORLD = { x: -6000, y: -6000, width: 12_000, height: 12_000 };
const ORIGIN = { x: 0, y: 0 };
/** Points. The world is cut into squares, and each gets one thing at a random place in it. */
const PLOT = 240;
/** Points from a trunk or a rock at which a walker is stopped. */
const SOLID_RADIUS = 30;
const LAMP_REACH = 60;

/** Moves a walker out of an obstacle. */
function keepOut(walker: Node2D, obstacle: Point): void {
  const gap = distance(walker, obstacle);
  if (gap >= SOLID_RADIUS || gap === 0) return;
  const stretch = SOLID_RADIUS / gap;
  walker.setPosition(
    obstacle.x + (walker.x - obstacle.x) * stretch,
    obstacle.y + (walker.y - obstacle.y) * stretch,
  );
}

/** The ground, and the trees, rocks and lamps on it. A stage's land is the same in every night. */
export class Land {
  readonly #field: Field;
  readonly #solids: SpatialIndex<Sprite>;
  readonly #darkLamps: SpatialIndex<Sprite>;

  constructor(field: Field) {
    const { game, stage, ground, figures } = field;
    this.#field = field;
    this.#solids = new SpatialIndex(figures, { cellSize: PLOT });
    this.#darkLamps = new SpatialIndex(figures, { cellSize: PLOT });
    ground.addChild(
      new TilingSprite({
        ...WORLD,
        frame: game.sheet.frame(`${stage.id}-ground`),
        anchorX: 0,
        anchorY: 0,
      }),
    );

    const random = seededRandom(stage.length);
    const put = (parent: Node2D, name: string, position: Point): Sprite =>
      parent.addChild(
        new Sprite({
          frame: game.sheet.frame(name),
          position,
          flipX: name !== 'lamp-dark' && random() < 0.5,
        }),
      );
    for (let y = WORLD.y; y < WORLD.y + WORLD.height; y += PLOT) {
      for (let x = WORLD.x; x < WORLD.x + WORLD.width; x += PLOT) {
        const place = {
          x: x + randomBetween(random, 30, PLOT - 30),
          y: y + randomBetween(random, 30, PLOT - 30),
        };
        const roll = distance(place, ORIGIN) < 150 ? 1 : random();
        if (roll < 0.22)
          this.#solids.add(put(figures, `${stage.id}-tree`, place));
        else if (roll < 0.34)
          this.#solids.add(put(figures, `${stage.id}-rock`, place));
        else if (roll < 0.38)
          this.#darkLamps.add(put(figures, 'lamp-dark', place));
        else put(ground, `${stage.id}-patch`, place);
      }
    }
    this.#darkLamps.add(put(figures, 'lamp-dark', pointAt(ORIGIN, -60, 260)));
  }

  /** Only what is on the screen is in anybody's way. */
  step(): void {
    const { camera, hero, horde } = this.#field;
    for (const solid of this.#solids.inRect(camera.visibleRect)) {
      keepOut(hero, solid);
      const behind = hero.y - solid.y;
      const hidesHero =
        solid.height > 100 &&
        behind > 0 &&
        behind < solid.height - 20 &&
        Math.abs(hero.x - solid.x) < 75;
      const opacity = hidesHero ? 0.45 : 1;
      if (solid.opacity !== opacity) solid.opacity = opacity;
      for (const enemy of horde.within(solid, SOLID_RADIUS))
        if (!enemy.kind.flies) keepOut(enemy, solid);
    }
    for (const lamp of this.#darkLamps.near(hero, LAMP_REACH))
      if (distance(lamp, hero) < LAMP_REACH) this.#light(lamp);
  }

  #light(lamp: Sprite): void {
    const { game, ground, effects, horde, loot } = this.#field;
    this.#darkLamps.remove(lamp);
    lamp.frame = game.sheet.frame('lamp-lit');
    ground.addChild(
      new PointLight({
        x: lamp.x + 16,
        y: lamp.y + 40,
        color: 0xffb860,
        radius: 260,
        intensity: 0.9,
      }),
    );
    effects.ring(lamp, 220, 0xffc860);
    game.sounds.bell.play({ rate: 1.5 });
    for (const enemy of horde.within(lamp, 220))
      enemy.hurt(30, { from: lamp, push: 420 });
    loot.dropGift({ x: lamp.x + 16, y: lamp.y - 30 });
  }
}
