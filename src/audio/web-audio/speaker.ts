import type { Director } from '../../core/director/director.js';
import { type Page, pageOf } from '../../devices/page.js';
import type { SoundData } from '../sound.js';
import type { Timeline } from '../timeline.js';
import type { Voice } from '../voice.js';
import { openDevice } from './device.js';

interface Line {
  readonly source: AudioBufferSourceNode;
  readonly gain: GainNode;
  /** Crosses over from one line of a voice to the next, whatever its volume is doing. */
  readonly seam: GainNode;
  /** On the timeline. */
  readonly start: number;
  rate: number;
  /** Seconds of the sound by which it is behind its voice. */
  lag: number;
}

/** Seconds. Changes of volume, and stops, take about this long, so that they do not click. */
const SMOOTHING = 0.004;
/** Seconds. A start that must be exact is set this far ahead, since the device may be rendering just then. */
const HEADROOM = 0.02;
/** Seconds. A sound that is no further on than this, such as the click that unlocked the device, is played whole. */
const FRESH = 0.25;
/** Seconds of the sound. An exact voice whose line is further out than this gets a new one. */
const LARGEST_LAG = 0.001;

/** Makes voices heard, with Web Audio. The simulation never reads anything from it. */
export class Speaker {
  readonly context: AudioContext;
  readonly #master: GainNode;
  readonly #groups = new Map<string, GainNode>();
  readonly #lines = new WeakMap<Voice, Line>();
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

  /** With no group, it is the volume of everything. */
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

  /** Silences the voice, and sets it going again from where it should be, if it is running. */
  restart(voice: Voice, now: number): void {
    this.#silence(voice);
    this.#start(voice, now, null);
  }

  changeRate(voice: Voice, now: number): void {
    const line = this.#lines.get(voice);
    const { deviceOrigin } = this.#timeline;
    if (line === undefined || deviceOrigin === null) this.restart(voice, now);
    else if (voice.settings.exact) this.#changeExactRate(voice, line, now, deviceOrigin);
    else line.source.playbackRate.value = voice.rate;
  }

  changeVolume(voice: Voice, now: number): void {
    const gain = this.#lines.get(voice)?.gain.gain;
    if (gain === undefined) return;
    const { value } = gain;
    gain.cancelScheduledValues(0);
    gain.value = value;
    this.#scheduleFade(voice, gain, now, this.context.currentTime);
  }

  /** The device has rendered some way past `now` at the old rate, so each change puts the line a little out of step. */
  #changeExactRate(voice: Voice, line: Line, now: number, deviceOrigin: number): void {
    const when = this.context.currentTime + HEADROOM;
    const time = when - deviceOrigin;
    line.lag += (voice.rate - line.rate) * (time - voice.anchorTime);
    line.rate = voice.rate;
    if (line.start <= time && Math.abs(line.lag) <= LARGEST_LAG) {
      line.source.playbackRate.setValueAtTime(voice.rate, when);
      return;
    }
    line.seam.gain.setTargetAtTime(0, when, SMOOTHING);
    line.source.stop(line.start > time ? when : when + 5 * SMOOTHING);
    this.#lines.delete(voice);
    this.#start(voice, now, time);
  }

  /** `handover` is when, on the timeline, it takes over from the voice's last line. */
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
    const seam = new GainNode(context, { gain: start === handover ? 0 : 1 });
    source.connect(gain).connect(seam).connect(this.#groupNamed(group));
    source.onended = () => seam.disconnect();
    const when = isTimed ? start + deviceOrigin : context.currentTime;
    source.start(when, offset);
    if (start === handover) seam.gain.setTargetAtTime(1, when, SMOOTHING);
    this.#lines.set(voice, { source, gain, seam, start, rate: voice.rate, lag: 0 });
    this.#scheduleFade(voice, gain.gain, start, when);
  }

  /** `time` on the timeline is `when` on the device. */
  #scheduleFade({ fade }: Voice, gain: AudioParam, time: number, when: number): void {
    gain.setValueAtTime(gain.value, when);
    gain.linearRampToValueAtTime(fade.to, when + Math.max(SMOOTHING, fade.end - time));
  }

  #silence(voice: Voice): void {
    const line = this.#lines.get(voice);
    if (line === undefined) return;
    const { currentTime } = this.context;
    const { gain } = line.gain;
    const { value } = gain;
    this.#lines.delete(voice);
    gain.cancelScheduledValues(0);
    gain.setValueAtTime(value, currentTime).setTargetAtTime(0, currentTime, SMOOTHING);
    line.source.stop(currentTime + 5 * SMOOTHING);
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
