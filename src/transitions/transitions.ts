// The ways in which one scene can give way to another. Each takes its duration in seconds.
import { cubicInOut, type Easing, linear, sineInOut } from '../actions/easings.js';
import { checkChoice, checkColor, checkObject } from '../base/checks.js';
import type { Transition } from '../core/director/scene-stack.js';
import type { TransitionFrame } from '../core/draw/transition-frame.js';
import type { Point } from '../math/geometry.js';
import { sinDegrees } from '../math/trig.js';
import { customTransition, type TransitionOptions } from './custom-transition.js';

export type { TransitionOptions };

export interface FadeOptions extends TransitionOptions {
  /** 0xRRGGBB. Default black. */
  readonly color?: number;
}

export type ScreenSide = 'left' | 'right' | 'top' | 'bottom';

export interface SideOptions extends TransitionOptions {
  /** Where the new scene comes from. Default `right`. */
  readonly from?: ScreenSide;
}

const SIDES: Readonly<Record<ScreenSide, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  top: { x: 0, y: 1 },
  bottom: { x: 0, y: -1 },
};
/** The old scene swells to this as it fades, and the new one grows from its inverse. */
const ZOOM = 2;
/** A flipping scene draws back by this share, so that its near edge stays on the screen. */
const FLIP_RETREAT = 0.2;

function create(
  duration: number,
  options: TransitionOptions,
  easing: Easing,
  frameAt: (progress: number) => TransitionFrame,
): Transition {
  return customTransition(duration, frameAt, { easing: checkObject('options', options).easing ?? easing });
}

function sideOf(options: SideOptions): Point {
  const { from = 'right' } = checkObject('options', options);
  return SIDES[checkChoice('from', from, ['left', 'right', 'top', 'bottom'])];
}

/** The old scene fades to a colour, and the new one out of it. */
export function fade(duration: number, options: FadeOptions = {}): Transition {
  const backdrop = checkColor('color', checkObject('options', options).color ?? 0);
  return create(duration, options, linear, (progress) => ({
    backdrop,
    scenes: [{ scene: progress < 0.5 ? 'old' : 'new', opacity: Math.abs(2 * progress - 1) }],
  }));
}

/** One picture dissolves into the other. */
export function crossFade(duration: number, options: TransitionOptions = {}): Transition {
  return create(duration, options, linear, (progress) => ({
    scenes: [{ scene: 'old' }, { scene: 'new', opacity: progress }],
  }));
}

/** The new scene pushes the old one off the screen. */
export function slide(duration: number, options: SideOptions = {}): Transition {
  const { x, y } = sideOf(options);
  return create(duration, options, cubicInOut, (progress) => ({
    scenes: [
      { scene: 'old', x: -x * progress, y: -y * progress },
      { scene: 'new', x: x * (1 - progress), y: y * (1 - progress) },
    ],
  }));
}

/** The new scene moves in over the old one. */
export function moveIn(duration: number, options: SideOptions = {}): Transition {
  const { x, y } = sideOf(options);
  return create(duration, options, cubicInOut, (progress) => ({
    scenes: [{ scene: 'old' }, { scene: 'new', x: x * (1 - progress), y: y * (1 - progress) }],
  }));
}

/** The player flies through the old scene into the new one. */
export function zoom(duration: number, options: TransitionOptions = {}): Transition {
  return create(duration, options, sineInOut, (progress) => ({
    scenes: [
      { scene: 'new', scale: 1 / ZOOM + (1 - 1 / ZOOM) * progress },
      { scene: 'old', scale: 1 + (ZOOM - 1) * progress, opacity: 1 - progress },
    ],
  }));
}

/** The screen turns over like a card, in perspective, with the new scene on its back. */
export function flip(duration: number, options: SideOptions = {}): Transition {
  const { x, y } = sideOf(options);
  return create(duration, options, sineInOut, (progress) => {
    const degrees = 180 * (progress < 0.5 ? -progress : 1 - progress);
    const scale = 1 - FLIP_RETREAT * Math.abs(sinDegrees(degrees));
    return { scenes: [{ scene: progress < 0.5 ? 'old' : 'new', scale, turnX: x * degrees, turnY: y * degrees }] };
  });
}
