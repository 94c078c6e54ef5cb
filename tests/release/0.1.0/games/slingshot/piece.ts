import { NineSlice, type Node2D, Sprite } from 'cacao2d';
import type { PhysicsWorld, RigidBody } from 'cacao2d/physics';
import type { Art } from './art.js';
import { scatter } from './effects.js';
import { GROUND, type Material, type Placing } from './levels.js';

interface Traits {
  readonly density: number;
  /** Kg·points/s. A lighter blow does no harm, and `strength` in all breaks it. */
  readonly tolerance: number;
  readonly strength: number;
  readonly score: number;
  readonly debris: number;
}

const NEVER = Number.POSITIVE_INFINITY;
const TRAITS: Record<Material, Traits> = {
  glass: {
    density: 1,
    tolerance: 240,
    strength: 0,
    score: 100,
    debris: 0xc8fff0,
  },
  wood: {
    density: 1,
    tolerance: 300,
    strength: 900,
    score: 200,
    debris: 0xd99b53,
  },
  ice: {
    density: 4,
    tolerance: 1200,
    strength: 4500,
    score: 300,
    debris: 0x9fdcfa,
  },
  pest: {
    density: 1.6,
    tolerance: 150,
    strength: 260,
    score: 2000,
    debris: 0xb06bd8,
  },
  sponge: {
    density: 0.3,
    tolerance: NEVER,
    strength: NEVER,
    score: 0,
    debris: 0,
  },
  stone: { density: 1, tolerance: NEVER, strength: NEVER, score: 0, debris: 0 },
};

/** A block or a pest. It counts the blows that it takes, and breaks. */
export class Piece {
  readonly material: Material;
  readonly node: Node2D;
  readonly body: RigidBody;
  #damage = 0;
  readonly #broken: (piece: Piece) => void;

  constructor(
    world: PhysicsWorld,
    art: Art,
    [material, x, bottom, width, height]: Placing,
    broken: (piece: Piece) => void,
  ) {
    const frame = art.toys[material];
    const isWhole = material === 'pest' || material === 'sponge';
    const y = GROUND + bottom + height / 2;
    const look = { name: material, frame, x, y, width, height };
    this.material = material;
    this.node = world.node.addChild(
      isWhole ? new Sprite(look) : new NineSlice({ ...look, insets: 24 }),
    );
    this.body = world.addBody(this.node, {
      type: material === 'stone' ? 'static' : 'dynamic',
      shapes: [{ type: material === 'pest' ? 'circle' : 'box' }],
      density: TRAITS[material].density,
      friction: 0.7,
      angularDamping: material === 'pest' ? 3 : 0,
    });
    this.#broken = broken;
    this.body.on('postSolve', ({ normalImpulse }) => this.hurt(normalImpulse));
    this.body.on('contactsDone', () => this.breakIfSpent());
  }

  get score(): number {
    return TRAITS[this.material].score;
  }

  hurt(impulse: number): void {
    const { tolerance, strength } = TRAITS[this.material];
    if (impulse <= tolerance) return;
    this.#damage += impulse;
    const light = Math.round(255 - 70 * Math.min(1, this.#damage / strength));
    this.node.color = light * 0x010101;
  }

  breakIfSpent(): void {
    if (this.#damage > TRAITS[this.material].strength) this.shatter();
  }

  shatter(): void {
    if (this.body.destroyed) return;
    scatter(this.node, TRAITS[this.material].debris);
    this.body.destroy();
    this.node.removeFromParent();
    this.#broken(this);
  }
}
