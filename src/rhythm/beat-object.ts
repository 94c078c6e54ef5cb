import { checkBoolean, checkChoice, checkFinite, checkObject, checkPositive } from '../base/checks.js';
import { Node2D } from '../core/tree/node.js';
import { Sprite } from '../nodes/sprites/sprite.js';
import { VertexSprite } from '../nodes/sprites/vertex-sprite.js';
import type { BeatColumn } from './beat-column.js';
import { BODY_WIDTH, HEAD_SIZE, SMALLEST_SCALE, scaleAt } from './geometry.js';
import type { BeatSkin } from './skin.js';

export interface BeatObjectOptions {
  /** A block is a head. A strip is a head, a tail and a body between them. */
  readonly kind: 'block' | 'strip';
  /** Points from head to tail. A strip must have a length above 0, and a block must have none. */
  readonly length?: number;
  readonly y?: number;
  /** `sameTime`, `star` and `swing` each add a symbol on top of the head. */
  readonly sameTime?: boolean;
  readonly star?: boolean;
  readonly swing?: 'left' | 'right' | null;
}

const round = (name: keyof BeatSkin): Sprite => new Sprite({ name, width: HEAD_SIZE, height: HEAD_SIZE });

/** The picture of one note, for a `BeatColumn`. It has no timing of its own: only its `y` and `length` can be set. */
export class BeatObject {
  /** @internal The parent of the object's sprites, which are ordered from back to front. */
  readonly $node: Node2D = new Node2D();
  /** @internal */
  $column: BeatColumn | null = null;
  readonly #look: Required<Omit<BeatObjectOptions, 'length' | 'y'>>;
  #y = 0;
  #length = 0;
  readonly #body: VertexSprite | null = null;
  readonly #tail: Sprite | null = null;
  /** The head, and the symbols on it. */
  readonly #headSprites: Sprite[];

  constructor(options: BeatObjectOptions) {
    const { kind, length, y = 0, sameTime = false, star = false, swing = null } = checkObject('options', options);
    this.#look = {
      kind: checkChoice('kind', kind, ['block', 'strip']),
      sameTime: checkBoolean('sameTime', sameTime),
      star: checkBoolean('star', star),
      swing: swing === null ? null : checkChoice('swing', swing, ['left', 'right'] as const),
    };
    if (kind === 'strip') {
      this.#body = this.$node.addChild(new VertexSprite({ name: 'body' }));
      this.#tail = this.$node.addChild(round('tail'));
    }
    const headSprites = (['head', 'star', 'swing', 'sameTime'] as const).filter(
      (name) => name === 'head' || this.#look[name],
    );
    this.#headSprites = headSprites.map((name) => this.$node.addChild(round(name)));
    this.length = length ?? 0;
    this.y = y;
  }

  get kind(): 'block' | 'strip' {
    return this.#look.kind;
  }

  get sameTime(): boolean {
    return this.#look.sameTime;
  }

  get star(): boolean {
    return this.#look.star;
  }

  get swing(): 'left' | 'right' | null {
    return this.#look.swing;
  }

  /** Where its head is along the column: 0 at the origin, and −400 on the target. */
  get y(): number {
    return this.#y;
  }
  set y(value: number) {
    this.#y = checkFinite('y', value);
    this.#place();
  }

  /** Points from head to tail, or 0 for a block. The tail is at `y + length`, and never behind the origin. */
  get length(): number {
    return this.#length;
  }
  set length(value: number) {
    if (this.kind === 'block' && value !== 0)
      throw new RangeError(`A block has no length, but was given ${value}: use a strip`);
    this.#length = this.kind === 'block' ? 0 : checkPositive("A strip's length", value);
    this.#place();
  }

  /** @internal */
  $applySkin(skin: BeatSkin): void {
    for (const part of this.$node.children as Sprite[]) {
      const frame = skin[part.name as keyof BeatSkin];
      if (part.frame !== frame) part.frame = frame;
    }
  }

  /** @internal Heads stay upright on the screen. An arrow points along the fan, and so turns with its column. */
  $counterRotate(rotation: number): void {
    for (const part of [...this.#headSprites, this.#tail]) {
      if (part !== null) part.rotation = part.name !== 'swing' ? 0 - rotation : this.swing === 'left' ? 180 : 0;
    }
  }

  #place(): void {
    const headY = Math.min(0, this.#y);
    for (const sprite of this.#headSprites) placeRound(sprite, this.#y);
    if (this.#body === null || this.#tail === null) return;
    const tailY = Math.min(0, this.#y + this.#length);
    const [atHead, atTail] = [headY, tailY].map((y) => (BODY_WIDTH * scaleAt(y)) / 2);
    placeRound(this.#tail, tailY);
    this.#body.visible = headY < 0;
    this.#body.setVertices({
      bottomLeft: { x: 0 - atHead, y: headY },
      bottomRight: { x: atHead, y: headY },
      topLeft: { x: 0 - atTail, y: tailY },
      topRight: { x: atTail, y: tailY },
    });
  }
}

function placeRound(sprite: Sprite, y: number): void {
  const scale = scaleAt(y);
  sprite.y = y;
  sprite.setScale(scale).visible = scale > SMALLEST_SCALE;
}
