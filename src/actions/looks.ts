import { checkColor, checkFinite, checkInteger, checkNonNegative, checkObject, checkShare } from '../base/checks.js';
import type { Action } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import { subscriptionsOf } from '../core/tree/subscription.js';
import { blue, green, red } from '../math/color.js';
import { clamp, lerp } from '../math/geometry.js';
import { RecipeAction } from './action.js';
import { customAction } from './custom-action.js';
import { progressAt } from './leaf-players.js';
import type { Player } from './player.js';
import type { ActionRun } from './running-action.js';

/** What `tintBy` adds to each channel, out of 255. A channel that is left out stays. */
export interface TintChange {
  readonly r?: number;
  readonly g?: number;
  readonly b?: number;
}

function fading(name: string, duration: number, to: number, reverse?: () => Action): Action {
  const begin = (node: Node2D): ((progress: number) => void) => {
    const from = node.opacity;
    return (progress) => {
      node.opacity = lerp(from, to, progress);
    };
  };
  return customAction(duration, begin, { name, reverse });
}

/** Fades the node to an opacity, from 0 to 1, in `duration` seconds. */
export function fadeTo(duration: number, opacity: number): Action {
  return fading('fadeTo', duration, checkShare('opacity', opacity));
}

/** Fades the node from its current opacity to 1 in `duration` seconds. */
export function fadeIn(duration: number): Action {
  return fading('fadeIn', duration, 1, () => fadeOut(duration));
}

/** Fades the node from its current opacity to 0 in `duration` seconds. */
export function fadeOut(duration: number): Action {
  return fading('fadeOut', duration, 0, () => fadeIn(duration));
}

const channelsOf = (color: number): number[] => [red(color), green(color), blue(color)];

/** `subject[key]` is a colour. */
function mixing<K extends string>(
  subject: Record<K, number>,
  key: K,
  to: readonly number[],
): (progress: number) => void {
  const from = channelsOf(subject[key]);
  return (progress) => {
    const channel = (index: number): number => clamp(lerp(from[index], to[index], progress), 0, 255);
    subject[key] = (channel(0) << 16) | (channel(1) << 8) | channel(2);
  };
}

const tinting = (node: Node2D, to: readonly number[]): ((progress: number) => void) => mixing(node, 'color', to);

/**
 * Brings a colour of `target`, such as a filter's, to `color` in `duration` seconds, channel by channel. The node that runs
 * the action only keeps its time.
 */
export function tweenColorTo<K extends string>(
  duration: number,
  target: NoInfer<Record<K, number>>,
  property: K,
  color: number,
): Action {
  checkColor(`target.${property}`, checkObject('target', target)[property]);
  const to = channelsOf(checkColor('color', color));
  return customAction(duration, () => mixing(target, property, to), { name: 'tweenColorTo' });
}

/** Changes the node's colour to `color`, 0xRRGGBB, in `duration` seconds. */
export function tintTo(duration: number, color: number): Action {
  const to = channelsOf(checkColor('color', color));
  return customAction(duration, (node) => tinting(node, to), { name: 'tintTo' });
}

/** Adds to each channel of the node's colour in `duration` seconds. Each channel stops at 0 and at 255. */
export function tintBy(duration: number, change: TintChange): Action {
  const { r = 0, g = 0, b = 0 } = checkObject('change', change);
  const by = [checkFinite('change.r', r), checkFinite('change.g', g), checkFinite('change.b', b)];
  const goalOf = (node: Node2D): number[] => channelsOf(node.color).map((channel, index) => channel + by[index]);
  return customAction(duration, (node) => tinting(node, goalOf(node)), {
    name: 'tintBy',
    reverse: () => tintBy(duration, { r: -r, g: -g, b: -b }),
  });
}

/**
 * Blinks the node `times` times, hiding it for the first half of each blink. At the end, or when stopped, the node is
 * as visible as it was before.
 */
export function blink(duration: number, times: number): Action {
  checkInteger('times', times, 0);
  const start = (node: Node2D, run: ActionRun): Player => {
    // Another blink may have hidden the node for the moment.
    const blinking = subscriptionsOf<ActionRun>(node.$state, 'action').find((each) => each.restingVisibility !== null);
    const visible = blinking?.restingVisibility ?? node.visible;
    run.restingVisibility = visible;
    return {
      seek: (time) => {
        const progress = progressAt(time, duration);
        run.restingVisibility = progress >= 1 ? null : visible;
        node.visible = progress >= 1 || progress < 0 || times === 0 ? visible : (progress * times) % 1 > 0.5;
      },
      stop: () => {
        node.visible = visible;
      },
    };
  };
  checkNonNegative('duration', duration);
  return new RecipeAction({ name: 'blink', duration, start, reverse: () => blink(duration, times) });
}
