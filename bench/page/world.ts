// A world of 49 screens, against one screen of it alone. Only Cacao2D plays it.
import { Camera, type Node2D } from 'cacao2d';
import { CANVAS_SIZE, TEXTURE_COUNT } from './engine.js';
import { start } from './engines/cacao2d.js';
import { seeded } from './scenes.js';

const SPRITES_IN_VIEW = 2000;
const MOVING_SPRITES = 200;

/** The camera goes three pixels across and two up in each frame, and turns round at the world's edges. */
export async function startWorld(canvas: HTMLCanvasElement, screensAcross: number): Promise<() => void> {
  const engine = await start(canvas);
  const random = seeded();
  const side = screensAcross * CANVAS_SIZE;
  const world = engine.addGroup(engine.root, 1);
  const camera = engine.root.addChild(new Camera());
  const sprites = Array.from({ length: SPRITES_IN_VIEW * screensAcross * screensAcross }, (_, index) =>
    engine.addSprite(world, index % TEXTURE_COUNT).setPosition(random() * side, random() * side),
  );
  const movers: Node2D[] = sprites.filter((_, index) => index % (sprites.length / MOVING_SPRITES) === 0);
  // One screen leaves the camera no room, so there it only sways.
  const room = Math.max(side - CANVAS_SIZE, 4);
  const toAndFro = (distance: number): number => room - Math.abs(room - (distance % (2 * room)));
  let frame = 0;
  return () => {
    frame++;
    camera.setPosition(CANVAS_SIZE / 2 + toAndFro(3 * frame), CANVAS_SIZE / 2 + toAndFro(2 * frame));
    for (const mover of movers) {
      mover.x += frame & 32 ? 1 : -1;
      mover.rotation += 2;
    }
    engine.frame();
  };
}
