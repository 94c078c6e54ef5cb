import {
  Button,
  Column,
  flex,
  type Node2D,
  pin,
  Row,
  type Scene,
} from 'cacao2d';
import type { Game } from '../game.js';
import { COLUMN, icon, MIST, pips, plate, row, text } from '../look.js';
import { PERKS, type Perk } from '../save.js';
import { addFrame, createScreen } from './screen.js';

function createOffer(game: Game, perk: Perk): Node2D {
  const { words, save, sounds } = game;
  const { rightToLeft } = words;
  const [name, about] = words.gear[perk];
  const title = row(game, [text(name, { fontWeight: 'bold' })]);
  const details = new Column({
    children: [
      title,
      text(about, {
        fontSize: 19,
        textColor: MIST,
        maxWidth: 260,
        overflow: 'shrink',
      }),
    ],
    gap: 2,
    align: 'start',
    rightToLeft,
  });
  const coin = icon(game, 'coin', 30);
  const buy = new Button({
    name: `buy ${perk}`,
    icon: coin,
    width: 128,
    height: 64,
    theme: { fontSize: 22 },
    onPress: () => {
      save.buy(perk);
      sounds.coin.play();
    },
  });
  let ranks: Node2D | undefined;
  const show = (): void => {
    const price = save.priceOf(perk);
    buy.text = price === null ? words.owned : String(price);
    buy.label = `${name}. ${about} ${buy.text}`;
    buy.icon = price === null ? null : coin;
    buy.enabled = price !== null && price <= save.get('purse').coins;
    ranks?.removeFromParent();
    ranks = title.addChild(pips(game, save.rankOf(perk), PERKS[perk].ranks));
  };
  show();
  buy.on(save.changed, show);
  const children = [icon(game, perk, 60), flex(details, { grow: 1 }), buy];
  return plate(
    game,
    'card',
    COLUMN,
    96,
    new Row({ children, width: COLUMN - 28, gap: 10, rightToLeft }),
  );
}

export function createShop(game: Game, goBack: () => void): Scene {
  const scene = createScreen(game, 'Shop');
  const offers = (Object.keys(PERKS) as Perk[]).map((perk) =>
    createOffer(game, perk),
  );
  pin(scene.addChild(new Column({ children: offers, gap: 8 })), {
    centerX: 0,
    centerY: 6,
  });
  addFrame(game, scene, game.words.shop, goBack);
  return scene;
}
