import { checkFinite, checkNonNegative, checkObject, checkPositive, wrongValue } from '../base/checks.js';
import { clamp } from '../math/geometry.js';
import type { Mixer } from './mixer.js';
import type { Voice } from './voice.js';

const FASTEST = 16;
const LOUDEST = 100;

/** @internal */
export function checkRate(rate: number): number {
  if (checkPositive('rate', rate) > FASTEST) throw wrongValue('rate', `at most ${FASTEST}`, rate);
  return rate;
}

/** @internal */
export function checkVolume(volume: number): number {
  if (checkNonNegative('volume', volume) > LOUDEST)
    throw wrongValue('volume', `at most ${LOUDEST}, where 1 is as recorded`, volume);
  return volume;
}

/** @internal */
export function checkPan(pan: number): number {
  if (Math.abs(checkFinite('pan', pan)) > 1) throw wrongValue('pan', 'from -1 (left) to 1 (right)', pan);
  return pan;
}

/** One playing of a sound, as `sound.play` returns it. Once it is done, changing it does nothing. */
export class Playback {
  #finished: Promise<boolean> | null = null;
  readonly #mixer: Mixer;
  readonly #voice: Voice;

  /** @internal */
  constructor(mixer: Mixer, voice: Voice) {
    this.#mixer = mixer;
    this.#voice = voice;
  }

  /** @internal Null if the playback belongs to another mixer. */
  $voiceIn(mixer: Mixer): Voice | null {
    return mixer === this.#mixer ? this.#voice : null;
  }

  /** Whether the sound has played to its end or was stopped. */
  get done(): boolean {
    return this.#voice.completed !== null;
  }

  /** @internal Whether the playback is done, or is fading to a stop. */
  get $stopped(): boolean {
    return this.done || this.#voice.stopsAfterFade;
  }

  /** Resolves with true if the sound played to its end, and with false if it was stopped. It never rejects. */
  get finished(): Promise<boolean> {
    const voice = this.#voice;
    this.#finished ??= new Promise((resolve) => {
      if (voice.completed === null) voice.settle = resolve;
      else resolve(voice.completed);
    });
    return this.#finished;
  }

  /** Seconds into the sound. */
  get position(): number {
    const voice = this.#voice;
    const now = Math.max(this.#mixer.catchUp(), voice.anchorTime);
    return clamp(voice.positionAt(now), 0, voice.settings.sound?.duration ?? 0);
  }
  set position(value: number) {
    checkNonNegative('position', value);
    if (!this.done) this.#voice.seek(value, this.#mixer.catchUp());
  }

  /** The volume, where 1 is as recorded. Setting it ends a fade, unless that is the fade of a `stop`. */
  get volume(): number {
    return this.#voice.volumeAt(this.#mixer.catchUp());
  }
  set volume(value: number) {
    this.fadeTo(0, value);
  }

  /** The speed: 2 is twice as fast, and an octave higher. */
  get rate(): number {
    return this.#voice.rate;
  }
  set rate(value: number) {
    this.#voice.setRate(checkRate(value), this.#mixer.catchUp());
  }

  /** Where the sound is heard, from −1 (left) to 1 (right). */
  get pan(): number {
    return this.#voice.pan;
  }
  set pan(value: number) {
    this.#voice.setPan(checkPan(value));
  }

  /** Whether this playback's own `pause` holds it. The director's pause does not count. */
  get paused(): boolean {
    return this.#voice.pausedBy.has('game');
  }

  pause(): void {
    this.#voice.setPaused('game', true, this.#mixer.catchUp());
  }

  resume(): void {
    this.#voice.setPaused('game', false, this.#mixer.catchUp());
  }

  /** Glides to a volume in `duration` seconds. */
  fadeTo(duration: number, volume: number): void {
    this.#voice.fadeTo(checkVolume(volume), checkNonNegative('duration', duration), this.#mixer.catchUp());
  }

  /** Stops the sound at once, or after fading out for `fadeOut` seconds. */
  stop(options: { readonly fadeOut?: number } = {}): void {
    const fadeOut = checkNonNegative('fadeOut', checkObject('options', options).fadeOut ?? 0);
    const voice = this.#voice;
    const now = this.#mixer.catchUp();
    if (fadeOut === 0 || !voice.running) voice.end(false, now);
    else voice.fadeOut(fadeOut, now);
  }
}
