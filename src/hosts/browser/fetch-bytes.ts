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

async function download(url: string, options: RequestInit, onProgress: Progress): Promise<Uint8Array> {
  const { ok, status, statusText, headers, body } = await request(url, options);
  if (!ok) throw new Error(`the server answered ${status} ${statusText}`.trim());
  // With compression the header counts other bytes than those that arrive.
  const total = headers.has('content-encoding') ? null : Number(headers.get('content-length')) || null;
  checkFileSize(total ?? 0);
  const chunks: Uint8Array[] = [];
  let loaded = 0;
  const reader = body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    chunks.push(chunk.value);
    loaded += chunk.value.length;
    checkFileSize(loaded);
    // The report of completion comes from the cache, when the file has also been decoded.
    if (loaded !== total) onProgress(loaded, total !== null && loaded < total ? total : null);
  }
  const bytes = new Uint8Array(loaded);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export function createFetcher(): Host['read'] {
  const seen = new Set<string>();
  return (url, onProgress) => {
    const controller = new AbortController();
    // A second request is most likely a retry, which must not get the same bad answer from the browser's cache.
    const cache = seen.has(url) ? 'no-cache' : 'default';
    if (!url.startsWith('data:')) seen.add(url);
    return { bytes: download(url, { signal: controller.signal, cache }, onProgress), cancel: () => controller.abort() };
  };
}
