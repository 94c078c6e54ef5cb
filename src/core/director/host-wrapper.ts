import type { GameInput } from '../input/game-input.js';
import type { Director } from './director.js';
import type { DecodedImage, Host, ProgressListener, Reading, TextStore } from './host.js';

/** Passes everything on to another host. A subclass overrides what it changes, and becomes the director's host. */
export class HostWrapper implements Host {
  readonly parts: Host['parts'];
  readonly measureText: Host['measureText'];
  readonly measureSound: Host['measureSound'];
  readonly interceptor: Host['interceptor'];

  constructor(readonly inner: Host) {
    this.parts = inner.parts;
    this.measureText = inner.measureText;
    this.measureSound = inner.measureSound;
    this.interceptor = inner.interceptor;
  }

  read(url: string, onProgress: ProgressListener): Reading {
    return this.inner.read(url, onProgress);
  }

  decodeImage(bytes: Uint8Array, file: string, isPremultiplied?: boolean): Promise<DecodedImage> {
    return this.inner.decodeImage(bytes, file, isPremultiplied);
  }

  store(): TextStore | null {
    return this.inner.store();
  }

  poll(): void {
    this.inner.poll();
  }

  takeInput(queued: GameInput[]): GameInput[] {
    return this.inner.takeInput(queued);
  }

  draw(director: Director): void {
    this.inner.draw(director);
  }

  standBy(): void {
    this.inner.standBy();
  }

  end(): void {
    this.inner.end();
  }
}

/** The host beneath any recorder or replay, for work that changes only the picture. */
export function unrecordedHost(host: Host): Host {
  return host.interceptor !== null && host instanceof HostWrapper ? unrecordedHost(host.inner) : host;
}
