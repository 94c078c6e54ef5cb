export interface LoadProgress {
  readonly url: string;
  /** Bytes so far. */
  readonly loaded: number;
  /** Bytes in all, or null while that is unknown. In the last report it equals `loaded`. */
  readonly total: number | null;
}

/** The part of the standard `AbortSignal` that loading needs. */
export interface LoadSignal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

export interface LoadOptions {
  /** Aborting rejects this call with the signal's reason. The download stops when nobody else waits for it. */
  readonly signal?: LoadSignal;
  readonly onProgress?: (progress: LoadProgress) => void;
  /** @internal The file that needs this one. */
  readonly $user?: unknown;
}
