import {
  animate,
  BitmapLabel,
  delay,
  ease,
  easings,
  fadeOut,
  moveBy,
  Node2D,
  ParticleSystem,
  type Point,
  removeSelf,
  Sprite,
  sequence,
} from 'cacao2d';
import type { Assets } from './assets.js';

/** What is only for show. Points are the map's. */
export class Effects extends Node2D {
  readonly #assets: Assets;
  readonly #sparkles: ParticleSystem;
  readonly #drops: ParticleSystem;

  constructor(assets: Assets) {
    super({ name: 'effects' });
    this.#assets = assets;
    const sparkle = { ...assets.sparkle, emitting: false };
    this.#sparkles = this.addChild(new ParticleSystem(sparkle));
    // A loaded effect is only options, so any of them can be replaced.
    this.#drops = this.addChild(
      new ParticleSystem({
        ...sparkle,
        directionVariance: 30,
        speed: 120,
        gravity: { x: 0, y: -400 },
        startColor: 0xffffff,
        startColorVariance: 0,
        endColor: 0x3f9fe0,
      }),
    );
  }

  sparkle(point: Point, count: number): void {
    this.#sparkles.burst(count, point);
  }

  splash(point: Point): void {
    this.#drops.burst(24, point);
  }

  dust({ x, y }: Point): void {
    const puff = animate(this.#assets.animations.animation('dust'));
    this.addChild(new Sprite({ name: 'dust', x, y, anchorY: 0 })).runAction(
      sequence(puff, removeSelf()),
    );
  }

  say({ x, y }: Point, text: string): void {
    const { font } = this.#assets;
    const rise = ease(moveBy(0.4, { x: 0, y: 14 }), easings.cubicOut);
    this.addChild(
      new BitmapLabel({ font, text, x, y, fontSize: 20 / 3 }),
    ).runAction(sequence(rise, delay(0.2), fadeOut(0.2), removeSelf()));
  }
}
