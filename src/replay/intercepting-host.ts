import { wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import type {
  DecodedImage,
  Host,
  HostInterceptor,
  ProgressListener,
  Reading,
  TextStore,
} from '../core/director/host.js';
import { HostWrapper } from '../core/director/host-wrapper.js';

/** Characters of a URL that go into a topic. A data URL may be a whole file. */
const LONGEST_TOPIC = 200;

export function checkFresh(director: Director, purpose: string): void {
  if (director?.$stage === undefined) throw wrongValue('director', 'a Director', director);
  director.$checkNotEnded();
  if (director.$host.interceptor !== null) throw new Error('The director is recording or replaying already');
  if (director.frameCount > 0 || director.scene !== null) {
    throw new Error(`${purpose} needs a director that has run no frame and no scene: call it straight after the start`);
  }
}

/** Sends a host's files, images and settings through an interceptor. */
export abstract class InterceptingHost extends HostWrapper {
  readonly #interceptedStore: TextStore = {
    getItem: (name) => this.interceptor.ask(`get ${name}`, () => this.backingStore()?.getItem(name) ?? null),
    setItem: (name, text) => this.interceptor.ask(`set ${name}`, () => this.backingStore()?.setItem(name, text)),
  };

  constructor(
    inner: Host,
    override readonly interceptor: HostInterceptor,
  ) {
    super(inner);
  }

  override read(url: string, onProgress: ProgressListener): Reading {
    let reading: Reading | undefined;
    const start = (report: ProgressListener): Promise<Uint8Array> => {
      reading = this.inner.read(url, report);
      return reading.bytes;
    };
    const bytes = this.interceptor.wait(`file ${url.slice(0, LONGEST_TOPIC)}`, start, onProgress);
    return { bytes, cancel: () => reading?.cancel() };
  }

  override decodeImage(bytes: Uint8Array, file: string): Promise<DecodedImage> {
    return this.interceptor.wait(`image ${file.slice(0, LONGEST_TOPIC)}`, () => this.inner.decodeImage(bytes, file));
  }

  override store(): TextStore | null {
    return this.interceptor.ask('store', () => this.backingStore() !== null) ? this.#interceptedStore : null;
  }

  /** The store that is used when the interceptor lets a request through. */
  protected abstract backingStore(): TextStore | null;
}
