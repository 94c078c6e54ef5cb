import {
  angleTo,
  call,
  delay,
  distance,
  moveBy,
  type Point,
  pointAt,
  randomBetween,
  removeSelf,
  repeat,
  repeatForever,
  Sprite,
  sequence,
  tintTo,
} from 'cacao2d';
import type { Species } from '../stages.js';
import type { Enemy, Kind } from './enemy.js';
import type { Field } from './field.js';

const ORIGIN = { x: 0, y: 0 };
const SPORE = { seconds: 4.5, speed: 150, radius: 17, damage: 12 };
const WARNING_COLOR = 0xff6060;

function spit(
  { game, bright, hero }: Field,
  position: Point,
  degrees: number,
): void {
  const spore = bright.addChild(
    new Sprite({
      name: 'spore',
      frame: game.sheet.frame('spore'),
      position,
      anchorY: -0.1,
      zIndex: 1,
    }),
  );
  const flight = moveBy(
    SPORE.seconds,
    pointAt(ORIGIN, degrees, SPORE.speed * SPORE.seconds),
  );
  spore.runAction(sequence(flight, removeSelf()));
  spore.on('update', () => {
    if (distance(spore, hero) > SPORE.radius) return;
    hero.wound(SPORE.damage);
    spore.removeFromParent();
  });
}

/** It turns red and stands still, so that the player can step aside, and then leaps. */
function pounce(
  enemy: Enemy,
  { hero }: Field,
  warning: number,
  speed: number,
): void {
  const [pace, target] = [enemy.speed, hero.position];
  enemy.speed = 0;
  const leap = call(() => {
    enemy.shove(target, -speed);
    enemy.speed = pace;
  });
  enemy.runAction(
    sequence(tintTo(warning, WARNING_COLOR), leap, tintTo(0.3, 0xffffff)),
  );
}

export const KINDS: Readonly<Record<Species, Kind>> = {
  gloom: {
    picture: 'gloom',
    health: 9,
    speed: 52,
    damage: 7,
    embers: 1,
    radius: 16,
    mass: 1,
  },
  moth: {
    picture: 'moth',
    health: 5,
    speed: 84,
    damage: 5,
    embers: 1,
    radius: 15,
    mass: 0.7,
    flies: true,
  },
  beetle: {
    picture: 'beetle',
    health: 42,
    speed: 40,
    damage: 13,
    embers: 3,
    radius: 22,
    mass: 3,
  },
  toadstool: {
    picture: 'toadstool',
    health: 24,
    speed: 34,
    damage: 8,
    embers: 3,
    radius: 18,
    mass: 2,
    behave: (enemy, field) =>
      enemy.every(randomBetween(field.game.director, 3, 4.5), () => {
        if (distance(enemy, field.hero) < 380)
          spit(field, enemy.position, angleTo(enemy, field.hero));
      }),
  },
  hound: {
    picture: 'hound',
    health: 26,
    speed: 74,
    damage: 11,
    embers: 2,
    radius: 19,
    mass: 1.5,
    behave: (enemy, field) =>
      enemy.every(randomBetween(field.game.director, 2.5, 4), () => {
        if (distance(enemy, field.hero) < 200) pounce(enemy, field, 0.6, 900);
      }),
  },
};

export const championOf = (kind: Kind): Kind => ({
  ...kind,
  health: 240 + 4 * kind.health,
  speed: 62,
  damage: 18,
  embers: 25,
  radius: 2 * kind.radius,
  mass: 14,
  isChampion: true,
});

/** She goes round three attacks, and is faster once she has lost half her health. */
export const QUEEN: Kind = {
  picture: 'queen',
  health: 1,
  speed: 60,
  damage: 24,
  embers: 0,
  radius: 52,
  mass: 200,
  flies: true,
  behave(queen, field): void {
    // She flies above the crowd and the trees.
    queen.zIndex = 1;
    const burst = call(() => {
      const aim = angleTo(queen, field.hero);
      for (let degrees = 0; degrees < 360; degrees += 24)
        spit(field, queen.position, aim + degrees);
      field.game.sounds.storm.play({ rate: 0.6 });
    });
    const summon = call(() => {
      for (let degrees = 0; degrees < 360; degrees += 15)
        field.horde.spawn(KINDS.moth, pointAt(queen, degrees, 90));
    });
    const dive = call(() => pounce(queen, field, 0.8, 2400));
    const attacks = queen.runAction(
      repeatForever(
        sequence(
          delay(2.5),
          repeat(sequence(burst, delay(0.9)), 3),
          delay(1.5),
          dive,
          delay(3),
          summon,
        ),
      ),
    );
    queen.on('update', () => {
      attacks.speed = queen.health < queen.maxHealth / 2 ? 1.4 : 1;
    });
  },
};
