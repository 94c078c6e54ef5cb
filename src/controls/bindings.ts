// A binding is a string. Key codes start with a capital letter, and a gamepad's buttons and stick directions do not.
import { checkArray, checkString, wrongValue } from '../base/checks.js';
import type { Pad, PadButton } from '../core/input/gamepads.js';

export type BindingDevice = 'keyboard' | 'gamepad';

/** @internal */
export const MOST_BINDINGS = 16;

/** @internal With their readable names. Face buttons are named by position, because makers letter them differently. */
export const PAD_BUTTON_NAMES: Readonly<Record<PadButton, string>> = {
  south: 'Bottom button',
  east: 'Right button',
  west: 'Left button',
  north: 'Top button',
  leftBumper: 'Left bumper',
  rightBumper: 'Right bumper',
  leftTrigger: 'Left trigger',
  rightTrigger: 'Right trigger',
  select: 'Select',
  start: 'Start',
  leftStick: 'Left stick press',
  rightStick: 'Right stick press',
  up: 'D-pad up',
  down: 'D-pad down',
  left: 'D-pad left',
  right: 'D-pad right',
  home: 'Home button',
};

type StickDirection = readonly [stick: 'leftStick' | 'rightStick', axis: 'x' | 'y', sign: 1 | -1];

/** @internal */
export const STICK_DIRECTIONS: Readonly<Record<string, StickDirection>> = {
  leftStickLeft: ['leftStick', 'x', -1],
  leftStickRight: ['leftStick', 'x', 1],
  leftStickUp: ['leftStick', 'y', 1],
  leftStickDown: ['leftStick', 'y', -1],
  rightStickLeft: ['rightStick', 'x', -1],
  rightStickRight: ['rightStick', 'x', 1],
  rightStickUp: ['rightStick', 'y', 1],
  rightStickDown: ['rightStick', 'y', -1],
};

/** Leaves out what can never be a code, such as `A` or `Left`. */
const KEY_CODE = /^(?!Left|Right|Up|Down)[A-Z][A-Za-z0-9]{1,39}$/;

/** @internal */
export const isKey = (binding: string): boolean => KEY_CODE.test(binding);
/** @internal */
export const isPadButton = (binding: string): binding is PadButton => Object.hasOwn(PAD_BUTTON_NAMES, binding);
/** @internal */
export const isStickDirection = (binding: string): boolean => Object.hasOwn(STICK_DIRECTIONS, binding);
/** @internal */
export const isBinding = (value: unknown): value is string =>
  typeof value === 'string' && (isKey(value) || isPadButton(value) || isStickDirection(value));

/** @internal How far a stick leans in one direction, from 0 to 1. */
export function leanOf(pad: Pad, binding: string): number {
  const [stick, axis, sign] = STICK_DIRECTIONS[binding];
  return Math.max(0, sign * pad[stick][axis]);
}

/** @internal */
export function checkBinding(name: string, binding: string): string {
  if (isBinding(checkString(name, binding))) return binding;
  throw wrongValue(
    name,
    'a key code, a gamepad button or a stick direction, such as KeyA, south or leftStickUp',
    binding,
  );
}

/** @internal Returns a frozen copy without repeats. */
export function checkBindings(name: string, bindings: readonly string[]): readonly string[] {
  if (checkArray(name, bindings).length > MOST_BINDINGS)
    throw wrongValue(`${name}.length`, `${MOST_BINDINGS} or less`, bindings.length);
  return Object.freeze([...new Set(Array.from(bindings, (each, index) => checkBinding(`${name}[${index}]`, each)))]);
}

/** The device that a binding belongs to: `keyboard` for `KeyA`, and `gamepad` for `south` or `leftStickUp`. */
export function bindingDevice(binding: string): BindingDevice {
  return isKey(checkBinding('binding', binding)) ? 'keyboard' : 'gamepad';
}
