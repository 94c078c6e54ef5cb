import { checkFunction } from '../base/checks.js';
import { createController, type LoadController, type LoadSignal } from '../base/platform/abort.js';
import type { Director } from '../core/director/director.js';
import { type Host, listenToAbort, type ProgressListener, type Reading } from '../core/director/host.js';
import { identifyUrl } from '../core/director/outside.js';
import { serviceOf } from '../core/director/service.js';
import { FormatError } from '../formats/format-error.js';
import { AbortWatches } from './abort-watches.js';
import { DIRECTOR_ENDED, type LoadOptions, type LoadProgress, loadStopped } from './load-options.js';

/** What the cache tells a decoder about the file that it has read. */
export interface CachedFile {
  /** Where the file came from, after any redirect. */
  readonly url: string;
  /** The URLs of this file and of the files that led to it. */
  readonly namers: readonly string[];
  /** The URL, shortened where it would swamp a message. */
  readonly name: string;
  /** Aborts when the file leaves the cache. A load that is given this signal counts as a dependency of the file. */
  readonly signal: LoadSignal;
  /** Passes the progress of a dependent file to the call that has waited longest. */
  onProgress(progress: LoadProgress): void;
}

export interface CacheRequest<T> {
  readonly url: string;
  /** Loads of one URL share a result when they have the same `loader` and the same `variant`. */
  readonly loader: object;
  readonly variant: string;
  decode(bytes: Uint8Array, file: CachedFile): T | Promise<T>;
}

/** One call of a loader that has not settled yet. */
interface Waiter {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  report(progress: LoadProgress): void;
}

interface Entry {
  readonly key: string;
  /** The URL by which the game knows the file: see `identifyUrl`. */
  readonly url: string;
  readonly namers: readonly string[];
  readonly waiters: Set<Waiter>;
  /** The entries that depend on this one, and null if the game asked for it directly. */
  readonly users: Set<Entry | null>;
  readonly dependencies: Set<Entry>;
  readonly lifetime: LoadController;
  readonly reading: Reading;
  /** Null until the file is decoded. */
  result: { readonly value: unknown; readonly byteCount: number } | null;
}

const SHOWN_DATA_URL_LENGTH = 40;

function nameOf(url: string): string {
  return url.startsWith('data:') && url.length > SHOWN_DATA_URL_LENGTH
    ? `${url.slice(0, SHOWN_DATA_URL_LENGTH)}…`
    : url;
}

/** Whether `target` is `entry` itself, or is needed by it at any depth. */
function leadsTo(entry: Entry, target: Entry): boolean {
  const reached = new Set([entry]);
  for (const each of reached) for (const dependency of each.dependencies) reached.add(dependency);
  return reached.has(target);
}

/**
 * One director's files, loaded or on their way. A file stays for as long as the game, or a file that depends on it,
 * wants it. A failed or abandoned load leaves nothing behind.
 */
