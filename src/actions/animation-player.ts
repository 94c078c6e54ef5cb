import type { SpriteFrame } from '../core/draw/sprite-frame.js';
import type { Sprite } from '../nodes/sprites/sprite.js';
import { type FrameNotification, framesBefore, type SpriteAnimation } from '../nodes/sprites/sprite-animation.js';
import type { LeafSpan, Player, SpanLeaf } from './player.js';
import type { ActionRun } from './running-action.js';

export interface AnimationFrameEvent {
  readonly sprite: Sprite;
  readonly index: number;
  /** What the animation has for this frame, or null. */
  readonly notification: FrameNotification | null;
}

/** Seconds. A span ends this much before the next frame is due, which is far more than any rounding of the time. */
const SPAN_MARGIN = 1e-6;

/** @internal Plays `animate`. Between two frames it is a leaf, so the runner does not walk the action's tree. */
export class AnimationPlayer implements Player, SpanLeaf {
  readonly easing = null;
  /** How many frames have ended. */
  #reached = 0;
  #heard = 0;
  #shown: SpriteFrame | null;
  readonly #original: SpriteFrame | null;

  constructor(
    readonly sprite: Sprite,
    readonly run: ActionRun,
    readonly animation: SpriteAnimation,
    readonly onFrame: ((event: AnimationFrameEvent) => void) | undefined,
  ) {
    this.#shown = this.#original = sprite.frame;
  }

  get duration(): number {
    return this.animation.duration;
  }

  seek(time: number): void {
    const { sprite, run, animation, onFrame } = this;
    const { frames, notifications, loops, duration, restoreFrame } = animation;
    this.#reached = Math.min(framesBefore(animation, time), loops * frames.length - 1);
    while (onFrame !== undefined && this.#heard <= this.#reached) {
      const index = this.#heard++ % frames.length;
      run.countCycle();
      this.#show(frames[index]);
      run.guard(() => onFrame({ sprite, index, notification: notifications[index] }));
      if (run.ended) return;
    }
    this.#show(restoreFrame && time >= duration ? this.#original : frames[this.#reached % frames.length]);
  }

  stop(): void {
    if (this.animation.restoreFrame) this.#show(this.#original);
  }

  narrow(span: LeafSpan): void {
    const { frameDurations, duration, loops } = this.animation;
    const count = frameDurations.length;
    let frameEnd = Math.floor(this.#reached / count) * (duration / loops);
    for (let index = 0; index <= this.#reached % count; index++) frameEnd += frameDurations[index];
    span.until = Math.min(span.until, span.start + (frameEnd - SPAN_MARGIN) / span.rate);
    span.leaf = this;
  }

  /** The animation outranks a frame that the game has set meanwhile. */
  apply(): void {
    if (this.sprite.frame !== this.#shown) this.sprite.frame = this.#shown;
  }

  #show(frame: SpriteFrame | null): void {
    this.#shown = frame;
    this.apply();
  }
}
