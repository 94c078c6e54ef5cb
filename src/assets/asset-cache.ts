import { checkFunction, checkObject, wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import type { ProgressListener, Reading } from '../core/director/host.js';
import { serviceOf } from '../core/director/service.js';
import type { LoadOptions, LoadProgress } from './load-options.js';

export interface Asset<T> {
  readonly value: T;
  /** Called when the cache lets go of it. */
  readonly release?: () => void;
}

/** `file` is the URL, shortened where it would swamp a message. */
export type Decode<T> = (bytes: Uint8Array, file: string) => Asset<T> | Promise<Asset<T>>;

interface Waiter {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  report(progress: LoadProgress): void;
}

interface Entry {
  readonly url: string;
  readonly waiters: Set<Waiter>;
  /** The files that have asked for it, and `undefined` for the game itself. */
  readonly users: Set<unknown>;
  asset: Asset<unknown> | null;
  byteCount: number;
  cancel(): void;
}

const SHOWN_DATA_URL_LENGTH = 40;

function nameOf(url: string): string {
  return url.startsWith('data:') && url.length > SHOWN_DATA_URL_LENGTH
    ? `${url.slice(0, SHOWN_DATA_URL_LENGTH)}…`
    : url;
}

/** One director's files, loaded or on their way. A failed or abandoned load leaves nothing behind. */
export class AssetCache {
  /** By URL scheme: how to read files that the game holds itself. The host reads all other files. */
  readonly readers = new Map<string, (url: string) => Promise<Uint8Array>>();
  readonly #entries = new Map<string, Entry>();
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    director.on('end', () => this.releaseWhere(() => true, 'the director ended'));
  }

  /** Loads of one URL share a result when their `variant` is the same. */
  load<T>(url: string, variant: string, options: LoadOptions, decode: Decode<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (typeof url !== 'string' || url === '') throw wrongValue('url', 'the address of a file', url);
      const { signal, onProgress = () => {} } = checkObject('options', options);
      checkFunction('onProgress', onProgress);
      if (signal !== undefined) checkFunction('signal.addEventListener', signal?.addEventListener);
      this.#director.$checkNotEnded();
      if (signal?.aborted) throw signal.reason;

      const key = `${variant}\n${url}`;
      const entry = this.#entries.get(key) ?? this.#begin(key, url, decode);
      const giveUp = (reason: unknown): void => {
        waiter.reject(reason);
        if (entry.waiters.size === 0 && entry.asset === null) this.#forget(key, entry);
      };
      const abort = (): void => giveUp(signal?.reason);
      const settleWith =
        (settle: (outcome: never) => void) =>
        (outcome: unknown): void => {
          entry.waiters.delete(waiter);
          signal?.removeEventListener('abort', abort);
          settle(outcome as never);
        };
      const waiter: Waiter = {
        resolve: settleWith(resolve),
        reject: settleWith(reject),
        report: (progress) => {
          try {
            onProgress(progress);
          } catch (error) {
            giveUp(error);
          }
        },
      };
      entry.waiters.add(waiter);
      entry.users.add(options.$user);
      signal?.addEventListener('abort', abort);
      if (entry.asset !== null) this.#deliver(entry, entry.asset);
    });
  }

  /** Returns whether anything matched. Loads that are under way reject with an `AbortError`. */
  releaseWhere(matches: (entry: Pick<Entry, 'url' | 'users'>) => boolean, why: string): boolean {
    const released = [...this.#entries].filter(([, entry]) => matches(entry));
    for (const [key, entry] of released) {
      this.#forget(key, entry);
      for (const waiter of entry.waiters) {
        waiter.reject(Object.assign(new Error(`Stopped loading ${nameOf(entry.url)}: ${why}`), { name: 'AbortError' }));
      }
    }
    return released.length > 0;
  }

  #begin<T>(key: string, url: string, decode: Decode<T>): Entry {
    const file = nameOf(url);
    const waiters = new Set<Waiter>();
    const reading = this.#read(url, (loaded, total) => {
      for (const waiter of [...waiters]) waiter.report({ url, loaded, total });
    });
    const entry: Entry = { url, waiters, users: new Set(), asset: null, byteCount: 0, cancel: reading.cancel };
    this.#entries.set(key, entry);
    const isWanted = (): boolean => this.#entries.get(key) === entry;

    const finish = async (): Promise<void> => {
      const bytes = await reading.bytes.catch((cause: unknown) => {
        throw new Error(`Could not load ${file}: ${cause instanceof Error ? cause.message : cause}`, { cause });
      });
      if (!isWanted()) return;
      entry.byteCount = bytes.length;
      const asset = await decode(bytes, file);
      if (!isWanted()) return asset.release?.();
      entry.asset = asset;
      this.#deliver(entry, asset);
    };
    finish().catch((error: unknown) => {
      this.#forget(key, entry);
      for (const waiter of waiters) waiter.reject(error);
    });
    return entry;
  }

  #read(url: string, onProgress: ProgressListener): Reading {
    const reader = this.readers.get(/^(\w+):\/\//.exec(url)?.[1] ?? '');
    return reader === undefined ? this.#director.$host.read(url, onProgress) : { bytes: reader(url), cancel: () => {} };
  }

  #deliver({ url, waiters, byteCount }: Entry, asset: Asset<unknown>): void {
    // Emptied first, because a progress callback may ask for the same file again.
    const waiting = [...waiters];
    waiters.clear();
    for (const waiter of waiting) {
      waiter.report({ url, loaded: byteCount, total: byteCount });
      waiter.resolve(asset.value);
    }
  }

  #forget(key: string, entry: Entry): void {
    if (this.#entries.get(key) !== entry) return;
    this.#entries.delete(key);
    if (entry.asset === null) entry.cancel();
    else entry.asset.release?.();
  }
}

export const cacheOf = (director: Director): AssetCache => serviceOf(director, AssetCache);
