import { type RecordTable, ROW_TEXELS, ROW_WORDS } from '../core/draw/record-table.js';
import { setFilter } from './gl.js';

/**
 * Tables rotate through this many textures, because writing to one that the GPU is still reading can stall a phone, and
 * the GPU may be two frames behind.
 */
const COPIES = 3;
const ALL_COPIES = (1 << COPIES) - 1;
const ROW_BYTES = ROW_WORDS * Uint32Array.BYTES_PER_ELEMENT;

/** Mirrors a record table on the GPU. Each change goes to the next copy, with the rows which that copy has missed. */
export class RecordTexture {
  readonly #copies: (WebGLTexture | undefined)[] = [];
  #current = 0;
  #tableRows = 0;
  /** For each row that the device can hold, one bit for each copy in which the row is out of date. */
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
    const { dirtyRows } = this.#table;
    if (dirtyRows.length !== this.#tableRows) this.#resize();
    if (!this.#takeDirtyRows()) return 0;
    this.#current = (this.#current + 1) % COPIES;
    gl.activeTexture(gl.TEXTURE0 + this.#unit);
    const copy = this.#copies[this.#current];
    if (copy === undefined) this.#createCopy();
    else gl.bindTexture(gl.TEXTURE_2D, copy);
    return this.#uploadStaleRows();
  }

  dispose(): void {
    for (const copy of this.#copies.splice(0)) {
      if (copy !== undefined) this.#gl.deleteTexture(copy);
    }
  }

  #resize(): void {
    const { dirtyRows } = this.#table;
    this.dispose();
    this.#tableRows = dirtyRows.length;
    this.#staleIn = new Uint8Array(Math.min(dirtyRows.length, this.#maxRows));
    dirtyRows.fill(1);
    // Only this frame is given up. From the next, the rows that fit are drawn.
    if (dirtyRows.length > this.#maxRows) {
      throw new RangeError(`Too many nodes to draw: their table is over this device's limit of ${this.#maxRows} rows`);
    }
  }

  #takeDirtyRows(): boolean {
    const { dirtyRows } = this.#table;
    let changed = false;
    for (let row = 0; row < dirtyRows.length; row++) {
      if (dirtyRows[row] === 0) continue;
      dirtyRows[row] = 0;
      this.#staleIn[row] = ALL_COPIES;
      changed = true;
    }
    return changed;
  }

  #createCopy(): void {
    const gl = this.#gl;
    const copy = gl.createTexture();
    this.#copies[this.#current] = copy;
    gl.bindTexture(gl.TEXTURE_2D, copy);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, ROW_TEXELS, this.#staleIn.length);
    setFilter(gl, 'nearest');
  }

  /**
   * Uploads each range of adjacent stale rows in one call. Rows in between are skipped, because a row is 32 kB, which
   * costs more to copy than another call does.
   */
  #uploadStaleRows(): number {
    const gl = this.#gl;
    const staleIn = this.#staleIn;
    const bit = 1 << this.#current;
    let bytes = 0;
    for (let first = 0; first < staleIn.length; first++) {
      let end = first;
      for (; end < staleIn.length && staleIn[end] & bit; end++) staleIn[end] &= ~bit;
      if (end === first) continue;
      const rows = end - first;
      const { words } = this.#table;
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        first,
        ROW_TEXELS,
        rows,
        gl.RGBA_INTEGER,
        gl.UNSIGNED_INT,
        words,
        first * ROW_WORDS,
      );
      bytes += rows * ROW_BYTES;
      first = end;
    }
    return bytes;
  }
}
