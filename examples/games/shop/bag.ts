import {
  Button,
  Dialog,
  ListView,
  type Node2D,
  Sprite,
  showToast,
} from 'cacao2d';
import { CORNERS } from './art.js';
import type { Store } from './store.js';

export function bagScreen(store: Store): Node2D {
  const { art, bag, scene } = store;
  const skin = {
    button: {
      frame: art.slot,
      insets: CORNERS,
      hovered: { frame: art.slotLit },
    },
  };
  const sell = (index: number): void => {
    const { name, price, kind } = bag[index];
    const coins = Math.floor(price / 2);
    const onClose = (button: number | null): void => {
      if (button !== 1) return;
      bag.splice(index, 1);
      grid.removeItems(index);
      store.earn(coins);
      showToast(scene, `Sold for ${coins} coins`);
    };
    const text = `Sell it for ${coins} coins?`;
    const content = new Sprite({ frame: art[kind] });
    scene.addChild(
      new Dialog({
        title: name,
        text,
        content,
        buttons: ['Keep', 'Sell'],
        onClose,
      }),
    );
  };
  const grid: ListView<Button> = new ListView({
    name: 'bag',
    label: 'Bag',
    count: bag.length,
    itemSize: 92,
    columns: 'fit',
    gap: 10,
    padding: { top: 6, bottom: 6, left: 6, right: 20 },
    create: () => {
      const slot = new Button({ theme: { skin } });
      slot.on('press', () => sell(grid.indexOf(slot) ?? 0));
      return slot;
    },
    bind: (slot, index) => {
      slot.icon = new Sprite({ frame: art[bag[index].kind] });
      slot.label = bag[index].name;
    },
  });
  grid.on(store.bought, (count) => grid.insertItems(grid.count, count));
  return grid;
}
