import { checkEasing } from '../actions/composite.js';
import { type Easing, linear } from '../actions/easings.js';
import { TOLERANCE } from '../actions/player.js';
import { checkFunction, checkNonNegative, checkObject } from '../base/checks.js';
import { Transition } from '../core/director/scene-stack.js';
import type { Stage } from '../core/director/stage.js';
import type { TransitionFrame } from '../core/draw/transition-frame.js';
import { announce, announceArrival, attach, leave } from '../core/tree/lifecycle.js';
import { HEARD_ENTER, HEARD_EXIT_STARTING } from '../core/tree/node-state.js';
import type { Scene } from '../core/tree/scene.js';
import { drawTransition } from '../render/effects/draw-transition.js';
import { PassEffect } from '../render/pass-effect.js';
import { checkTransitionFrame } from './check-frame.js';

export interface TransitionOptions {
  /** Replaces the transition's default easing. */
  readonly easing?: Easing;
}

/** Runs two scenes at once, with Cocos2d-x's order of notifications, and has the screen drawn as `frameAt` says. */
class SceneTransition extends Transition {
  readonly #frameAt: (share: number) => TransitionFrame;

  constructor(
    readonly duration: number,
    frameAt: (share: number) => TransitionFrame,
  ) {
    super();
    this.#frameAt = frameAt;
  }

  $begin(stage: Stage, from: Scene | null, to: Scene): (dt: number) => boolean {
    const { input } = stage.director;
    const { screen } = stage.records;
    const scopes = { old: from?.$state.scope ?? null, new: to.$state.scope };
    let elapsed = 0;
    // If the game's function throws, the last good frame stays and the scenes still change.
    let frame: TransitionFrame = { scenes: [{ scene: 'old' }] };
    // The game's function runs in the simulation and not in drawing, so that Node and a browser call it alike.
    const updateFrame = (): void => {
      frame = this.#frameAt(this.duration > 0 ? elapsed / this.duration : 1);
    };
    input.$blocked = true;
    screen.effect = new PassEffect((renderer, pass) => drawTransition(renderer, pass, scopes, frame));
    if (from !== null) announce(from.$state, stage, 'exitStarting', HEARD_EXIT_STARTING);
    attach(to.$state, stage);
    announce(to.$state, stage, 'enter', HEARD_ENTER);
    stage.errorBoundary.call(updateFrame, undefined);

    return (dt) => {
      elapsed += dt;
      if (elapsed < this.duration - TOLERANCE) {
        stage.errorBoundary.call(updateFrame, undefined);
        return false;
      }
      screen.effect = null;
      input.$blocked = false;
      if (from !== null) leave(from.$state);
      announceArrival(to.$state, stage);
      return true;
    };
  }
}

/**
 * A transition of your own, which lasts `duration` seconds. In each frame `frameAt` is given the progress, from 0 towards
 * 1, and says where the pictures of the two scenes are. The default easing is linear.
 */
export function customTransition(
  duration: number,
  frameAt: (progress: number) => TransitionFrame,
  options: TransitionOptions = {},
): Transition {
  const easing = checkEasing(checkObject('options', options).easing ?? linear);
  checkFunction('frameAt', frameAt);
  return new SceneTransition(checkNonNegative('duration', duration), (share) =>
    checkTransitionFrame(frameAt(easing(share))),
  );
}
