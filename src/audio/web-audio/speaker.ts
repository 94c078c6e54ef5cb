import type { Director } from '../../core/director/director.js';
import { type Page, pageOf } from '../../devices/page.js';
import type { SoundData } from '../sound.js';
import type { Timeline } from '../timeline.js';
import type { Voice } from '../voice.js';
import { openDevice } from './device.js';

/** The Web Audio nodes that play one voice. A seek or a pause replaces them, because a source starts only once. */
interface Chain {
  readonly source: AudioBufferSourceNode;
  readonly gain: GainNode;
  /** Fades from one chain of a voice to the next, whatever the voice's own volume is doing. */
  readonly crossfade: GainNode;
  /** When the source starts, on the timeline. */
  readonly start: number;
  rate: number;
  /** Seconds of the sound by which the source is behind its voice. */
  lag: number;
}

/** Seconds. Changes of volume, and stops, take about this long, so that they do not click. */
const SMOOTHING = 0.004;
/** Seconds. A start that must be exact is set this far ahead, since the device may be rendering just then. */
const HEADROOM = 0.02;
/** Seconds. A sound that is no further on than this, such as the click that unlocked the device, is played whole. */
const FRESH = 0.25;
/** Seconds of the sound. An exact voice whose chain is further out than this gets a new one. */
const LARGEST_LAG = 0.001;

/** Makes voices heard, with Web Audio. The simulation never reads anything from it. */
export class Speaker {
  readonly context: AudioContext;
  readonly #master: GainNode;
  readonly #groups = new Map<string, GainNode>();
  readonly #chains = new WeakMap<Voice, Chain>();
  readonly #timeline: Timeline;

  constructor(page: Page, timeline: Timeline) {
    this.context = openDevice(page);
    this.#timeline = timeline;
    this.#master = new GainNode(this.context);
    this.#master.connect(this.context.destination);
  }

  async decode(bytes: Uint8Array): Promise<SoundData> {
    // Decoding takes the buffer away from its owner, so the browser gets a copy.
    return this.context.decodeAudioData(new Uint8Array(bytes).buffer);
  }

  dataFrom(channels: readonly Float32Array[], sampleRate: number): SoundData {
    const buffer = this.context.createBuffer(channels.length, channels[0].length, sampleRate);
    for (const [index, channel] of channels.entries()) buffer.getChannelData(index).set(channel);
    return buffer;
  }

  /** A `group` of null sets the master volume. */
  setVolume(group: string | null, volume: number): void {
    const { gain } = group === null ? this.#master : this.#groupNamed(group);
    gain.cancelScheduledValues(0);
    if (this.#timeline.deviceOrigin === null) gain.value = volume;
    else gain.setTargetAtTime(volume, this.context.currentTime, SMOOTHING);
  }

  /** Cuts all sound off, or lets it out again, and leaves the volumes alone. */
  setConnected(connected: boolean): void {
    if (connected) this.#master.connect(this.context.destination);
    else this.#master.disconnect();
  }

  /** Silences the voice, and starts it again at its present position if it is running. */
  restart(voice: Voice, now: number): void {
    this.#silence(voice);
    this.#start(voice, now, null);
  }

  changeRate(voice: Voice, now: number): void {
    const chain = this.#chains.get(voice);
    const { deviceOrigin } = this.#timeline;
    if (chain === undefined || deviceOrigin === null) this.restart(voice, now);
    else if (voice.settings.exact) this.#changeExactRate(voice, chain, now, deviceOrigin);
    else chain.source.playbackRate.value = voice.rate;
  }

  changeVolume(voice: Voice, now: number): void {
    const gain = this.#chains.get(voice)?.gain.gain;
    if (gain === undefined) return;
    const { value } = gain;
    gain.cancelScheduledValues(0);
    gain.value = value;
    this.#scheduleFade(voice, gain, now, this.context.currentTime);
  }

  /** The device has rendered some way past `now` at the old rate, so each change puts the chain a little out of step. */
  #changeExactRate(voice: Voice, chain: Chain, now: number, deviceOrigin: number): void {
    const when = this.context.currentTime + HEADROOM;
    const time = when - deviceOrigin;
    chain.lag += (voice.rate - chain.rate) * (time - voice.anchorTime);
    chain.rate = voice.rate;
    if (chain.start <= time && Math.abs(chain.lag) <= LARGEST_LAG) {
      chain.source.playbackRate.setValueAtTime(voice.rate, when);
      return;
    }
    chain.crossfade.gain.setTargetAtTime(0, when, SMOOTHING);
    chain.source.stop(chain.start > time ? when : when + 5 * SMOOTHING);
    this.#chains.delete(voice);
    this.#start(voice, now, time);
  }

  /** `handover` is the time on the timeline at which the new chain takes over from the voice's last one. */
  #start(voice: Voice, now: number, handover: number | null): void {
    const { context } = this;
    const { deviceOrigin } = this.#timeline;
    const { sound, loop, exact, group } = voice.settings;
    const buffer = sound?.$data;
    if (!(buffer instanceof AudioBuffer) || !voice.running || deviceOrigin === null) return;
    const firstSound = voice.anchorTime + Math.max(0, -voice.anchorPosition) / voice.rate;
    const isTimed = exact || firstSound > now;
    const soonest = isTimed
      ? context.currentTime + HEADROOM - deviceOrigin
      : now - firstSound < FRESH
        ? firstSound
        : now;
    const start = Math.max(firstSound, handover ?? soonest);
    const offset = Math.max(0, voice.positionAt(start));
    if (loop === null && offset >= buffer.duration) return;

    const looping = loop === null ? {} : { loop: true, loopStart: loop.start, loopEnd: loop.end };
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: voice.rate, ...looping });
    const gain = new GainNode(context, { gain: voice.volumeAt(start) });
    const crossfade = new GainNode(context, { gain: start === handover ? 0 : 1 });
    source.connect(gain).connect(crossfade).connect(this.#groupNamed(group));
    source.onended = () => crossfade.disconnect();
    const when = isTimed ? start + deviceOrigin : context.currentTime;
    source.start(when, offset);
    if (start === handover) crossfade.gain.setTargetAtTime(1, when, SMOOTHING);
    this.#chains.set(voice, { source, gain, crossfade, start, rate: voice.rate, lag: 0 });
    this.#scheduleFade(voice, gain.gain, start, when);
  }

  /** `time` on the timeline and `when` on the device's clock are the same moment. */
  #scheduleFade({ fade }: Voice, gain: AudioParam, time: number, when: number): void {
    gain.setValueAtTime(gain.value, when);
    gain.linearRampToValueAtTime(fade.to, when + Math.max(SMOOTHING, fade.end - time));
  }

  #silence(voice: Voice): void {
    const chain = this.#chains.get(voice);
    if (chain === undefined) return;
    const { currentTime } = this.context;
    const { gain } = chain.gain;
    const { value } = gain;
    this.#chains.delete(voice);
    gain.cancelScheduledValues(0);
    gain.setValueAtTime(value, currentTime).setTargetAtTime(0, currentTime, SMOOTHING);
    chain.source.stop(currentTime + 5 * SMOOTHING);
  }

  #groupNamed(name: string): GainNode {
    const group = this.#groups.get(name) ?? new GainNode(this.context);
    if (!this.#groups.has(name)) group.connect(this.#master);
    this.#groups.set(name, group);
    return group;
  }
}

/** Null outside a browser, and in a browser without Web Audio. */
export function createSpeaker(director: Director, timeline: Timeline): Speaker | null {
  const page = pageOf(director);
  return page === null || typeof AudioContext === 'undefined' ? null : new Speaker(page, timeline);
}
