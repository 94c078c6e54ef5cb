import { strToU8 } from 'fflate';
import { ColumnWriter } from './columns.js';
import { type Chunk, LONGEST_SHARED_TEXT, packChunk, packContainer } from './container.js';
import {
  BYTES_HOLE,
  CODES,
  type Entry,
  EventGuesses,
  isJsonField,
  type NodeChecksums,
  NUMBER_HOLE,
  type RecordingHeader,
} from './entries.js';

/** Bytes before compression. Smaller chunks compress badly, and larger ones would make each `save` slower. */
const SMALLEST_FINISHED_CHUNK = 32 * 1024;

/** Turns entries into columns. It only appends, so it can be saved at any moment and then go on. */
export class RecordingWriter {
  entryCount = 0;
  /** Compressed, and never changed again. The columns hold only what came after them. */
  readonly #finishedChunks: Uint8Array[] = [];
  #packedByteCount = 0;
  readonly #columns = new Map<string, ColumnWriter>();
  readonly #codes = this.#column('codes');
  readonly #dts = this.#column('dt');
  readonly #times = this.#column('time');
  readonly #hashes = this.#column('hashes');
  /** The number, from 1, under which each JSON text was first written. */
  readonly #texts = new Map<string, number>();
  readonly #guesses = new EventGuesses();
  #checksums: readonly number[] = [];

  /** The size of all entries before compression. */
  get byteCount(): number {
    return this.#packedByteCount + this.#unpackedByteCount;
  }

  get #unpackedByteCount(): number {
    let sum = 0;
    for (const column of this.#columns.values()) sum += column.length;
    return sum;
  }

  write(entry: Entry): void {
    this.entryCount++;
    this.#codes.writeByte(CODES.indexOf(entry.kind === 'frame' && entry.atOnce ? 'frameAtOnce' : entry.kind));
    switch (entry.kind) {
      case 'frame':
        this.#dts.writeNumber(entry.dt);
        this.#times.writeNumber(entry.time, this.#guesses.frameTime + entry.dt);
        this.#guesses.frameTime = entry.time;
        break;
      case 'settle':
        this.#column('ids').writeCount(entry.id);
        this.#writeJson('outcomes', entry.outcome);
        break;
      case 'progress':
        this.#column('ids').writeCount(entry.id);
        this.#column('loaded').writeNumber(entry.loaded);
        this.#writeJson('totals', entry.total);
        break;
      case 'request':
        this.#writeJson('topics', entry.topic);
        this.#writeJson('outcomes', entry.outcome);
        break;
      case 'event':
        this.#writeJson('shapes', this.#shapeOf(entry.event, entry.event.type, ''));
        break;
      case 'width':
        this.#writeJson('fonts', entry.font);
        this.#writeJson('lines', entry.text);
        this.#column('widths').writeNumber(entry.width);
        break;
      case 'hash':
        this.#hashes.writeByte(entry.hash & 0xff);
        this.#hashes.writeByte(entry.hash >>> 8);
        break;
      case 'director':
        this.#writeJson('changes', { paused: entry.paused, timeScale: entry.timeScale });
        break;
      case 'abort':
        this.#column('ids').writeCount(entry.id);
        this.#writeJson('changes', { error: entry.error, atOnce: entry.atOnce });
        break;
      case 'edit':
        this.#writeJson('changes', entry.edit);
        break;
      case 'checksums':
        this.#writeChecksums(entry);
    }
  }

  /** Compresses only what has been written since the last finished chunk. */
  save(engineVersion: string, header: RecordingHeader): Uint8Array<ArrayBuffer> {
    if (this.#unpackedByteCount >= SMALLEST_FINISHED_CHUNK) {
      this.#finishedChunks.push(this.#packNewBytes({}));
      this.#packedByteCount += this.#unpackedByteCount;
      for (const column of this.#columns.values()) column.dropBytes();
    }
    return packContainer(engineVersion, [...this.#finishedChunks, this.#packNewBytes({ ...header })]);
  }

  #packNewBytes(header: Chunk['header']): Uint8Array {
    return packChunk({ header, columns: new Map([...this.#columns].map(([name, column]) => [name, column.bytes])) });
  }

  #column(name: string): ColumnWriter {
    let column = this.#columns.get(name);
    if (column === undefined) {
      column = new ColumnWriter();
      this.#columns.set(name, column);
    }
    return column;
  }

  #writeJson(name: string, value: unknown): void {
    const text = JSON.stringify(value);
    const number = this.#texts.get(text) ?? 0;
    this.#column(name).writeCount(number);
    if (number !== 0) return;
    if (text.length <= LONGEST_SHARED_TEXT) this.#texts.set(text, this.#texts.size + 1);
    this.#column('texts').writeBlock(strToU8(text));
  }

  /** Writes the numbers and bytes in an event, and returns the rest, which is the same for most events of its type. */
  #shapeOf(value: unknown, type: string, field: string): unknown {
    if (isJsonField(type, field)) return JSON.stringify(value);
    if (typeof value === 'number') {
      this.#column(`${type}.${field}`).writeNumber(value, this.#guesses.guess(field));
      this.#guesses.learn(field, value);
      return NUMBER_HOLE;
    }
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.#shapeOf(item, type, field));
    if (ArrayBuffer.isView(value)) {
      this.#column('files').writeBlock(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      return BYTES_HOLE;
    }
    const shape: Record<string, unknown> = {};
    for (const [key, part] of Object.entries(value)) shape[key] = this.#shapeOf(part, type, key);
    return shape;
  }

  /** A node that has not changed since the last checksums gives a 0. */
  #writeChecksums({ nodeCount, bytes }: NodeChecksums): void {
    const column = this.#column('marks');
    column.writeCount(nodeCount);
    column.writeCount(bytes.length);
    for (const [index, byte] of bytes.entries()) column.writeByte(byte ^ (this.#checksums[index] ?? 0));
    this.#checksums = bytes;
  }
}
