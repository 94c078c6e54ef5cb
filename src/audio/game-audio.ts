import { checkBoolean, checkObject, checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { Mixer } from './mixer.js';
import { checkVolume, type Playback } from './playback.js';
import { checkSound, type PlayOptions, type Sound } from './sound.js';
import { checkVoiceLimit, DEFAULT_MAX_AUDIBLE } from './voice-limits.js';

/** Sounds that are made louder or softer together. */
export class VolumeGroup {
  #volume = 1;
  #muted = false;
  readonly #mixer: Mixer;
  readonly #name: string | null;

  /** @internal The group with no name holds every sound. */
  constructor(mixer: Mixer, name: string | null) {
    this.#mixer = mixer;
    this.#name = name;
  }

  /** Multiplies the volume of each sound. Default 1. */
  get volume(): number {
    return this.#volume;
  }
  set volume(value: number) {
    this.#volume = checkVolume(value);
    this.#apply();
  }

  /** Muted sounds go on unheard. Default false. */
  get muted(): boolean {
    return this.#muted;
  }
  set muted(value: boolean) {
    this.#muted = checkBoolean('muted', value);
    this.#apply();
  }

  /**
   * The most playbacks that the group has at once. A `play` beyond that stops the oldest, sparing loops and music, or
   * is itself stopped if the others began in the same frame. Default `Infinity`.
   */
  get maxVoices(): number {
    return this.#mixer.groupLimits.get(this.#name) ?? Number.POSITIVE_INFINITY;
  }
  set maxVoices(value: number) {
    this.#mixer.groupLimits.set(this.#name, checkVoiceLimit('maxVoices', value));
  }

  /** Stops the group's sounds. Song clocks go on. */
  stopAll(): void {
    const now = this.#mixer.catchUp();
    for (const voice of this.#mixer.voices) {
      const { group, outlastsSound } = voice.settings;
      if (!outlastsSound && group === (this.#name ?? group)) voice.end(false, now);
    }
  }

  #apply(): void {
    this.#mixer.speaker?.setVolume(this.#name, this.#muted ? 0 : this.#volume);
  }
}

/** A director's audio. As a volume group, it holds every sound. */
export class GameAudio extends VolumeGroup {
  #music: { readonly sound: Sound; readonly playback: Playback } | null = null;
  #maxAudibleVoices = DEFAULT_MAX_AUDIBLE;
  #ignoreSilentSwitch = false;
  readonly #groups = new Map<string, VolumeGroup>();
  readonly #mixer: Mixer;

  /** @internal */
  constructor(director: Director) {
    super(serviceOf(director, Mixer), null);
    this.#mixer = serviceOf(director, Mixer);
  }

  /** Seconds on the clock of what is being heard, at this frame. The clock is smooth, and runs even with no device. */
  get time(): number {
    return this.#mixer.catchUp();
  }

  /** Whether an audio device is playing. A browser needs a first tap or key press for that, and Node has no device. */
  get audible(): boolean {
    return this.#mixer.timeline.deviceOrigin !== null;
  }

  /**
   * The most decoded sounds that are heard at once. The rest play on unheard, and the game cannot tell. A new value
   * applies when the next sound starts. Default 32.
   */
  get maxAudibleVoices(): number {
    return this.#maxAudibleVoices;
  }
  set maxAudibleVoices(value: number) {
    this.#maxAudibleVoices = checkVoiceLimit('maxAudibleVoices', value);
    if (this.#mixer.speaker !== null) this.#mixer.speaker.buffers.maxAudible = value;
  }

  /** Whether the game is heard on an iPhone that is set to silent. iOS then pauses other apps' music. Default false. */
  get ignoreSilentSwitch(): boolean {
    return this.#ignoreSilentSwitch;
  }
  set ignoreSilentSwitch(value: boolean) {
    this.#ignoreSilentSwitch = checkBoolean('ignoreSilentSwitch', value);
    this.#mixer.speaker?.device.ignoreSilentSwitch(value);
  }

  /** The playback that `playMusic` started, or null once it has ended or been told to stop. */
  get music(): Playback | null {
    return this.#music?.playback.$stopped === false ? this.#music.playback : null;
  }

  /** The volume group of that name, made on first use. By default, sounds are in `effects` and music in `music`. */
  group(name: string): VolumeGroup {
    const group = this.#groups.get(checkString('name', name)) ?? new VolumeGroup(this.#mixer, name);
    this.#groups.set(name, group);
    return group;
  }

  /**
   * Loops a sound in place of the current music, which fades out over `fadeIn`. If that sound is the current music
   * already, it plays on.
   */
  playMusic(sound: Sound, options: PlayOptions = {}): Playback {
    const { loop = true, group = 'music', fadeIn } = checkObject('options', options);
    const old = this.music;
    if (checkSound('sound', sound, this.#mixer) === this.#music?.sound && old !== null) return old;
    const playback = sound.$play({ ...options, loop, group }, true);
    old?.stop({ fadeOut: fadeIn });
    this.#music = { sound, playback };
    return playback;
  }

  /** Stops the music at once, or after fading out for `fadeOut` seconds. */
  stopMusic(options: { readonly fadeOut?: number } = {}): void {
    this.#music?.playback.stop(options);
  }
}

/** The director's volume groups, music and audio clock. Every call gives the same object. */
export function audioOf(director: Director): GameAudio {
  return serviceOf(director, GameAudio);
}
