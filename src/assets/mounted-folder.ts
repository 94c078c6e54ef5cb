import { baseNameOf, tidyPath } from '../formats/paths.js';
import type { NamedBytes } from '../formats/text.js';

/** As on a web server, ".." stops at the root. */
const cleanPath = (path: string): string =>
  tidyPath(path.replaceAll('\\', '/'))
    .replace(/^(\.\.\/|\/)+/, '')
    .normalize();

const endsWithPath = (path: string, end: string): boolean => `/${path}`.endsWith(`/${end}`);

/** The files of one `mountFiles` call, by path. */
export class MountedFolder {
  /** By path in lower case. */
  readonly #files = new Map<string, NamedBytes[]>();
  /** For each file that was found without its outer folders: the path that it stood for. */
  readonly #standIns = new Map<string, string>();

  constructor(files: readonly NamedBytes[]) {
    for (const { name, bytes } of files) {
      const path = cleanPath(name);
      const key = path.toLowerCase();
      this.#files.set(key, [...(this.#files.get(key) ?? []), { name: path, bytes }]);
    }
  }

  /** Throws rather than give a file that may be another one of the same name. */
  read(wanted: string): Uint8Array {
    const path = cleanPath(wanted);
    const key = path.toLowerCase();
    const files = this.#files.get(key) ?? this.#withoutOuterFolders(key);
    const inSameCase = files.filter(({ name }) => endsWithPath(path, name));
    const [{ bytes }, ...others] = inSameCase.length > 0 ? inSameCase : files;
    const isCopy = (other: NamedBytes): boolean =>
      other.bytes.length === bytes.length && other.bytes.every((byte, at) => byte === bytes[at]);
    if (others.every(isCopy)) return bytes;
    throw new Error('several of the files have that name. Give their folder instead');
  }

  /** Files that were picked one by one have lost their folders, and a folder that was dropped has lost those around it. */
  #withoutOuterFolders(key: string): NamedBytes[] {
    const keys = [...this.#files.keys()];
    const namesakes = keys.filter((each) => baseNameOf(each) === baseNameOf(key));
    if (namesakes.length === 0) throw new Error('it is not among the files');
    const hasFolders = keys.some((each) => each.includes('/'));
    const isOuterFolderLost = !keys.some((each) => each.startsWith(`${key.split('/')[0]}/`));
    const fitting = namesakes.filter((each) => endsWithPath(key, each) && each.includes('/') === hasFolders);
    const [found] = fitting.sort((a, b) => b.length - a.length);
    if (found === undefined || !isOuterFolderLost) {
      const namesake = this.#files.get(namesakes[0])?.[0].name;
      throw new Error(`it is not among the files. ${namesake} has that name, but is in another folder`);
    }
    const earlier = this.#standIns.get(found) ?? key;
    if (!endsWithPath(earlier, key) && !endsWithPath(key, earlier)) {
      throw new Error(`the only file of that name already stands for ${earlier}. Give their folder instead`);
    }
    this.#standIns.set(found, key.length > earlier.length ? key : earlier);
    return this.#files.get(found) as NamedBytes[];
  }
}
