import {
  delay,
  distance,
  ease,
  easings,
  fadeOut,
  Label,
  moveBy,
  Node2D,
  ParticleSystem,
  type Point,
  PointLight,
  removeSelf,
  Sprite,
  scaleTo,
  sequence,
  spawn,
} from 'cacao2d';
import { GOLD, INK } from '../look.js';
import type { Field } from './field.js';

/** More numbers than this could not be read. */
const MOST_NUMBERS = 48;
/** Points that a new number keeps from the others. */
const NUMBER_GAP = 26;
/** Seconds between the sounds of hits. */
const HIT_SOUND_GAP = 0.07;

const RISE = sequence(
  ease(moveBy(0.35, { x: 0, y: 30 }), easings.cubicOut),
  delay(0.15),
  removeSelf(),
);
const FADE = sequence(fadeOut(0.3), removeSelf());

/** What is only seen and heard. None of it draws on the game's random numbers. */
export class Effects {
  readonly #field: Field;
  readonly #numbers: Node2D;
  readonly #dust: ParticleSystem;
  readonly #flames: ParticleSystem;
  #quietUntil = 0;

  constructor(field: Field) {
    this.#field = field;
    this.#numbers = field.bright.addChild(
      new Node2D({ name: 'numbers', zIndex: 3 }),
    );
    const burst = {
      emitting: false,
      directionVariance: 180,
      blendMode: 'add',
      zIndex: 1,
    } as const;
    this.#dust = field.bright.addChild(
      new ParticleSystem({
        ...burst,
        frame: field.game.sheet.frame('twinkle'),
        maxParticles: 700,
        lifespan: 0.4,
        speed: 80,
        speedVariance: 50,
        startSize: 15,
        endSize: 3,
        startColor: 0xc8a0ff,
      }),
    );
    this.#flames = field.bright.addChild(
      new ParticleSystem({
        ...burst,
        maxParticles: 300,
        lifespan: 0.4,
        speed: 130,
        speedVariance: 110,
        startSize: 60,
        endSize: 16,
        startOpacity: 0.7,
        startColor: 0xffb040,
        endColor: 0xff2810,
      }),
    );
  }

  showDamage(target: Node2D, damage: number, isCritical: boolean): void {
    const { game, seconds } = this.#field;
    if (seconds >= this.#quietUntil) {
      this.#quietUntil = seconds + HIT_SOUND_GAP;
      game.sounds.hit.play({ rate: 0.9 + (damage % 5) / 16 });
    }
    if (this.#numbers.childCount >= MOST_NUMBERS || !game.save.get('numbers'))
      return;
    const position = { x: target.x, y: target.y + 34 };
    const isCrowded = this.#numbers.children.some(
      (other) => distance(other, position) < NUMBER_GAP,
    );
    if (isCrowded) return;
    const number = new Label({
      text: String(damage),
      position,
      fontSize: isCritical ? 28 : 19,
      fontWeight: 'bold',
      textColor: isCritical ? GOLD : 0xe4e0f0,
      outline: { width: 2.5, color: INK },
    });
    this.#numbers.addChild(number).runAction(RISE);
  }

  puff({ x, y }: Point): void {
    this.#dust.burst(5, { x, y: y + 14 });
  }

  ring({ x, y }: Point, radius: number, color: number): void {
    const { game, bright } = this.#field;
    const size = { width: 2 * radius, height: 2 * radius };
    const ring = new Sprite({
      frame: game.sheet.frame('ring'),
      x,
      y,
      ...size,
      color,
      scale: 0.2,
      blendMode: 'add',
    });
    bright
      .addChild(ring)
      .runAction(
        spawn(
          ease(scaleTo(0.25, 1), easings.cubicOut),
          sequence(delay(0.12), FADE),
        ),
      );
    this.#flashLight({ x, y }, 1.4 * radius, color);
  }

  bolt(position: Point): void {
    const { game, bright } = this.#field;
    const bolt = new Sprite({
      frame: game.sheet.frame('bolt'),
      position,
      anchorY: 0,
      scaleY: 1.3,
      blendMode: 'add',
    });
    bright.addChild(bolt).runAction(FADE);
    this.#flashLight(position, 170, 0xb090ff);
  }

  explosion(position: Point, radius: number): void {
    this.#flames.burst(22, position);
    this.ring(position, radius, 0xff8030);
    this.#field.game.sounds.boom.play();
  }

  #flashLight(position: Point, radius: number, color: number): void {
    this.#field.bright
      .addChild(new PointLight({ position, radius, color, intensity: 0.5 }))
      .runAction(FADE);
  }
}
