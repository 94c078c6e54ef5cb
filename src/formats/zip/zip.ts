// fflate inflates the entries. The directory is read here because fflate neither checks nor reports an entry's checksum,
// and so returns a damaged entry as if it were whole (see own-readers.test.ts).
import { crc32 } from '../compression/crc32.js';
import { inflateRaw } from '../compression/deflate.js';
import { FormatError } from '../format-error.js';
import { decodeBytes } from '../text.js';

export interface ZipEntry {
  /** With forward slashes. */
  readonly path: string;
  read(): Uint8Array;
}

const END_SIGNATURE = 0x06054b50;
const ENTRY_SIGNATURE = 0x02014b50;
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
// Offsets into the end record, an entry of the directory, and the header before an entry's data.
const END = { count: 10, start: 16 };
const ENTRY = {
  flags: 8,
  method: 10,
  crc: 16,
  packed: 20,
  size: 24,
  name: 28,
  extra: 30,
  comment: 32,
  header: 42,
  bytes: 46,
};
const HEADER = { name: 26, extra: 28, bytes: 30 };
const ENCRYPTED = 1;
const STORED = 0;
const DEFLATED = 8;

const MEBIBYTE = 1024 * 1024;
const LARGEST_ENTRY = 128 * MEBIBYTE;
const LARGEST_TOTAL = 512 * MEBIBYTE;
/** What macOS adds when it makes an archive. */
const JUNK = /(^|\/)(__MACOSX\/|\._|\.DS_Store$)|\/$/;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8;

/** The files of an archive, without folders and junk. Each is unpacked only when it is read. */
export function openZip(bytes: Uint8Array, file: string): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const fault = (reason: string, offset: number): FormatError => new FormatError(reason, { file, offset });
  const short = (at: number): number => (at + 2 > bytes.length ? Number.NaN : view.getUint16(at, true));
  const long = (at: number): number => short(at) + 0x10000 * short(at + 2);
  const earliest = Math.max(0, bytes.length - END_BYTES - LONGEST_COMMENT);
  let end = bytes.length - END_BYTES;
  while (end >= earliest && long(end) !== END_SIGNATURE) end--;
  if (end < earliest) throw fault('the archive has no directory at its end: it may be cut off', bytes.length);
  if (long(end + END.start) === 0xffffffff)
    throw fault('this is a Zip64 archive: zip it again in the ordinary form', end);

  const entries: ZipEntry[] = [];
  let [at, total, totalPacked] = [long(end + END.start), 0, 0];
  for (let left = short(end + END.count); left > 0; left--) {
    const start = at;
    const [packed, size, header] = [ENTRY.packed, ENTRY.size, ENTRY.header].map((field) => long(start + field));
    const nameEnd = start + ENTRY.bytes + short(start + ENTRY.name);
    at = nameEnd + short(start + ENTRY.extra) + short(start + ENTRY.comment);
    total += size;
    totalPacked += packed;
    if (long(start) !== ENTRY_SIGNATURE || !(at <= end))
      throw fault("the archive's directory is damaged", Math.min(start, end));
    if (total > LARGEST_TOTAL) throw fault('the archive unpacks to more than the limit of 512 MiB', start);
    if (totalPacked > bytes.length) throw fault("the archive's directory lists more data than it holds", start);
    const path = decodeBytes(bytes.subarray(start + ENTRY.bytes, nameEnd)).replaceAll('\\', '/');
    const read = (): Uint8Array => {
      const method = short(start + ENTRY.method);
      if (short(start + ENTRY.flags) & ENCRYPTED) throw fault(`${path} needs a password`, start);
      if (method !== STORED && method !== DEFLATED)
        throw fault(`${path} is packed by method ${method}: use Deflate`, start);
      if (size > LARGEST_ENTRY) throw fault(`${path} is larger than the limit of 128 MiB`, start);
      const from = header + HEADER.bytes + short(header + HEADER.name) + short(header + HEADER.extra);
      const data = bytes.subarray(from, from + packed);
      const content = method === STORED ? data : inflateRaw(data, size);
      if (typeof content === 'string' || content.length !== size || crc32(content) !== long(start + ENTRY.crc))
        throw fault(`${path} is damaged`, start);
      return content;
    };
    if (!JUNK.test(path)) entries.push({ path, read });
  }
  return entries;
}
