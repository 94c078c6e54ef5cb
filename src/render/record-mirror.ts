import type { DrawRecords } from '../core/draw/draw-records.js';
import type { RecordTable } from '../core/draw/record-table.js';
import { BATCH_TEXTURES } from './batcher.js';
import { DrawList } from './draw-list.js';
import { QuadIndices } from './quad-indices.js';
import { TABLE_NAMES } from './quad-program.js';
import { RecordTexture } from './record-texture.js';

/** All that a renderer holds for one set of draw records, and so all that grows with the number of nodes. */
export class RecordMirror {
  readonly list: DrawList;
  readonly #textures: RecordTexture[] = [];
  readonly #requiredCount: number;
  readonly #indices: QuadIndices;
  readonly #gl: WebGL2RenderingContext;
  readonly #maxRows: number;

  constructor(
    gl: WebGL2RenderingContext,
    readonly records: DrawRecords,
    maxRows: number,
  ) {
    this.#gl = gl;
    this.#maxRows = maxRows;
    this.list = new DrawList(records);
    this.#indices = new QuadIndices(gl);
    this.#add('order', this.list.batcher.order);
    for (const name of ['poses', 'shapes', 'groups'] as const) this.#add(name, records[name]);
    this.#requiredCount = this.#textures.length;
  }

  /** Returns the bytes uploaded. */
  upload(): number {
    const { optionalTables } = this.records;
    const mirrored = this.#textures.length - this.#requiredCount;
    if (mirrored < optionalTables.size) {
      for (const table of [...optionalTables.values()].slice(mirrored)) this.#add(table.name, table);
    }
    let bytes = this.#indices.reserve(this.list.batcher.quadCount);
    for (const texture of this.#textures) bytes += texture.sync();
    return bytes;
  }

  dispose(): void {
    for (const part of [...this.#textures, this.#indices]) part.dispose();
  }

  #add(name: (typeof TABLE_NAMES)[number], table: RecordTable): void {
    this.#textures.push(new RecordTexture(this.#gl, table, BATCH_TEXTURES + TABLE_NAMES.indexOf(name), this.#maxRows));
  }
}
