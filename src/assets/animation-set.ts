import { noSuch } from '../base/no-such.js';
import type { SpriteFrame } from '../core/draw/sprite-frame.js';
import { FormatError } from '../formats/format-error.js';
import type { AnimationData } from '../formats/sheets/parse-animations.js';
import { SpriteAnimation } from '../nodes/sprites/sprite-animation.js';

/** Seconds. A file may give a frame a duration of 0, which `SpriteAnimation` refuses. */
const SHORTEST_DURATION = 1e-6;

/** Animations by name. Get one from `loadAnimations`. */
export class AnimationSet {
  /** The animations whose frames were all found. For any other, `animation` throws and names the missing frame. */
  readonly animations: ReadonlyMap<string, SpriteAnimation>;
  /** @internal */
  readonly $file: string;
  readonly #faults = new Map<string, string>();

  /** @internal */
  constructor(
    file: string,
    described: ReadonlyMap<string, AnimationData>,
    find: (name: string) => SpriteFrame | undefined,
  ) {
    const animations = new Map<string, SpriteAnimation>();
    for (const [name, { frames, loops, restoreFrame }] of described) {
      const missing = frames.find((frame) => find(frame.name) === undefined);
      if (missing !== undefined || frames.length === 0) {
        const advice = "is in none of its sheets. Give the sheet that has it in loadAnimations' `sheets` option";
        this.#faults.set(
          name,
          missing === undefined ? 'has no frames' : `shows ${JSON.stringify(missing.name)}, which ${advice}`,
        );
        continue;
      }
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
