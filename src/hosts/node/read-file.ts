import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkFileSize } from '../../core/director/host.js';

function readDataUrl(url: string): Uint8Array {
  const comma = url.indexOf(',');
  if (comma < 0) throw new Error('the data URL has no comma');
  const body = percentDecode(url.slice(comma + 1));
  const bytes = /;base64$/i.test(url.slice(0, comma)) ? Buffer.from(body.toString('latin1'), 'base64') : body;
  checkFileSize(bytes.length);
  return new Uint8Array(bytes);
}

/** A % that starts no escape stands for itself, as in a browser. */
function percentDecode(text: string): Buffer {
  const raw = Buffer.from(text).toString('latin1');
  return Buffer.from(
    raw.replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
    'latin1',
  );
}

/** Reads a URL as a web server with that root would: escapes are decoded, a query is dropped, and `..` stops at the root. */
function pathOf(root: string, url: string): string {
  if (/^file:/i.test(url)) return fileURLToPath(url);
  if (/^([a-z][a-z0-9+.-]+:|\/\/)/i.test(url)) {
    throw new Error('a headless game reads only from disk; put the file under assetRoot');
  }
  const path = percentDecode(url.replace(/[?#].*/s, ''))
    .toString()
    .replaceAll('\\', '/');
  return join(root, posix.normalize(`/${path}`));
}

/** Reads synchronously, so that the frame on which a load finishes never depends on the speed of the disk. */
export async function readFile(root: string, url: string): Promise<Uint8Array> {
  if (/^data:/i.test(url)) return readDataUrl(url);
  const path = pathOf(root, url);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) throw new Error(`there is no such file (${path})`);
  if (!stats.isFile()) throw new Error(`it is not a file (${path})`);
  checkFileSize(stats.size);
  return new Uint8Array(readFileSync(path));
}
