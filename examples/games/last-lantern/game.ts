import {
  type Controls,
  createControls,
  type Director,
  type Scene,
} from 'cacao2d';
import type { Assets } from './assets.js';
import type { Save } from './save.js';
import type { Words } from './words/en.js';

/** What every scene needs. */
export interface Game extends Assets {
  readonly director: Director;
  readonly save: Save;
  readonly controls: Controls<string, 'move'>;
  /** The texts in the player's present language. */
  readonly words: Words;
  go(scene: Scene): void;
}

export function bindControls(director: Director): Game['controls'] {
  const scheme = {
    move: {
      left: ['KeyA', 'ArrowLeft', 'left', 'leftStickLeft'],
      right: ['KeyD', 'ArrowRight', 'right', 'leftStickRight'],
      up: ['KeyW', 'ArrowUp', 'up', 'leftStickUp'],
      down: ['KeyS', 'ArrowDown', 'down', 'leftStickDown'],
    },
    pause: ['KeyP', 'start'],
  } as const;
  // The menus need the arrows, so the controls are on only while a night runs.
  return createControls(director, scheme, { enabled: false });
}
