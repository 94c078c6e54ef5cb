import type { Director } from '../core/director/director.js';
import type { HostImage, LiveImage } from '../core/draw/texture.js';
import type { Size } from '../math/geometry.js';
import { copyPicture } from './canvas-image.js';

/** An `HTMLVideoElement`, described without the DOM's types. */
export interface VideoSource {
  readonly videoWidth: number;
  readonly videoHeight: number;
}

/** Resolves when the video has its size or has failed, and rejects if the director ends first. */
function metadataOf(video: HTMLVideoElement, director: Director): Promise<void> {
  const listening = new AbortController();
  return new Promise<void>((resolve, reject) => {
    if (video.error !== null || video.readyState >= video.HAVE_METADATA) return resolve();
    const { signal } = listening;
    // A <source> child reports its own failure, and the browser then tries the next one.
    const lastSource = video.querySelector('source:last-of-type');
    for (const type of ['loadedmetadata', 'error']) video.addEventListener(type, () => resolve(), { signal });
    lastSource?.addEventListener('error', () => resolve(), { signal });
    const stopped = Object.assign(new Error('Stopped loading the video: the director ended'), { name: 'AbortError' });
    signal.addEventListener(
      'abort',
      director.on('end', () => reject(stopped)),
    );
  }).finally(() => listening.abort());
}

/** @internal The renderer uploads straight from the element, whenever the video has moved on. */
export class VideoImage implements LiveImage {
  readonly kind = 'live';
  #version = 0;
  #shownTime = Number.NaN;
  #awaitsFrame = false;
  /** The address or stream that `#isReadable` was found for. */
  #checkedSource: unknown = null;
  #isReadable = false;
  readonly #video: HTMLVideoElement | null;
  readonly #director: Director;

  constructor(video: VideoSource | null, director: Director) {
    this.#video = video as HTMLVideoElement | null;
    this.#director = director;
  }

  get image(): HostImage | null {
    const video = this.#video;
    return video !== null && this.#hasPicture(video) ? video : null;
  }

  /** It stands still while the video seeks or buffers, so that the last picture stays. */
  get version(): number {
    const video = this.#video;
    if (video === null || !this.#hasPicture(video)) this.#shownTime = Number.NaN;
    else if (video.currentTime !== this.#shownTime) {
      this.#shownTime = video.currentTime;
      this.#version++;
      this.#awaitFrame(video);
    }
    return this.#version;
  }

  /** Resolves with null if there is no video. */
  async measure(): Promise<Size | null> {
    const video = this.#video;
    if (video === null) return null;
    await metadataOf(video, this.#director);
    if (video.videoWidth > 0) return { width: video.videoWidth, height: video.videoHeight };
    const cause = video.readyState >= video.HAVE_METADATA ? 'it has no picture' : 'it is missing, or cannot be decoded';
    throw new Error(`Could not load the video ${video.currentSrc}: ${cause}`, { cause: video.error });
  }

  /** After loading or seeking, Chromium can deliver the picture later than the time. Firefox before 132 has no such callback. */
  #awaitFrame(video: HTMLVideoElement): void {
    if (this.#awaitsFrame) return;
    this.#awaitsFrame = true;
    video.requestVideoFrameCallback?.(() => {
      this.#awaitsFrame = false;
      this.#shownTime = Number.NaN;
    });
  }

  #hasPicture(video: HTMLVideoElement): boolean {
    if (video.readyState < video.HAVE_CURRENT_DATA || video.seeking || video.videoWidth === 0) return false;
    const source = video.srcObject ?? video.currentSrc;
    if (source === this.#checkedSource) return this.#isReadable;
    this.#checkedSource = source;
    this.#shownTime = Number.NaN;
    this.#isReadable = false;
    // The error is reported once for each source, and the rest of the scene is still drawn.
    this.#director.$stage.errorBoundary.call(() => {
      copyPicture(video, 1, 1).close();
      this.#isReadable = true;
    }, undefined);
    return this.#isReadable;
  }
}
