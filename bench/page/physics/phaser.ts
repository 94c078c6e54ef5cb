import { CANVAS_SIZE } from '../engine.js';
import { addTextures, boot } from '../engines/phaser.js';
import { BIN_HEIGHT, BOX_SIZE, type FallingBoxes, FRICTION, GRAVITY, PLACES } from './boxes.js';

/** Matter's gravity of 1 is this many pixels/s². */
const MATTER_GRAVITY = 1000;

/** Matter's own defaults: 4 velocity and 6 position iterations, and no sleeping. It takes one step in each frame. */
export async function start(canvas: HTMLCanvasElement): Promise<FallingBoxes> {
  const matter = { gravity: { x: 0, y: GRAVITY / MATTER_GRAVITY }, autoUpdate: false };
  const scene = await boot(canvas, { default: 'matter', matter });
  const keys = addTextures(scene);
  scene.matter.world.setBounds(0, CANVAS_SIZE - BIN_HEIGHT, CANVAS_SIZE, BIN_HEIGHT);
  const boxes = PLACES.map(({ x, y }, index) => {
    const box = scene.matter.add.image(x, CANVAS_SIZE - y, keys[index % keys.length]);
    box.setDisplaySize(BOX_SIZE, BOX_SIZE);
    box.setRectangle(BOX_SIZE, BOX_SIZE, { friction: FRICTION, frictionAir: 0 });
    return box;
  });
  let time = 0;
  return {
    frame: () => {
      time += 1000 / 60;
      scene.matter.world.step(1000 / 60);
      scene.game.step(time, 1000 / 60);
    },
    heights: () => boxes.map(({ y }) => CANVAS_SIZE - y),
  };
}
