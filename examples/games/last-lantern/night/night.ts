import {
  FixedLayer,
  invariant,
  type Node2D,
  Scene,
  setTheme,
  showToast,
  tweenColorTo,
} from 'cacao2d';
import type { Game } from '../game.js';
import { themeOf } from '../look.js';
import { STAGES, type Stage } from '../stages.js';
import type { Words } from '../words/en.js';
import { QUEEN } from './bestiary.js';
import {
  createPauseDialog,
  createResultDialog,
  createUpgradeDialog,
} from './dialogs.js';
import type { Enemy } from './enemy.js';
import { Field } from './field.js';
import { Hud } from './hud.js';
import { createTalk } from './talk.js';
import { sendWaves } from './waves.js';

const SUNRISE = { seconds: 2.5, color: 0xffe8d0 };
const COINS_FOR_THE_QUEEN = 100;

/** One run of a stage, from dusk until the hero or the Queen falls. */
export class Night extends Scene {
  readonly field: Field;
  readonly #game: Game;
  readonly #hud: Hud;
  readonly #overlay = new FixedLayer({ zIndex: 2 });
  readonly #leave: () => void;
  readonly #stopWaves: () => void;
  /** What waits to interrupt the play. Each makes a node that removes itself when it is done. */
  readonly #waiting: (() => Node2D)[] = [];
  #queen: Enemy | null = null;
  #isOver = false;
  #savedCoins = 0;

  constructor(game: Game, stage: Stage, leave: () => void) {
    super({ name: 'Night' });
    const { words, controls } = game;
    this.#game = game;
    this.#leave = leave;
    setTheme(this, themeOf(game));
    this.field = this.addChild(new Field(game, stage, this));
    this.#hud = this.addChild(new Hud(this.field, () => this.#pause()));
    this.addChild(this.#overlay);
    this.#stopWaves = sendWaves(this.field, () =>
      showToast(this.#hud, words.swarm, { pin: { centerX: 0, top: 150 } }),
    );
    this.#talk(stage.id);
    if (stage === STAGES[0])
      this.field.after(0.5, () =>
        showToast(this.#hud, words.howToMove, {
          seconds: 3,
          theme: { fontSize: 22 },
        }),
      );

    this.on('enter', () => {
      game.playMusic('night');
      controls.enabled = true;
    });
    this.on('exit', () => {
      controls.enabled = false;
    });
    this.on('lateUpdate', () => this.#direct());
    this.on('back', () => this.#pause());
    this.on('windowBlur', () => this.#pause());
    this.on(controls.pressed('pause'), () => this.#pause());
    const { hero } = this.field;
    invariant(
      this,
      'The hero has no more than full health',
      () => hero.health <= hero.stats.maxHealth,
    );
  }

  /** Decides what comes next, and stops the field for as long as anything is in front of it. */
  #direct(): void {
    const { field } = this;
    const { director, controls, sounds } = this.#game;
    if (!this.#isOver && this.#overlay.childCount === 0) {
      if (this.#queen?.isAlive === false) this.#finish(true);
      else if (field.hero.health === 0) this.#finish(false);
      else if (this.#queen === null && field.progress === 1) this.#callQueen();
      else if (field.hero.choices > 0 && this.#waiting.length === 0) {
        field.hero.choices--;
        sounds.upgrade.play();
        this.#waiting.push(() => createUpgradeDialog(field));
      }
    }
    if (director.changingScene) return;
    const next =
      this.#overlay.childCount === 0 ? this.#waiting.shift() : undefined;
    if (next !== undefined) {
      this.#saveCoins();
      this.#overlay.addChild(next());
    }
    const isPlaying = this.#overlay.childCount === 0;
    if (isPlaying) field.resume();
    else field.pause();
    controls.enabled = this.#hud.joystick.enabled = isPlaying;
  }

  #pause(): void {
    if (
      this.#isOver ||
      this.#overlay.childCount > 0 ||
      this.#waiting.length > 0
    )
      return;
    this.#waiting.push(() =>
      createPauseDialog(this.field, () => this.#finish(false)),
    );
  }

  /** Each conversation is held once. */
  #talk(name: keyof Words['talks']): void {
    const { save, words } = this.#game;
    if (save.get('heard').includes(name)) return;
    this.#waiting.push(() => {
      save.update('heard', (heard) => [...new Set([...heard, name])]);
      return createTalk(this.#game, words.talks[name]);
    });
  }

  #callQueen(): void {
    const { horde, stage, camera } = this.field;
    this.#queen = horde.spawn(
      QUEEN,
      this.field.placeOffScreen(-90),
      stage.queenHealth,
    );
    this.#hud.showHealthOf(this.#queen);
    this.#game.playMusic('queen');
    this.#game.sounds.roar.play();
    camera.shake({ duration: 1, strength: 14 });
    this.#talk('queen');
  }

  #finish(hasWon: boolean): void {
    const { field } = this;
    const { stage, horde, loot } = field;
    const { save, sounds } = this.#game;
    this.#isOver = true;
    this.#stopWaves();
    if (hasWon) loot.addCoins(COINS_FOR_THE_QUEEN);
    this.#saveCoins();
    save.noteResult(stage, {
      cleared: hasWon,
      seconds: Math.floor(field.seconds),
      kills: horde.kills,
    });
    this.#game.playMusic('camp');
    (hasWon ? sounds.dawn : sounds.dusk).play();
    const result = createResultDialog(field, hasWon, (playsAgain) => {
      if (playsAgain) this.#game.go(new Night(this.#game, stage, this.#leave));
      else this.#leave();
    });
    if (!hasWon) {
      this.#waiting.push(() => result);
      return;
    }
    horde.scatter();
    field.runAction(
      tweenColorTo(
        SUNRISE.seconds,
        field.lighting,
        'ambientColor',
        SUNRISE.color,
      ),
    );
    field.after(SUNRISE.seconds, () => {
      if (stage === STAGES.at(-1)) this.#talk('ending');
      this.#waiting.push(() => result);
    });
  }

  /** It is called at every interruption, so closing the tab loses little. */
  #saveCoins(): void {
    const unsaved = this.field.loot.coins - this.#savedCoins;
    if (unsaved > 0) this.#game.save.earn(unsaved);
    this.#savedCoins += unsaved;
  }
}
