import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import type { GameEvent, GameKeyEvent } from '../core/input/events.js';
import type { GameInput } from '../core/input/game-input.js';
import { type GamepadButtonEvent, GamepadService, type PadButton } from '../core/input/gamepads.js';
import type { InputDevice } from '../core/input/router.js';
import type { KeyListenOptions } from '../core/tree/node-events.js';
import { enableGamepads } from '../devices/enable-gamepads.js';
import type { Point } from '../math/geometry.js';
import { Focus } from './focus.js';
import { DIRECTIONS } from './navigation.js';
import type { WidgetCommand } from './widget-hooks.js';
import type { Focusable } from './widget-registry.js';

export const COMMAND_KEYS: ReadonlyMap<string, WidgetCommand> = /* @__PURE__ */ new Map<string, WidgetCommand>([
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['Enter', 'activate'],
  ['NumpadEnter', 'activate'],
  ['Space', 'activate'],
  ['Home', 'home'],
  ['End', 'end'],
  ['PageUp', 'pageUp'],
  ['PageDown', 'pageDown'],
  ['Delete', 'delete'],
]);
const COMMAND_BUTTONS: Readonly<Partial<Record<PadButton, WidgetCommand>>> = {
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  south: 'activate',
  leftBumper: 'pageUp',
  rightBumper: 'pageDown',
};
/** Widgets hear keys before the game's own listeners, and after a text input's. */
const PRIORITY = -1e8;
/** Seconds. */
const REPEAT_DELAY = 0.4;
const REPEAT_INTERVAL = 0.08;
/** How far a stick must lean to count as an arrow. */
const STICK_THRESHOLD = 0.6;

function stickDirectionOf({ x, y }: Point): WidgetCommand | null {
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return null;
  return Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'up' : 'down';
}

/** Turns keys, gamepads and the page's requests into commands for the focus. It listens only while there are widgets. */
export class FocusInput implements InputDevice {
  #stops: (() => void)[] = [];
  #repeat: { readonly command: WidgetCommand; readonly isHeld: () => boolean; due: number } | null = null;
  /** The widget whose `activate` is still being held. */
  #activated: { readonly widget: Focusable; readonly isHeld: () => boolean } | null = null;
  #stickDirection: WidgetCommand | null = null;
  #pageHandlesTab = false;
  readonly #focus: Focus;
  readonly #director: Director;
  readonly #gamepads: GamepadService;

  constructor(director: Director) {
    this.#director = director;
    this.#focus = serviceOf(director, Focus);
    enableGamepads(director);
    this.#gamepads = serviceOf(director, GamepadService);
    director.input.$router.devices.push(this);
  }

