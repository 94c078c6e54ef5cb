import {
  angleTo,
  call,
  jumpTo,
  moveBy,
  Node2D,
  PointLight,
  pick,
  pointAt,
  removeSelf,
  repeatForever,
  rotateBy,
  Sprite,
  sequence,
  spawn,
  Trail,
} from 'cacao2d';
import type { Enemy } from './enemy.js';
import type { Field } from './field.js';
import type { Stats, Weapon } from './loadout.js';

/** Makes the node that fights for the hero, at a rank from 1 to 5. */
type Arm = (field: Field, rank: number, stats: Stats) => Node2D;

const ORIGIN = { x: 0, y: 0 };
/** Points from the ground to where shots fly. */
const CHEST = 18;
/** Points within which the hero aims. */
const RANGE = 330;

function firing(seconds: number, stats: Stats, fire: () => void): Node2D {
  const weapon = new Node2D();
  weapon.every(seconds * stats.delay, fire, { delay: 0.25 });
  return weapon;
}

function shoot(
  field: Field,
  degrees: number,
  damage: number,
  victims: number,
): void {
  const { game, hero, horde, bright } = field;
  const shot = bright.addChild(new Node2D({ position: hero.position }));
  shot.addChild(
    new Sprite({
      frame: game.sheet.frame('spark'),
      y: CHEST,
      rotation: degrees,
    }),
  );
  shot.addChild(
    new PointLight({ color: 0xff9040, radius: 90, intensity: 0.4 }),
  );
  shot.runAction(
    sequence(moveBy(0.9, pointAt(ORIGIN, degrees, 480)), removeSelf()),
  );
  const struck = new Set<Enemy>();
  shot.on('update', () => {
    for (const enemy of horde.within(shot, 10)) {
      if (struck.has(enemy)) continue;
      enemy.hurt(damage, { from: hero, push: 140 });
      if (struck.add(enemy).size === victims) return shot.removeFromParent();
    }
  });
}

const spark: Arm = (field, rank, stats) =>
  firing(0.8, stats, () => {
    const { hero, horde, game } = field;
    const targets: Enemy[] = [];
    for (let shot = 0; shot < rank; shot++) {
      const target = horde.nearest(hero, RANGE, targets) ?? targets[0];
      if (target === undefined) return;
      if (targets.push(target) === 1) game.sounds.shot.play();
      shoot(field, angleTo(hero, target), 8 + 5 * rank, 1 + rank);
    }
  });

const fireflies: Arm = (field, rank, stats) => {
  const { game, hero, horde } = field;
  const weapon = new Node2D();
  const flies = Array.from({ length: rank + 1 }, () => {
    const fly = weapon.addChild(new Node2D());
    fly.addChild(
      new Sprite({
        frame: game.sheet.frame('firefly'),
        y: CHEST,
        scale: stats.reach,
      }),
    );
    fly.addChild(
      new PointLight({ color: 0xe0ff70, radius: 70, intensity: 0.2 }),
    );
    return fly;
  });
  const place = (): void => {
    const turn = (field.seconds * 170) / stats.delay;
    for (const [index, fly] of flies.entries())
      fly.position = pointAt(
        hero,
        turn + (360 * index) / flies.length,
        (78 + 5 * rank) * stats.reach,
      );
  };
  place();
  for (const fly of flies)
    fly.addChild(
      new Trail({
        y: CHEST - 6,
        color: 0xa0e030,
        thickness: 9,
        duration: 0.25,
        blendMode: 'add',
        zIndex: -1,
      }),
    );
  weapon.on('update', () => {
    place();
    for (const enemy of flies.flatMap((fly) =>
      horde.within(fly, 15 * stats.reach),
    )) {
      if (field.seconds < enemy.stungUntil) continue;
      enemy.stungUntil = field.seconds + 0.35;
      enemy.hurt(6 + 3 * rank, { from: hero, push: 130 });
    }
  });
  return weapon;
};

const halo: Arm = (field, rank, stats) => {
  const { game, hero, horde } = field;
  const radius = (58 + 12 * rank) * stats.reach;
  const weapon = firing(0.5, stats, () => {
    for (const enemy of horde.within(hero, radius)) {
      enemy.slowedUntil = field.seconds + 0.6;
      enemy.hurt(3 + 2 * rank);
    }
  });
  const size = { width: 2 * radius, height: 2 * radius };
  weapon.addChild(
    new Sprite({
      frame: game.sheet.frame('ring'),
      ...size,
      color: 0xffc040,
      opacity: 0.45,
      blendMode: 'add',
    }),
  );
  const crown = weapon.addChild(new Node2D());
  for (let degrees = 0; degrees < 360; degrees += 45)
    crown.addChild(
      new Sprite({
        frame: game.sheet.frame('twinkle'),
        position: pointAt(ORIGIN, degrees, 0.97 * radius),
        color: 0xffe090,
      }),
    );
  crown.runAction(repeatForever(rotateBy(9, 360)));
  weapon.position = hero.position;
  weapon.on('lateUpdate', () => weapon.setPosition(hero.x, hero.y));
  return weapon;
};

const bell: Arm = ({ game, hero, horde, effects }, rank, stats) =>
  firing(3.6 - 0.25 * rank, stats, () => {
    const radius = (125 + 17 * rank) * stats.reach;
    effects.ring(hero, radius, 0x70d0ff);
    game.sounds.bell.play();
    for (const enemy of horde.within(hero, radius))
      enemy.hurt(7 + 5 * rank, { from: hero, push: 420 });
  });

const storm: Arm = ({ game, hero, horde, effects }, rank, stats) =>
  firing(2.2, stats, () => {
    const near = horde.within(hero, RANGE);
    if (near.length === 0) return;
    game.sounds.storm.play();
    for (let strike = 0; strike <= rank; strike++) {
      const { position } = pick(game.director, near);
      effects.bolt(position);
      for (const enemy of horde.within(position, 34 * stats.reach))
        enemy.hurt(18 + 11 * rank);
    }
  });

const pod: Arm = ({ game, hero, horde, effects, bright }, rank, stats) =>
  firing(2.8, stats, () => {
    const near = horde.within(hero, 0.7 * RANGE);
    const radius = (52 + 7 * rank) * stats.reach;
    for (
      let count = 0;
      count < Math.ceil(rank / 2) && near.length > 0;
      count++
    ) {
      const { position } = pick(game.director, near);
      const explode = call(() => {
        effects.explosion(position, radius);
        for (const enemy of horde.within(position, radius))
          enemy.hurt(16 + 10 * rank, { from: position, push: 300 });
      });
      const thrown = bright.addChild(
        new Sprite({
          frame: game.sheet.frame('icon-pod'),
          position: hero.position,
          scale: 0.7,
        }),
      );
      thrown.runAction(
        sequence(
          spawn(jumpTo(0.6, position, { height: 130 }), rotateBy(0.6, 540)),
          explode,
          removeSelf(),
        ),
      );
    }
  });

export const ARMOURY: Readonly<Record<Weapon, Arm>> = {
  spark,
  fireflies,
  halo,
  bell,
  storm,
  pod,
};
