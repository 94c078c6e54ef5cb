import type { Size } from '../../math/geometry.js';
import type { Director } from './director.js';

export interface Reading {
  readonly bytes: Promise<Uint8Array>;
  cancel(): void;
}

export interface DecodedImage extends Size {
  /** Whatever the host's renderer can upload. */
  readonly image: unknown;
}

/** Text that outlasts the game, by name. Either call may throw. */
export interface TextStore {
  getItem(name: string): string | null;
  setItem(name: string, text: string): void;
}

/** `total` is null when it is unknown. */
export type ProgressListener = (loaded: number, total: number | null) => void;

/** A recorder or a replay. A topic's first word is the kind of request, and the rest says which. */
export interface HostInterceptor {
  /** For plain data, or a promise of it. A replay has the answer, and does not ask. */
  ask<T>(topic: string, ask: () => T): T;
  /** For work that a replay does again, and of which a recording keeps only the timing. */
  wait<T>(topic: string, start: (report: ProgressListener) => Promise<T>, onProgress?: ProgressListener): Promise<T>;
}

/**
 * All that the simulation asks of the outside world. What the world has to say unasked arrives through
 * `director.input.push`. A recorder that stands at these two places sees everything.
 */
export interface Host {
  /** In a browser, the `Page` on which optional devices build. */
  readonly page: unknown;
  /** Points across one line in a CSS font, or null where there are no fonts. Labels keep it, so it must not hold the director. */
  measureText: ((text: string, font: string) => number | undefined) | null;
  interceptor?: HostInterceptor;
  /** Rejects with the cause alone; the caller adds the URL. */
  read(url: string, onProgress: ProgressListener): Reading;
  decodeImage(bytes: Uint8Array, file: string): Promise<DecodedImage>;
  /** Seconds that a sound lasts, for a host that cannot play it. */
  readonly measureSound?: (bytes: Uint8Array) => Promise<number | undefined>;
  /** Where settings are kept, or null to keep them in memory. It may throw. */
  store(): TextStore | null;
  /** Pushes what must be asked for, just before a frame. */
  poll(): void;
  draw(director: Director): void;
  end(): void;
}

/** The most that a host reads from one file. */
export const MAX_FILE_BYTES = 128 * 1024 * 1024;

export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) throw new Error('the file is larger than the limit of 128 MiB');
}

function refuse(): Promise<never> {
  return Promise.reject(new Error('this director cannot read files; start it with startGame or startHeadless'));
}

/** For a director made with `new`: no files and no picture. Each director has a copy, which it may change. */
export const NO_HOST: Host = {
  page: null,
  measureText: null,
  read: () => ({ bytes: refuse(), cancel: () => {} }),
  decodeImage: refuse,
  store: () => null,
  poll: () => {},
  draw: () => {},
  end: () => {},
};
