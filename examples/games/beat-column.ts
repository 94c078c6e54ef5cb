import { type Director, Label, LayerGradient, Scene, Sprite } from 'cacao2d';
import { BeatColumn, BeatObject } from 'cacao2d/rhythm';

/** Points a second. */
const SPEED = 240;

export default async function beatColumn(director: Director): Promise<void> {
  const scene = new Scene();
  scene.addChild(
    new LayerGradient({ startColor: 0x130d33, endColor: 0x3b1760 }),
  );
  const column = new BeatColumn({ name: 'column', x: 480, y: 560 });
  const target = { frame: column.skin.target, width: 128, height: 128 };
  scene.addChild(new Sprite({ ...target, x: 480, y: 160 }));
  scene.addChild(column);
  const readout = scene.addChild(new Label({ x: 600, y: 160, anchorX: 0 }));

  const strip = column.addObject(
    new BeatObject({ kind: 'strip', length: 256, sameTime: true }),
  );
  column.on('update', (dt) => {
    const y = strip.y - SPEED * dt;
    column.placeObject(0, y < -960 ? 0 : y);
    readout.text = `y = ${Math.round(strip.y)}`;
  });
  director.runScene(scene);
}
