import {
  type Director,
  LayerGradient,
  NineSlice,
  Scene,
  Sprite,
} from 'cacao2d';
import { loadPhysics, PhysicsSprite } from 'cacao2d/physics';
import { loadArt } from './slingshot/art.js';

/** Points a second. */
const RUN = 280;
const JUMP = 720;
const LEDGES = [
  { x: 200, y: 200 },
  { x: 470, y: 320 },
  { x: 200, y: 440 },
  { x: 780, y: 440 },
];

export default async function platforms(director: Director): Promise<void> {
  const [physics, art] = await Promise.all([loadPhysics(), loadArt(director)]);
  const scene = new Scene();
  scene.addChild(
    new LayerGradient({ startColor: 0x58aee8, endColor: 0xe3f6f0 }),
  );
  scene.addChild(new Sprite({ texture: art.meadow, x: 480, y: 320 }));
  const world = physics.createWorld(scene, { gravity: { x: 0, y: -1600 } });
  world.addBounds({ x: 0, y: 80, width: 960, height: 900 });

  for (const { x, y } of LEDGES) {
    const look = { frame: art.toys.wood, insets: 24, width: 200, height: 18 };
    const ledge = scene.addChild(new NineSlice({ x, y, ...look }));
    world.addBody(ledge, { type: 'static', oneWay: true });
    const star = scene.addChild(
      new PhysicsSprite({
        name: 'star',
        frame: art.toys.star,
        x,
        y: y + 50,
        body: { type: 'static', sensor: true, shapes: [{ type: 'circle' }] },
      }),
    );
    // The body leaves with its node, and returns with it.
    star.body.on('beginContact', () => {
      star.removeFromParent();
      scene.after(5, () => scene.addChild(star));
    });
  }

  const hero = scene.addChild(
    new PhysicsSprite({
      name: 'hero',
      frame: art.toys.plain,
      x: 200,
      y: 102,
      zIndex: 1,
      body: {
        shapes: [
          { type: 'circle' },
          {
            type: 'box',
            width: 12,
            height: 8,
            center: { x: 0, y: -21 },
            sensor: true,
          },
        ],
        fixedRotation: true,
        friction: 0,
      },
    }),
  );

  // Holding a finger beside the hero runs that way, and above it jumps.
  let finger: { x: number; y: number } | null = null;
  const follow = (touch: typeof finger): boolean => {
    finger = touch;
    return true;
  };
  const lift = (): boolean => follow(null);
  scene.onTouch({ began: follow, moved: follow, ended: lift, cancelled: lift });

  // A press can be over before the next tick.
  let pressed = false;
  hero.on(
    'keyDown',
    () => {
      pressed = true;
    },
    { keys: ['ArrowUp', 'Space'] },
  );
  const held = (code: string): number => Number(director.input.isDown(code));
  hero.on('fixedUpdate', () => {
    const { body } = hero;
    const pull = Math.max(
      -1,
      Math.min(((finger?.x ?? hero.x) - hero.x) / 30, 1),
    );
    const way = pull + held('ArrowRight') - held('ArrowLeft');
    const jumps = pressed || (finger?.y ?? 0) > hero.y + 70;
    pressed = false;
    const stands =
      body.shapes[1].touching.length > 0 && Math.abs(body.velocity.y) < 1;
    body.velocity = {
      x: way * RUN,
      y: jumps && stands ? JUMP : body.velocity.y,
    };
    if (way !== 0) hero.flipX = way < 0;
  });
  director.runScene(scene);
}
