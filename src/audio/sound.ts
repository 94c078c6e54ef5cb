import { checkFinite, checkNonNegative, checkObject, checkString, wrongValue } from '../base/checks.js';
import type { Mixer } from './mixer.js';
import { checkRate, checkVolume, Playback } from './playback.js';
import type { VoiceSettings } from './voice.js';

export interface PlayOptions {
  /** Default 1. */
  readonly volume?: number;
  /** Default 1. */
  readonly rate?: number;
  /** Repeats the whole sound, or the part between those seconds, with no gap. Default false. */
  readonly loop?: boolean | { readonly start?: number; readonly end?: number };
  /** The volume group. Default `effects`. */
  readonly group?: string;
  /** Seconds into the sound at which it starts. Default 0. */
  readonly position?: number;
  /** Seconds in which the sound rises to its volume. Default 0. */
  readonly fadeIn?: number;
  /** The exact `audio.time` at which the sound starts. Given a past time, it joins in where it would be by now. */
  readonly at?: number;
}

/** @internal Samples that a speaker has decoded. Only the speaker can read them. */
export interface SoundData {
  /** Seconds. */
  readonly duration: number;
}

/** Decoded audio, made by `loadSound`, `decodeSound` or `soundFromSamples`. It can play any number of times at once. */
export class Sound {
  /** Seconds. */
  readonly duration: number;
  /** @internal Null when there is no speaker. */
  readonly $data: SoundData | null;
  /** @internal */
  readonly $mixer: Mixer;

  /** @internal */
  constructor(mixer: Mixer, duration: number, data: SoundData | null) {
    this.$mixer = mixer;
    this.duration = duration;
    this.$data = data;
  }

  play(options: PlayOptions = {}): Playback {
    const { volume = 1, rate = 1, group = 'effects', position = 0, fadeIn = 0, at } = checkObject('options', options);
    const mixer = this.$mixer;
    const now = mixer.catchUp();
    const start = checkFinite('at', at ?? now);
    const settings: VoiceSettings = {
      sound: this,
      group: checkString('group', group),
      volume: checkVolume(volume),
      rate: checkRate(rate),
      loop: this.#loopFrom(options.loop ?? false),
      exact: at !== undefined,
      outlastsSound: false,
    };
    checkNonNegative('fadeIn', fadeIn);
    const voice = mixer.play(settings, start, checkNonNegative('position', position));
    if (fadeIn > 0) voice.fade = { from: 0, to: volume, start, end: start + fadeIn };
    mixer.speaker?.restart(voice, now);
    return new Playback(mixer, voice);
  }

  #loopFrom(loop: NonNullable<PlayOptions['loop']>): VoiceSettings['loop'] {
    if (loop === false) return null;
    const { start = 0, end = this.duration } = loop === true ? {} : checkObject('loop', loop);
    const last = Math.min(checkFinite('loop.end', end), this.duration);
    if (checkNonNegative('loop.start', start) >= last)
      throw wrongValue('loop.start', `before the loop's end (${last})`, start);
    return { start, end: last };
  }
}

/** @internal */
export function checkSound(name: string, sound: Sound, mixer: Mixer): Sound {
  if (!(sound instanceof Sound)) throw wrongValue(name, 'a Sound', sound);
  if (sound.$mixer !== mixer) throw new Error(`${name} was loaded for another director`);
  return sound;
}
