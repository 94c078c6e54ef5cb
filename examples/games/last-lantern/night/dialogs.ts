import {
  Button,
  Column,
  Dialog,
  flex,
  Grid,
  Menu,
  type Node2D,
  pin,
  Row,
} from 'cacao2d';
import type { Game } from '../game.js';
import {
  card,
  clockText,
  GOLD,
  heading,
  icon,
  MIST,
  pips,
  quiet,
  row,
  text,
} from '../look.js';
import { createOptions } from '../menus/options.js';
import type { Field } from './field.js';
import { type Offer, TOP_RANK } from './loadout.js';

const WIDTH = 430;

function createCard(
  { game, hero }: Field,
  offer: Offer,
  onPress: () => void,
): Button {
  const { words } = game;
  const { rightToLeft } = words;
  const [name, about] = words.gear[offer];
  const title = row(game, [text(name, { fontWeight: 'bold', fontSize: 26 })]);
  if (offer !== 'cocoa' && offer !== 'coin') {
    const rank = hero.loadout.rankOf(offer);
    title.addChild(
      rank === 0
        ? text(words.fresh, { textColor: GOLD, fontSize: 20 })
        : pips(game, rank + 1, TOP_RANK),
    );
  }
  const details = new Column({
    children: [
      title,
      text(about, { fontSize: 20, textColor: MIST, maxWidth: 300 }),
    ],
    gap: 2,
    align: 'start',
    rightToLeft,
  });
  const button = new Button({
    name: `take ${offer}`,
    label: `${name}. ${about}`,
    width: WIDTH,
    height: 116,
    theme: card(game),
    onPress,
  });
  const content = new Row({
    children: [icon(game, offer, 76), flex(details, { grow: 1 })],
    width: WIDTH - 32,
    gap: 14,
    rightToLeft,
  });
  pin(button.addChild(content), { to: 'parent', centerX: 0, centerY: 0 });
  return button;
}

export function createUpgradeDialog(field: Field): Dialog {
  const { game, hero } = field;
  const items = hero.loadout.offers(game.director).map((offer) =>
    createCard(field, offer, () => {
      hero.take(offer);
      dialog.close();
    }),
  );
  const dialog = new Dialog({
    name: 'upgrade',
    title: game.words.levelUp,
    content: new Menu({ items, gap: 10 }),
    buttons: [],
    dismissible: false,
  });
  return dialog;
}

function showGear({ game, hero }: Field): Node2D {
  const children = [...hero.loadout.ranks].map(
    ([gear, rank]) =>
      new Column({
        children: [
          icon(game, gear, 54),
          pips(game, rank, TOP_RANK).setScale(0.8),
        ],
        gap: 0,
      }),
  );
  return new Grid({
    children,
    columns: 4,
    width: WIDTH,
    gap: 8,
    justify: 'center',
    rightToLeft: game.words.rightToLeft,
  });
}

export function createPauseDialog(field: Field, giveUp: () => void): Dialog {
  const { game } = field;
  const dialog = new Dialog({
    name: 'paused',
    title: game.words.paused,
    content: new Column({ children: [showGear(field), createOptions(game)] }),
    buttons: [
      { name: 'resume', text: game.words.resume },
      { text: game.words.giveUp, theme: quiet(game) },
    ],
    defaultButton: 0,
    onClose: (button) => button === 1 && giveUp(),
  });
  dialog.on('buttonDown', ({ button }) => button === 'start' && dialog.close());
  return dialog;
}

function tally(game: Game, picture: string, label: string, value: string): Row {
  const name = row(game, [
    icon(game, picture, 42),
    text(label, { fontSize: 26 }),
  ]);
  return new Row({
    children: [name, heading(value, 30, { textColor: GOLD })],
    width: WIDTH - 30,
    justify: 'spaceBetween',
    rightToLeft: game.words.rightToLeft,
  });
}

export function createResultDialog(
  field: Field,
  hasWon: boolean,
  onClose: (playsAgain: boolean) => void,
): Dialog {
  const { game, seconds, horde, loot } = field;
  const { words } = game;
  const children = [
    tally(game, 'hourglass', words.survived, clockText(seconds)),
    tally(game, 'skull', words.defeated, String(horde.kills)),
    tally(game, 'coin', words.earned, `+${loot.coins}`),
    showGear(field),
  ];
  return new Dialog({
    name: 'result',
    title: hasWon ? words.won : words.lost,
    content: new Column({ children }),
    buttons: [
      words.resume,
      { name: 'again', text: words.again, theme: quiet(game) },
    ],
    dismissible: false,
    onClose: (button) => onClose(button === 1),
  });
}
