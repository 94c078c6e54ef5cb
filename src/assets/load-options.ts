import type { LoadSignal } from '../base/platform/abort.js';
import type { ParseOptions } from '../formats/text.js';

export interface LoadProgress {
  readonly url: string;
  /** Bytes so far. */
  readonly loaded: number;
  /** Bytes in all, or null while that is unknown. In the last report it equals `loaded`. */
  readonly total: number | null;
}

export interface LoadOptions {
  /** Aborting rejects this call with the signal's reason. The download stops when nobody else waits for it. */
  readonly signal?: LoadSignal;
  readonly onProgress?: (progress: LoadProgress) => void;
}

export interface LoadTextOptions extends LoadOptions, ParseOptions {}

/** @internal */
export const DIRECTOR_ENDED = 'the director ended';

/** @internal What a load rejects with when the engine stops it, as opposed to the caller's own signal. */
export function loadStopped(file: string, why: string): Error {
  return Object.assign(new Error(`Stopped loading ${file}: ${why}`), { name: 'AbortError' });
}
