import { checkChoice, checkFinite, wrongValue } from '../../base/checks.js';
import { clamp, type Point } from '../../math/geometry.js';
import type { Director } from '../director/director.js';
import { notify } from './dispatch.js';
import type { GameEvent } from './events.js';
import type { GameInput } from './game-input.js';
import { POLL_MEMORY_FRAMES } from './keyboard.js';

/** A gamepad's button. Face buttons are named by their position, because makers letter them differently. */
export type PadButton =
  | 'south'
  | 'east'
  | 'west'
  | 'north'
  | 'leftBumper'
  | 'rightBumper'
  | 'leftTrigger'
  | 'rightTrigger'
  | 'select'
  | 'start'
  | 'leftStick'
  | 'rightStick'
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'home';

/** In the order of the standard mapping. */
const BUTTONS: readonly PadButton[] = [
  'south',
  'east',
  'west',
  'north',
  'leftBumper',
  'rightBumper',
  'leftTrigger',
  'rightTrigger',
  'select',
  'start',
  'leftStick',
  'rightStick',
  'up',
  'down',
  'left',
  'right',
  'home',
];

/** One connected gamepad. It stays up to date, and reads as released once it is unplugged. */
export interface Pad {
  readonly index: number;
  readonly name: string;
  /** Within the unit circle, y up, and (0, 0) inside the dead zone. */
  readonly leftStick: Point;
  readonly rightStick: Point;
  isDown(button: PadButton): boolean;
  /** 0 to 1. Triggers have values in between. */
  pressure(button: PadButton): number;
}

export interface GamepadConnectionEvent extends GameEvent {
  readonly pad: Pad;
}

export interface GamepadButtonEvent extends GamepadConnectionEvent {
  readonly button: PadButton;
}

export interface Gamepads {
  /** The connected pads, by rising index. */
  readonly pads: readonly Pad[];
  /** The fraction of a stick's travel that counts as centred, from 0 up to but not including 1. Default 0.15. */
  deadZone: number;
  /** The stick that serves as tilt while there is no sensor, or null. Default null. */
  tiltStick: 'left' | 'right' | null;
  /** Whether that button is held on any pad. */
  isDown(button: PadButton): boolean;
}

// Hysteresis: a trigger that rests near one threshold is not pressed and released over and over.
const PRESSED_ABOVE = 0.5;
const RELEASED_BELOW = 0.4;
const LEFT_STICK_AXIS = 0;
const RIGHT_STICK_AXIS = 2;

class LivePad implements Pad {
  buttons: readonly number[] = [];
  axes: readonly number[] = [];
  /** Whether each held button's press was dispatched. */
  readonly held = new Map<PadButton, boolean>();
  readonly #settings: GamepadService;

  constructor(
    readonly index: number,
    readonly name: string,
    settings: GamepadService,
  ) {
    this.#settings = settings;
  }

  get leftStick(): Point {
    return this.#stickAt(LEFT_STICK_AXIS);
  }

  get rightStick(): Point {
    return this.#stickAt(RIGHT_STICK_AXIS);
  }

  isDown(button: PadButton): boolean {
    return this.held.has(this.#settings.poll(button));
  }

  pressure(button: PadButton): number {
    return clamp(this.buttons[BUTTONS.indexOf(checkChoice('button', button, BUTTONS))] ?? 0, 0, 1);
  }

  /** The dead zone is round, and the travel beyond it is rescaled to start from 0, so there is no jump at its edge. */
  #stickAt(axis: number): Point {
    const { deadZone } = this.#settings;
    const [x, y] = [axis, axis + 1].map((index) => clamp(this.axes[index] ?? 0, -1, 1));
    const length = Math.sqrt(x * x + y * y);
    if (length <= deadZone) return { x: 0, y: 0 };
    const rescale = (Math.min(length, 1) - deadZone) / (1 - deadZone) / length;
    return { x: x * rescale, y: 0 - y * rescale };
  }
}

/** @internal Turns the pads' states into events. */
export class GamepadService implements Gamepads {
  pads: readonly LivePad[] = [];
  #zone = 0.15;
  readonly #polledAt = new Map<PadButton, number>();
  #tiltingStick: 'left' | 'right' | null = null;
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    director.input.$router.devices.push(this);
  }

  get deadZone(): number {
    return this.#zone;
  }
  set deadZone(value: number) {
    if (checkFinite('deadZone', value) < 0 || value >= 1) throw wrongValue('deadZone', 'at least 0 and below 1', value);
    this.#zone = value;
    this.#updateTilt();
  }

  get tiltStick(): 'left' | 'right' | null {
    return this.#tiltingStick;
  }
  set tiltStick(value: 'left' | 'right' | null) {
    this.#tiltingStick = value === null ? null : checkChoice('tiltStick', value, ['left', 'right'] as const);
    this.#updateTilt();
  }

  isDown(button: PadButton): boolean {
    this.poll(button);
    return this.pads.some((pad) => pad.held.has(button));
  }

  poll(button: PadButton): PadButton {
    this.#polledAt.set(checkChoice('button', button, BUTTONS), this.#director.frameCount);
    return button;
  }

  isPolled(button: PadButton): boolean {
    return this.#director.frameCount - (this.#polledAt.get(button) ?? Number.NEGATIVE_INFINITY) <= POLL_MEMORY_FRAMES;
  }

  handle(event: GameInput, time: number): void {
    if (event.type === 'blur') {
      for (const pad of this.pads) this.#setState(pad, [], [], time);
    } else if (event.type === 'gamepad') {
      const pad =
        this.pads.find(({ index }) => index === event.index) ?? this.#connect(event.index, event.name ?? '', time);
      this.#setState(pad, event.buttons ?? [], event.axes ?? [], time);
    } else if (event.type === 'gamepadDisconnected') {
      const pad = this.pads.find(({ index }) => index === event.index);
      if (pad === undefined) return;
      this.#setState(pad, [], [], time);
      this.pads = this.pads.filter((each) => each !== pad);
      notify(this.#director.$stage, 'gamepadDisconnected', { pad, time });
    }
  }

  #connect(index: number, name: string, time: number): LivePad {
    const pad = new LivePad(index, name, this);
    this.pads = [...this.pads, pad].sort((a, b) => a.index - b.index);
    notify(this.#director.$stage, 'gamepadConnected', { pad, time });
    return pad;
  }

  #setState(pad: LivePad, buttons: readonly number[], axes: readonly number[], time: number): void {
    const { $stage: stage, input } = this.#director;
    pad.buttons = buttons;
    pad.axes = axes;
    this.#updateTilt();
    for (const button of BUTTONS) {
      const heard = pad.held.get(button);
      if (heard === undefined && pad.pressure(button) > PRESSED_ABOVE) {
        pad.held.set(button, input.$open);
        if (input.$open) notify(stage, 'buttonDown', { pad, button, time });
      } else if (heard !== undefined && pad.pressure(button) < RELEASED_BELOW) {
        pad.held.delete(button);
        if (heard) notify(stage, 'buttonUp', { pad, button, time });
      }
    }
  }

  #updateTilt(): void {
    const side = this.#tiltingStick;
    const sticks = side === null ? [] : this.pads.map((pad) => pad[`${side}Stick`]);
    this.#director.input.$router.accelerometer.stick = sticks.find(({ x, y }) => x !== 0 || y !== 0) ?? null;
  }
}
