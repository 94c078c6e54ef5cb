import { checkFinite, checkObject, describe } from '../base/checks.js';
import type { Action } from '../core/tree/action.js';
import type { Node2D } from '../core/tree/node.js';
import { lerp } from '../math/geometry.js';
import { customAction } from './custom-action.js';

/** Values for any of the properties of `T` that are numbers. */
export type NumbersOf<T> = {
  readonly [K in keyof T as T[K] extends number ? Exclude<K, ColorProperty> : never]?: number;
};

/** The name of a property that holds a colour, which a tween refuses. */
export type ColorProperty = 'color' | `${string}Color`;
/** A tween's values where the kind of node is not known. The action then runs on any node that has those properties. */
export type NamedNumbers<K extends string> = Readonly<Record<K, number>> & {
  readonly [Name in K & ColorProperty]: never;
};

type Numbers = Record<string, number>;

/** Colour properties are refused, because mixing 0xRRGGBB as one number would flicker through every hue. */
const COLOR_NAME = /^color$|Color$/;

function isWritable(target: object | null, key: string): boolean {
  if (target === null) return false;
  const own = Object.getOwnPropertyDescriptor(target, key);
  return own === undefined ? isWritable(Object.getPrototypeOf(target), key) : Boolean(own.writable || own.set);
}

function checkValues(values: object): [string, number][] {
  const entries = Object.entries(checkObject('values', values)).filter(([, value]) => value !== undefined);
  for (const [key, value] of entries) {
    if (COLOR_NAME.test(key))
      throw new TypeError(`${key} is a colour, which a tween cannot mix: use tintTo or tweenColorTo`);
    checkFinite(`values.${key}`, value);
  }
  return entries;
}

/** Sets a value that an easing carried past an end. If the property refuses it, as a size below 0, sets `end`. */
function overshoot(subject: Numbers, key: string, value: number, end: number): void {
  try {
    subject[key] = value;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    subject[key] = end;
  }
}

function tween(name: 'tweenTo' | 'tweenBy', duration: number, values: object, target?: object): Action {
  const entries = checkValues(values);
  const check = (subject: object): void => {
    for (const [key] of entries) {
      const value = (subject as Numbers)[key];
      if (!Number.isFinite(value)) throw new TypeError(`Cannot tween ${key}: it is ${describe(value)}, not a number`);
      if (!isWritable(subject, key)) throw new TypeError(`Cannot tween ${key}: it is read-only`);
    }
  };
  if (target !== undefined) check(checkObject('target', target));
  const begin = (node: Node2D): ((progress: number) => void) => {
    const subject = (target ?? node) as Numbers;
    const tracks = entries.map(([key, value]) => {
      const from = subject[key];
      return { key, from, to: name === 'tweenBy' ? from + value : value };
    });
    return (progress) => {
      for (const { key, from, to } of tracks) {
        if (progress >= 0 && progress <= 1) subject[key] = lerp(from, to, progress);
        else overshoot(subject, key, lerp(from, to, progress), progress > 1 ? to : from);
      }
    };
  };
  const negated = (): Numbers => Object.fromEntries(entries.map(([key, value]) => [key, 0 - value]));
  return customAction(duration, begin, {
    name,
    check: target === undefined ? check : undefined,
    reverse: name === 'tweenBy' ? () => tween(name, duration, negated(), target) : undefined,
  });
}

/** Brings numeric properties of the node to those values: `camera.runAction(tweenTo(1, { zoom: 2 }))`. */
export function tweenTo<T extends Node2D = Node2D>(duration: number, values: NoInfer<NumbersOf<T>>): Action<T>;
export function tweenTo<K extends string>(
  duration: number,
  values: NamedNumbers<K>,
): Action<Node2D & Record<K, number>>;
/** Brings numeric properties of `target` to those values. The node that runs the action only keeps its time. */
export function tweenTo<T extends object>(duration: number, values: NoInfer<NumbersOf<T>>, target: T): Action;
export function tweenTo<K extends string>(
  duration: number,
  values: NamedNumbers<K>,
  target: NoInfer<Record<K, number>>,
): Action;
export function tweenTo(duration: number, values: object, target?: object): Action {
  return tween('tweenTo', duration, values, target);
}

/** Adds those amounts to numeric properties of the node. */
export function tweenBy<T extends Node2D = Node2D>(duration: number, values: NoInfer<NumbersOf<T>>): Action<T>;
export function tweenBy<K extends string>(
  duration: number,
  values: NamedNumbers<K>,
): Action<Node2D & Record<K, number>>;
/** Adds those amounts to numeric properties of `target`. The node that runs the action only keeps its time. */
export function tweenBy<T extends object>(duration: number, values: NoInfer<NumbersOf<T>>, target: T): Action;
export function tweenBy<K extends string>(
  duration: number,
  values: NamedNumbers<K>,
  target: NoInfer<Record<K, number>>,
): Action;
export function tweenBy(duration: number, values: object, target?: object): Action {
  return tween('tweenBy', duration, values, target);
}
