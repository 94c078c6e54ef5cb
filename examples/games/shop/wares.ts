import {
  addPart,
  Button,
  Column,
  clamp,
  Dialog,
  DropDown,
  flex,
  Label,
  ListView,
  NineSlice,
  type Node2D,
  pin,
  Row,
  Sprite,
  showToast,
} from 'cacao2d';
import { CORNERS, INK } from './art.js';
import { KINDS, type Store, WARE_COUNT, type Ware, wareAt } from './store.js';

function offer(store: Store, ware: Ware): void {
  const most = Math.floor(store.coins / ware.price);
  let count = 1;
  const amount = new Label({ width: 70, align: 'center', fontSize: 34 });
  const changeBy = (step: number): void => {
    count = clamp(count + step, 1, most);
    amount.text = String(count);
    dialog.text = `That comes to ${count * ware.price} coins.`;
  };
  const stepper = (text: string, label: string, step: number): Button =>
    new Button({ text, label, repeat: true, onPress: () => changeBy(step) });
  const icon = new Sprite({ frame: store.art[ware.kind] });
  const dialog = new Dialog({
    title: ware.name,
    content: new Row({
      children: [
        icon,
        stepper('−', 'Fewer', -1),
        amount,
        stepper('+', 'More', 1),
      ],
    }),
    buttons: ['Cancel', 'Buy'],
    defaultButton: 1,
    onClose: (button) => {
      if (button !== 1) return;
      store.buy(ware, count);
      showToast(store.scene, `${count} × ${ware.name} put in your bag`);
    },
  });
  changeBy(0);
  store.scene.addChild(dialog);
}

/** One row of the list. It shows many wares in its life. */
class WareCard extends Row {
  readonly #icon = new Sprite();
  readonly #title = new Label({
    textColor: INK,
    fontWeight: 'bold',
    overflow: 'ellipsis',
  });
  readonly #lot = new Label({ textColor: 0x7a5a38, fontSize: 19 });
  readonly #button: Button;
  readonly #store: Store;
  #ware = wareAt(0);

  constructor(store: Store) {
    super({ gap: 12, padding: { left: 14, right: 14, bottom: 3 } });
    this.#store = store;
    const card = new NineSlice({
      frame: store.art.card,
      insets: CORNERS,
      zIndex: -1,
    });
    pin(addPart(this, card), {
      to: 'parent',
      left: 0,
      right: 0,
      top: 0,
      bottom: 0,
    });
    const words = [flex(this.#title, { stretch: true }), this.#lot];
    this.addChild(this.#icon);
    this.addChild(
      flex(new Column({ gap: 0, align: 'start', children: words }), {
        grow: 1,
      }),
    );
    this.#button = this.addChild(
      new Button({
        width: 124,
        icon: new Sprite({ frame: store.art.coin }),
        onPress: () => offer(store, this.#ware),
      }),
    );
  }

  show(ware: Ware): void {
    this.#ware = ware;
    this.#icon.frame = this.#store.art[ware.kind];
    this.#title.text = ware.name;
    this.#lot.text = ware.lot;
    this.#button.text = String(ware.price);
    this.#button.label = `Buy ${ware.name} for ${ware.price} coins`;
    this.#button.enabled = ware.price <= this.#store.coins;
  }
}

export function waresScreen(store: Store): Node2D {
  /** An index into `KINDS`, or −1 for all of them. */
  let kind = -1;
  const list = new ListView({
    name: 'wares',
    label: 'Wares',
    count: WARE_COUNT,
    itemSize: 88,
    gap: 8,
    padding: { right: 20 },
    create: () => new WareCard(store),
    bind: (card, index) =>
      card.show(wareAt(kind < 0 ? index : index * KINDS.length + kind)),
  });
  list.on(store.coinsChanged, () => list.refreshItems());
  const fit = (): void => {
    const { width = 0 } = list.director?.viewport.visibleRect ?? {};
    list.columns = width > 900 ? 2 : 1;
  };
  list.on('enter', fit);
  list.on('resize', fit);

  const filter = new DropDown({
    name: 'filter',
    label: 'Show',
    items: ['All wares', ...KINDS.map((name) => `Only ${name}s`)],
    onChange: (index) => {
      kind = index - 1;
      list.count = kind < 0 ? WARE_COUNT : WARE_COUNT / KINDS.length;
      list.scrollOffset = 0;
    },
  });
  return new Column({
    gap: 12,
    align: 'start',
    children: [filter, flex(list, { grow: 1, stretch: true })],
  });
}
