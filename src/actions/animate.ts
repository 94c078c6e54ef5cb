import { Sprite } from '../display/sprite.js';
import { SpriteAnimation } from '../display/sprite-animation.js';
import { wrongValue } from '../math/checks.js';
import { describeNode } from '../scene/node-state.js';
import { Action } from './action.js';
import { type Player, TOLERANCE } from './player.js';

function checkSprite(node: Sprite): void {
  const { $state } = node;
  if (!(node instanceof Sprite))
    throw new TypeError(`animate runs only on a Sprite, and ${describeNode($state)} is none`);
}

function frameIndexAt({ frameDurations, duration, loops }: SpriteAnimation, time: number): number {
  const last = frameDurations.length - 1;
  if (time >= duration - TOLERANCE) return last;
  let left = (Math.max(0, time) + TOLERANCE) % (duration / loops);
  let index = 0;
  while (index < last && left >= frameDurations[index]) left -= frameDurations[index++];
  return index;
}

/** Shows the animation's frames on a sprite, one after another. */
export function animate(animation: SpriteAnimation): Action<Sprite> {
  if (!(animation instanceof SpriteAnimation)) throw wrongValue('animation', 'a SpriteAnimation', animation);
  const { frames, frameDurations, duration, loops, restoreFrame } = animation;
  const start = (sprite: Sprite): Player => {
    const original = sprite.frame;
    const show = (frame: Sprite['frame']): void => {
      if (sprite.frame !== frame) sprite.frame = frame;
    };
    return {
      seek: (time) => show(restoreFrame && time >= duration ? original : frames[frameIndexAt(animation, time)]),
      stop: () => restoreFrame && show(original),
    };
  };
  const backwards = { frames: frames.toReversed(), frameDuration: frameDurations.toReversed(), loops, restoreFrame };
  const reverse = (): Action<Sprite> => animate(new SpriteAnimation(backwards));
  return Action.$from({ name: 'animate', duration, start, check: checkSprite, reverse });
}
