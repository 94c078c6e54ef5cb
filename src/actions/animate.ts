import { checkFunction, checkObject, wrongValue } from '../base/checks.js';
import type { Action } from '../core/tree/action.js';
import { describeNode } from '../core/tree/node-state.js';
import { Sprite } from '../nodes/sprites/sprite.js';
import { SpriteAnimation } from '../nodes/sprites/sprite-animation.js';
import { RecipeAction } from './action.js';
import { type AnimationFrameEvent, AnimationPlayer } from './animation-player.js';
import type { Player } from './player.js';
import type { ActionRun } from './running-action.js';

function checkSprite(node: Sprite): void {
  const { $state } = node;
  if (!(node instanceof Sprite))
    throw new TypeError(`animate runs only on a Sprite, and ${describeNode($state)} is none`);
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
  const start = (sprite: Sprite, run: ActionRun): Player => new AnimationPlayer(sprite, run, animation, onFrame);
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
