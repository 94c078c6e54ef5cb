import { lastAtOrBefore } from '../math/search.js';
import type { Mixer } from './mixer.js';
import type { Sound } from './sound.js';
import type { Speaker } from './web-audio/speaker.js';

export interface VoiceSettings {
  /** A voice with no sound keeps time in silence. */
  readonly sound: Sound | null;
  readonly group: string;
  readonly volume: number;
  readonly rate: number;
  readonly pan: number;
  /** Music, its stems and song clocks are the last to give way to a voice limit. */
  readonly music: boolean;
  /** The part that repeats, in seconds of the sound, or null. */
  readonly loop: { readonly start: number; readonly end: number } | null;
  /** An exact voice is heard just when the clock says, even if that cuts off its start. Others start at once. */
  readonly exact: boolean;
  /** The voice runs on after its sound has ended, as a song clock does. */
  readonly outlastsSound: boolean;
}

/** How a voice moved until its next pause, seek or change of rate. */
export type Segment = Pick<Voice, 'anchorTime' | 'anchorPosition' | 'rate' | 'running'>;

const ROUNDING = 1e-9;
/** Seconds. A sound that is no further on than this, such as the click that unlocked the device, is played whole. */
const FRESH = 0.25;
/** Enough for some seconds in which the rate changes every frame. */
const MOST_SEGMENTS = 1024;

/** Ignores loops. For a stopped voice, a time before the stop still gives the position at that time. */
export function unloopedPosition({ anchorTime, anchorPosition, rate, running }: Segment, time: number): number {
  const passed = (time - anchorTime) * rate;
  return anchorPosition + (running ? passed : Math.min(0, passed));
}

/** One playing of a sound, as a function of the timeline. The speaker, if there is one, is told of each change. */
export class Voice {
  readonly settings: VoiceSettings;
  /** When the game called `play`, on the timeline. */
  readonly playedAt: number;
  rate: number;
  pan: number;
  /** At `anchorTime` on the timeline, the voice is at `anchorPosition` in the sound. A lead-in is negative. */
  anchorTime: number;
  anchorPosition: number;
  /** The volume changes linearly between the times `start` and `end`. */
  fade: { readonly from: number; readonly to: number; readonly start: number; readonly end: number };
  stopsAfterFade = false;
  /** Null until the voice is over, and then whether it played to its end. */
  completed: boolean | null = null;
  settle: ((completed: boolean) => void) | null = null;
  /** What holds the voice: its own `pause`, `director.pause`, or both. */
  readonly pausedBy = new Set<'game' | 'director'>();
  /** The time of the latest seek, on the timeline. */
  soughtAt = Number.NEGATIVE_INFINITY;
  /** A song clock's earlier segments, the latest last. */
  readonly past: (Segment & { readonly until: number })[] = [];
  #pausedAt = 0;
  readonly #mixer: Mixer;

  constructor(mixer: Mixer, settings: VoiceSettings, time: number, position: number) {
    this.#mixer = mixer;
    this.settings = settings;
    this.playedAt = mixer.timeline.now;
    this.rate = settings.rate;
    this.pan = settings.pan;
    this.anchorTime = time;
    this.anchorPosition = position;
    this.fade = { from: settings.volume, to: settings.volume, start: time, end: time };
  }

  get running(): boolean {
    return this.pausedBy.size === 0 && this.completed === null;
  }

  /** Whether the voice is a loop or music, rather than a passing effect. */
  get lasting(): boolean {
    return this.settings.music || this.settings.loop !== null;
  }

  /** When the voice began to sound on its present segment, or will after a lead-in. */
  get firstSoundTime(): number {
    return this.anchorTime + Math.max(0, -this.anchorPosition) / this.rate;
  }

  /** The time on the timeline from which a source that need not be exact plays the voice. */
  inexactStart(now: number): number {
    return now - this.firstSoundTime < FRESH ? this.firstSoundTime : now;
  }