export class AssetCache {
  /** By URL scheme: how to read files that the game holds itself. The host reads all other files. */
  readonly readers = new Map<string, (url: string) => Promise<Uint8Array>>();
  readonly #entries = new Map<string, Entry>();
  /** The entry that each of the cache's own signals belongs to. */
  readonly #owners = new WeakMap<LoadSignal, Entry>();
  readonly #loaderIds = new WeakMap<object, number>();
  #nextLoaderId = 0;
  readonly #gameSignals: AbortWatches;
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    this.#gameSignals = new AbortWatches(director);
    director.on('end', () => this.releaseWhere(() => true, DIRECTOR_ENDED));
  }

  load<T>(request: CacheRequest<T>, { signal, onProgress = () => {} }: LoadOptions): Promise<T> {
    return new Promise((resolve, reject) => {
      checkFunction('onProgress', onProgress);
      const user = (signal && this.#owners.get(signal)) ?? null;
      const url = identifyUrl(this.#director, request.url);
      if (this.#director.ended) throw loadStopped(nameOf(url), DIRECTOR_ENDED);
      const key = this.#keyOf(request, url);
      const known = this.#entries.get(key);
      if (user !== null && known !== undefined && leadsTo(known, user)) {
        throw new FormatError('the file depends on itself', { file: nameOf(url) });
      }
      const stopListening = signal === undefined ? null : this.watch(signal, (reason) => giveUp(reason));

      const entry = known ?? this.#begin(key, url, request, user);
      const stopWaiting = (): void => {
        entry.waiters.delete(waiter);
        stopListening?.();
      };
      const giveUp = (reason: unknown): void => {
        waiter.reject(reason);
        if (entry.waiters.size === 0 && entry.result === null) this.#remove(entry, reason);
      };
      const waiter: Waiter = {
        resolve: (value) => {
          stopWaiting();
          resolve(value as T);
        },
        reject: (error) => {
          stopWaiting();
          reject(error);
        },
        report: (progress) => {
          try {
            onProgress(progress);
          } catch (error) {
            giveUp(error);
          }
        },
      };
      entry.waiters.add(waiter);
      entry.users.add(user);
      user?.dependencies.add(entry);
      this.#deliver(entry);
    });
  }

  /** Throws the signal's reason if it has aborted already. Returns the function that stops listening. */
  watch(signal: LoadSignal, onAbort: (reason: unknown) => void): () => void {
    checkFunction('signal.addEventListener', signal?.addEventListener);
    // The cache's own signals abort at the same moment in a replay, so they need not be recorded.
    return this.#owners.has(signal) ? listenToAbort(signal, onAbort) : this.#gameSignals.add(signal, onAbort);
  }

  /** Returns whether any URL matched. Loads that are under way reject with an `AbortError`. */
  releaseWhere(matches: (url: string) => boolean, why: string): boolean {
    const released = [...this.#entries.values()].filter(({ url }) => matches(url));
    this.#director.$stage.errorBoundary.run(() => {
      for (const entry of released) this.#remove(entry, loadStopped(nameOf(entry.url), why));
    });
    return released.length > 0;
  }

  /** Reads a file that the game holds, or else has the host read it. Nothing is cached. */
  read(host: Host, url: string, onProgress: ProgressListener): Reading {
    const reader = this.readers.get(/^(\w+):\/\//.exec(url)?.[1] ?? '');
    return reader === undefined ? host.read(url, onProgress) : { bytes: reader(url), cancel: () => {} };
  }

  #keyOf({ loader, variant }: CacheRequest<unknown>, url: string): string {
    if (!this.#loaderIds.has(loader)) this.#loaderIds.set(loader, this.#nextLoaderId++);
    return `${this.#loaderIds.get(loader)} ${variant}\n${url}`;
  }

  #begin(key: string, url: string, request: CacheRequest<unknown>, user: Entry | null): Entry {
    const name = nameOf(url);
    const waiters = new Set<Waiter>();
    const reading = this.read(this.#director.$host, request.url, (loaded, total) => {
      for (const waiter of [...waiters]) waiter.report({ url, loaded, total });
    });
    const lifetime = createController();
    const { signal } = lifetime;
    const namers = [request.url, ...(user?.namers ?? [])];
    const entry: Entry = {
      key,
      url,
      namers,
      waiters,
      users: new Set(),
      dependencies: new Set(),
      lifetime,
      reading,
      result: null,
    };
    this.#entries.set(key, entry);
    this.#owners.set(signal, entry);

    const finish = async (): Promise<void> => {
      const bytes = await reading.bytes.catch((cause: unknown) => {
        throw new Error(`Could not load ${name}: ${cause instanceof Error ? cause.message : cause}`, { cause });
      });
      if (signal.aborted) return;
      const byteCount = bytes.length;
      const value = await request.decode(bytes, {
        url: reading.redirectedUrl?.() ?? request.url,
        namers,
        name,
        signal,
        onProgress: (progress) => [...waiters][0]?.report(progress),
      });
      if (signal.aborted) return;
      entry.result = { value, byteCount };
      this.#deliver(entry);
    };
    finish().catch((error: unknown) => this.#remove(entry, error));
    return entry;
  }

  #deliver({ url, waiters, result }: Entry): void {
    if (result === null) return;
    // The set is emptied first, because a progress callback may ask for the same file again.
    const waiting = [...waiters];
    waiters.clear();
    for (const waiter of waiting) {
      waiter.report({ url, loaded: result.byteCount, total: result.byteCount });
      waiter.resolve(result.value);
    }
  }

  /** Rejects the entry's waiters with `reason`, and also removes the files that only this entry needed. */
  #remove(entry: Entry, reason: unknown): void {
    if (this.#entries.get(entry.key) !== entry) return;
    this.#entries.delete(entry.key);
    if (entry.result === null) entry.reading.cancel();
    for (const waiter of entry.waiters) waiter.reject(reason);
    for (const user of entry.users) user?.dependencies.delete(entry);
    const unneeded = loadStopped(nameOf(entry.url), 'nothing needs it');
    // Aborting runs the loader's `onRelease` callbacks, and one that throws must not keep the other files in the cache.
    this.#director.$stage.errorBoundary.run(() => {
      entry.lifetime.abort(unneeded);
      for (const dependency of entry.dependencies) {
        dependency.users.delete(entry);
        if (dependency.users.size === 0) this.#remove(dependency, unneeded);
      }
    });
  }
}

export const cacheOf = (director: Director): AssetCache => serviceOf(director, AssetCache);
