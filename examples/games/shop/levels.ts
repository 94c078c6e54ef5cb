import {
  Button,
  Column,
  Grid,
  Label,
  type Node2D,
  PageView,
  Row,
  Sprite,
  showToast,
} from 'cacao2d';
import { CREAM } from './art.js';
import type { Store } from './store.js';

const WORLDS = ['Cocoa Coast', 'Nougat Hills', 'Sugar Caves'];
const LEVELS_IN_A_WORLD = 12;
const UNLOCKED = 17;

function levelButton({ art, scene }: Store, level: number): Node2D {
  const isOpen = level <= UNLOCKED;
  const earned = level < UNLOCKED ? 1 + ((level * 5) % 3) : 0;
  const button = new Button({
    width: 108,
    height: 80,
    text: isOpen ? String(level) : '',
    icon: isOpen ? null : new Sprite({ frame: art.lock }),
    label: `Level ${level}, ${isOpen ? `${earned} of 3 stars` : 'locked'}`,
    enabled: isOpen,
    theme: { fontSize: 34 },
    onPress: () => showToast(scene, `Level ${level} it is`),
  });
  const stars = [1, 2, 3].map(
    (star) =>
      new Sprite({
        frame: art.star,
        color: star <= earned ? 0xffffff : 0x554438,
      }),
  );
  return new Column({
    gap: 4,
    children: [button, new Row({ gap: 2, children: stars })],
  });
}

export function levelsScreen(store: Store): Node2D {
  const pages = WORLDS.map((name, world) => {
    const children = Array.from({ length: LEVELS_IN_A_WORLD }, (_, index) =>
      levelButton(store, world * LEVELS_IN_A_WORLD + index + 1),
    );
    const grid = new Grid({ gap: 18, children });
    const fit = (): void => {
      const { width = 0, height = 0 } =
        grid.director?.viewport.visibleRect ?? {};
      grid.columns = width > height ? 6 : 3;
    };
    grid.on('enter', fit);
    grid.on('resize', fit);
    const title = new Label({
      text: name,
      fontSize: 34,
      fontWeight: 'bold',
      textColor: CREAM,
    });
    return new Column({
      justify: 'center',
      padding: { bottom: 32 },
      children: [title, grid],
    });
  });
  return new PageView({
    name: 'levels',
    label: 'Worlds',
    children: pages,
  });
}