  /** Seconds for which the voice must still run before its scheduled start comes. */
  timeToStart(now: number): number {
    return Math.max(0, this.anchorTime - this.#ownTime(now));
  }

  unloopedPositionAt(time: number): number {
    return unloopedPosition(this, time);
  }

  segmentAt(time: number): Segment {
    return this.past[lastAtOrBefore(this.past, time, ({ until }) => until) + 1] ?? this;
  }

  positionAt(time: number): number {
    const unlooped = this.unloopedPositionAt(time);
    const { loop } = this.settings;
    return loop === null || unlooped < loop.end
      ? unlooped
      : loop.start + ((unlooped - loop.start) % (loop.end - loop.start));
  }

  volumeAt(time: number): number {
    const { from, to, start, end } = this.fade;
    const now = this.pausedBy.size > 0 ? this.#pausedAt : time;
    return now >= end ? to : now <= start ? from : from + ((to - from) * (now - start)) / (end - start);
  }

  setPaused(by: 'game' | 'director', paused: boolean, now: number): void {
    if (this.completed !== null || this.pausedBy.has(by) === paused) return;
    const wasRunning = this.running;
    this.#remember(now);
    if (wasRunning) {
      this.#pausedAt = now;
      if (now > this.anchorTime) this.#anchor(now);
    }
    this.pausedBy[paused ? 'add' : 'delete'](by);
    if (this.running) {
      const gap = now - this.#pausedAt;
      this.anchorTime += gap;
      this.fade = { ...this.fade, start: this.fade.start + gap, end: this.fade.end + gap };
    }
    if (wasRunning !== this.running) this.#speaker?.restart(this, now);
  }

  seek(position: number, now: number): void {
    this.#remember(now);
    this.soughtAt = now;
    this.anchorTime = this.#ownTime(now);
    this.anchorPosition = position;
    this.#speaker?.restart(this, now);
  }

  setRate(rate: number, now: number): void {
    if (rate === this.rate) return;
    this.#remember(now);
    if (this.running && now > this.anchorTime) this.#anchor(now);
    this.rate = rate;
    this.#speaker?.changeRate(this, now);
  }

  setPan(pan: number): void {
    if (pan === this.pan) return;
    this.pan = pan;
    this.#speaker?.changePan(this);
  }

  /** Does nothing once the voice is fading to a stop. */
  fadeTo(to: number, seconds: number, now: number): void {
    if (!this.stopsAfterFade) this.#fade(to, seconds, now);
  }

  /** If the voice is fading to a stop already, the fade that ends first wins. */
  fadeOut(seconds: number, now: number): void {
    if (!this.stopsAfterFade || now + seconds < this.fade.end) this.#fade(0, seconds, now);
    this.stopsAfterFade = true;
  }

  /** Ends the voice if its sound or its fade-out is over. */
  endIfOver(now: number): void {
    const { sound, loop, outlastsSound } = this.settings;
    if (!this.running) return;
    if (this.stopsAfterFade && now >= this.fade.end) this.end(false, now);
    else if (
      loop === null &&
      !outlastsSound &&
      now >= this.anchorTime &&
      this.unloopedPositionAt(now) >= (sound?.duration ?? 0) - ROUNDING
    ) {
      this.end(true, now);
    }
  }

  end(completed: boolean, now: number): void {
    if (this.completed !== null) return;
    if (this.running && now > this.anchorTime) this.#anchor(now);
    this.completed = completed;
    this.#mixer.voices.delete(this);
    // What is heard lags a little, so a sound that has played to its end is left to finish by itself.
    if (!completed) this.#mixer.speaker?.restart(this, now);
    this.settle?.(completed);
  }

  get #speaker(): Speaker | null {
    return this.completed === null ? this.#mixer.speaker : null;
  }

  /** A paused voice's time stands still. Resuming shifts its anchor and its fade by the length of the pause. */
  #ownTime(now: number): number {
    return this.pausedBy.size > 0 ? this.#pausedAt : now;
  }

  #fade(to: number, seconds: number, now: number): void {
    const start = this.#ownTime(now);
    this.fade = { from: this.volumeAt(now), to, start, end: start + seconds };
    this.#speaker?.changeVolume(this, now);
  }

  #remember(until: number): void {
    const { past, anchorTime, anchorPosition, rate, running } = this;
    if (!this.settings.outlastsSound || past.at(-1)?.until === until) return;
    if (past.push({ until, anchorTime, anchorPosition, rate, running }) > MOST_SEGMENTS) past.shift();
  }

  #anchor(now: number): void {
    this.anchorPosition = this.positionAt(now);
    this.anchorTime = now;
  }
}
