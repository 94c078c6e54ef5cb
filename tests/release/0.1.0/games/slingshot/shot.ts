import {
  delay,
  fadeOut,
  type Point,
  removeSelf,
  type Sprite,
  sequence,
} from 'cacao2d';
import { type PhysicsWorld, type RigidBody, worldOf } from 'cacao2d/physics';
import { flash } from './effects.js';
import type { ShotKind } from './levels.js';
import type { Piece } from './piece.js';
import { isUnderWater } from './water.js';

/** Points. */
const BLAST_RADIUS = 150;
/** Kg·points/s, at the middle of the blast. */
const BLAST_IMPULSE = 1500;
/** The share of its speed that a blue shot keeps for each block of ice. */
const PIERCING_KEEPS = 0.9;

type Pieces = ReadonlyMap<RigidBody, Piece>;

/** Gives a shot its body and its power. */
export function launch(
  sprite: Sprite,
  kind: ShotKind,
  velocity: Point,
  pieces: Pieces,
): void {
  const body = (worldOf(sprite) as PhysicsWorld).addBody(sprite, {
    shapes: [{ type: 'circle' }],
    density: 3.5,
    restitution: 0.25,
    angularDamping: 3,
    bullet: true,
    velocity,
  });
  if (kind === 'blue') pierceIce(body, pieces);
  if (kind === 'black') explodeOnContact(body, sprite, pieces);
  sprite.runAction(sequence(delay(4), fadeOut(0.3), removeSelf()));
}

function pierceIce(body: RigidBody, pieces: Pieces): void {
  const pierced = new Set<RigidBody>();
  body.on('beginContact', ({ other }) => {
    if (pieces.get(other)?.material === 'ice') pierced.add(other);
  });
  body.on('preSolve', (contact) => {
    if (pierced.has(contact.other)) contact.enabled = false;
  });
  body.on('contactsDone', () => {
    for (const ice of pierced) {
      pieces.get(ice)?.shatter();
      const { x, y } = body.velocity;
      body.velocity = { x: x * PIERCING_KEEPS, y: y * PIERCING_KEEPS };
    }
    pierced.clear();
  });
}

// All of this happens in the middle of a step, and that is safe.
function explodeOnContact(
  body: RigidBody,
  sprite: Sprite,
  pieces: Pieces,
): void {
  body.on('beginContact', ({ otherShape }) => {
    if (otherShape.sensor) return;
    const { position: center, world } = body;
    flash(sprite, center, BLAST_RADIUS);
    body.destroy();
    sprite.removeFromParent();
    const reach = {
      x: center.x - BLAST_RADIUS,
      y: center.y - BLAST_RADIUS,
      width: 2 * BLAST_RADIUS,
      height: 2 * BLAST_RADIUS,
    };
    for (const near of world.bodiesIn(reach)) {
      const x = near.position.x - center.x;
      const y = near.position.y - center.y;
      const distance = Math.max(1, Math.sqrt(x * x + y * y));
      const impulse = BLAST_IMPULSE * (1 - distance / BLAST_RADIUS);
      if (impulse <= 0 || isUnderWater(near)) continue;
      const push = (impulse * Math.min(1, near.mass / 2)) / distance;
      near.applyImpulse({ x: x * push, y: y * push });
      pieces.get(near)?.hurt(impulse);
      pieces.get(near)?.breakIfSpent();
    }
  });
}
