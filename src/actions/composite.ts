// Actions that are made of others.
import { checkFunction, checkInteger, checkPositive, wrongValue } from '../base/checks.js';
import type { Action } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import { checkAction, RecipeAction, type Start } from './action.js';
import { Chain, ChainPlayer, SpawnPlayer } from './composite-players.js';
import type { Easing } from './easings.js';
import { delay } from './instant.js';
import { eased, progressAt } from './leaf-players.js';
import type { Player } from './player.js';
import { reverseEasing } from './reverse-easing.js';

/** Seconds. Repeating anything shorter without end would stall the frame. */
const SHORTEST_CYCLE = 1e-6;

const checkAll = <T extends Node2D>(actions: readonly Action<T>[]): readonly RecipeAction<T>[] =>
  actions.map((action, index) => checkAction(`actions[${index}]`, action));

function checkFiniteAction<T extends Node2D>(purpose: string, action: Action<T>): RecipeAction<T> {
  const checked = checkAction('action', action);
  if (checked.duration < Number.POSITIVE_INFINITY) return checked;
  throw new RangeError(`${purpose} an action that never ends (${checked.recipe.name})`);
}

/** Plays the actions one after another. Time that is left over from one goes to the next. */
export function sequence<T extends Node2D = Node2D>(...actions: Action<NoInfer<T>>[]): Action<T>;
/** Plays the actions one after another. The kind of node that the sequence needs is inferred from its parts. */
export function sequence<T extends Node2D>(...actions: Action<T>[]): Action<T>;
export function sequence<T extends Node2D>(...actions: Action<T>[]): Action<T> {
  const parts = checkAll(actions);
  for (const part of parts.slice(0, -1)) checkFiniteAction('In a sequence, nothing can follow', part);
  const chain = new Chain(parts, parts.length);
  return new RecipeAction<T>({
    name: 'sequence',
    duration: chain.startOf(parts.length),
    parts,
    start: (node, run, rewinds) => new ChainPlayer(chain, node, run, rewinds),
    reverse: () => sequence(...parts.map(reverse).reverse()),
  });
}

/** Plays the actions together. It lasts as long as the longest. */
export function spawn<T extends Node2D = Node2D>(...actions: Action<NoInfer<T>>[]): Action<T>;
/** Plays the actions together. The kind of node that the spawn needs is inferred from its parts. */
export function spawn<T extends Node2D>(...actions: Action<T>[]): Action<T>;
export function spawn<T extends Node2D>(...actions: Action<T>[]): Action<T> {
  const parts = checkAll(actions);
  const duration = parts.reduce((longest, part) => Math.max(longest, part.duration), 0);
  const reversePart = (part: Action<T>): Action<T> =>
    part.duration === duration ? reverse(part) : sequence(delay(duration - part.duration), reverse(part));
  return new RecipeAction<T>({
    name: 'spawn',
    duration,
    parts,
    start: (node, run, rewinds) => new SpawnPlayer(parts, duration, node, run, rewinds),
    reverse: () => {
      for (const part of parts) if (parts.length > 1) checkFiniteAction('A spawn cannot be reversed if it holds', part);
      return spawn(...parts.map(reversePart));
    },
  });
}

function repeating<T extends Node2D>(name: string, action: Action<T>, length: number): Action<T> {
  const chain = new Chain([checkAction('action', action)], length);
  return new RecipeAction<T>({
    name,
    duration: chain.startOf(length),
    parts: [action],
    start: (node, run, rewinds) => new ChainPlayer(chain, node, run, rewinds),
    reverse: () => repeating(name, reverse(action), length),
  });
}

/** Plays the action that many times in all. Each round starts from where the last one left the node. */
export function repeat<T extends Node2D = Node2D>(action: Action<T>, times: number): Action<T> {
  return repeating('repeat', checkFiniteAction('Cannot repeat', action), checkInteger('times', times, 0));
}

/** Plays the action again and again. One that takes no time is refused. */
export function repeatForever<T extends Node2D = Node2D>(action: Action<T>): Action<T> {
  const { duration, name } = checkFiniteAction('Cannot repeat', action).recipe;
  if (duration < SHORTEST_CYCLE) {
    throw new RangeError(`Cannot repeat for ever an action that takes no time (${name}): add a delay`);
  }
  return repeating('repeatForever', action, Number.POSITIVE_INFINITY);
}

function retimed(player: Player, innerTime: (time: number) => number): Player {
  return { seek: (time) => player.seek(innerTime(time)), stop: () => player.stop?.() };
}

/** Plays the action `factor` times as fast. To change the speed while it runs, set the running action's `speed`. */
export function speed<T extends Node2D = Node2D>(action: Action<T>, factor: number): Action<T> {
  const { recipe } = checkAction('action', action);
  const duration = recipe.duration / checkPositive('factor', factor);
  const innerTime = (time: number): number => (time === duration ? action.duration : time * factor);
  return new RecipeAction<T>({
    name: 'speed',
    duration,
    parts: [action],
    start: (node, run, rewinds) => {
      const player = recipe.start(node, run, rewinds);
      return {
        ...retimed(player, innerTime),
        narrow: (span) => {
          span.rate *= factor;
          player.narrow?.(span);
        },
      };
    },
    reverse: () => speed(reverse(action), factor),
  });
}

/** @internal */
export function checkEasing(easing: Easing): Easing {
  const middle = checkFunction('easing', easing)(0.5);
  if (typeof middle === 'function') {
    throw new TypeError('easing is a function that makes easings: call it first, as in easings.elasticOut(0.3)');
  }
  if (!Number.isFinite(middle)) throw wrongValue('easing(0.5)', 'a finite number', middle);
  return easing;
}

/** Applies an easing to the action's time: one of `easings`, or a function of your own. */
export function ease<T extends Node2D = Node2D>(action: Action<T>, easing: Easing): Action<T> {
  const { duration, start, startEased } = checkFiniteAction('Cannot ease', action).recipe;
  checkEasing(easing);
  const innerTime = (time: number): number => eased(easing, progressAt(time, duration)) * duration;
  const startWithEasing: Start<T> = (node, run) =>
    startEased?.(node, easing) ?? retimed(start(node, run, true), innerTime);
  return new RecipeAction<T>({
    name: 'ease',
    duration,
    parts: [action],
    start: startWithEasing,
    reverse: () => ease(reverse(action), reverseEasing(easing)),
  });
}

/** The action that undoes this one. An action that aims at a value, such as `moveTo`, has none. */
export function reverse<T extends Node2D = Node2D>(action: Action<T>): Action<T> {
  const { name, reverse: make } = checkAction('action', action).recipe;
  if (make !== undefined) return make();
  if (!name.endsWith('To'))
    throw new TypeError(`${name} cannot be reversed: give customAction a reverse in its options`);
  const hint = name === 'fadeTo' ? 'fadeIn and fadeOut' : name.replace(/To$/, 'By');
  throw new TypeError(`${name} cannot be reversed, because it does not know where it will start: use ${hint}`);
}
