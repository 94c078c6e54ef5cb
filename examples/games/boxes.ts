import {
  type Director,
  Label,
  LayerGradient,
  type Point,
  pin,
  Scene,
  Toggle,
} from 'cacao2d';
import {
  enableDragging,
  loadPhysics,
  PhysicsOverlay,
  PhysicsSprite,
  type ShapeOptions,
} from 'cacao2d/physics';
import { loadArt } from './slingshot/art.js';

/** Nearly twice as many would not fit, and crushed bodies fly apart. */
const MOST_TOYS = 100;
/** Points/s² for each g. */
const GRAVITY = 900;

/** Concave. The engine splits it for Box2D. */
const starPoints = (size: number): Point[] =>
  [
    [32, 3],
    [41, 22],
    [62, 25],
    [47, 39],
    [51, 60],
    [32, 50],
    [13, 60],
    [17, 39],
    [2, 25],
    [23, 22],
  ].map(([x, y]) => ({ x: (x / 64 - 0.5) * size, y: (0.5 - y / 64) * size }));

export default async function boxes(director: Director): Promise<void> {
  const [physics, art] = await Promise.all([loadPhysics(), loadArt(director)]);
  const scene = new Scene();
  scene.addChild(
    new LayerGradient({ startColor: 0x1d4e5f, endColor: 0x0c1f2c }),
  );
  const world = physics.createWorld(scene, { gravity: { x: 0, y: -GRAVITY } });
  world.addBounds(director.viewport.visibleRect);
  enableDragging(world);

  const toys: PhysicsSprite[] = [];
  let dropped = 0;
  const drop = ({ x, y }: Point): void => {
    const kind = (['crate', 'crate', 'wheel', 'crate', 'star'] as const)[
      dropped++ % 5
    ];
    const size = 44 + 36 * director.random();
    const shapes: Record<typeof kind, ShapeOptions> = {
      crate: { type: 'box' },
      wheel: { type: 'circle', restitution: 0.6 },
      star: { type: 'polygon', points: starPoints(size) },
    };
    const toy = new PhysicsSprite({
      frame: art.toys[kind],
      x,
      y,
      width: size,
      height: size,
      rotation: 90 * director.random(),
      body: { shapes: [shapes[kind]] },
    });
    toys.push(scene.addChild(toy));
    if (toys.length > MOST_TOYS) toys.shift()?.removeFromParent();
  };
  for (let count = 0; count < 30; count++) {
    drop({ x: 255 + 90 * (count % 6), y: 120 + 95 * Math.floor(count / 6) });
  }
  scene.on('tap', drop);

  // A phone that lies flat, or a keyboard at rest, leaves down where it was.
  scene.on('accelerate', ({ x, y }) => {
    const length = Math.sqrt(x * x + y * y);
    if (length < 0.2) return;
    world.gravity = { x: (GRAVITY * x) / length, y: (GRAVITY * y) / length };
  });

  const overlay = scene.addChild(new PhysicsOverlay({ visible: false }));
  const toggle = new Toggle({
    name: 'shapes',
    text: 'Show shapes',
    zIndex: 1,
    onChange: (on) => {
      overlay.visible = on;
    },
  });
  pin(scene.addChild(toggle), { right: 20, top: 16 });
  const hint = new Label({ text: 'Tap to drop, drag to throw', zIndex: 1 });
  pin(scene.addChild(hint), { left: 20, top: 22 });
  director.runScene(scene);
}
