import { BLOCK_WORDS, type RecordTable, ROW_BLOCKS, ROW_TEXELS, TEXEL_WORDS } from '../core/draw/record-table.js';
import { setFilter } from './gl.js';

/**
 * Tables rotate through this many textures, because writing to one that the GPU is still reading can stall a phone, and
 * the GPU may be two frames behind.
 */
const COPIES = 3;
const ALL_COPIES = (1 << COPIES) - 1;
const BLOCK_TEXELS = BLOCK_WORDS / TEXEL_WORDS;
const BLOCK_BYTES = BLOCK_WORDS * Uint32Array.BYTES_PER_ELEMENT;
/** Uploading so many clean blocks between two stale ones costs less than another call does. */
const MOST_BRIDGED_BLOCKS = 1;

/** Mirrors a record table on the GPU. Each change goes to the next copy, with the blocks which that copy has missed. */
export class RecordTexture {
  readonly #copies: (WebGLTexture | undefined)[] = [];
  #current = 0;
  #tableBlocks = 0;
  /** For each block that the device can hold, one bit for each copy in which the block is out of date. */
  #staleIn = new Uint8Array(0);
  readonly #gl: WebGL2RenderingContext;
  readonly #table: RecordTable;
  readonly #unit: number;
  readonly #maxRows: number;

  constructor(gl: WebGL2RenderingContext, table: RecordTable, unit: number, maxRows: number) {
    this.#gl = gl;
    this.#table = table;
    this.#unit = unit;
    this.#maxRows = maxRows;
  }

  /** Leaves an up-to-date copy bound to its unit. Returns the bytes uploaded. */
  sync(): number {
    const gl = this.#gl;
    const { dirtyBlocks } = this.#table;
    if (dirtyBlocks.length !== this.#tableBlocks) this.#resize();
    if (!this.#takeDirtyBlocks()) return 0;
    this.#current = (this.#current + 1) % COPIES;
    gl.activeTexture(gl.TEXTURE0 + this.#unit);
    const copy = this.#copies[this.#current];
    if (copy === undefined) this.#createCopy();
    else gl.bindTexture(gl.TEXTURE_2D, copy);
    return this.#uploadStaleBlocks();
  }

  dispose(): void {
    for (const copy of this.#copies.splice(0)) {
      if (copy !== undefined) this.#gl.deleteTexture(copy);
    }
  }

  #resize(): void {
    const { dirtyBlocks } = this.#table;
    this.dispose();
    this.#tableBlocks = dirtyBlocks.length;
    this.#staleIn = new Uint8Array(Math.min(dirtyBlocks.length, this.#maxRows * ROW_BLOCKS));
    dirtyBlocks.fill(1);
    // Only this frame is given up. From the next, the rows that fit are drawn.
    if (dirtyBlocks.length > this.#staleIn.length) {
      throw new RangeError(`Too many nodes to draw: their table is over this device's limit of ${this.#maxRows} rows`);
    }
  }

  #takeDirtyBlocks(): boolean {
    const { dirtyBlocks } = this.#table;
    let changed = false;
    for (let block = 0; block < dirtyBlocks.length; block++) {
      if (dirtyBlocks[block] === 0) continue;
      dirtyBlocks[block] = 0;
      this.#staleIn[block] = ALL_COPIES;
      changed = true;
    }
    return changed;
  }

  #createCopy(): void {
    const gl = this.#gl;
    const copy = gl.createTexture();
    this.#copies[this.#current] = copy;
    gl.bindTexture(gl.TEXTURE_2D, copy);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, ROW_TEXELS, this.#staleIn.length / ROW_BLOCKS);
    setFilter(gl, 'nearest');
  }

  #uploadStaleBlocks(): number {
    const staleIn = this.#staleIn;
    const bit = 1 << this.#current;
    let blockCount = 0;
    for (let first = 0; first < staleIn.length; first++) {
      if (!(staleIn[first] & bit)) continue;
      let end = first;
      for (let block = first; block < staleIn.length && block <= end + MOST_BRIDGED_BLOCKS; block++) {
        if (staleIn[block] & bit) end = block + 1;
        staleIn[block] &= ~bit;
      }
      this.#uploadRange(first, end);
      blockCount += end - first;
      first = end;
    }
    return blockCount * BLOCK_BYTES;
  }

  /** A range of blocks is up to three rectangles: the end of a row, whole rows, and the start of a row. */
  #uploadRange(first: number, end: number): void {
    const gl = this.#gl;
    for (let block = first; block < end; ) {
      const column = block % ROW_BLOCKS;
      const across = Math.min(end - block, ROW_BLOCKS - column);
      const rows = across === ROW_BLOCKS ? Math.floor((end - block) / ROW_BLOCKS) : 1;
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        column * BLOCK_TEXELS,
        (block - column) / ROW_BLOCKS,
        across * BLOCK_TEXELS,
        rows,
        gl.RGBA_INTEGER,
        gl.UNSIGNED_INT,
        this.#table.words,
        block * BLOCK_WORDS,
      );
      block += across * rows;
    }
  }
}
