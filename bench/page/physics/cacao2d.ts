import { loadTexture, Scene } from 'cacao2d';
import { startGame } from 'cacao2d/browser';
import { loadPhysics, PhysicsSprite } from 'cacao2d/physics';
import { CANVAS_SIZE, paintTextures } from '../engine.js';
import { BIN_HEIGHT, BOX_SIZE, type FallingBoxes, FRICTION, GRAVITY, PLACES, POINTS_PER_METER } from './boxes.js';

/** In the variant `listening`, every body hears all five events, and reads each impulse. */
export async function start(canvas: HTMLCanvasElement, variant: string): Promise<FallingBoxes> {
  const designSize = { width: CANVAS_SIZE, height: CANVAS_SIZE };
  const director = await startGame({ canvas, designSize, antialias: false, autoStart: false });
  const textures = await Promise.all(paintTextures().map((source) => loadTexture(director, source.toDataURL())));
  const scene = new Scene();
  director.runScene(scene);
  const options = { gravity: { x: 0, y: -GRAVITY }, pointsPerMeter: POINTS_PER_METER, allowSleep: false };
  const world = (await loadPhysics()).createWorld(scene, options);
  world.addBounds({ x: 0, y: 0, width: CANVAS_SIZE, height: BIN_HEIGHT }, { friction: FRICTION });
  const tally = { events: 0, impulse: 0 };
  const bodies = PLACES.map((place, index) => {
    const look = { texture: textures[index % textures.length], width: BOX_SIZE, height: BOX_SIZE };
    return scene.addChild(new PhysicsSprite({ ...place, ...look, body: { friction: FRICTION } })).body;
  });
  for (const body of variant === 'listening' ? bodies : []) {
    for (const type of ['beginContact', 'preSolve', 'endContact', 'contactsDone'] as const)
      body.on(type, () => tally.events++);
    body.on('postSolve', (contact) => {
      tally.impulse += contact.normalImpulse;
    });
  }
  return { frame: () => director.step(1 / 60), heights: () => bodies.map(({ position }) => position.y) };
}
