import { checkFunction, checkObject, wrongValue } from '../base/checks.js';
import type { Action } from '../core/tree/action.js';
import { describeNode } from '../core/tree/node-state.js';
import { Sprite } from '../nodes/sprites/sprite.js';
import { type FrameNotification, framesBefore, SpriteAnimation } from '../nodes/sprites/sprite-animation.js';
import { RecipeAction } from './action.js';
import type { Player } from './player.js';
import type { ActionRun } from './running-action.js';

function checkSprite(node: Sprite): void {
  const { $state } = node;
  if (!(node instanceof Sprite))
    throw new TypeError(`animate runs only on a Sprite, and ${describeNode($state)} is none`);
}

export interface AnimationFrameEvent {
  readonly sprite: Sprite;
  readonly index: number;
  /** What the animation has for this frame, or null. */
  readonly notification: FrameNotification | null;
}

export interface AnimateOptions {
  /** Called as each frame of the animation begins, even for a frame that a long step skips. */
  readonly onFrame?: (event: AnimationFrameEvent) => void;
}

/** Shows the animation's frames on a sprite, one after another. */
export function animate(animation: SpriteAnimation, options: AnimateOptions = {}): Action<Sprite> {
  if (!(animation instanceof SpriteAnimation)) throw wrongValue('animation', 'a SpriteAnimation', animation);
  const { frames, frameDurations, notifications, duration, loops, restoreFrame } = animation;
  const { onFrame } = checkObject('options', options);
  if (onFrame !== undefined) checkFunction('onFrame', onFrame);
  const start = (sprite: Sprite, run: ActionRun): Player => {
    const original = sprite.frame;
    let heard = 0;
    const show = (frame: Sprite['frame']): void => {
      if (sprite.frame !== frame) sprite.frame = frame;
    };
    const seek = (time: number): void => {
      const reached = Math.min(framesBefore(animation, time), loops * frames.length - 1);
      while (onFrame !== undefined && heard <= reached) {
        const index = heard++ % frames.length;
        run.countCycle();
        show(frames[index]);
        run.guard(() => onFrame({ sprite, index, notification: notifications[index] }));
        if (run.ended) return;
      }
      show(restoreFrame && time >= duration ? original : frames[reached % frames.length]);
    };
    const stop = (): void => {
      if (restoreFrame) show(original);
    };
    return { seek, stop };
  };
  const reverse = (): Action<Sprite> => {
    const backwards = {
      frames: frames.toReversed(),
      frameDuration: frameDurations.toReversed(),
      notifications: notifications.toReversed(),
    };
    return animate(new SpriteAnimation({ ...backwards, loops, restoreFrame }), options);
  };
  return new RecipeAction({ name: 'animate', duration, start, check: checkSprite, reverse });
}
