import type { Voice } from '../voice.js';

/** Seconds. Changes of volume, and stops, take about this long, so that they do not click. */
export const SMOOTHING = 0.004;
/** Seconds after which a smoothed stop is below 1% of its volume. */
export const RELEASE = 5 * SMOOTHING;

/** The gain that keeps the nearer ear as loud as it was. The panner adds this share of the other channel to it. */
const levelForPan = (pan: number): number => 1 / (1 + Math.sin((Math.abs(pan) * Math.PI) / 2));

/** The nodes between one source and its volume group, which apply a voice's volume and pan. */
export class ChannelStrip {
  /** Has the voice's volume. */
  readonly input: GainNode;
  /** Fades the source in and out, whatever the voice's own volume is doing. */
  readonly #gate: GainNode;
  /** Null until the voice is first panned. */
  #panning: { readonly panner: StereoPannerNode; readonly level: GainNode } | null = null;
  readonly #voice: Voice;

  /** `time` on the timeline and `when` on the device's clock are the moment at which the source starts. */
  constructor(voice: Voice, group: AudioNode, time: number, when: number) {
    this.#voice = voice;
    this.input = new GainNode(group.context, { gain: voice.volumeAt(time) });
    this.#gate = new GainNode(group.context);
    this.input.connect(this.#gate).connect(group);
    if (voice.pan !== 0) this.#insertPanner(voice.pan);
    this.#scheduleFade(time, when);
  }

  changeVolume(now: number): void {
    const { gain, context } = this.input;
    const { value } = gain;
    gain.cancelScheduledValues(0);
    gain.value = value;
    this.#scheduleFade(now, context.currentTime);
  }

  changePan(): void {
    const { pan } = this.#voice;
    const { currentTime } = this.input.context;
    const { panner, level } = this.#panning ?? this.#insertPanner(0);
    panner.pan.setTargetAtTime(pan, currentTime, SMOOTHING);
    level.gain.setTargetAtTime(levelForPan(pan), currentTime, SMOOTHING);
  }

  fadeIn(when: number): void {
    this.#gate.gain.value = 0;
    this.#gate.gain.setTargetAtTime(1, when, SMOOTHING);
  }

  fadeOut(when: number): void {
    this.#gate.gain.setTargetAtTime(0, when, SMOOTHING);
  }

  disconnect(): void {
    this.#gate.disconnect();
  }

  #scheduleFade(time: number, when: number): void {
    const { gain } = this.input;
    const { fade } = this.#voice;
    gain.setValueAtTime(gain.value, when);
    gain.linearRampToValueAtTime(fade.to, when + Math.max(SMOOTHING, fade.end - time));
  }

  #insertPanner(pan: number): { panner: StereoPannerNode; level: GainNode } {
    const { context } = this.input;
    // Mono is made stereo first. A panner would otherwise play it 3 dB softer in the middle than it is with no panner.
    const panner = new StereoPannerNode(context, { pan, channelCount: 2, channelCountMode: 'explicit' });
    const level = new GainNode(context, { gain: levelForPan(pan) });
    this.input.disconnect();
    this.input.connect(panner).connect(level).connect(this.#gate);
    this.#panning = { panner, level };
    return this.#panning;
  }
}
