import { describe } from '../base/checks.js';
import { noSuch } from '../base/no-such.js';
import type { SpriteFrame } from '../core/draw/sprite-frame.js';
import { FormatError } from '../formats/format-error.js';
import type { AnimationData } from '../formats/sheets/parse-animations.js';
import { WarningList } from '../formats/warning-list.js';
import { SpriteAnimation } from '../nodes/sprites/sprite-animation.js';
import type { SpriteSheet } from './sprite-sheet.js';

/** Seconds. A file may give a frame a duration of 0, which `SpriteAnimation` refuses. */
const SHORTEST_DURATION = 1e-6;

/** Animations by name. Get one from `loadAnimations`. */
export class AnimationSet {
  /** The animations of which any frame was found. For any other, `animation` throws and names a missing frame. */
  readonly animations: ReadonlyMap<string, SpriteAnimation>;
  /** A message for each part of the file that was left out or replaced. */
  readonly warnings: readonly string[];
  /** @internal */
  readonly $file: string;
  /** @internal The sheets that `loadAnimations` loaded for it. */
  $sheets: readonly SpriteSheet[] = [];
  readonly #faults = new Map<string, string>();

  /** @internal */
  constructor(
    file: string,
    described: ReadonlyMap<string, AnimationData>,
    find: (name: string) => SpriteFrame | undefined,
    fileWarnings: readonly string[],
  ) {
    const animations = new Map<string, SpriteAnimation>();
    const warnings = new WarningList();
    for (const [name, { frames: listed, loops, restoreFrame }] of described) {
      // Cocos plays the frames that it finds.
      const frames = listed.filter((frame) => find(frame.name) !== undefined);
      const missing = listed.find((frame) => find(frame.name) === undefined);
      const fault =
        missing === undefined ? 'has no frames' : `shows ${describe(missing.name)}, which is in none of its sheets`;
      if (frames.length === 0) {
        const advice = missing === undefined ? '' : ". Give the sheet that has it in loadAnimations' `sheets` option";
        this.#faults.set(name, fault + advice);
        warnings.add(`The animation ${describe(name)} ${fault}. It is left out`);
        continue;
      }
      if (missing !== undefined)
        warnings.add(
          `The animation ${describe(name)} ${fault}. It plays ${frames.length} of its ${listed.length} frames`,
        );
      const animation = new SpriteAnimation({
        frames: frames.map((frame) => find(frame.name) as SpriteFrame),
        frameDuration: frames.map((frame) => Math.max(frame.duration, SHORTEST_DURATION)),
        notifications: frames.map((frame) => frame.notification),
        loops,
        restoreFrame,
      });
      animations.set(name, animation);
    }
    this.animations = animations;
    this.warnings = [...fileWarnings, ...warnings.messages];
    this.$file = file;
  }

  /** Gives the animation of that name, and throws if there is none. */
  animation(name: string): SpriteAnimation {
    const [animation, fault] = [this.animations.get(name), this.#faults.get(name)];
    if (animation !== undefined) return animation;
    if (fault !== undefined) throw new FormatError(`animation ${JSON.stringify(name)} ${fault}`, { file: this.$file });
    throw noSuch(this.$file, 'animation', name, this.animations.keys());
  }
}
