import type { Size } from '../../math/geometry.js';
import type { HostImage } from '../draw/texture.js';
import type { GameInput } from '../input/game-input.js';
import type { Director } from './director.js';

export interface Reading {
  readonly bytes: Promise<Uint8Array>;
  cancel(): void;
  /** Where a server sent the request on to, or null. It is valid once `bytes` has resolved. */
  redirectedUrl?(): string | null;
}

/** The little that a recording keeps of work that a replay does again. */
export interface WorkNotes<T> {
  /** Gives plain data, or undefined if there is nothing to note. */
  write(result: T): unknown;
  /** Gives the replay's result, from the recorded note and the work as it was done again. */
  apply(note: unknown, work: Promise<T>): Promise<T>;
}

/** A part of a host that reads `file:` URLs, which no web server confines to a root. */
export class DiskRoot {
  /** `namers` are the URLs of the file that names `url`, and of the files that led to that one. */
  constructor(readonly allows: (url: string, namers: readonly string[]) => boolean) {}
}

/** A part of a host that draws. The simulation must not depend on it, because it is not recorded. */
export class ScreenPixels {
  /** `ratio` gives the canvas's pixels for each screen point. */
  constructor(readonly ratio: () => number) {}
}

export interface DecodedImage extends Size {
  /** Null in a host that draws nothing. */
  readonly image: HostImage | null;
}

/** Text that outlasts the game, by name. Either call may throw. */
export interface TextStore {
  getItem(name: string): string | null;
  /**
   * `redo` makes the same change to another text. A store that finds the text changed since `getItem`, by another process,
   * writes what `redo` makes of the new text.
   */
  setItem(name: string, text: string, redo?: (stored: string | null) => string): void;
}

/** `total` is null when it is unknown. */
export type ProgressListener = (loaded: number, total: number | null) => void;

/** Gives the width in points of one line of text in a CSS font, or undefined if the width is unknown. */
export type TextMeasurer = (text: string, font: string) => number | undefined;

/**
 * Stands between a game and the outside world, to record the answers or to replay them. A topic's first word is the
 * kind of request, and the rest says which one it is.
 */
export interface HostInterceptor {
  /** For plain data, or a promise of plain data. A replay has the answer, and does not call `ask`. */
  ask<T>(topic: string, ask: () => T): T;
  /** For work that a replay does again. A recording keeps only when the work progressed and ended. */
  wait<T>(
    topic: string,
    start: (report: ProgressListener) => Promise<T>,
    onProgress?: ProgressListener,
    notes?: WorkNotes<T>,
  ): Promise<T>;
  /** Does what `watchAbort` does, with the abort at the same moment in a replay. */
  watchAbort(signal: AbortSource, onAbort: (reason: unknown) => void): () => void;
  /** Does what `identifyUrl` does. */
  identifyUrl(url: string): string;
  /** Gives the number back. A replay gives the recorded number instead, if it has one under that topic within the tolerance. */
  agreeOn(topic: string, value: number, tolerance: number): number;
}

/** The part of the standard `AbortSignal` that the engine needs. */
export interface AbortSource {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

/** Throws the signal's reason if it has aborted already. Returns the function that stops listening. */
export function listenToAbort(signal: AbortSource, onAbort: (reason: unknown) => void): () => void {
  if (signal.aborted) throw signal.reason;
  const listener = (): void => onAbort(signal.reason);
  signal.addEventListener('abort', listener);
  return () => signal.removeEventListener('abort', listener);
}

/**
 * All that the simulation asks of the outside world. What the world has to say unasked arrives through
 * `director.input.push`. To change what a host does, wrap it in a `HostWrapper`.
 */
export interface Host {
  /** What only some hosts have, such as a page and a GL context. `hostPart` finds one by its class. */
  readonly parts: readonly object[];
  /** Null where there are no fonts. Labels keep this function, so it must not hold the director. */
  readonly measureText: TextMeasurer | null;
  /** Gives the seconds that a sound file lasts. Only a host that cannot play sound has it. */
  readonly measureSound: ((bytes: Uint8Array) => Promise<number | undefined>) | null;
  /** Null unless the game is being recorded or replayed. */
  readonly interceptor: HostInterceptor | null;
  /** Rejects with the cause alone. The caller adds the URL. */
  read(url: string, onProgress: ProgressListener): Reading;
  /** With `isPremultiplied`, the file's colours have been multiplied by its alpha already. */
  decodeImage(bytes: Uint8Array, file: string, isPremultiplied?: boolean): Promise<DecodedImage>;
  /** Where settings are kept, or null to keep them in memory. It may throw. */
  store(): TextStore | null;
  /** Pushes the state of devices that send no events. It is called at the start of each frame. */
  poll(): void;
  /** Is given the queued events, and returns the events that the frame will deliver. */
  takeInput(queued: GameInput[]): GameInput[];
  draw(director: Director): void;
  /** Stops the host's own frame loop and devices for good, because a replay takes their place. */
  standBy(): void;
  end(): void;
}

/** The most that a host reads from one file. */
export const MAX_FILE_BYTES = 128 * 1024 * 1024;

export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) throw new Error('the file is larger than the limit of 128 MiB');
}

/** The part of a director's host that is of that class, or null if the host has none. */
export function hostPart<T extends object>(director: Director, kind: abstract new (...values: never[]) => T): T | null {
  return director.$host.parts.find((part): part is T => part instanceof kind) ?? null;
}

function refuse(): Promise<never> {
  return Promise.reject(new Error('this director cannot read files; start it with startGame or startHeadless'));
}

/** The host of a director that was made with `new`. It has no files and no picture. */
export const NO_HOST: Host = {
  parts: [],
  measureText: null,
  measureSound: null,
  interceptor: null,
  read: () => ({ bytes: refuse(), cancel: () => {} }),
  decodeImage: refuse,
  store: () => null,
  poll: () => {},
  takeInput: (queued) => queued,
  draw: () => {},
  standBy: () => {},
  end: () => {},
};
