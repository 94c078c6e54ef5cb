import type { Signal } from '../core/tree/signal.js';
import type { Point } from '../math/geometry.js';
import type { Settings } from '../storage/settings.js';
import type { BindingDevice } from './bindings.js';

export type ControlDevice = BindingDevice | 'touch';

export interface ControlsOptions {
  readonly enabled?: boolean;
  readonly padIndex?: number | null;
}

export interface RebindOptions {
  /** Takes only a binding of this device, and a press on the other device cancels. Default: either device. */
  readonly device?: BindingDevice;
  /** Which of the button's bindings on the pressed device is replaced. Past the last, one is added. Default 0. */
  readonly index?: number;
  /**
   * What happens to other buttons that have the pressed binding. With `swap`, which is the default, they get the
   * replaced binding in its place, if there was one. With `share` they keep it.
   */
  readonly conflict?: 'swap' | 'share';
  /** Unscaled seconds after which the wait is cancelled, or null to wait for ever. Default 10. */
  readonly timeout?: number | null;
}

export interface RebindResult<Name extends string = string> {
  /** What the player pressed. */
  readonly binding: string;
  /** The other buttons that had that binding. */
  readonly conflicts: readonly Name[];
}

/** A game's named controls. `Name` is the name of any of its buttons, and `Direction` that of any of its directions. */
export interface Controls<Name extends string = string, Direction extends string = string> {
  /** Every button in the scheme's order, with the sides of directions. */
  readonly buttons: readonly Name[];
  /** While false, every control reads as released, and its keys are the page's. Rebinding still works. Default true. */
  enabled: boolean;
  /** The `index` of the only gamepad that counts, or null for all of them. Default null. */
  padIndex: number | null;
  /** What the player last pressed or touched, for choosing prompts and showing on-screen controls. At first null. */
  readonly lastDevice: ControlDevice | null;

  isDown(name: Name): boolean;
  /** From 0 to 1. Triggers and sticks have values in between. The strongest of the button's bindings counts. */
  value(name: Name): number;
  /** Within the unit circle, y up, so that a diagonal is no faster. Opposite sides cancel. */
  direction(name: Direction): Point;
  /** The signal for a button's going down, for `node.on`. It carries the time, as an input event does. */
  pressed(name: Name): Signal<number>;
  /** The signal that follows each `pressed` once, with the time. */
  released(name: Name): Signal<number>;
  /**
   * Holds a button at a value from 0 to 1, or a direction at a point, as an on-screen control does. The value stays
   * until the same `source`, which is any object, sets another. Zero lets go.
   */
  drive(source: object, name: Name, value: number): void;
  drive(source: object, name: Direction, value: Point): void;

  /** Is emitted when any binding has changed, here or in another tab. */
  readonly bindingsChanged: Signal;
  /** A button's bindings, on one device or on both. */
  bindings(name: Name, device?: BindingDevice): readonly string[];
  /** The buttons that have a binding. More than one is a conflict that a screen may want to show. */
  buttonsBoundTo(binding: string): Name[];
  /** A binding's readable name. For a key that the player chose with `rebind`, it is the character in their own layout. */
  nameOf(binding: string): string;
  /** Replaces all of a button's bindings. Other buttons keep theirs. */
  bind(name: Name, bindings: readonly string[]): void;
  /** Brings one button, or all of them, back to the scheme's bindings. */
  reset(name?: Name): void;
  /**
   * Waits for the player to press a key or a gamepad button, or to push a stick, and binds that. It resolves with null if
   * the wait is cancelled: by back, Tab, a touch, a blur, a change of scene, the timeout, or another `rebind`.
   */
  rebind(name: Name, options?: RebindOptions): Promise<RebindResult<Name> | null>;
  /** The button for which `rebind` is waiting, or null. Meanwhile every control reads as released. */
  readonly rebinding: Name | null;
  cancelRebinding(): void;
  /** Takes the bindings that are saved under a key of the settings, and saves each later change. Its default must be `{}`. */
  keepIn<T>(settings: Settings<T>, key: keyof T & string): void;
}