  /** Starts or stops listening. Call it when a widget has entered or exited. */
  refresh(): void {
    const wanted = this.#focus.registry.ids.size > 0;
    if (wanted === this.#stops.length > 0) return;
    for (const stop of this.#stops) stop();
    const { input } = this.#director;
    const onKey = (event: GameKeyEvent): void => this.#onKey(event);
    this.#stops = wanted
      ? [
          input.on('keyDown', onKey, { priority: PRIORITY }),
          // Naming the arrows keeps them from scrolling the page.
          input.on('keyDown', () => {}, {
            priority: PRIORITY,
            keys: [...COMMAND_KEYS.keys()].filter((code) => code.startsWith('Arrow')),
          }),
          input.on('buttonDown', (event) => this.#onButton(event), { priority: PRIORITY }),
        ]
      : [];
  }

  handle(event: GameInput): void {
    const focus = this.#focus;
    if (event.type === 'keyDown') this.#pageHandlesTab = false;
    if (event.type === 'keyDown' || event.type === 'gamepad') focus.isWanted = true;
    if (event.type === 'touch' && event.phase === 'began') {
      focus.isWanted = false;
      focus.returns.forgetLosses();
      if (event.touches.some((touch) => !focus.current?.$keepsFocusUnder?.(touch))) focus.give(null);
    }
    if (event.type !== 'widget') return;
    const widget = focus.registry.withId(event.id);
    if (event.action === 'tab') this.#pageHandlesTab = true;
    else if (event.action === 'blur' && widget === focus.current) focus.give(null);
    if (widget === undefined || !this.#director.input.$open || !focus.canFocus(widget)) return;
    if (event.action === 'focus') this.#withSound(() => focus.give(widget));
    if (event.action !== 'activate') return;
    focus.isWanted = true;
    this.#hold(widget, () => false);
    this.#director.$stage.errorBoundary.call(() => widget.$handleCommand?.('activate', false), undefined);
  }

  endFrame(): void {
    this.#focus.validate();
    const activated = this.#activated;
    if (activated !== null && !(activated.isHeld() && activated.widget === this.#focus.current)) this.#release();
    if (this.#stops.length === 0) return;
    const { input, time, $stage } = this.#director;
    const direction = this.#gamepads.pads.reduce<WidgetCommand | null>(
      (found, pad) => found ?? stickDirectionOf(pad.leftStick),
      null,
    );
    const isNewDirection = direction !== null && direction !== this.#stickDirection;
    this.#stickDirection = direction;
    if (!input.$open || this.#repeat?.isHeld() === false) this.#repeat = null;
    if (isNewDirection && input.$open)
      $stage.errorBoundary.call(
        () => this.#command(direction, () => this.#stickDirection === direction, true),
        undefined,
      );
    const repeat = this.#repeat;
    if (repeat === null || time < repeat.due) return;
    repeat.due = time + REPEAT_INTERVAL;
    $stage.errorBoundary.call(() => this.#withSound(() => this.#focus.dispatch(repeat.command, true)), undefined);
  }

  interrupt(): void {
    this.#focus.validate();
  }

  #onKey(event: GameKeyEvent): void {
    const { code } = event;
    const { keyboard, accelerometer } = this.#director.input.$router;
    const { held } = keyboard;
    const step = (): boolean => this.#focus.step(held.has('ShiftLeft') || held.has('ShiftRight'));
    if (code === 'Tab' && !this.#pageHandlesTab && this.#withSound(step)) event.stopPropagation();
    const command = COMMAND_KEYS.get(code);
    if (command === undefined) return;
    const gameUsesIt = keyboard.isPolled(code) || accelerometer.usesKey(code) || this.#gameListens('keyDown', code);
    this.#consume(event, command, () => held.has(code), gameUsesIt);
  }

  #onButton(event: GamepadButtonEvent): void {
    const { pad, button } = event;
    const command = COMMAND_BUTTONS[button];
    if (command === undefined) return;
    const gameUsesIt = this.#gamepads.isPolled(button) || this.#gameListens('buttonDown', button);
    this.#consume(event, command, () => pad.pressure(button) > 0, gameUsesIt);
  }

  #gameListens(type: 'keyDown' | 'buttonDown', code: string): boolean {
    const listeners = this.#director.$stage.list(type).snapshot();
    return listeners.some(
      ({ priority, options }) => priority !== PRIORITY && ((options as KeyListenOptions).keys?.includes(code) ?? true),
    );
  }

  #consume(event: GameEvent, command: WidgetCommand, isHeld: () => boolean, gameUsesIt: boolean): void {
    if (this.#command(command, isHeld, gameUsesIt)) event.stopPropagation();
  }

  /** Returns whether the widgets used the command. */
  #command(command: WidgetCommand, isHeld: () => boolean, gameUsesIt: boolean): boolean {
    const focus = this.#focus;
    focus.settle();
    if (focus.current !== null) {
      if (command === 'activate') this.#hold(focus.current, isHeld);
      this.#repeat = command === 'activate' ? null : { command, isHeld, due: this.#director.time + REPEAT_DELAY };
      return command === 'activate' ? focus.dispatch(command) : this.#withSound(() => focus.dispatch(command));
    }
    if (DIRECTIONS[command] === undefined) return false;
    // In a game that is played with the arrows, an arrow must not focus the pause button, which Space would then press.
    const { registry } = focus;
    const inMenus = focus.candidates().filter((widget) => registry.ancestorsOf(widget).some(({ $isMenu }) => $isMenu));
    const among = gameUsesIt && !registry.hasModal() ? inMenus : focus.candidates();
    return this.#withSound(() => focus.enter(among));
  }

  #hold(widget: Focusable, isHeld: () => boolean): void {
    this.#release();
    this.#activated = { widget, isHeld };
  }

  #release(): void {
    const released = this.#activated?.widget.$hooks?.released;
    this.#activated = null;
    if (released !== undefined) this.#director.$stage.errorBoundary.call(released, undefined);
  }

  /** Plays the theme's sound if the work moves the focus. Returns what the work returned. */
  #withSound<T>(work: () => T): T {
    const before = this.#focus.current;
    const result = work();
    if (this.#focus.current !== before) this.#focus.current?.theme?.sounds?.focus?.play();
    return result;
  }
}
