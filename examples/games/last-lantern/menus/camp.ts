import {
  Button,
  Column,
  ease,
  easings,
  Menu,
  pin,
  RadioGroup,
  repeatForever,
  type Scene,
  Sprite,
  scaleTo,
  sequence,
} from 'cacao2d';
import type { Game } from '../game.js';
import { GOLD, heading, MIST, quiet, row, text } from '../look.js';
import { LANGUAGES, WORDS } from '../words/languages.js';
import { createMap } from './map.js';
import { createOptionsDialog } from './options.js';
import { createScreen } from './screen.js';
import { createShop } from './shop.js';

const FLICKER = repeatForever(
  sequence(
    ease(scaleTo(1.1, 7.4), easings.sineInOut),
    ease(scaleTo(0.8, 6.6), easings.sineInOut),
  ),
);

/** The title screen. */
export function createCamp(
  game: Game,
  { focusesLanguage = false } = {},
): Scene {
  const { director, sheet, words, save } = game;
  const scene = createScreen(game, 'Camp');
  const goHome = (): void => game.go(createCamp(game));

  pin(scene.addChild(new Sprite({ frame: sheet.frame('moon') })), {
    centerX: 170,
    top: 170,
  });
  const title = new Column({
    gap: 4,
    children: [
      heading(words.title, 72, {
        textColor: GOLD,
        shadow: { x: 0, y: -6, color: 0x1b1230 },
      }),
      text(words.tagline, { fontSize: 26, textColor: MIST }),
    ],
  });
  pin(scene.addChild(title), { centerX: 0, top: 90 });

  const pip = scene.addChild(new Sprite({ frame: sheet.frame('hero-large') }));
  pin(pip, { centerX: 0, bottom: 300, to: 'visible' });
  const glow = {
    x: 222,
    y: 158,
    scale: 7,
    color: 0xffa040,
    opacity: 0.55,
    blendMode: 'add',
  } as const;
  pip
    .addChild(new Sprite({ frame: sheet.frame('glow'), ...glow }))
    .runAction(FLICKER);

  const small = { width: 202, height: 68, theme: quiet(game) };
  const languages = new RadioGroup({
    label: words.language,
    items: LANGUAGES.map((tag) => WORDS[tag].language),
    selectedIndex: LANGUAGES.findIndex((tag) => WORDS[tag] === words),
    appearance: 'tabs',
    width: 416,
    onChange: (index) => {
      save.set('language', LANGUAGES[index]);
      director.replaceScene(
        createCamp(game, { focusesLanguage: languages.focused }),
      );
    },
  });
  const items = [
    new Button({
      name: 'play',
      text: words.play,
      width: 416,
      height: 84,
      theme: { fontSize: 36 },
      onPress: () => game.go(createMap(game, goHome)),
    }),
    row(
      game,
      [
        new Button({
          ...small,
          text: words.shop,
          onPress: () => game.go(createShop(game, goHome)),
        }),
        new Button({
          ...small,
          text: words.options,
          onPress: () => scene.addChild(createOptionsDialog(game)),
        }),
      ],
      12,
    ),
    languages,
  ];
  pin(scene.addChild(new Menu({ items, gap: 12 })), { centerX: 0, bottom: 36 });
  if (focusesLanguage) languages.focus();
  return scene;
}
