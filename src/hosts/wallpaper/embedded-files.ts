import type { Host, ProgressListener, Reading } from '../../core/director/host.js';
import { HostWrapper } from '../../core/director/host-wrapper.js';

/** The id of the element in which an exported page keeps its files: JSON, from each path to its bytes in base64. */
export const EMBEDDED_FILES_ID = 'cacao2d-files';

function decodeEscapes(escapes: string): string {
  return new TextDecoder().decode(Uint8Array.from(escapes.split('%').slice(1), (hex) => Number.parseInt(hex, 16)));
}

/** The path that a web server would look up. */
function pathOf(url: string): string {
  const { pathname } = new URL(url, 'file:///');
  return pathname
    .slice(1)
    .replace(/(%[0-9a-f]{2})+/gi, decodeEscapes)
    .normalize();
}

class EmbeddedFilesHost extends HostWrapper {
  /** From each path to the file's bytes in base64. */
  readonly #files: ReadonlyMap<string, string>;

  constructor(inner: Host, json: string) {
    super(inner);
    this.#files = new Map(Object.entries(JSON.parse(json)));
  }

  override read(url: string, onProgress: ProgressListener): Reading {
    if (/^[a-z][a-z0-9+.-]*:/i.test(url)) return super.read(url, onProgress);
    const base64 = this.#files.get(pathOf(url));
    if (base64 !== undefined) return super.read(`data:;base64,${base64}`, onProgress);
    return {
      bytes: Promise.reject(new Error('it was not in the assets folder when this page was exported')),
      cancel: () => {},
    };
  }
}

/** A page that was opened from `file://` can fetch nothing but data URLs, so its files are read from the page itself. */
export function withEmbeddedFiles(host: Host): Host {
  const json = document.getElementById(EMBEDDED_FILES_ID)?.textContent;
  return json ? new EmbeddedFilesHost(host, json) : host;
}
