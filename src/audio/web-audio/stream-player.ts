import { clamp } from '../../math/geometry.js';
import type { Voice } from '../voice.js';
import { ChannelStrip, RELEASE } from './channel-strip.js';
import type { Speaker, VoicePlayer } from './speaker.js';
import { StreamedData } from './streamed-data.js';

/** A media element, and its one way into the audio context. */
interface Deck {
  readonly element: HTMLAudioElement;
  readonly source: MediaElementAudioSourceNode;
}

interface Stream extends Deck {
  readonly strip: ChannelStrip;
  /** The browser has refused to play the element, which must wait for a gesture. */
  refused: boolean;
  /** When the element was last moved to its voice's position, on the timeline. */
  alignedAt: number;
}

/** Each stream has a decoder of its own. Further voices wait until one is free. */
const MOST_STREAMS = 8;
/** Safari lets an element play only if it was touched inside a gesture, so this many are kept ready. */
const SPARE_DECKS = 4;
/** Seconds. An element that is further from its voice than this is moved, which is heard as a skip. */
const LARGEST_DRIFT = 0.5;
/** Seconds between two such moves, so that a device that seeks slowly still gets to play. */
const ALIGNMENT_GAP = 2;
/** Chromium throws at a lower `playbackRate`. */
const SLOWEST = 1 / 16;

/** Seconds between the voice and its element, by the shorter way round a loop. */
function driftOf(voice: Voice, element: HTMLAudioElement, now: number): number {
  const { loop } = voice.settings;
  const drift = Math.abs(voice.positionAt(now) - element.currentTime);
  return (loop === null ? drift : Math.min(drift, Math.abs(loop.end - loop.start - drift))) / voice.rate;
}

/** Plays the voices of streamed sounds through media elements, which follow the timeline as well as they can. */
export class StreamPlayer implements VoicePlayer {
  readonly #streams = new Map<Voice, Stream>();
  /** Running voices with no element yet: their start is still ahead, or there was no room. */
  readonly #waiting = new Set<Voice>();
  readonly #spareDecks: Deck[] = [];
  readonly #speaker: Speaker;

  constructor(speaker: Speaker) {
    this.#speaker = speaker;
    const { observers } = speaker.device;
    observers.gesture.add(() => this.#unlock());
    // An element would run on while its context is suspended. The voices are restarted when the device plays again.
    observers.hidden.add(() => this.#stopAll());
    observers.closed.add(() => {
      this.#stopAll();
      this.#spareDecks.length = 0;
    });
  }

  stripOf(voice: Voice): ChannelStrip | undefined {
    return this.#streams.get(voice)?.strip;
  }

  restart(voice: Voice, now: number): void {
    this.#stop(voice);
    if (voice.running) this.#waiting.add(voice);
    this.#startWaiting(now);
  }

  changeRate(voice: Voice): void {
    const element = this.#streams.get(voice)?.element;
    if (element !== undefined) element.playbackRate = Math.max(SLOWEST, voice.rate);
  }

  update(now: number): void {
    for (const [voice, stream] of this.#streams) {
      // What is heard lags a little, so a voice that has played to its end is left to finish by itself.
      if (voice.running) this.#follow(voice, stream, now);
      else if (stream.element.paused || stream.element.error !== null) this.#stop(voice);
    }
    this.#startWaiting(now);
  }

  #startWaiting(now: number): void {
    const { timeline, device } = this.#speaker;
    const canPlay = timeline.deviceOrigin !== null && !device.hidden;
    for (const voice of this.#waiting) {
      if (!voice.running) this.#waiting.delete(voice);
      else if (canPlay && now >= voice.firstSoundTime && this.#streams.size < MOST_STREAMS) this.#start(voice, now);
    }
  }

  #start(voice: Voice, now: number): void {
    this.#waiting.delete(voice);
    const { sound, loop, group } = voice.settings;
    const data = sound?.$data;
    if (!(data instanceof StreamedData)) return;
    const { element, source } = this.#spareDecks.pop() ?? this.#createDeck();
    const strip = new ChannelStrip(voice, this.#speaker.busOf(group), now, source.context.currentTime);
    const stream = { element, source, strip, refused: false, alignedAt: now };
    this.#streams.set(voice, stream);
    source.connect(strip.input);
    element.src = URL.createObjectURL(data.file);
    element.loop = loop?.start === 0 && loop.end === sound?.duration;
    element.currentTime = clamp(voice.positionAt(voice.inexactStart(now)), 0, data.duration);
    this.changeRate(voice);
    if (loop !== null || element.currentTime < data.duration) this.#play(stream);
  }

  #follow(voice: Voice, stream: Stream, now: number): void {
    const { element } = stream;
    const { loop } = voice.settings;
    if (stream.refused || element.seeking || element.readyState < element.HAVE_CURRENT_DATA) return;
    if (loop !== null && !element.loop && (element.ended || element.currentTime >= loop.end)) {
      element.currentTime = loop.start;
    } else if (element.ended) {
      return;
    } else if (now - stream.alignedAt > ALIGNMENT_GAP && driftOf(voice, element, now) > LARGEST_DRIFT) {
      this.#align(voice, stream, now);
    }
    // The end of the file pauses an element, and so do a keyboard's media keys.
    if (element.paused) this.#play(stream);
  }

  #align(voice: Voice, stream: Stream, now: number): void {
    stream.element.currentTime = voice.positionAt(now);
    stream.alignedAt = now;
  }

  #play(stream: Stream): void {
    stream.refused = false;
    stream.element.play().catch(({ name }: DOMException) => {
      // An `AbortError` only says that the element was stopped before it had begun.
      stream.refused = name !== 'AbortError';
    });
  }

  #stop(voice: Voice): void {
    const stream = this.#streams.get(voice);
    if (stream === undefined) return;
    this.#streams.delete(voice);
    const { element, source, strip } = stream;
    strip.fadeOut(source.context.currentTime);
    // Twice the fade, because the device may begin it a block late.
    setTimeout(
      () => {
        source.disconnect();
        strip.disconnect();
        URL.revokeObjectURL(element.src);
        element.removeAttribute('src');
        element.load();
        const isUsable = source.context === this.#speaker.context;
        if (isUsable && this.#spareDecks.length < MOST_STREAMS) this.#spareDecks.push({ element, source });
      },
      2 * RELEASE * 1000,
    );
  }

  #stopAll(): void {
    for (const voice of this.#streams.keys()) this.#stop(voice);
  }

  #createDeck(): Deck {
    // The rate changes the pitch, as it does for a decoded sound. Safari 16 knows only the prefixed name.
    const element = Object.assign(new Audio(), { preservesPitch: false, webkitPreservesPitch: false });
    return { element, source: this.#speaker.context.createMediaElementSource(element) };
  }

  /** In Safari, `load` or `play` inside a gesture lets that element play at any later time. */
  #unlock(): void {
    while (this.#spareDecks.length < SPARE_DECKS) this.#spareDecks.push(this.#createDeck());
    for (const { element } of this.#spareDecks) element.load();
    for (const [voice, stream] of this.#streams) {
      if (!stream.refused || !voice.running) continue;
      this.#align(voice, stream, this.#speaker.timeline.now);
      this.#play(stream);
    }
  }
}
