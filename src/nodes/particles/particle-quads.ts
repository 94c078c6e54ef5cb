// Writes particles into the draw records, in the layout that `render/extensions/particle-shader.ts` reads.

import type { QuadList } from '../../core/draw/quad-list.js';
import {
  PARTICLE,
  POSE_TURNS,
  POSE_WORDS,
  POSE_X,
  POSE_Y,
  type PoseTable,
  ROTATED,
  SHAPE_LINEAR,
  SHAPE_WORDS,
} from '../../core/draw/quad-tables.js';
import { ROW_WORDS } from '../../core/draw/record-table.js';
import { keptPart, type SpriteFrame } from '../../core/draw/sprite-frame.js';
import type { Matrix } from '../../math/matrix.js';
import { particleShader } from '../../render/extensions/particle-shader.js';
import { AGE, END_COLOR, LOOK_NUMBERS, MOTION_NUMBERS, type ParticlePool, START_COLOR, X, Y } from './particle-pool.js';

/**
 * A particle's first four corner words hold its sizes and turns, laid out as in the pool's `looks`. The next four hold
 * the picture's edges at size 1.
 */
const SIZES_AND_TURNS = 4;

/** Gives each cell a quad, and writes what all particles share. `aspect` is a particle's height over its width. */
export function addQuads(quads: QuadList, pool: ParticlePool, frame: SpriteFrame, aspect: number, style: number): void {
  const { extensions, shapes } = quads.records;
  const { x, y, width, height } = keptPart(frame);
  const edges = Float32Array.of(x - 0.5, (y - 0.5) * aspect, x + width - 0.5, (y + height - 0.5) * aspect);
  extensions.add(particleShader);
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
  shapes.markDirty(word);
}

/** Writes particles' positions and ages into a quad list's poses. It is valid while the list keeps the same slots. */
export class PoseWriter {
  readonly #words: Int32Array;
  /** The first word of each table row that holds one of the poses. */
  readonly #rows: readonly number[];

  constructor({ slots }: QuadList, count: number) {
    this.#words = Int32Array.from(slots.slice(0, count)).map((slot) => slot * POSE_WORDS);
    this.#rows = [...new Set(this.#words.map((word) => word - (word % ROW_WORDS)))];
  }

  /** `toNode` maps particle space to emitter space. */
  write(poses: PoseTable, motion: Float64Array, toNode: Matrix): void {
    const { a, b, c, d, tx, ty } = toNode;
    const { floats } = poses;
    const words = this.#words;
    for (let cell = 0, at = 0; cell < words.length; cell++, at += MOTION_NUMBERS) {
      const word = words[cell];
      const x = motion[at + X];
      const y = motion[at + Y];
      floats[word + POSE_X] = a * x + c * y + tx;
      floats[word + POSE_Y] = b * x + d * y + ty;
      floats[word + POSE_TURNS] = motion[at + AGE];
    }
    for (const word of this.#rows) poses.markDirty(word);
  }
}
