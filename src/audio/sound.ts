import { checkFinite, checkNonNegative, checkObject, checkString, wrongValue } from '../base/checks.js';
import type { Mixer } from './mixer.js';
import { checkPan, checkRate, checkVolume, Playback } from './playback.js';
import { checkLeader, findLeader, positionOf } from './stems.js';
import type { VoiceSettings } from './voice.js';
import { checkVoiceLimit } from './voice-limits.js';

export interface PlayOptions {
  /** Default 1. */
  readonly volume?: number;
  /** Default 1. */
  readonly rate?: number;
  /** From −1 (left) to 1 (right). Default 0. */
  readonly pan?: number;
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
  /**
   * A playback with which this one is heard in step, as a stem of the same music. `position` and `rate` then default
   * to that playback's, and if it is paused, this one starts paused.
   */
  readonly syncWith?: Playback;
}

/** @internal A sound's samples, or its file if it is streamed. Only the speaker can read them. */
export interface SoundData {
  /** Seconds. */
  readonly duration: number;
}

/** Audio from `loadSound`, `loadStreamedSound`, `decodeSound` or `soundFromSamples`. It can play many times at once. */
export class Sound {
  /** Seconds. */
  readonly duration: number;
  /** Whether the sound is decoded while it plays, as those of `loadStreamedSound` are. */
  readonly streamed: boolean;
  /** @internal Null when there is no speaker. */
  readonly $data: SoundData | null;
  /** @internal */
  readonly $mixer: Mixer;
  #maxVoices = Number.POSITIVE_INFINITY;

  /** @internal */
  constructor(mixer: Mixer, duration: number, data: SoundData | null, streamed = false) {
    this.$mixer = mixer;
    this.duration = duration;
    this.streamed = streamed;
    this.$data = data;
  }

  /**
   * The most playbacks that this sound has at once. A `play` beyond that stops the oldest, or is itself stopped if the
   * others began in the same frame. Default `Infinity`.
   */
  get maxVoices(): number {
    return this.#maxVoices;
  }
  set maxVoices(value: number) {
    this.#maxVoices = checkVoiceLimit('maxVoices', value);
  }

  play(options: PlayOptions = {}): Playback {
    return this.$play(options, false);
  }

  /** @internal */
  $play(options: PlayOptions, isMusic: boolean): Playback {
    const { volume = 1, pan = 0, group = 'effects', fadeIn = 0, at, syncWith } = checkObject('options', options);
    const mixer = this.$mixer;
    const now = mixer.catchUp();
    const leader = syncWith === undefined ? null : checkLeader(syncWith, this);
    const start = checkFinite('at', at ?? now + (leader?.timeToStart(now) ?? 0));
    const { rate = leader?.rate ?? 1, position } = options;
    const settings: VoiceSettings = {
      sound: this,
      group: checkString('group', group),
      volume: checkVolume(volume),
      rate: checkRate(rate),
      pan: checkPan(pan),
      music: isMusic || group === 'music' || leader !== null,
      loop: this.#loopFrom(options.loop ?? false),
      exact: at !== undefined,
      outlastsSound: false,
    };
    checkNonNegative('fadeIn', fadeIn);
    if (position !== undefined) checkNonNegative('position', position);

    const voice = mixer.play(settings, start, position ?? (leader === null ? 0 : positionOf(leader, start, now)));
    if (fadeIn > 0) voice.fade = { from: 0, to: volume, start, end: start + fadeIn };
    for (const by of leader?.completed === null ? leader.pausedBy : []) voice.setPaused(by, true, now);
    mixer.applyLimits(voice, now);
    if (mixer.speaker !== null && voice.completed === null) {
      const inStepWith = leader ?? findLeader(voice, mixer.voices, now);
      if (inStepWith !== null) mixer.speaker.buffers.join(voice, inStepWith, now);
      mixer.speaker.restart(voice, now);
    }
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
