import { checkObject } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { GamepadService, type Gamepads } from '../core/input/gamepads.js';
import { onGrid, type Page, pageOf } from './page.js';

export type GamepadOptions = Partial<Pick<Gamepads, 'deadZone' | 'tiltStick'>>;

const VALUE_GRID = 1024;

function standardPads({ navigator }: Window): Gamepad[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => pad?.connected === true && pad.mapping === 'standard');
  } catch {
    // The page is not secure, or a permissions policy forbids gamepads.
    return [];
  }
}

/** Browsers have no events for buttons, so this polls the pads before each frame and sends what has changed. */
function watchPads(director: Director, page: Page): void {
  const known = new Map<number, { readonly name: string; state: string }>();
  let blurred = false;
  const onFocusChange = ({ type }: Event): void => {
    blurred = type === 'blur';
  };
  for (const type of ['blur', 'focus']) page.window.addEventListener(type, onFocusChange, { signal: page.signal });
  // A blur releases every button, so whatever is still held afterwards must be sent again.
  director.input.$router.devices.push({
    handle: ({ type }) => {
      if (type === 'blur') for (const pad of known.values()) pad.state = '';
    },
  });

  page.polls.push(() => {
    const pads = standardPads(page.window);
    for (const [index, { name }] of known) {
      if (pads.some((pad) => pad.index === index && pad.id === name)) continue;
      known.delete(index);
      page.send({ type: 'gamepadDisconnected', index });
    }
    for (const pad of blurred ? [] : pads) {
      const { index, id: name } = pad;
      const buttons = pad.buttons.map(({ value, pressed }) => onGrid(value || Number(pressed), VALUE_GRID));
      const axes = pad.axes.map((value) => onGrid(value || 0, VALUE_GRID));
      const state = `${buttons} ${axes}`;
      if (known.get(index)?.state === state) continue;
      known.set(index, { name, state });
      page.send({ type: 'gamepad', index, name, buttons, axes }, pad.timestamp || undefined);
    }
  });
}

class GamepadDriver {
  constructor(director: Director) {
    const page = pageOf(director);
    if (page !== null) watchPads(director, page);
  }
}

/** Starts to listen to gamepads with the standard mapping. Every call returns the same object. */
export function enableGamepads(director: Director, options: GamepadOptions = {}): Gamepads {
  const { deadZone, tiltStick } = checkObject('options', options);
  const gamepads = serviceOf(director, GamepadService);
  serviceOf(director, GamepadDriver);
  if (deadZone !== undefined) gamepads.deadZone = deadZone;
  if (tiltStick !== undefined) gamepads.tiltStick = tiltStick;
  return gamepads;
}
