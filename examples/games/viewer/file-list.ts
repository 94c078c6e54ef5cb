import { Button, Column, type Node2D, ScrollView } from 'cacao2d';
import type { Entry } from './folder.js';
import { KINDS } from './kinds.js';
import { COLORS, shorten, THEME, text } from './look.js';

const ROW = { width: 222, height: 27 };
const CHOSEN = { ...THEME, fontSize: 13 };
const PLAIN = {
  ...CHOSEN,
  accentColor: 0x4a342a,
  accentTextColor: COLORS.text,
};

const baseOf = (path: string): string => path.replace(/.*\//, '');

export class FileList extends ScrollView {
  readonly #buttons = new Map<Entry, Button>();

  constructor() {
    super({
      name: 'files',
      label: 'Files',
      width: 250,
      height: 568,
      anchorX: 0,
      anchorY: 0,
    });
  }

  fill(entries: readonly Entry[], choose: (entry: Entry) => void): void {
    this.#buttons.clear();
    const uses = new Map<string, number>();
    for (const { name } of entries)
      uses.set(baseOf(name), (uses.get(baseOf(name)) ?? 0) + 1);
    const children = entries.flatMap((entry, index): Node2D[] => {
      const { name, kind } = entry;
      const hasNamesake = uses.get(baseOf(name)) !== 1;
      const button = new Button({
        ...ROW,
        name,
        label: name,
        text: shorten(hasNamesake ? name : baseOf(name), 27),
        theme: PLAIN,
        onPress: () => choose(entry),
      });
      this.#buttons.set(entry, button);
      if (kind === entries[index - 1]?.kind) return [button];
      const heading = text(KINDS[kind].toUpperCase(), {
        ...ROW,
        fontSize: 12,
        fontWeight: 'bold',
        textColor: COLORS.faint,
        verticalAlign: 'bottom',
      });
      return [heading, button];
    });
    const padding = { top: 0, bottom: 14, left: 14, right: 14 };
    const column = new Column({ children, gap: 4, padding });
    this.removeAllChildren();
    this.addChild(column).layOut();
    this.scrollY = 0;
  }

  mark(chosen: Entry): void {
    for (const [entry, button] of this.#buttons) {
      button.theme = entry === chosen ? CHOSEN : PLAIN;
      if (entry === chosen) this.reveal(button);
    }
  }
}
