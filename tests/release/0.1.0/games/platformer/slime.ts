import {
  animate,
  fadeOut,
  type MapObject,
  type Node2D,
  removeSelf,
  repeatForever,
  Sprite,
  scaleTo,
  sequence,
} from 'cacao2d';
import type { PhysicsWorld, RigidBody } from 'cacao2d/physics';
import type { Assets } from './assets.js';

/** Pixels a second. */
const SPEED = 24;

/** It creeps to and fro along a line of the map. */
export class Slime extends Sprite {
  readonly body: RigidBody;

  constructor(
    world: PhysicsWorld,
    layer: Node2D,
    assets: Assets,
    { bounds }: MapObject,
  ) {
    const [left, right] = [bounds.x, bounds.x + bounds.width];
    const animation = assets.animations.animation('slime');
    const [frame] = animation.frames;
    super({ name: 'slime', frame, x: right, y: bounds.y, anchorY: 0 });
    layer.addChild(this);
    const body = world.addBody(this, {
      type: 'kinematic',
      sensor: true,
      shapes: [{ type: 'box', width: 12, height: 10, center: { x: 0, y: 5 } }],
    });
    this.body = body;
    this.runAction(repeatForever(animate(animation)));
    this.on('fixedUpdate', () => {
      if (body.destroyed) return;
      if (this.x <= left || this.x >= right) this.flipX = this.x >= right;
      body.velocity = { x: this.flipX ? -SPEED : SPEED, y: 0 };
    });
  }

  squash(): void {
    this.body.destroy();
    this.stopAllActions();
    this.runAction(
      sequence(scaleTo(0.08, { x: 1.4, y: 0.3 }), fadeOut(0.4), removeSelf()),
    );
  }
}
