import { LayerGradient, type Rect } from 'cacao2d';
import { bodyOf, type PhysicsWorld, type RigidBody } from 'cacao2d/physics';

/** Kg/m². */
const WATER_DENSITY = 1;
const SOAKED_DENSITY = 9;
/** A sponge's density grows by this share of itself each second. */
const SOAKING_RATE = 1.8;
/** Kg/s. */
const DRAG = 14;

export function isUnderWater(body: RigidBody): boolean {
  const water = body.world.node.findChild('water');
  return water !== null && !!bodyOf(water)?.touching.includes(body);
}

/** A sensor that lifts and slows what is in it. */
export function addWater(world: PhysicsWorld, rect: Rect): void {
  const node = world.node.addChild(
    new LayerGradient({
      ...rect,
      name: 'water',
      zIndex: 1,
      startColor: 0x5cc8ff,
      endColor: 0x1668c9,
      opacity: 0.55,
    }),
  );
  const water = world.addBody(node, { type: 'static', sensor: true });
  node.on('fixedUpdate', (dt) => {
    for (const body of water.touching) {
      if (body.node === null) continue;
      const [shape] = body.shapes;
      const { y, height } = body.node.bounds();
      const wet = Math.max(0, Math.min(1, (rect.y + rect.height - y) / height));
      const displaced = (wet * WATER_DENSITY * body.mass) / shape.density;
      const drag = wet * Math.min(DRAG, body.mass / dt / 2);
      body.applyForce({
        x: -drag * body.velocity.x,
        y: -drag * body.velocity.y - displaced * world.gravity.y,
      });
      body.angularVelocity *= 1 - wet / 10;
      if (body.node.name === 'sponge' && shape.density < SOAKED_DENSITY) {
        shape.density *= 1 + SOAKING_RATE * dt;
        const dry = Math.max(0, 1 - shape.density / SOAKED_DENSITY);
        body.node.color = 0x8c8cff + Math.round(115 * dry) * 0x010100;
      }
    }
  });
}
