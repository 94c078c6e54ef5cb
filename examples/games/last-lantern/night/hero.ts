import {
  clamp,
  Node2D,
  PointLight,
  ProgressBar,
  type RunningAction,
  Sprite,
  showToast,
  tweenTo,
} from 'cacao2d';
import { INK } from '../look.js';
import type { Field } from './field.js';
import { WORLD } from './land.js';
import { Loadout, type Offer, type Stats, WEAPONS } from './loadout.js';
import { ARMOURY } from './weapons.js';

/** Seconds after a wound in which the hero takes no other. */
const GRACE = 0.6;
const EDGE = 60;
const BAR = { width: 52, height: 6, y: -12 };

export class Hero extends Node2D {
  readonly loadout = new Loadout();
  stats: Stats;
  health: number;
  level = 1;
  /** Embers towards the next level. */
  embers = 0;
  /** How many times the player still has to choose an upgrade. */
  choices = 0;
  readonly #field: Field;
  readonly #body = this.addChild(new Sprite());
  readonly #healthBar: ProgressBar;
  #weapons: Node2D[] = [];
  #gait: { readonly name: string; readonly run: RunningAction } | null = null;
  #safeUntil = 0;
  #spareLives: number;

  constructor(field: Field) {
    super({ name: 'hero' });
    const { save, sheet } = field.game;
    this.#field = field;
    this.stats = this.loadout.stats(save);
    this.health = this.stats.maxHealth;
    this.#spareLives = save.rankOf('feather');
    this.#body.frame = sheet.frame('hero-idle-0');
    this.#body.flashColor = 0xff3030;
    this.addChild(
      new PointLight({ y: 30, color: 0xffa868, radius: 420, intensity: 0.75 }),
    );
    // The bar is outside the lighting, and in front of the crowd.
    const badge = field.bright.addChild(new Node2D({ zIndex: 2 }));
    badge.addChild(
      new ProgressBar({
        ...BAR,
        width: BAR.width + 4,
        height: BAR.height + 4,
        color: INK,
      }),
    );
    this.#healthBar = badge.addChild(
      new ProgressBar({ ...BAR, color: 0x6ee06a }),
    );
    badge.on('lateUpdate', () => badge.setPosition(this.x, this.y));
    this.on('enter', () => this.#arm());
  }

  get embersNeeded(): number {
    const { level } = this;
    return Math.round(
      3 + 2.5 * level + 0.25 * level * level + 0.022 * level * level * level,
    );
  }

  step(dt: number): void {
    const { x, y } = this.#field.game.controls.direction('move');
    const stride = this.stats.speed * dt;
    this.setPosition(
      clamp(this.x + x * stride, WORLD.x + EDGE, WORLD.x + WORLD.width - EDGE),
      clamp(
        this.y + y * stride,
        WORLD.y + EDGE,
        WORLD.y + WORLD.height - 2 * EDGE,
      ),
    );
    if (x !== 0) this.#body.flipX = x < 0;
    this.#setGait(x === 0 && y === 0 ? 'hero-idle' : 'hero-walk');
    this.heal(this.stats.healing * dt);
  }

  heal(amount: number): void {
    if (this.health > 0) this.#setHealth(this.health + amount);
  }

  wound(amount: number): void {
    const { game, camera, seconds } = this.#field;
    if (seconds < this.#safeUntil || this.health === 0) return;
    this.#safeUntil = seconds + GRACE;
    this.#setHealth(this.health - amount);
    this.#body.flash = 1;
    this.#body.runAction(tweenTo(0.4, { flash: 0 }));
    camera.shake({ duration: 0.25, strength: 7 });
    game.sounds.hurt.play();
    if (this.health === 0 && this.#spareLives-- > 0) this.#revive();
  }

  gather(embers: number): void {
    this.embers += embers;
    while (this.embers >= this.embersNeeded) {
      this.embers -= this.embersNeeded;
      this.level++;
      this.choices++;
    }
  }

  take(offer: Offer): void {
    const { game, loot } = this.#field;
    if (offer === 'cocoa') this.heal(30);
    else if (offer === 'coin') loot.addCoins(10);
    else {
      const before = this.stats.maxHealth;
      this.loadout.improve(offer);
      this.stats = this.loadout.stats(game.save);
      this.heal(this.stats.maxHealth - before);
      this.#arm();
    }
  }

  #setHealth(health: number): void {
    this.health = clamp(health, 0, this.stats.maxHealth);
    const share = this.health / this.stats.maxHealth;
    this.#healthBar.progress = share;
    this.#healthBar.color = share < 0.3 ? 0xff5252 : 0x6ee06a;
  }

  #setGait(name: string): void {
    if (this.#gait?.name === name) return;
    this.#gait?.run.stop();
    this.#gait = {
      name,
      run: this.#body.runAction(this.#field.game.cycle(name)),
    };
  }

  /** A weapon is a node, so removing it ends its timers. */
  #arm(): void {
    for (const weapon of this.#weapons) weapon.removeFromParent();
    this.#weapons = WEAPONS.filter((name) => this.loadout.ranks.has(name)).map(
      (name) =>
        this.#field.bright.addChild(
          ARMOURY[name](this.#field, this.loadout.rankOf(name), this.stats),
        ),
    );
  }

  #revive(): void {
    const { game, effects, horde, seconds } = this.#field;
    this.#setHealth(this.stats.maxHealth);
    this.#safeUntil = seconds + 3;
    effects.ring(this, 420, 0xff9a3c);
    for (const enemy of horde.within(this, 420))
      enemy.hurt(200, { from: this, push: 700 });
    game.sounds.dawn.play();
    if (game.director.scene) showToast(game.director.scene, game.words.revived);
  }
}
