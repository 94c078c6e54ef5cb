import { lastAtOrBefore } from '../math/search.js';
import type { Mixer } from './mixer.js';
import type { Sound } from './sound.js';
import type { Speaker } from './web-audio/speaker.js';

export interface VoiceSettings {
  /** Null keeps time in silence. */
  readonly sound: Sound | null;
  readonly group: string;
  readonly volume: number;
  readonly rate: number;
  /** Seconds of the sound, or null. */
  readonly loop: { readonly start: number; readonly end: number } | null;
  /** It must be heard exactly when the clock says, even if its start is lost for that. Otherwise it starts at once. */
  readonly exact: boolean;
  /** It goes on after its sound has ended, as a song clock does. */
  readonly endless: boolean;
}

/** How a voice moved until its next pause, seek or change of rate. */
export type Course = Pick<Voice, 'anchorTime' | 'anchorPosition' | 'rate' | 'running'>;

const ROUNDING = 1e-9;
/** Enough for some seconds in which the rate changes every frame. */
const MOST_COURSES = 1024;

/** Without regard to loops. While it is stopped, a time before the stop still gives where it was then. */
export function distanceOn({ anchorTime, anchorPosition, rate, running }: Course, time: number): number {
  const passed = (time - anchorTime) * rate;
  return anchorPosition + (running ? passed : Math.min(0, passed));
}

/** One playing of a sound, as a function of the timeline. The speaker, if there is one, is told of each change. */
export class Voice {
  readonly settings: VoiceSettings;
  rate: number;
  /** It is at `anchorPosition` in the sound at `anchorTime` on the timeline. Before the sound, that is negative. */
  anchorTime: number;
  anchorPosition: number;
  /** The volume runs straight from one to the other. */
  fade: { readonly from: number; readonly to: number; readonly start: number; readonly end: number };
  stopsAfterFade = false;
  /** Null until it is over, and then whether it played to its end. */
  completed: boolean | null = null;
  settle: ((completed: boolean) => void) | null = null;
  /** By the game itself, and by `director.pause`. */
  readonly pausedBy = new Set<'game' | 'director'>();
  /** When it last sought, on the timeline. */
  soughtAt = Number.NEGATIVE_INFINITY;
  /** A song clock's earlier courses, the latest last. */
  readonly past: (Course & { readonly until: number })[] = [];
  #pausedAt = 0;
  readonly #mixer: Mixer;

  constructor(mixer: Mixer, settings: VoiceSettings, time: number, position: number) {
    this.#mixer = mixer;
    this.settings = settings;
    this.rate = settings.rate;
    this.anchorTime = time;
    this.anchorPosition = position;
    this.fade = { from: settings.volume, to: settings.volume, start: time, end: time };
  }

  get running(): boolean {
    return this.pausedBy.size === 0 && this.completed === null;
  }

  distanceAt(time: number): number {
    return distanceOn(this, time);
  }

  courseAt(time: number): Course {
    return this.past[lastAtOrBefore(this.past, time, ({ until }) => until) + 1] ?? this;
  }

  positionAt(time: number): number {
    const distance = this.distanceAt(time);
    const { loop } = this.settings;
    return loop === null || distance < loop.end
      ? distance
      : loop.start + ((distance - loop.start) % (loop.end - loop.start));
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

  /** Once it is fading to a stop, its volume is no longer the game's to set. */
  fadeTo(to: number, seconds: number, now: number): void {
    if (!this.stopsAfterFade) this.#fade(to, seconds, now);
  }

  /** Of two stops, the earlier holds. */
  fadeOut(seconds: number, now: number): void {
    if (!this.stopsAfterFade || now + seconds < this.fade.end) this.#fade(0, seconds, now);
    this.stopsAfterFade = true;
  }

  /** Ends it if its time has come. */
  check(now: number): void {
    const { sound, loop, endless } = this.settings;
    if (!this.running) return;
    if (this.stopsAfterFade && now >= this.fade.end) this.end(false, now);
    else if (
      loop === null &&
      !endless &&
      now >= this.anchorTime &&
      this.distanceAt(now) >= (sound?.duration ?? 0) - ROUNDING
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

  /** Its time stands still while it is paused, and is moved on when it resumes. */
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
    if (!this.settings.endless || past.at(-1)?.until === until) return;
    if (past.push({ until, anchorTime, anchorPosition, rate, running }) > MOST_COURSES) past.shift();
  }

  #anchor(now: number): void {
    this.anchorPosition = this.positionAt(now);
    this.anchorTime = now;
  }
}
