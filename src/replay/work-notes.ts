// What a recording notes about files and images, so that a replay in another host finds the same file and the same size.

import type { DecodedImage, Host, WorkNotes } from '../core/director/host.js';

const folderOf = (url: string): string => url.replace(/[^/?#]*([?#].*)?$/s, '');

/** Repeats the recorded redirects, of which Node knows nothing. */
export class Redirects {
  /** From the folder that a replayed redirect led to, to the folder that the game asked for. */
  readonly #askedFolders = new Map<string, string>();
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Reads the redirect's target, or else takes what was read at the URL that the game asked for. */
  follow(asked: string, target: string, askedBytes: Promise<Uint8Array>): Promise<Uint8Array> {
    this.#askedFolders.set(folderOf(target), folderOf(asked));
    return this.#read(target).catch(() => askedBytes);
  }

  /** A redirect may lead to a server that a replay cannot reach. Its files are then looked for where the game asked. */
  withFallback(url: string, bytes: Promise<Uint8Array>): Promise<Uint8Array> {
    const [target, asked] = [...this.#askedFolders].findLast(([folder]) => url.startsWith(folder)) ?? [];
    if (target === undefined) return bytes;
    return bytes.catch(() => this.#read(asked + url.slice(target.length)).catch(() => bytes));
  }

  #read(url: string): Promise<Uint8Array> {
    return this.#host.read(url, () => {}).bytes;
  }
}

/**
 * Decoders differ over odd and damaged images, so a replay takes the recorded size. A file of another length is a changed
 * one, and the replay then goes by what it finds.
 */
export function imageNotes(byteCount: number): WorkNotes<DecodedImage> {
  return {
    write: ({ width, height }) => [width, height, byteCount],
    async apply(note, work): Promise<DecodedImage> {
      const [width, height, recordedByteCount] = Array.isArray(note) ? note : [];
      const isSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
      if (!isSize || recordedByteCount !== byteCount) return work;
      const decoded = await work.catch(() => null);
      return { width, height, image: decoded?.image ?? null };
    },
  };
}
