// What Live's scenes look like.
import {
  Button,
  type ButtonOptions,
  Column,
  DrawNode,
  Label,
  type LabelOptions,
  Layer,
  LayerColor,
  LayerGradient,
  Menu,
  makeModal,
  type Node2D,
  type Rect,
  Row,
  Slider,
  type SliderOptions,
  Sprite,
  transitions,
} from 'cacao2d';
import type { Grade } from 'cacao2d/rhythm';
import type { Game } from './game.js';

export const PINK = 0xff5fa2;
export const CYAN = 0x5fe6f2;
export const GOLD = 0xffd45e;
export const FAINT = 0xc9bdf2;
export const GRADE_COLORS: Record<Grade, number> = {
  perfect: GOLD,
  great: 0xff8fc2,
  good: CYAN,
  bad: 0xa394e0,
  miss: 0x9a94ab,
};
export const THEME = {
  accentColor: PINK,
  accentTextColor: 0x2a0620,
  surfaceColor: 0x45357d,
  focusColor: CYAN,
  fontSize: 22,
};
export const QUIET = {
  ...THEME,
  accentColor: 0x4d3c8f,
  accentTextColor: 0xffffff,
};
export const FADE = transitions.fade(0.35);

export const text = (
  value: string,
  fontSize: number,
  more: LabelOptions = {},
): Label => new Label({ text: value, fontSize, ...more });

export const button = (
  label: string,
  onPress: () => void,
  more: ButtonOptions = {},
): Button =>
  new Button({ name: label, text: label, theme: QUIET, onPress, ...more });

/** With `shade`, it is darkened for menus. A playfield dims it by itself. */
export function backdrop({ art }: Game, shade: number): Node2D {
  const layer = new LayerGradient({ startColor: 0x5b3df5, endColor: 0xff5fb0 });
  layer.addChild(new Sprite({ texture: art.concert, x: 480, y: 320 }));
  layer.addChild(new LayerColor({ color: 0x0d0628, opacity: shade }));
  return layer;
}

export const panel = (rect: Rect, opacity = 0.72): DrawNode =>
  new DrawNode().drawRect(rect, { fill: 0x150c38, radius: 20, opacity });

export function dialog(
  title: string,
  rows: Node2D[],
  buttons: Button[],
): Node2D {
  const layer = new Layer({ name: 'dialog', zIndex: 9 });
  const menu = new Menu({ items: buttons, direction: 'row' });
  const children = [text(title, 38, { fontWeight: 'bold' }), ...rows, menu];
  const column = new Column({ x: 480, y: 320, padding: 36, gap: 22, children });
  layer.addChild(new LayerColor({ color: 0, opacity: 0.55 }));
  const back = layer.addChild(new DrawNode());
  layer.addChild(column);
  layer.on('enterFinished', () => {
    back.clear().drawRect(column.layOut().bounds(), {
      fill: 0x1d1248,
      stroke: PINK,
      radius: 24,
    });
  });
  makeModal(layer);
  menu.focus();
  return layer;
}

/** A name, a slider, and its value in words. */
export function sliderRow(
  name: string,
  inWords: (value: number) => string,
  options: SliderOptions,
): Row {
  const slider = new Slider({
    name,
    label: name,
    theme: THEME,
    width: 330,
    ...options,
  });
  const value = text('', 22, { width: 130, textColor: FAINT });
  const row = new Row({
    children: [text(name, 22, { width: 170 }), slider, value],
  });
  const refresh = (): void => {
    value.text = inWords(slider.value);
  };
  row.on('update', refresh);
  refresh();
  return row;
}

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;

export const millisecondsText = (value: number): string =>
  `${value > 0 ? '+' : ''}${Math.round(value)} ms`;

export const shortened = (value: string, most: number): string => {
  const characters = [...value.replace(/\s+/g, ' ')];
  return characters.length > most
    ? `${characters.slice(0, most - 1).join('')}…`
    : characters.join('');
};

/** Makes a label smaller where it would be wider than that. */
export function fitted(label: Label, width: number): Label {
  const fit = (): Label => label.setScale(Math.min(1, width / label.width));
  label.on('enter', fit);
  return label;
}

const KEY_NAMES: Record<string, string> = {
  Semicolon: ';',
  Slash: '/',
  Comma: ',',
  Period: '.',
  Quote: "'",
};

export const keyName = (code: string): string =>
  KEY_NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, '');
