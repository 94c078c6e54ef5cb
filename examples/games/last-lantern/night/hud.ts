import {
  Button,
  Column,
  FixedLayer,
  type Label,
  NineSlice,
  type Node2D,
  ProgressBar,
  pin,
  Row,
  Sprite,
  VirtualJoystick,
} from 'cacao2d';
import { clockText, GOLD, heading, icon, quiet } from '../look.js';
import type { Enemy } from './enemy.js';
import type { Field } from './field.js';

const WIDTH = 508;

/** The counters, the pause button and the joystick. */
export class Hud extends FixedLayer {
  readonly joystick: VirtualJoystick;
  readonly #field: Field;
  readonly #column: Column;

  constructor(field: Field, onPause: () => void) {
    super({ name: 'hud', zIndex: 1 });
    const { game, hero, horde, loot, stage } = field;
    const { sheet, words, controls } = game;
    this.#field = field;

    const [base, knob] = ['stick-base', 'stick-knob'].map(
      (name) => new Sprite({ frame: sheet.frame(name), visible: false }),
    );
    this.joystick = this.addChild(
      new VirtualJoystick({
        name: 'joystick',
        label: words.howToMove,
        controls,
        control: 'move',
        floating: true,
        radius: 56,
        base,
        knob,
      }),
    );
    pin(this.joystick, { left: 0, right: 0, top: 0, bottom: 0, to: 'visible' });

    const [clock, kills, coins] = [
      heading('', 42, { name: 'clock' }),
      heading('', 22),
      heading('', 22, { textColor: GOLD }),
    ];
    const counter = (name: string, label: Label): Row =>
      new Row({ children: [icon(game, name, 30), label], gap: 4 });
    const counters = new Column({
      children: [counter('skull', kills), counter('coin', coins)],
      gap: 0,
      align: 'start',
      width: 150,
    });
    const pause = new Button({
      name: 'pause',
      label: words.paused,
      icon: icon(game, 'pause', 44),
      width: 68,
      height: 68,
      theme: quiet(game),
      onPress: onPause,
    });
    const corner = new Row({ children: [pause], width: 150, justify: 'end' });
    const level = this.#bar(0x38b6ff);
    this.#column = this.addChild(
      new Column({
        gap: 6,
        children: [
          level.node,
          new Row({
            children: [counters, clock, corner],
            width: WIDTH,
            justify: 'spaceBetween',
          }),
        ],
      }),
    );
    pin(this.#column, { centerX: 0, top: 12 });

    this.on('beforeDraw', () => {
      base.visible = knob.visible = this.joystick.held;
      clock.text = clockText(
        Math.ceil(Math.max(0, stage.length - field.seconds)),
      );
      kills.text = String(horde.kills);
      coins.text = String(loot.coins);
      level.show(hero.embers / hero.embersNeeded, words.level(hero.level));
    });
  }

  showHealthOf(queen: Enemy): void {
    const bar = this.#bar(0xe83a8a);
    this.#column
      .addChild(bar.node)
      .on('beforeDraw', () =>
        bar.show(
          queen.health / queen.maxHealth,
          this.#field.game.words.speakers.queen,
        ),
      );
  }

  #bar(color: number): {
    node: Node2D;
    show(share: number, text: string): void;
  } {
    const node = new NineSlice({
      frame: this.#field.game.sheet.frame('track'),
      insets: 8,
      width: WIDTH,
      height: 30,
    });
    const middle = { x: WIDTH / 2, y: 15 };
    const fill = node.addChild(
      new ProgressBar({ ...middle, width: WIDTH - 12, height: 18, color }),
    );
    const label = node.addChild(heading('', 19, middle));
    return {
      node,
      show(share, text): void {
        fill.progress = share;
        label.text = text;
      },
    };
  }
}
