// What this folder adds to the `cacao2d` entry point.
export { type AnimateOptions, animate } from './animate.js';
export type { AnimationFrameEvent } from './animation-player.js';
export { ease, repeat, repeatForever, reverse, sequence, spawn, speed } from './composite.js';
export { type CustomActionOptions, customAction } from './custom-action.js';
export type { Easing } from './easings.js';
export * as easings from './easings.js';
export { type FollowOptions, follow } from './follow.js';
export { call, delay, hide, place, removeSelf, show, toggleVisibility } from './instant.js';
export { blink, fadeIn, fadeOut, fadeTo, type TintChange, tintBy, tintTo, tweenColorTo } from './looks.js';
export {
  type BezierOptions,
  bezierBy,
  bezierTo,
  type JumpOptions,
  jumpBy,
  jumpTo,
  moveBy,
  moveTo,
  type SplineOptions,
  splineBy,
  splineTo,
} from './movement.js';
export { type RevealingNode, revealText } from './reveal-text.js';
export { rotateBy, rotateTo, scaleBy, scaleTo, skewBy, skewTo } from './transforms.js';
export type { ColorProperty, NamedNumbers } from './tween.js';
export { type NumbersOf, tweenBy, tweenTo } from './tween.js';
