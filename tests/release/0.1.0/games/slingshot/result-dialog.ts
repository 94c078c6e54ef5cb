import {
  type ButtonOptions,
  Column,
  DrawNode,
  ease,
  easings,
  FixedLayer,
  Label,
  LayerColor,
  Menu,
  makeModal,
  type Node2D,
  Row,
  Sprite,
  scaleTo,
} from 'cacao2d';
import type { Art } from './art.js';

interface Contents {
  readonly title: string;
  readonly detail: string;
  readonly stars: number;
  readonly items: readonly ButtonOptions[];
}

export function resultDialog(art: Art, contents: Contents): Node2D {
  const { title, detail, stars, items } = contents;
  const dialog = new FixedLayer({ name: 'result', zIndex: 9 });
  dialog.addChild(new LayerColor({ color: 0x10202c, opacity: 0.45 }));
  const panel = dialog
    .addChild(new DrawNode({ x: 480, y: 330, scaleX: 0.5, scaleY: 0.5 }))
    .drawRect(
      { x: -230, y: -160, width: 460, height: 320 },
      { fill: 0x33211a, stroke: 0xffb454, strokeWidth: 4, radius: 24 },
    );
  const star = (place: number): Sprite =>
    new Sprite({
      frame: art.toys.star,
      width: 60,
      height: 60,
      color: place <= stars ? 0xffffff : 0x504850,
    });
  const menu = new Menu({
    direction: 'row',
    items: items.map((item) => ({ ...item, name: item.text })),
  });
  const children = [
    new Label({ name: 'title', text: title, fontSize: 44, fontWeight: 'bold' }),
    new Row({ children: [1, 2, 3].map(star) }),
    new Label({ text: detail, opacity: 0.85 }),
    menu,
  ];
  panel.addChild(new Column({ children, gap: 18 }));
  panel.runAction(ease(scaleTo(0.3, 1), easings.backOut));
  makeModal(dialog);
  menu.focus();
  return dialog;
}
