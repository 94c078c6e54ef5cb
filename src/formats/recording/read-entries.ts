import { strFromU8 } from 'fflate';
import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkNonNegative,
  checkObject,
  checkString,
} from '../../base/checks.js';
import { ColumnReader } from './columns.js';
import { LONGEST_SHARED_TEXT } from './container.js';
import type { RecordedEvent } from './entries.js';
import {
  BYTES_HOLE,
  CODES,
  type DirectorState,
  type Entry,
  EventGuesses,
  isJsonField,
  MAX_CHECKSUMS,
  type NodeChecksums,
  type NodeEdit,
  type Outcome,
  type RecordedError,
} from './entries.js';

function checkError(error: RecordedError): RecordedError {
  for (const text of [error?.name, error?.message]) checkString('an error', text);
  return error;
}

function checkOutcome(outcome: Outcome): Outcome {
  const { error } = checkObject('an outcome', outcome);
  if (error !== undefined) checkError(error);
  return outcome;
}

export function checkDirectorState(state: DirectorState): DirectorState {
  const { paused, timeScale } = checkObject("the director's state", state);
  return { paused: checkBoolean('paused', paused), timeScale: checkNonNegative('timeScale', timeScale) };
}

function checkEdit(edit: NodeEdit): NodeEdit {
  const { places, property } = checkObject('an edit', edit);
  for (const place of checkArray("an edit's places", places)) checkInteger("an edit's place", place, 0);
  if (checkString("an edit's property", property).startsWith('$'))
    throw new TypeError('an edit names an internal member');
  return edit;
}

/** The mirror of `RecordingWriter`. It makes one entry at a time, because hours of them would not fit in memory. */
export class EntryReader {
  readonly #columns: ReadonlyMap<string, ColumnReader>;
  readonly #texts: string[] = [];
  readonly #guesses = new EventGuesses();
  #checksums: readonly number[] = [];

  constructor(columns: ReadonlyMap<string, Uint8Array>) {
    this.#columns = new Map([...columns].map(([name, bytes]) => [name, new ColumnReader(bytes)]));
  }

  /** Null at the end. */
  next(): Entry | null {
    const codes = this.#column('codes');
    if (codes.isDone) return null;
    const kind = CODES[codes.readByte()];
    switch (kind) {
      case 'frame':
      case 'frameAtOnce': {
        const dt = checkNonNegative('dt', this.#column('dt').readNumber());
        const time = this.#column('time').readNumber(this.#guesses.frameTime + dt);
        this.#guesses.frameTime = checkNonNegative('time', time);
        return { kind: 'frame', dt, time, atOnce: kind === 'frameAtOnce' };
      }
      case 'settle':
        return { kind, id: this.#column('ids').readCount(), outcome: checkOutcome(this.#readJson('outcomes')) };
      case 'progress': {
        const [id, loaded] = [this.#column('ids').readCount(), this.#column('loaded').readNumber()];
        const total = this.#readJson<number | null>('totals');
        return { kind, id, loaded, total: total === null ? null : checkNonNegative('a total', total) };
      }
      case 'request': {
        const topic = checkString('a topic', this.#readJson('topics'));
        const outcome = this.#readJson<Outcome | null>('outcomes');
        return { kind, topic, outcome: outcome === null ? null : checkOutcome(outcome) };
      }
      case 'event': {
        const shape = checkObject('an event', this.#readJson<RecordedEvent>('shapes'));
        return { kind, event: this.#fill(shape, shape.type, '') as RecordedEvent };
      }
      case 'width': {
        const [font, text] = ['fonts', 'lines'].map((name) => checkString(name, this.#readJson(name)));
        return { kind, font, text, width: checkNonNegative('a width', this.#column('widths').readNumber()) };
      }
      case 'hash': {
        const hashes = this.#column('hashes');
        return { kind, hash: hashes.readByte() | (hashes.readByte() << 8) };
      }
      case 'checksums':
        return { kind, ...this.#readChecksums() };
      case 'director':
        return { kind, ...checkDirectorState(this.#readJson('changes')) };
      case 'abort': {
        const id = this.#column('ids').readCount();
        const { error, atOnce } = this.#readJson<{ error: RecordedError; atOnce: boolean }>('changes');
        return { kind, id, error: checkError(error), atOnce: checkBoolean('atOnce', atOnce) };
      }
      case 'edit':
        return { kind, edit: checkEdit(this.#readJson('changes')) };
      default:
        throw new RangeError('an entry is of no known kind');
    }
  }

  #column(name: string): ColumnReader {
    const column = this.#columns.get(name);
    if (column === undefined) throw new RangeError('a column is missing');
    return column;
  }

  #readJson<T>(name: string): T {
    const number = this.#column(name).readCount();
    if (number > this.#texts.length) throw new RangeError('a text is used before it is given');
    if (number !== 0) return JSON.parse(this.#texts[number - 1]);
    const text = strFromU8(this.#column('texts').readBlock());
    if (text.length <= LONGEST_SHARED_TEXT) this.#texts.push(text);
    return JSON.parse(text);
  }

  #fill(shape: unknown, type: string, field: string): unknown {
    if (isJsonField(type, field)) return JSON.parse(checkString('a message', shape as string));
    if (shape === BYTES_HOLE) return this.#column('files').readBlock().slice();
    if (typeof shape === 'number') {
      const value = this.#column(`${type}.${field}`).readNumber(this.#guesses.guess(field));
      this.#guesses.learn(field, value);
      return value;
    }
    if (typeof shape !== 'object' || shape === null) return shape;
    if (Array.isArray(shape)) return shape.map((item) => this.#fill(item, type, field));
    // The shape was parsed just now, so it can become the event.
    const fields = shape as Record<string, unknown>;
    for (const key of Object.keys(fields)) fields[key] = this.#fill(fields[key], type, key);
    return fields;
  }

  #readChecksums(): NodeChecksums {
    const column = this.#column('marks');
    const [nodeCount, length] = [column.readCount(), column.readCount()];
    if (length > MAX_CHECKSUMS) throw new RangeError('there are too many checksums');
    this.#checksums = Array.from(column.readBytes(length), (byte, index) => byte ^ (this.#checksums[index] ?? 0));
    return { nodeCount, bytes: this.#checksums };
  }
}
