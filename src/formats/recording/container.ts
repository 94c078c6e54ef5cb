// The file around a recording's columns. Its first fields keep their places in every version of the format.
import { strFromU8, strToU8, zlibSync } from 'fflate';
import { wrongValue } from '../../base/checks.js';
import { inflate } from '../compression/deflate.js';
import { FormatError } from '../format-error.js';
import { checkFileData } from '../text.js';
import { ColumnReader, ColumnWriter } from './columns.js';

const SIGNATURE = 'CACAO2DR';
const FORMAT_VERSION = 2;
const MAX_UNPACKED_BYTES = 128 * 1024 * 1024;
const MAX_CHUNKS = 100_000;
const MAX_COLUMNS = 1000;
/** Longer texts are written out each time, so that a small file cannot stand for endless work. */
export const LONGEST_SHARED_TEXT = 1024;

/** A header, and some more bytes of each column. */
export interface Chunk {
  readonly header: Readonly<Record<string, unknown>>;
  readonly columns: ReadonlyMap<string, Uint8Array>;
}

/** The last chunk's header, and the whole of each column. */
export interface Container extends Chunk {
  readonly formatVersion: number;
  readonly engineVersion: string;
}

/** Each chunk is compressed by itself, so a writer that keeps the result never compresses the same bytes twice. */
export function packChunk({ header, columns }: Chunk): Uint8Array {
  const body = new ColumnWriter();
  body.writeBlock(strToU8(JSON.stringify(header)));
  for (const [name, bytes] of columns) {
    body.writeBlock(strToU8(name));
    body.writeBlock(bytes);
  }
  return zlibSync(body.bytes);
}

export function packContainer(engineVersion: string, packedChunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const file = new ColumnWriter();
  file.writeBytes(strToU8(SIGNATURE));
  file.writeCount(FORMAT_VERSION);
  file.writeBlock(strToU8(engineVersion));
  file.writeCount(packedChunks.length);
  for (const chunk of packedChunks) file.writeBlock(chunk);
  return file.bytes.slice();
}

/** Whatever `read` throws at nonsense becomes a `FormatError`. */
export function blamingFile<T>(file: string, problem: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof FormatError) throw cause;
    throw new FormatError(
      problem.replace('…', () => (cause as Error).message),
      { file },
      { cause },
    );
  }
}

export const DAMAGED = 'the recording is damaged (…)';

function readFrame(bytes: Uint8Array, file: string): Omit<Container, keyof Chunk> & { packedChunks: Uint8Array[] } {
  const reader = new ColumnReader(bytes);
  reader.readBytes(SIGNATURE.length);
  const formatVersion = reader.readCount();
  const engineVersion = strFromU8(reader.readBlock().subarray(0, 64)).replace(/[^\w.+-]/g, '?');
  if (formatVersion < 1 || formatVersion > FORMAT_VERSION) {
    const reason = `the recording is in format ${formatVersion}, from Cacao2D ${engineVersion}, and this engine reads formats 1 to ${FORMAT_VERSION}`;
    throw new FormatError(formatVersion > FORMAT_VERSION ? `${reason}. Update Cacao2D` : reason, { file });
  }
  // Version 1 always has one chunk, and no count.
  const count = formatVersion === 1 ? 1 : reader.readCount();
  if (count < 1 || count > MAX_CHUNKS) throw new FormatError(DAMAGED.replace('…', `it has ${count} chunks`), { file });
  return { formatVersion, engineVersion, packedChunks: Array.from({ length: count }, () => reader.readBlock()) };
}

/** Appends the chunk's bytes to their columns, and returns its header. */
function readChunk(body: Uint8Array, columns: Map<string, ColumnWriter>): Chunk['header'] {
  const reader = new ColumnReader(body);
  const header = JSON.parse(strFromU8(reader.readBlock()));
  for (let count = 1; !reader.isDone; count++) {
    const name = strFromU8(reader.readBlock());
    const column = columns.get(name) ?? new ColumnWriter();
    if (Math.max(count, columns.set(name, column).size) > MAX_COLUMNS) throw new RangeError('it has too many columns');
    column.writeBytes(reader.readBlock());
  }
  return header;
}

export function unpackContainer(bytes: Uint8Array, file: string): Container {
  if (typeof checkFileData(bytes, file) === 'string') throw wrongValue('bytes', 'a Uint8Array', bytes);
  const head = String.fromCharCode(...bytes.subarray(0, SIGNATURE.length));
  if (head === '') throw new FormatError('the file is empty', { file });
  if (!SIGNATURE.startsWith(head)) throw new FormatError('this is not a Cacao2D recording', { file, offset: 0 });

  const cutShort = `the recording is cut short after ${bytes.length} bytes`;
  const { packedChunks, ...versions } = blamingFile(file, cutShort, () => readFrame(bytes, file));
  const columns = new Map<string, ColumnWriter>();
  let header: Chunk['header'] = {};
  let room = MAX_UNPACKED_BYTES;
  for (const packed of packedChunks) {
    const body = inflate(packed, room);
    if (typeof body === 'string') throw new FormatError(`the recording ${body}`, { file });
    room -= body.length;
    header = blamingFile(file, DAMAGED, () => readChunk(body, columns));
  }
  return { ...versions, header, columns: new Map([...columns].map(([name, column]) => [name, column.bytes])) };
}
