import { Column, Dialog, type Node2D, Row, Slider, Toggle } from 'cacao2d';
import type { Game } from '../game.js';
import { text } from '../look.js';

const WIDTH = 420;

/** The options, for the title screen and for the pause. */
export function createOptions({ words, save }: Game): Node2D {
  const line = (label: string, widget: Node2D): Row =>
    new Row({
      children: [text(label, { fontSize: 26 }), widget],
      width: WIDTH,
      height: 52,
      justify: 'spaceBetween',
      rightToLeft: words.rightToLeft,
    });
  const volumes = (['music', 'effects'] as const).map((key) =>
    line(
      words[key],
      new Slider({
        label: words[key],
        width: 250,
        step: 0.1,
        value: save.volume(key),
        onChange: (volume) => save.set(key, volume),
      }),
    ),
  );
  const switches = (['numbers', 'glow'] as const).map((key) =>
    line(
      words[key],
      new Toggle({
        label: words[key],
        checked: save.get(key),
        onChange: (isOn) => save.set(key, isOn),
      }),
    ),
  );
  return new Column({ children: [...volumes, ...switches], gap: 6 });
}

export const createOptionsDialog = (game: Game): Dialog =>
  new Dialog({
    title: game.words.options,
    content: createOptions(game),
    buttons: [game.words.back],
  });
