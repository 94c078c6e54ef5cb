import type { Host } from '../../core/director/host.js';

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

/** A page opened from `file://` can fetch nothing but data URLs, so its files are read from the page itself. */
export function withEmbeddedFiles(read: Host['read']): Host['read'] {
  const json = document.getElementById(EMBEDDED_FILES_ID)?.textContent;
  if (!json) return read;
  const files = new Map<string, string>(Object.entries(JSON.parse(json)));
  return (url, onProgress) => {
    if (/^[a-z][a-z0-9+.-]*:/i.test(url)) return read(url, onProgress);
    const base64 = files.get(pathOf(url));
    if (base64 !== undefined) return read(`data:;base64,${base64}`, onProgress);
    return {
      bytes: Promise.reject(new Error('it was not in the assets folder when this page was exported')),
      cancel: () => {},
    };
  };
}
