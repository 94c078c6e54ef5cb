// Files from the player's own device. They come through the input queue, so a test can push them too.

import { checkArray, checkFunction, checkObject, checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { MAX_FILE_BYTES } from '../core/director/host.js';
import { serviceOf } from '../core/director/service.js';
import type { GameInput } from '../core/input/game-input.js';
import type { InputDevice } from '../core/input/router.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { Subscription, subscribeNode } from '../core/tree/subscription.js';
import type { NamedBytes } from '../formats/text.js';
import { isHtmlElement } from './dom-tree.js';
import { type Page, pageOf } from './page.js';

export interface FilesEvent {
  /** A file from a dropped folder has its path as its name. */
  readonly files: readonly NamedBytes[];
  /** For each file that could not be read, its name and the reason. */
  readonly problems: readonly string[];
}

type Found = { readonly name: string; readonly open: () => Promise<File> };

const MOST_FILES = 2000;
const MOST_BYTES = 4 * MAX_FILE_BYTES;

async function walk(entry: FileSystemEntry, found: Found[]): Promise<void> {
  if (entry.name.startsWith('.') || entry.name === '__MACOSX' || found.length > MOST_FILES) return;
  if (entry.isFile) {
    const open = (): Promise<File> =>
      new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push({ name: entry.fullPath.slice(1), open });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let batch = await next(); batch.length > 0; batch = await next())
    for (const each of batch) await walk(each, found);
}

const foundFrom = (file: File): Found => ({ name: file.name, open: async () => file });

async function send(page: Page, found: readonly Found[]): Promise<void> {
  const files: NamedBytes[] = [];
  const problems = found.length > MOST_FILES ? [`Only the first ${MOST_FILES} files were read`] : [];
  let total = 0;
  for (const { name, open } of found.slice(0, MOST_FILES)) {
    try {
      const file = await open();
      if (file.size > MAX_FILE_BYTES) throw new Error('it is larger than the limit of 128 MiB');
      if (total + file.size > MOST_BYTES) throw new Error('with it, the files pass the limit of 512 MiB');
      total += file.size;
      files.push({ name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      problems.push(`${name}: ${(error as Error).message}`);
    }
  }
  if (found.length > 0) page.send({ type: 'files', files, problems });
}

class FileReceiver implements InputDevice {
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    director.input.$router.devices.push(this);
    const page = pageOf(director);
    if (page === null) return;
    const { signal } = page;
    // Drops are taken anywhere in the window: the browser would leave the game to open a file that misses the canvas.
    const takes = (event: DragEvent): boolean => {
      const { dataTransfer } = event;
      const [target] = event.composedPath();
      const isForPage = event.defaultPrevented || (isHtmlElement(target) && target.matches('input[type=file]'));
      if (isForPage || !dataTransfer?.types.includes('Files')) return false;
      // The browser must not open the file even when the running scene has no use for it.
      event.preventDefault();
      const isWanted = director.$stage.wants('files');
      if (!isWanted) dataTransfer.dropEffect = 'none';
      return isWanted;
    };
    const onDrop = async (event: DragEvent): Promise<void> => {
      if (!takes(event)) return;
      // The browser empties `dataTransfer` when the event is over, so the items are copied before any `await`.
      const items = Array.from(event.dataTransfer?.items ?? [], (item) => item.webkitGetAsEntry() ?? item.getAsFile());
      const found: Found[] = [];
      for (const item of items) {
        if (item === null) continue;
        if ('isFile' in item) await walk(item, found);
        else found.push(foundFrom(item));
      }
      await send(page, found);
    };
    page.window.addEventListener('dragover', takes, { signal });
    page.window.addEventListener('drop', onDrop, { signal });
  }

  handle(event: GameInput): void {
    if (event.type === 'files')
      this.#director.$stage.emit('files', { files: event.files, problems: event.problems ?? [] });
  }
}

/** Hears the files and folders that the player drops on the page, or picks. Returns the function that unsubscribes. */
export function onFiles(node: Node2D, listener: (event: FilesEvent) => void): () => void {
  const { $state: state } = checkNode('node', node);
  const open = (): unknown => node.director && serviceOf(node.director, FileReceiver);
  const stops = [
    subscribeNode(state, new Subscription('files', state, checkFunction('listener', listener), 0)),
    node.on('enter', open),
  ];
  open();
  return () => {
    for (const stop of stops) stop();
  };
}

/** Opens the system's file picker, which a browser allows only just after a tap or a key. `onFiles` hears the result. */
export function pickFiles(director: Director, options: { readonly extensions?: readonly string[] } = {}): void {
  const extensions = checkArray('extensions', checkObject('options', options).extensions ?? []);
  const accept = extensions.map((each) => checkString('each of extensions', each).replace(/^\.?/, '.')).join();
  serviceOf(director, FileReceiver);
  const page = pageOf(director);
  if (page === null) return;
  const input = Object.assign(page.window.document.createElement('input'), { type: 'file', multiple: true, accept });
  input.addEventListener('change', () => send(page, Array.from(input.files ?? [], foundFrom)), { signal: page.signal });
  input.click();
}
