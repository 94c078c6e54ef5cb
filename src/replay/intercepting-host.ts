// Recording and replaying replace methods on the director's own objects, so that other games carry no hooks for them.

import { wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import type { Host, HostInterceptor, TextStore } from '../core/director/host.js';

/** Of a URL, which may be a whole file. */
const LONGEST_TOPIC = 200;

export function checkFresh(director: Director, purpose: string): void {
  if (director?.$stage === undefined) throw wrongValue('director', 'a Director', director);
  director.$checkNotEnded();
  if (director.$host.interceptor !== undefined) throw new Error('The director is recording or replaying already');
  if (director.frameCount > 0 || director.scene !== null) {
    throw new Error(`${purpose} needs a director that has run no frame and no scene: call it straight after the start`);
  }
}

/** Sends the host's files and settings through the door, and returns the host. `store` gives the settings behind it. */
export function standAtDoor(director: Director, interceptor: HostInterceptor, store: () => TextStore | null): Host {
  const host = director.$host;
  const [read, decodeImage] = [host.read.bind(host), host.decodeImage.bind(host)];
  const guardedStore: TextStore = {
    getItem: (name) => interceptor.ask(`get ${name}`, () => store()?.getItem(name) ?? null),
    setItem: (name, text) => interceptor.ask(`set ${name}`, () => store()?.setItem(name, text)),
  };
  host.interceptor = interceptor;
  host.store = () => (interceptor.ask('store', () => store() !== null) ? guardedStore : null);
  host.decodeImage = (bytes, file) =>
    interceptor.wait(`image ${file.slice(0, LONGEST_TOPIC)}`, () => decodeImage(bytes, file));
  host.read = (url, onProgress) => {
    let cancel = (): void => {};
    const start = (report: typeof onProgress): Promise<Uint8Array> => {
      const reading = read(url, report);
      ({ cancel } = reading);
      return reading.bytes;
    };
    const bytes = interceptor.wait(`file ${url.slice(0, LONGEST_TOPIC)}`, start, onProgress);
    return { bytes, cancel };
  };
  return host;
}
