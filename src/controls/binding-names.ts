import { checkBinding, isPadButton, PAD_BUTTON_NAMES } from './bindings.js';

/** @internal The keys that type punctuation, with what they type in the US layout. */
export const PUNCTUATION: Readonly<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const IRREGULAR_NAMES: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  ContextMenu: 'Menu',
  IntlBackslash: '<',
  IntlRo: 'Ro',
  IntlYen: '¥',
  NumpadAdd: 'Numpad +',
  NumpadSubtract: 'Numpad -',
  NumpadMultiply: 'Numpad *',
  NumpadDivide: 'Numpad /',
  NumpadDecimal: 'Numpad .',
  NumpadComma: 'Numpad ,',
  NumpadEqual: 'Numpad =',
};

/** A short English name for a key code, gamepad button or stick direction: "A", "Left Shift", "D-pad up". */
export function bindingName(binding: string): string {
  checkBinding('binding', binding);
  if (isPadButton(binding)) return PAD_BUTTON_NAMES[binding];
  const [, stick, lean] = /^(left|right)Stick(\w+)$/.exec(binding) ?? [];
  if (stick !== undefined) return `${stick === 'left' ? 'Left' : 'Right'} stick ${lean.toLowerCase()}`;
  return (
    PUNCTUATION[binding] ??
    IRREGULAR_NAMES[binding] ??
    binding
      .replace(/^(?:Key|Digit)(.)$/, '$1')
      .replace(/^Arrow(\w+)$/, '$1Arrow')
      .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$2$1')
      .replace('Control', 'Ctrl')
      .replace(/([a-z])([A-Z0-9])/g, '$1 $2')
  );
}

/** @internal Whether a value can be the character on a key. */
export const isKeyCap = (value: unknown): value is string =>
  typeof value === 'string' && /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(value);

/**
 * @internal What is printed on a key in the player's layout, judged by what it typed, or null if that tells nothing.
 * Digits are left out, because some layouts type them only with Shift.
 */
export function keyCapOf(code: string, typed: string): string | null {
  if (!(/^(Key|Intl)/.test(code) || code in PUNCTUATION) || !isKeyCap(typed)) return null;
  // The capital of "ß" is two letters.
  return isKeyCap(typed.toUpperCase()) ? typed.toUpperCase() : typed;
}
