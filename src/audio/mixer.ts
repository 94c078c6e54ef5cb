import type { Director } from '../core/director/director.js';
import type { GameInput } from '../core/input/game-input.js';
import type { InputDevice } from '../core/input/router.js';
import { Subscription, subscribeStage } from '../core/tree/subscription.js';
import { Timeline } from './timeline.js';
import { Voice, type VoiceSettings } from './voice.js';
import { firstToStop } from './voice-limits.js';
import { createSpeaker, type Speaker } from './web-audio/speaker.js';

/** A director's voices and their clock: all that a game can observe of its audio. It works alike with no speaker. */
export class Mixer implements InputDevice {
  readonly voices = new Set<Voice>();
  /** The `maxVoices` of each volume group that has one, with null for the limit on all sounds. */
  readonly groupLimits = new Map<string | null, number>();
  readonly timeline: Timeline;
  /** Null outside a browser, and in one without Web Audio. */
  readonly speaker: Speaker | null;
  #directorPaused: boolean;
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    this.#directorPaused = director.paused;
    this.timeline = new Timeline(director.time);
    this.speaker = createSpeaker(director, this.timeline);
    director.input.$router.devices.push(this);
    subscribeStage(director.$stage, new Subscription('beforeDraw', null, () => this.catchUp(), 0));
    director.on('end', () => {
      for (const voice of this.voices) voice.end(false, this.timeline.now);
    });
  }

  /** Brings the clock to this frame, and returns its time. Input listeners may be the first to ask. */
  catchUp(): number {
    const { timeline } = this;
    const { paused, time, $dt } = this.#director;
    if (paused !== this.#directorPaused) {
      this.#directorPaused = paused;
      for (const voice of this.voices) voice.setPaused('director', paused, timeline.now);
    }
    timeline.advance(time, $dt);
    return timeline.now;
  }

  /** A voice that starts while the director is paused does play, so that a pause menu can click. */
  play(settings: VoiceSettings, time: number, position: number, paused = false): Voice {
    const now = this.catchUp();
    const voice = new Voice(this, settings, time, position);
    if (this.#director.ended) voice.end(false, now);
    else this.voices.add(voice);
    if (paused) voice.setPaused('game', true, now);
    return voice;
  }

  /** Stops voices until a new one is within the limits of its sound, its group and all sounds. It may be stopped itself. */
  applyLimits(voice: Voice, now: number): void {
    const { sound, group } = voice.settings;
    this.#applyLimit(voice, now, sound?.maxVoices, (other) => other.sound === sound);
    this.#applyLimit(voice, now, this.groupLimits.get(group), (other) => other.group === group);
    this.#applyLimit(voice, now, this.groupLimits.get(null), () => true);
  }

  /** Puts a paused song clock's voice back in the mixer, where the director's pause applies to it again. */
  reattach(voice: Voice): void {
    const now = this.catchUp();
    if (this.#director.ended) return;
    this.voices.add(voice);
    voice.setPaused('director', this.#directorPaused, now);
  }

  handle(event: GameInput, time: number): void {
    if (event.type !== 'audioClock') return;
    const { timeline } = this;
    const now = this.catchUp();
    const oldOrigin = timeline.deviceOrigin;
    timeline.read(time, event.deviceTime ?? null, event.stepped ?? false);
    if (timeline.deviceOrigin !== oldOrigin) for (const voice of this.voices) this.speaker?.restart(voice, now);
  }

  endFrame(): void {
    const now = this.catchUp();
    for (const voice of this.voices) voice.endIfOver(now);
    this.speaker?.update(now);
  }

  #applyLimit(voice: Voice, now: number, limit: number | undefined, counts: (other: VoiceSettings) => boolean): void {
    while (limit !== undefined && this.voices.size > limit && voice.completed === null) {
      const others = [...this.voices].filter(
        (other) => other !== voice && !other.settings.outlastsSound && counts(other.settings),
      );
      if (others.length < limit) return;
      firstToStop(voice, others).end(false, now);
    }
  }
}
