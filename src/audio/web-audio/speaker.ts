import type { Director } from '../../core/director/director.js';
import { serviceOf } from '../../core/director/service.js';
import { pageOf } from '../../devices/page.js';
import type { SoundData } from '../sound.js';
import type { Timeline } from '../timeline.js';
import type { Voice } from '../voice.js';
import { BufferPlayer } from './buffer-player.js';
import { type ChannelStrip, SMOOTHING } from './channel-strip.js';
import { Device } from './device.js';
import { HostVisibility } from './host-visibility.js';

/** Plays the voices of one kind of sound: decoded or streamed. */
export interface VoicePlayer {
  /** Silences the voice, and starts it again at its present position if it is running. */
  restart(voice: Voice, now: number): void;
  changeRate(voice: Voice, now: number): void;
  /** Undefined while the voice has no source. */
  stripOf(voice: Voice): ChannelStrip | undefined;
  /** Is called in each frame. */
  update(now: number): void;
}

/** Makes voices heard, with Web Audio. The simulation never reads anything from it. */
export class Speaker {
  readonly buffers: BufferPlayer;
  /** The first streamed sound sets it, so that other games do not bundle it. */
  streams: VoicePlayer | null = null;
  #connected = true;
  /** By group name, with null for the master. */
  readonly #volumes = new Map<string | null, number>();
  readonly #buses = new Map<string | null, GainNode>();

  constructor(
    readonly device: Device,
    readonly timeline: Timeline,
  ) {
    this.buffers = new BufferPlayer(this);
    this.busOf(null);
    device.observers.closed.add(() => this.#buses.clear());
  }

  get context(): AudioContext {
    return this.device.context;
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

  /** The node that has a group's volume. A `group` of null is the master. */
  busOf(group: string | null): GainNode {
    let bus = this.#buses.get(group);
    if (bus === undefined) {
      const { context } = this;
      bus = new GainNode(context, { gain: this.#volumes.get(group) ?? 1 });
      if (group !== null) bus.connect(this.busOf(null));
      else if (this.#connected) bus.connect(context.destination);
      this.#buses.set(group, bus);
    }
    return bus;
  }

  /** A `group` of null sets the master volume. */
  setVolume(group: string | null, volume: number): void {
    this.#volumes.set(group, volume);
    const { gain, context } = this.busOf(group);
    gain.cancelScheduledValues(0);
    if (this.timeline.deviceOrigin === null) gain.value = volume;
    else gain.setTargetAtTime(volume, context.currentTime, SMOOTHING);
  }

  /** Cuts all sound off, or lets it out again, and leaves the volumes alone. */
  setConnected(connected: boolean): void {
    this.#connected = connected;
    if (connected) this.busOf(null).connect(this.context.destination);
    else this.busOf(null).disconnect();
  }

  /** Silences the voice, and starts it again at its present position if it is running. */
  restart(voice: Voice, now: number): void {
    this.#playerOf(voice)?.restart(voice, now);
  }

  changeRate(voice: Voice, now: number): void {
    this.#playerOf(voice)?.changeRate(voice, now);
  }

  changeVolume(voice: Voice, now: number): void {
    this.#playerOf(voice)?.stripOf(voice)?.changeVolume(now);
  }

  changePan(voice: Voice): void {
    this.#playerOf(voice)?.stripOf(voice)?.changePan();
  }

  update(now: number): void {
    this.buffers.update(now);
    this.streams?.update(now);
  }

  #playerOf(voice: Voice): VoicePlayer | null {
    return voice.settings.sound?.streamed ? this.streams : this.buffers;
  }
}

/** Null outside a browser, and in a browser without Web Audio. */
export function createSpeaker(director: Director, timeline: Timeline): Speaker | null {
  const page = pageOf(director);
  if (page === null || typeof AudioContext === 'undefined') return null;
  return new Speaker(new Device(page, serviceOf(director, HostVisibility)), timeline);
}
