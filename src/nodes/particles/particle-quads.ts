// Writes particles into the draw records, in the layout that `render/extensions/particle-shader.ts` reads.

import type { QuadList } from '../../core/draw/quad-list.js';
import { POSE_TURNS, POSE_WORDS, POSE_X, POSE_Y, SHAPE_LINEAR, SHAPE_WORDS } from '../../core/draw/quad-tables.js';
import { BLOCK_WORDS } from '../../core/draw/record-table.js';
import { keptPart, type SpriteFrame } from '../../core/draw/sprite-frame.js';
import { PARTICLE, ROTATED } from '../../core/draw/styles.js';
import type { Matrix } from '../../math/matrix.js';
import { particleShader, SIZES_AND_TURNS } from '../../render/extensions/particle-shader.js';
import { AGE, END_COLOR, LOOK_NUMBERS, MOTION_NUMBERS, type ParticlePool, START_COLOR, X, Y } from './particle-pool.js';

/** Gives each cell a quad, and writes what all particles share. `aspect` is a particle's height over its width. */
export function addQuads(quads: QuadList, pool: ParticlePool, frame: SpriteFrame, aspect: number, style: number): void {
  const { shapes } = quads.records;
  const { x, y, width, height } = keptPart(frame);
  const edges = Float32Array.of(x - 0.5, (y - 0.5) * aspect, x + width - 0.5, (y + height - 0.5) * aspect);
  quads.records.use(particleShader);
  for (let cell = 0; cell < pool.capacity; cell++) {
    const slot = quads.add(frame.texture, frame.region, PARTICLE | style | (frame.rotated ? ROTATED : 0));
    shapes.floats.set(edges, slot * SHAPE_WORDS + SIZES_AND_TURNS);
    writeLook(quads, pool, cell);
  }
}

export function writeLook({ records: { shapes }, slots }: QuadList, { looks }: ParticlePool, cell: number): void {
  const word = slots[cell] * SHAPE_WORDS;
  const look = cell * LOOK_NUMBERS;
  for (let index = 0; index < SIZES_AND_TURNS; index++) shapes.floats[word + index] = looks[look + index];
  shapes.words[word + SHAPE_LINEAR] = looks[look + START_COLOR];
  shapes.words[word + SHAPE_LINEAR + 1] = looks[look + END_COLOR];
  shapes.markChanged(slots[cell]);
}

/** Writes particles' positions and ages into a quad list's poses. It is valid while the list keeps the same slots. */
export class ParticlePoses {
  readonly #slots: Int32Array;
  /** The first word of each block that holds one of the poses. */
  readonly #blocks: readonly number[];

  constructor({ slots }: QuadList, count: number) {
    this.#slots = Int32Array.from(slots.slice(0, count));
    this.#blocks = [...new Set(this.#slots.map((slot) => slot * POSE_WORDS - ((slot * POSE_WORDS) % BLOCK_WORDS)))];
  }

  /** `toNode` maps particle space to emitter space. */
  write({ records: { poses }, isPartlyCulled }: QuadList, motion: Float64Array, toNode: Matrix): void {
    const { a, b, c, d, tx, ty } = toNode;
    const { floats } = poses;
    const slots = this.#slots;
    for (let cell = 0, at = 0; cell < slots.length; cell++, at += MOTION_NUMBERS) {
      const word = slots[cell] * POSE_WORDS;
      const x = motion[at + X];
      const y = motion[at + Y];
      floats[word + POSE_X] = a * x + c * y + tx;
      floats[word + POSE_Y] = b * x + d * y + ty;
      floats[word + POSE_TURNS] = motion[at + AGE];
    }
    if (isPartlyCulled) for (let cell = 0; cell < slots.length; cell++) poses.markChanged(slots[cell]);
    else for (const word of this.#blocks) poses.markDirty(word);
  }
}
