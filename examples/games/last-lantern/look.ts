import {
  Label,
  type LabelOptions,
  NineSlice,
  type Node2D,
  type PartSkin,
  pin,
  Row,
  Sprite,
  type WidgetTheme,
} from 'cacao2d';
import type { Game } from './game.js';

export const INK = 0x1b1230;
export const CREAM = 0xfff3d6;
export const GOLD = 0xffcf5a;
export const MIST = 0xc3bdf0;
/** Points. Every menu is one column of this width. */
export const COLUMN = 500;

const CORNER = 22;
const PANEL_CORNER = 32;

function buttonSkin(
  { sheet }: Game,
  face: string,
  textColor: number,
): PartSkin {
  return {
    frame: sheet.frame(face),
    insets: CORNER,
    text: { textColor, fontWeight: 'bold' },
    contentOffset: { x: 0, y: 3 },
    hovered: { frame: sheet.frame(`${face}-lit`) },
    pressed: {
      frame: sheet.frame(`${face}-down`),
      contentOffset: { x: 0, y: -2 },
    },
    disabled: { frame: sheet.frame('button-off'), text: { textColor: MIST } },
  };
}

export function themeOf(game: Game): Partial<WidgetTheme> {
  const { sheet, sounds } = game;
  const pill = { left: 10, right: 10 };
  return {
    fontSize: 26,
    textColor: CREAM,
    focusColor: 0x8fe8ff,
    radius: 16,
    sounds: { press: sounds.press, change: sounds.press, focus: sounds.ember },
    skin: {
      button: buttonSkin(game, 'button', 0x4a2410),
      tab: {
        frame: sheet.frame('card'),
        insets: CORNER,
        text: { textColor: MIST, fontSize: 24 },
        checked: { frame: sheet.frame('card-lit'), text: { textColor: GOLD } },
      },
      toggle: {
        frame: sheet.frame('box'),
        checked: { frame: sheet.frame('box-on') },
      },
      sliderTrack: { frame: sheet.frame('track'), insets: pill },
      sliderFill: { frame: sheet.frame('fill'), insets: pill },
      sliderThumb: { frame: sheet.frame('thumb') },
      pageDot: {
        frame: sheet.frame('dot'),
        checked: { frame: sheet.frame('dot-on') },
      },
      dialog: { frame: sheet.frame('panel'), insets: PANEL_CORNER },
      toast: { frame: sheet.frame('card-lit'), insets: CORNER },
    },
  };
}

/** For a button that is not the screen's main one. */
export const quiet = (game: Game): Partial<WidgetTheme> => ({
  skin: { button: buttonSkin(game, 'quiet', CREAM) },
});

/** For a button that is a whole card. Its focus shows as a golden edge. */
export function card({ sheet }: Game): Partial<WidgetTheme> {
  const lit = { frame: sheet.frame('card-lit') };
  const frame = sheet.frame('card');
  return {
    skin: { button: { frame, insets: CORNER, hovered: lit, focused: lit } },
  };
}

export const text = (text: string, options?: LabelOptions): Label =>
  new Label({ text, textColor: CREAM, align: 'start', ...options });

export const heading = (
  words: string,
  fontSize: number,
  options?: LabelOptions,
): Label =>
  text(words, {
    fontSize,
    fontWeight: 'bold',
    align: 'center',
    outline: { width: fontSize / 10, color: INK },
    ...options,
  });

export const icon = ({ sheet }: Game, name: string, size: number): Sprite =>
  new Sprite({ frame: sheet.frame(`icon-${name}`), width: size, height: size });

/** A row that runs the way that the player's language does. */
export const row = ({ words }: Game, children: Node2D[], gap = 10): Row =>
  new Row({ children, gap, rightToLeft: words.rightToLeft });

/** A panel with a node in its middle. */
export function plate(
  { sheet }: Game,
  name: string,
  width: number,
  height: number,
  content: Node2D,
): NineSlice {
  const insets = name === 'panel' ? PANEL_CORNER : CORNER;
  const panel = new NineSlice({
    frame: sheet.frame(name),
    insets,
    width,
    height,
  });
  pin(panel.addChild(content), { to: 'parent', centerX: 0, centerY: 0 });
  return panel;
}

/** A dot for each rank, lit for those that the player has. */
export const pips = (game: Game, lit: number, count: number): Row =>
  row(
    game,
    Array.from(
      { length: count },
      (_, index) =>
        new Sprite({ frame: game.sheet.frame(index < lit ? 'dot-on' : 'dot') }),
    ),
    0,
  );

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
