import { gzipSync } from 'node:zlib';
import { type Files, manifestText, readOwnFiles } from './own-package.js';

const BLOCK = 512;
/** Where the fields of a ustar header start. The name is first. */
const FIELDS = { mode: 100, size: 124, time: 136, checksum: 148, type: 156, magic: 257 };
/** Seconds since 1970. It is fixed, so that the same engine always gives the same bytes. */
const MODIFIED_AT = Date.UTC(2000, 0) / 1000;
/** npm packs these whatever `files` says. */
const ALWAYS_PACKED = ['LICENSE', 'README.md'];

function tarEntry(path: string, content: Buffer): Buffer[] {
  if (Buffer.byteLength(path) > FIELDS.mode) throw new Error(`The path ${path} is too long to be packed`);
  const header = Buffer.alloc(BLOCK);
  const writeOctal = (value: number, digits: number, offset: number): number =>
    header.write(value.toString(8).padStart(digits, '0'), offset);
  header.write(path);
  writeOctal(0o644, 7, FIELDS.mode);
  writeOctal(content.length, 11, FIELDS.size);
  writeOctal(MODIFIED_AT, 11, FIELDS.time);
  header.write('0', FIELDS.type);
  header.write('ustar\x0000', FIELDS.magic);
  // The checksum counts its own field as spaces.
  header.fill(' ', FIELDS.checksum, FIELDS.type);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  writeOctal(checksum, 7, FIELDS.checksum);
  return [header, content, Buffer.alloc((BLOCK - (content.length % BLOCK)) % BLOCK)];
}

/**
 * This very copy of the engine, as a tarball that npm installs. `npm pack` would not do: some versions of it run
 * `prepare` even when told not to, and an installed copy has no sources to build.
 */
export function packEngine(): Buffer {
  const [[, manifestBytes]] = readOwnFiles('package.json');
  const { scripts: _, devDependencies: __, ...manifest } = JSON.parse(manifestBytes.toString());
  const files: Files = new Map([...ALWAYS_PACKED, ...manifest.files].flatMap((path) => readOwnFiles(path)));
  files.set('package.json', manifestText(manifest));
  const entries = [...files].flatMap(([path, content]) => tarEntry(`package/${path}`, Buffer.from(content)));
  return gzipSync(Buffer.concat([...entries, Buffer.alloc(2 * BLOCK)]));
}
