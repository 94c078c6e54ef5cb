import type { Director } from '../core/director/director.js';
import type { Host, ProgressListener, Reading, TextMeasurer, TextStore } from '../core/director/host.js';
import type { GameInput } from '../core/input/game-input.js';
import { Page } from '../devices/page.js';
import { InterceptingHost } from './intercepting-host.js';
import type { ReplayingInterceptor } from './replaying-interceptor.js';

const widthKey = (text: string, font: string): string => `${font}\n${text}`;

/** Labels keep the function that this returns, so it must not hold the director. */
function measuringFrom(widths: ReadonlyMap<string, number>): TextMeasurer {
  return (text, font) => widths.get(widthKey(text, font));
}

/** Draws and reads files through the director's own host, but takes input, text widths and settings from a recording. */
export class ReplayHost extends InterceptingHost {
  /** Without the page, a replayed game opens no keyboard, polls no gamepad and makes no sound. */
  override readonly parts = this.inner.parts.filter((part) => !(part instanceof Page));
  /** The recorded events of the frame that is about to run, or null when the game is on its own. */
  events: GameInput[] | null = null;
  drawsFrames = true;
  readonly #widths = new Map<string, number>();
  override readonly measureText = measuringFrom(this.#widths);
  readonly #store: TextStore;

  constructor(inner: Host, interceptor: ReplayingInterceptor) {
    super(inner, interceptor);
    this.#store = interceptor.store;
    inner.standBy();
  }

  setWidth(text: string, font: string, width: number): void {
    this.#widths.set(widthKey(text, font), width);
  }

  /** A read is never cancelled, because the recording may say that the file arrived just before the game gave it up. */
  override read(url: string, onProgress: ProgressListener): Reading {
    return { ...super.read(url, onProgress), cancel: () => {} };
  }

  override poll(): void {}

  /** The queue is dropped, because the events that the game pushed itself are in the recording too. */
  override takeInput(queued: GameInput[]): GameInput[] {
    return this.events ?? queued;
  }

  override draw(director: Director): void {
    if (this.drawsFrames) super.draw(director);
  }

  protected backingStore(): TextStore {
    return this.#store;
  }
}
