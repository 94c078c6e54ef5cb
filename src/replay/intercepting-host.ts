import { wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import type {
  DecodedImage,
  Host,
  HostInterceptor,
  ProgressListener,
  Reading,
  TextStore,
  WorkNotes,
} from '../core/director/host.js';
import { HostWrapper } from '../core/director/host-wrapper.js';
import { imageNotes, Redirects } from './work-notes.js';

/** Characters of a URL that go into a topic. A data URL may be a whole file. */
const LONGEST_TOPIC = 200;
/** Stands for a stored text that the game has seen already. Every save reads first, and the texts would fill a recording. */
const UNCHANGED = true;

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
  /** By name: the text that the game last read or wrote. */
  readonly #seenTexts = new Map<string, string | null>();
  readonly #redirects = new Redirects(this.inner);
  readonly #interceptedStore: TextStore = {
    getItem: (name) => this.#getItem(name),
    setItem: (name, text, redo) => {
      this.interceptor.ask(`set ${name}`, () => this.backingStore()?.setItem(name, text, redo));
      this.#seenTexts.set(name, text);
    },
  };

  constructor(
    inner: Host,
    override readonly interceptor: HostInterceptor,
  ) {
    super(inner);
  }

  override read(url: string, onProgress: ProgressListener): Reading {
    let reading: Reading | undefined;
    let recordedRedirect: string | null = null;
    const start = (report: ProgressListener): Promise<Uint8Array> => {
      reading = this.inner.read(url, report);
      return this.#redirects.withFallback(url, reading.bytes);
    };
    const redirectedUrl = (): string | null => recordedRedirect ?? reading?.redirectedUrl?.() ?? null;
    const notes: WorkNotes<Uint8Array> = {
      write: () => (redirectedUrl() === null ? undefined : { redirect: redirectedUrl() }),
      apply: (note, work) => {
        const { redirect } = Object(note);
        if (typeof redirect !== 'string') return work;
        recordedRedirect = redirect;
        return this.#redirects.follow(url, redirect, work);
      },
    };
    const bytes = this.interceptor.wait(`file ${url.slice(0, LONGEST_TOPIC)}`, start, onProgress, notes);
    return { bytes, cancel: () => reading?.cancel(), redirectedUrl };
  }

  override decodeImage(bytes: Uint8Array, file: string, isPremultiplied?: boolean): Promise<DecodedImage> {
    const start = (): Promise<DecodedImage> => this.inner.decodeImage(bytes, file, isPremultiplied);
    return this.interceptor.wait(`image ${file.slice(0, LONGEST_TOPIC)}`, start, undefined, imageNotes(bytes.length));
  }

  override store(): TextStore | null {
    return this.interceptor.ask('store', () => this.backingStore() !== null) ? this.#interceptedStore : null;
  }

  #getItem(name: string): string | null {
    const answer = this.interceptor.ask(`get ${name}`, () => {
      const text = this.backingStore()?.getItem(name) ?? null;
      return text !== null && text === this.#seenTexts.get(name) ? UNCHANGED : text;
    });
    if (answer !== UNCHANGED) this.#seenTexts.set(name, answer);
    return this.#seenTexts.get(name) ?? null;
  }

  /** The store that is used when the interceptor lets a request through. */
  protected abstract backingStore(): TextStore | null;
}
