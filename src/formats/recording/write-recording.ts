import type { GameInput } from '../../input/game-input.js';
import { ColumnSet } from './column-set.js';
import { packContainer } from './container.js';
import { CODES, type Entry, EventGuesses, type Marks, type RecordingEnd, type RecordingStart } from './entries.js';
import { EventWriter } from './event-writer.js';

const FRAME = /* @__PURE__ */ CODES.indexOf('frame');
const FRAME_AT_ONCE = /* @__PURE__ */ CODES.indexOf('frameAtOnce');
const EVENT = /* @__PURE__ */ CODES.indexOf('event');
const HASH = /* @__PURE__ */ CODES.indexOf('hash');

/** Only ever appends, so it can be saved at any moment and go on. What most frames have has a method of its own. */
export class RecordingWriter {
  readonly #columns = new ColumnSet();
  readonly #codes = this.#columns.get('codes');
  readonly #dts = this.#columns.get('dt');
  readonly #times = this.#columns.get('time');
  readonly #hashes = this.#columns.get('hashes');
  readonly #guesses = new EventGuesses();
  readonly #events = new EventWriter(this.#columns, this.#guesses);
  #marks: readonly number[] = [];

  get entryCount(): number {
    return this.#codes.length;
  }

  /** Before packing. */
  get byteCount(): number {
    return this.#columns.byteCount;
  }

  writeFrame(dt: number, time: number, atOnce: boolean): void {
    this.#codes.writeByte(atOnce ? FRAME_AT_ONCE : FRAME);
    this.#dts.writeNumber(dt);
    this.#times.writeNumber(time, this.#guesses.frameTime + dt);
    this.#guesses.frameTime = time;
  }

  writeHash(hash: number): void {
    this.#codes.writeByte(HASH);
    this.#hashes.writeByte(hash & 0xff);
    this.#hashes.writeByte(hash >>> 8);
  }

  writeEvent(event: GameInput): void {
    this.#codes.writeByte(EVENT);
    this.#events.write(event);
  }

  write(entry: Entry): void {
    if (entry.kind === 'frame') this.writeFrame(entry.dt, entry.time, entry.atOnce);
    else if (entry.kind === 'hash') this.writeHash(entry.hash);
    else if (entry.kind === 'event') this.writeEvent(entry.event);
    else this.#writeRare(entry);
  }

  save(engineVersion: string, start: RecordingStart, end: RecordingEnd | null): Uint8Array<ArrayBuffer> {
    return packContainer({ engineVersion, header: { start, end }, columns: this.#columns.bytes });
  }

  #writeRare(entry: Entry): void {
    const columns = this.#columns;
    this.#codes.writeByte(CODES.indexOf(entry.kind));
    switch (entry.kind) {
      case 'settle':
        columns.get('ids').writeCount(entry.id);
        columns.writeJson('outcomes', entry.outcome);
        break;
      case 'progress':
        columns.get('ids').writeCount(entry.id);
        columns.get('loaded').writeNumber(entry.loaded);
        columns.writeJson('totals', entry.total);
        break;
      case 'request':
        columns.writeJson('topics', entry.topic);
        columns.writeJson('outcomes', entry.outcome);
        break;
      case 'width':
        columns.writeJson('fonts', entry.font);
        columns.writeJson('lines', entry.text);
        columns.get('widths').writeNumber(entry.width);
        break;
      case 'marks':
        this.#writeMarks(entry);
    }
  }

  /** A node that has not changed since the last marks gives a 0. */
  #writeMarks({ nodeCount, bytes }: Marks): void {
    const column = this.#columns.get('marks');
    column.writeCount(nodeCount);
    column.writeCount(bytes.length);
    for (const [index, byte] of bytes.entries()) column.writeByte(byte ^ (this.#marks[index] ?? 0));
    this.#marks = bytes;
  }
}
