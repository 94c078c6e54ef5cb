import type { Director } from '../core/director/director.js';
import type { GameEvent, GameKeyEvent } from '../core/input/events.js';
import type { GamepadButtonEvent } from '../core/input/gamepads.js';
import type { Scene } from '../core/tree/scene.js';
import { keyCapOf, PUNCTUATION } from './binding-names.js';
import { type BindingDevice, bindingDevice, isKey, leanOf, STICK_DIRECTIONS } from './bindings.js';
import type { HeldInputs } from './held-inputs.js';

export interface Captured {
  readonly binding: string;
  /** The key's character in the player's layout, if the press told it. */
  readonly keyCap: string | null;
}

/** A capture hears input before text inputs and widgets do. */
const PRIORITY = -1e10;
/** A stick must come back below the first lean, and then pass the second, so one that is held or drifts binds nothing. */
const CENTRED_BELOW = 0.3;
const PUSHED_ABOVE = 0.7;
/** The system or the browser acts on these, and the game may never hear them go up. */
const SYSTEM_KEY = /^(Meta|OS|ContextMenu$|PrintScreen$|Unidentified$|F5$|F11$|F12$)/;
const MODIFIER = /^(Shift|Alt)/;
/** The keys with which the page would scroll or start a search. */
const PAGE_KEYS = 'Space ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Backspace';

/** One wait for the player to press something. `onEnd` is called once, with null if the wait was cancelled. */
export class Capture {
  readonly #stops: (() => void)[];
  /** The stick directions, by pad, that have been at rest since the wait began. */
  readonly #centred = new Set<string>();
  readonly #scene: Scene | null;
  #secondsLeft: number;
  #isOver = false;

  constructor(
    readonly director: Director,
    readonly inputs: HeldInputs,
    readonly device: BindingDevice | undefined,
    timeout: number | null,
    readonly onEnd: (captured: Captured | null) => void,
  ) {
    const { input } = director;
    const first = { priority: PRIORITY };
    const cancel = (event: GameEvent): void => {
      event.stopPropagation();
      this.end(null);
    };
    this.#scene = director.scene;
    this.#secondsLeft = timeout ?? Number.POSITIVE_INFINITY;
    this.#stops = [
      input.on('keyDown', (event) => this.#onKey(event), first),
      input.on('keyDown', () => {}, { ...first, keys: [...PAGE_KEYS.split(' '), ...Object.keys(PUNCTUATION)] }),
      input.on('buttonDown', (event) => this.#onButton(event), first),
      input.on('back', cancel, first),
      input.on('windowBlur', () => this.end(null), first),
      input.onTouch({
        ...first,
        began: (_, event) => {
          cancel(event);
          return false;
        },
      }),
      director.on('end', () => this.end(null)),
    ];
    this.watchSticks();
  }

  end(captured: Captured | null): void {
    if (this.#isOver) return;
    this.#isOver = true;
    for (const stop of this.#stops) stop();
    this.onEnd(captured);
  }

  endFrame(): void {
    const { director } = this;
    this.#secondsLeft -= director.$dt;
    if (this.#secondsLeft <= 0 || director.changingScene || director.scene !== this.#scene) this.end(null);
  }

  watchSticks(): void {
    for (const pad of this.inputs.pads) {
      for (const binding of Object.keys(STICK_DIRECTIONS)) {
        const [id, lean] = [`${pad.index} ${binding}`, leanOf(pad, binding)];
        if (lean < CENTRED_BELOW) this.#centred.add(id);
        else if (lean > PUSHED_ABOVE && this.#centred.has(id)) this.#offer(binding, null);
      }
    }
  }

  #onKey(event: GameKeyEvent): void {
    const { code, key } = event;
    // Tab must always lead on, or a player with only a keyboard could be trapped.
    if (code === 'Tab') {
      this.end(null);
      return;
    }
    event.stopPropagation();
    // Escape cancels through the back request that follows, so that the request closes no dialog as well.
    if (code === 'Escape' || key === 'Escape' || SYSTEM_KEY.test(code) || !isKey(code)) return;
    const isModified = [...this.director.input.$router.keyboard.held.keys()].some((held) => MODIFIER.test(held));
    this.#offer(code, isModified ? null : keyCapOf(code, key));
  }

  #onButton(event: GamepadButtonEvent): void {
    if (!this.inputs.pads.some((pad) => pad === event.pad)) return;
    event.stopPropagation();
    if (event.button !== 'home') this.#offer(event.button, null);
  }

  #offer(binding: string, keyCap: string | null): void {
    const isWanted = this.device === undefined || this.device === bindingDevice(binding);
    this.end(isWanted ? { binding, keyCap } : null);
  }
}
