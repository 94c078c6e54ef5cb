import { checkObject } from '../base/checks.js';
import { Sprite, type SpriteOptions } from '../nodes/sprites/sprite.js';
import type { RigidBody } from './body.js';
import type { BodyOptions } from './create-body.js';
import { bodyOf, FIRST, worldOf } from './lookup.js';

export interface PhysicsSpriteOptions extends SpriteOptions {
  /** Default: a dynamic box of the sprite's size. */
  readonly body?: BodyOptions;
}

/** A sprite that makes its own body, in the world that it is put into. */
export class PhysicsSprite extends Sprite {
  readonly #options: BodyOptions;
  #body: RigidBody | null = null;

  constructor(options: PhysicsSpriteOptions = {}) {
    super(options);
    this.#options = { ...checkObject('body', options.body ?? {}) };
    this.on('enter', () => this.body, { priority: FIRST });
  }

  /** The body exists once the sprite is inside a node that has a world. Moving to another world makes a new body. */
  get body(): RigidBody {
    const world = this.parent && worldOf(this.parent);
    const body = bodyOf(this) ?? this.#body;
    if (body !== null && (world === null || world === body.world)) return body;
    if (world === null) {
      throw new Error('A PhysicsSprite has no body until it is inside a node that has a world: call createWorld first');
    }
    body?.destroy();
    this.#body = world.addBody(this, this.#options);
    return this.#body;
  }
}
