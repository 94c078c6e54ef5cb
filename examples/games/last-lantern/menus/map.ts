import {
  Button,
  Column,
  type Node2D,
  PageView,
  pin,
  type Scene,
  Sprite,
} from 'cacao2d';
import type { Game } from '../game.js';
import {
  COLUMN,
  clockText,
  GOLD,
  heading,
  icon,
  MIST,
  plate,
  quiet,
  row,
  text,
} from '../look.js';
import { Night } from '../night/night.js';
import { STAGES, type Stage } from '../stages.js';
import { addFrame, createScreen } from './screen.js';
import { createShop } from './shop.js';

function createPage(game: Game, stage: Stage, start: () => void): Node2D {
  const { words, save, sheet } = game;
  const [name, about] = words.stages[stage.id];
  const { cleared, seconds, kills } = save.get('records')[stage.id];
  const isOpen = save.isOpen(stage);
  const view = new Sprite({
    frame: sheet.frame(`${stage.id}-view`),
    color: isOpen ? 0xffffff : 0x55507a,
  });
  if (!isOpen) view.addChild(icon(game, 'lock', 96)).setPosition(200, 120);
  if (cleared) view.addChild(icon(game, 'star', 64)).setPosition(40, 202);
  const best = [
    text(words.best, { textColor: MIST }),
    icon(game, 'hourglass', 34),
    text(clockText(seconds)),
    icon(game, 'skull', 34),
    text(String(kills)),
  ];
  const children = [
    view,
    heading(name, 38, { textColor: GOLD }),
    text(about, { fontSize: 22, maxWidth: 400, overflow: 'shrink' }),
    isOpen
      ? row(game, best)
      : text(words.locked, { textColor: MIST, height: 34 }),
    new Button({
      name: `start ${stage.id}`,
      text: words.start,
      width: 400,
      height: 80,
      theme: { fontSize: 32 },
      enabled: isOpen,
      onPress: start,
    }),
  ];
  return plate(game, 'panel', 460, 570, new Column({ children, gap: 16 }));
}

/** The level select. It opens at the furthest night that the player may start. */
export function createMap(game: Game, goBack: () => void): Scene {
  const { words, save } = game;
  const scene = createScreen(game, 'Map');
  const comeBack = (): void => game.go(createMap(game, goBack));
  const pages = new PageView({
    name: 'nights',
    label: words.choose,
    width: COLUMN,
    height: 650,
    page: STAGES.findLastIndex((stage) => save.isOpen(stage)),
    children: STAGES.map((stage) =>
      createPage(game, stage, () => game.go(new Night(game, stage, comeBack))),
    ),
  });
  const shop = new Button({
    text: words.shop,
    width: 240,
    height: 68,
    theme: quiet(game),
    onPress: () => game.go(createShop(game, comeBack)),
  });
  pin(scene.addChild(new Column({ children: [pages, shop], gap: 8 })), {
    centerX: 0,
    centerY: 4,
  });
  addFrame(game, scene, words.choose, goBack);
  return scene;
}
