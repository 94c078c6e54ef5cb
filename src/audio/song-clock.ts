import { checkFinite, checkNonNegative, checkObject, checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { Mixer } from './mixer.js';
import { checkRate, checkVolume } from './playback.js';
import { checkSound, type Sound } from './sound.js';
import { unloopedPosition, type Voice } from './voice.js';

export interface SongClockOptions {
  /** The song. Without one, the clock keeps time in silence. */
  readonly sound?: Sound | null;
  /** The clock's time at first. A time below 0 is a lead-in before the sound. Default 0. */
  readonly time?: number;
  readonly rate?: number;
  readonly volume?: number;
  /** The volume group. Default `music`. */
  readonly group?: string;
}

/**
 * Plays a song, and tells which moment of it is being heard. The time is smooth, goes back only when you seek, and runs
 * on after the sound has ended. It starts paused, and is held by `director.pause` too.
 */
export class SongClock {
  /** @internal */
  readonly $mixer: Mixer;
  readonly #voice: Voice;

  constructor(director: Director, options: SongClockOptions = {}) {
    const { sound = null, time = 0, rate = 1, volume = 1, group = 'music' } = checkObject('options', options);
    const mixer = serviceOf(director, Mixer);
    const settings = {
      sound: sound === null ? null : checkSound('sound', sound, mixer),
      group: checkString('group', group),
      volume: checkVolume(volume),
      rate: checkRate(rate),
      pan: 0,
      music: true,
      loop: null,
      exact: true,
      outlastsSound: true,
    };
    if (sound?.streamed) throw new TypeError('sound is streamed, and cannot keep exact time: load it with loadSound');
    this.$mixer = mixer;
    this.#voice = mixer.play(settings, mixer.catchUp(), checkFinite('time', time), true);
    // The mixer lets go of a clock while it is paused, so that an abandoned clock can be garbage collected.
    mixer.voices.delete(this.#voice);
    // That first pause stored a running segment, but the clock has never run.
    this.#voice.past.length = 0;
  }

  /** Seconds into the song, at this frame. */
  get time(): number {
    return this.#voice.unloopedPositionAt(this.$mixer.catchUp());
  }

  /** The speed: 0.5 is half as fast, and an octave lower. */
  get rate(): number {
    return this.#voice.rate;
  }
  set rate(value: number) {
    this.#voice.setRate(checkRate(value), this.$mixer.catchUp());
  }

  /** The volume, where 1 is as recorded. */
  get volume(): number {
    return this.#voice.volumeAt(this.$mixer.catchUp());
  }
  set volume(value: number) {
    this.fadeTo(0, value);
  }

  /** Whether the clock stands still, by its own `pause` or the director's. */
  get paused(): boolean {
    this.$mixer.catchUp();
    return !this.#voice.running;
  }

  /** The moment of the song that was being heard at an input event's `time`, whatever the clock has done since. */
  timeAt(eventTime: number): number {
    const time = this.#onTimeline(eventTime);
    const segment = this.#voice.segmentAt(time);
    return segment.running ? unloopedPosition(segment, time) : segment.anchorPosition;
  }

  /** @internal Whether the clock was running at an event's time, with no seek since. */
  $ranAt(eventTime: number): boolean {
    const time = this.#onTimeline(eventTime);
    return time >= this.#voice.soughtAt && this.#voice.segmentAt(time).running;
  }

  /** Starts the clock, or resumes it after a pause. */
  play(): void {
    this.$mixer.reattach(this.#voice);
    this.#voice.setPaused('game', false, this.$mixer.catchUp());
  }

  pause(): void {
    this.#voice.setPaused('game', true, this.$mixer.catchUp());
    this.$mixer.voices.delete(this.#voice);
  }

  /** Jumps to that many seconds into the song. */
  seek(time: number): void {
    this.#voice.seek(checkFinite('time', time), this.$mixer.catchUp());
  }

  /** Glides to a volume in `duration` seconds. */
  fadeTo(duration: number, volume: number): void {
    this.#voice.fadeTo(checkVolume(volume), checkNonNegative('duration', duration), this.$mixer.catchUp());
  }

  #onTimeline(eventTime: number): number {
    this.$mixer.catchUp();
    return this.$mixer.timeline.at(checkFinite('eventTime', eventTime));
  }
}
