import {
  type Director,
  type MountedFiles,
  mountFiles,
  type NamedBytes,
} from 'cacao2d';
import { KINDS, type Kind, kindOf } from './kinds.js';

export interface Entry extends NamedBytes {
  readonly kind: Kind;
  /** Any loader takes it, and finds the files that this one names. */
  readonly url: string;
}

const ORDER = Object.keys(KINDS);

/** Files in memory, which loaders read as if they were on a server. */
export class Folder {
  /** Those that can be shown, by kind and then by name. */
  readonly entries: readonly Entry[];
  /** The URLs of Spine's atlases, which are shown only with a skeleton. */
  readonly atlasUrls: readonly string[];
  readonly #mounted: MountedFiles;

  constructor(
    director: Director,
    readonly files: readonly NamedBytes[],
  ) {
    const mounted = mountFiles(director, files);
    this.#mounted = mounted;
    this.atlasUrls = files
      .filter(({ name }) => /\.atlas(\.txt)?$/i.test(name))
      .map(({ name }) => mounted.urlOf(name));
    this.entries = files
      .flatMap((file) => {
        const kind = kindOf(file);
        return kind ? { ...file, kind, url: mounted.urlOf(file.name) } : [];
      })
      .sort(
        (a, b) =>
          ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) ||
          (a.name < b.name ? -1 : 1),
      );
  }

  close(): void {
    this.#mounted.unmount();
  }
}
