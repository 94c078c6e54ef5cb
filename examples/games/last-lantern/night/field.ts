import {
  BloomFilter,
  Camera,
  FilterNode,
  Lighting,
  Node2D,
  type Point,
  pointAt,
  randomBetween,
  type Scene,
} from 'cacao2d';
import type { Game } from '../game.js';
import type { Stage } from '../stages.js';
import { Effects } from './effects.js';
import { Hero } from './hero.js';
import { Horde } from './horde.js';
import { Land, WORLD } from './land.js';
import { Loot } from './loot.js';

/** Points beyond the screen's edge at which enemies appear. */
const OFF_SCREEN = 50;

/** All that is played. Pausing this one node stops the night, and leaves the dialogs and the music running. */
export class Field extends Node2D {
  readonly lighting: Lighting;
  /** What lies on the ground, behind all that stands on it. */
  readonly ground = new Node2D();
  /** Trees, the hero and the enemies. Whatever is lower on the screen is in front. */
  readonly figures = new Node2D({ name: 'figures', sortByY: true });
  /** What shines by itself, and so is outside the lighting. */
  readonly bright = new Node2D();
  readonly camera: Camera;
  readonly effects: Effects;
  readonly hero: Hero;
  readonly horde: Horde;
  readonly loot: Loot;
  readonly land: Land;
  seconds = 0;

  constructor(
    readonly game: Game,
    readonly stage: Stage,
    scene: Scene,
  ) {
    super({ name: 'field' });
    this.lighting = new Lighting({ ambientColor: stage.moonlight });
    const lit = this.addChild(new FilterNode({ filters: [this.lighting] }));
    lit.addChild(this.ground);
    lit.addChild(this.figures);
    this.addChild(this.bright);

    const bloom = new BloomFilter({
      threshold: 0.85,
      radius: 28,
      strength: 0.6,
      enabled: game.save.get('glow'),
    });
    scene.on(game.save.changed, () => {
      bloom.enabled = game.save.get('glow');
    });
    this.camera = scene.addChild(
      new Camera({ zoom: 0.9, limits: WORLD, filters: [bloom] }),
    );

    this.land = new Land(this);
    this.effects = new Effects(this);
    this.hero = this.figures.addChild(new Hero(this));
    this.horde = new Horde(this);
    this.loot = new Loot(this);
    this.camera.follow(this.hero, { lag: 0.08 });
    this.on('update', (dt) => {
      this.seconds += dt;
      this.hero.step(dt);
      this.horde.step(dt);
      this.land.step();
      this.loot.step(dt);
    });
  }

  /** From 0 at dusk to 1 when the Queen comes. */
  get progress(): number {
    return Math.min(1, this.seconds / this.stage.length);
  }

  /** A place just off the screen, that way from its middle, or any way. */
  placeOffScreen(degrees = randomBetween(this.game.director, 0, 360)): Point {
    const { width, height } = this.camera.visibleRect;
    const way = pointAt({ x: 0, y: 0 }, degrees, 1);
    const toEdge = Math.min(
      width / 2 / Math.abs(way.x),
      height / 2 / Math.abs(way.y),
    );
    return pointAt(
      this.camera,
      degrees,
      toEdge + OFF_SCREEN * (1 + this.game.director.random()),
    );
  }
}
