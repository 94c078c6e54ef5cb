import { checkFileSize, type Host } from '../../core/director/host.js';

type Progress = (loaded: number, total: number | null) => void;

async function request(url: string, options: RequestInit): Promise<Response> {
  try {
    return await fetch(url, options);
  } catch (cause) {
    const reason =
      location.protocol === 'file:'
        ? 'a page opened from file:// cannot read files; use a web server'
        : 'the request failed (no network, no server, or another origin without CORS)';
    throw new Error(reason, { cause });
  }
}

/** `onBytes` hears the count of bytes so far, and stops the reading by throwing. */
export async function readStream(
  stream: ReadableStream<Uint8Array> | null,
  onBytes: (count: number) => void,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let loaded = 0;
  const reader = stream?.getReader();
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    chunks.push(chunk.value);
    loaded += chunk.value.length;
    onBytes(loaded);
  }
  const bytes = new Uint8Array(loaded);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

function download({ ok, status, statusText, headers, body }: Response, onProgress: Progress): Promise<Uint8Array> {
  if (!ok) throw new Error(`the server answered ${status} ${statusText}`.trim());
  // With compression the header counts other bytes than those that arrive.
  const total = headers.has('content-encoding') ? null : Number(headers.get('content-length')) || null;
  checkFileSize(total ?? 0);
  return readStream(body, (loaded) => {
    checkFileSize(loaded);
    // The report of completion comes from the cache, when the file has also been decoded.
    if (loaded !== total) onProgress(loaded, total !== null && loaded < total ? total : null);
  });
}

/** Writes a URL from the page's folder or from the site's root, as the game did, so that a replay finds it in `assetRoot`. */
function inStyleOf(asked: string, url: string): string {
  const pageFolder = document.baseURI.replace(/[^/?#]*([?#].*)?$/s, '');
  const rest = url.slice(pageFolder.length);
  const isRelative = (each: string): boolean => !/^(\/|[^/]*:)/.test(each);
  if (isRelative(asked) && url.startsWith(pageFolder) && isRelative(rest)) return rest;
  const { origin, pathname, search } = new URL(url);
  return origin === location.origin && !pathname.startsWith('//') ? pathname + search : url;
}

export function createFetcher(): Host['read'] {
  const seen = new Set<string>();
  return (url, onProgress) => {
    const controller = new AbortController();
    // A second request is most likely a retry, which must not get the same bad answer from the browser's cache.
    const cache = seen.has(url) ? 'no-cache' : 'default';
    if (!url.startsWith('data:')) seen.add(url);
    let redirectedUrl: string | null = null;
    const bytes = request(url, { signal: controller.signal, cache }).then((response) => {
      if (response.redirected) redirectedUrl = inStyleOf(url, response.url);
      return download(response, onProgress);
    });
    return { bytes, cancel: () => controller.abort(), redirectedUrl: () => redirectedUrl };
  };
}
