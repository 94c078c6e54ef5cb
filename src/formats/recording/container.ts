// The file around a recording's columns. Its first fields keep their places in every version of the format.
import { strFromU8, strToU8, zlibSync } from 'fflate';
import { wrongValue } from '../../base/checks.js';
import { inflate } from '../compression/deflate.js';
import { FormatError } from '../format-error.js';
import { checkFileData } from '../text.js';
import { ColumnReader, ColumnWriter } from './columns.js';

const SIGNATURE = 'CACAO2DR';
const FORMAT_VERSION = 1;
const MAX_UNPACKED_BYTES = 128 * 1024 * 1024;
/** Longer texts are written each time, so that a small file cannot stand for endless work. */
export const LONGEST_SHARED_TEXT = 1024;

export interface Container {
  readonly engineVersion: string;
  readonly header: Readonly<Record<string, unknown>>;
  readonly columns: ReadonlyMap<string, Uint8Array>;
}

export function packContainer({ engineVersion, header, columns }: Container): Uint8Array<ArrayBuffer> {
  const body = new ColumnWriter();
  body.writeBlock(strToU8(JSON.stringify(header)));
  for (const [name, bytes] of columns) {
    body.writeBlock(strToU8(name));
    body.writeBlock(bytes);
  }
  const file = new ColumnWriter();
  file.writeBytes(strToU8(SIGNATURE));
  file.writeCount(FORMAT_VERSION);
  file.writeBlock(strToU8(engineVersion));
  file.writeBlock(zlibSync(body.bytes, { level: 9 }));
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

export function unpackContainer(bytes: Uint8Array, file: string): Container {
  if (typeof checkFileData(bytes, file) === 'string') throw wrongValue('bytes', 'a Uint8Array', bytes);
  const head = String.fromCharCode(...bytes.subarray(0, SIGNATURE.length));
  if (head === '') throw new FormatError('the file is empty', { file });
  if (!SIGNATURE.startsWith(head)) throw new FormatError('this is not a Cacao2D recording', { file, offset: 0 });

  const { engineVersion, packed } = blamingFile(file, `the recording is cut short after ${bytes.length} bytes`, () => {
    const reader = new ColumnReader(bytes);
    reader.readBytes(SIGNATURE.length);
    const version = reader.readCount();
    const engineVersion = strFromU8(reader.readBlock().subarray(0, 64)).replace(/[^\w.+-]/g, '?');
    if (version === FORMAT_VERSION) return { engineVersion, packed: reader.readBlock() };
    const reason = `the recording is in format ${version}, from Cacao2D ${engineVersion}, and this engine reads format ${FORMAT_VERSION}`;
    throw new FormatError(version > FORMAT_VERSION ? `${reason}. Update Cacao2D` : reason, { file });
  });
  const body = inflate(packed, MAX_UNPACKED_BYTES);
  if (typeof body === 'string') throw new FormatError(`the recording ${body}`, { file });

  return blamingFile(file, DAMAGED, () => {
    const reader = new ColumnReader(body);
    const header = JSON.parse(strFromU8(reader.readBlock()));
    const columns = new Map<string, Uint8Array>();
    while (!reader.isDone) {
      const name = strFromU8(reader.readBlock());
      if (columns.has(name) || columns.size === 1000) throw new RangeError('it has too many columns');
      columns.set(name, reader.readBlock());
    }
    return { engineVersion, header, columns };
  });
}
