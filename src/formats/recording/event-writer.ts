import type { GameInput } from '../../input/game-input.js';
import type { ColumnSet } from './column-set.js';
import type { ColumnWriter } from './columns.js';
import { BYTES_HOLE, type EventGuesses, NUMBER_HOLE } from './entries.js';

type Fields = Readonly<Record<string, unknown>>;

/** A shape with nothing nested. The audio clock and the tilt repeat theirs in every frame. */
interface FlatShape {
  readonly textNumber: number;
  readonly keys: readonly string[];
  readonly values: readonly unknown[];
  /** Null for a field that is no number. */
  readonly columns: readonly (ColumnWriter | null)[];
}

function fits(event: Fields, { keys, values, columns }: FlatShape): boolean {
  let index = 0;
  for (const key in event) {
    if (key !== keys[index]) return false;
    if (columns[index] === null ? event[key] !== values[index] : typeof event[key] !== 'number') return false;
    index++;
  }
  return index === keys.length;
}

/** Writes an event's numbers and bytes to columns, and the rest, which most events of a type share, as its shape. */
export class EventWriter {
  readonly #lastShapes = new Map<string, FlatShape>();
  readonly #columns: ColumnSet;
  readonly #guesses: EventGuesses;

  constructor(columns: ColumnSet, guesses: EventGuesses) {
    this.#columns = columns;
    this.#guesses = guesses;
  }

  write(event: GameInput): void {
    const fields = event as unknown as Fields;
    const last = this.#lastShapes.get(event.type);
    if (last === undefined || !fits(fields, last)) {
      this.#writeAfresh(fields, event.type);
      return;
    }
    const { keys, columns, textNumber } = last;
    for (let index = 0; index < keys.length; index++) {
      const column = columns[index];
      if (column !== null) this.#writeNumber(column, keys[index], fields[keys[index]] as number);
    }
    this.#columns.get('shapes').writeCount(textNumber);
  }

  #writeAfresh(event: Fields, type: string): void {
    const textNumber = this.#columns.writeJson('shapes', this.#shapeOf(event, type, ''));
    const [keys, values] = [Object.keys(event), Object.values(event)];
    if (textNumber === 0 || values.some((value) => typeof value === 'object' && value !== null)) return;
    const columns = keys.map((key) => (typeof event[key] === 'number' ? this.#columns.get(`${type}.${key}`) : null));
    this.#lastShapes.set(type, { textNumber, keys, values, columns });
  }

  #writeNumber(column: ColumnWriter, field: string, value: number): void {
    column.writeNumber(value, this.#guesses.guess(field));
    this.#guesses.learn(field, value);
  }

  #shapeOf(value: unknown, type: string, field: string): unknown {
    if (typeof value === 'number') {
      this.#writeNumber(this.#columns.get(`${type}.${field}`), field, value);
      return NUMBER_HOLE;
    }
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => this.#shapeOf(item, type, field));
    if (ArrayBuffer.isView(value)) {
      this.#columns.get('files').writeBlock(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      return BYTES_HOLE;
    }
    const shape: Record<string, unknown> = {};
    for (const key in value) shape[key] = this.#shapeOf(value[key as never], type, key);
    return shape;
  }
}
