import { checkString, wrongValue } from '../base/checks.js';
import { checkLanes } from '../formats/charts/chart.js';

/** From the middle outwards. */
const LEFT_HAND = ['KeyF', 'KeyD', 'KeyS', 'KeyA', 'KeyR', 'KeyE', 'KeyW', 'KeyQ', 'KeyZ'];
const RIGHT_HAND = ['KeyJ', 'KeyK', 'KeyL', 'Semicolon', 'KeyU', 'KeyI', 'KeyO', 'KeyP', 'Slash'];

/** A key code for each lane, along the home row. Nine lanes are A S D F, Space, and J K L ;. */
export function defaultKeys(lanes: number): string[] {
  const half = Math.floor(checkLanes(lanes) / 2);
  return [...LEFT_HAND.slice(0, half).reverse(), ...(lanes % 2 === 1 ? ['Space'] : []), ...RIGHT_HAND.slice(0, half)];
}

/** A code is a capitalised name. The excluded names are values of `KeyboardEvent.key` that look like codes. */
const KEY_CODE = /^(?!(Shift|Control|Ctrl|Alt|Meta|Esc|Spacebar|Left|Right|Up|Down)$)[A-Z][A-Za-z0-9]+$/;

/** @internal */
export function checkKeyCode(name: string, code: string): string {
  if (!KEY_CODE.test(checkString(name, code))) throw wrongValue(name, 'a key code, such as KeyA or ShiftLeft', code);
  return code;
}
