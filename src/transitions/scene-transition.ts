import { checkEasing } from '../actions/composite.js';
import type { Easing } from '../actions/easings.js';
import { TOLERANCE } from '../actions/player.js';
import { checkNonNegative } from '../base/checks.js';
import { Transition } from '../core/director/scene-stack.js';
import type { Stage } from '../core/director/stage.js';
import type { Choreography } from '../core/draw/transition-frame.js';
import { announce, announceArrival, attach, leave } from '../core/tree/lifecycle.js';
import { HEARD_ENTER, HEARD_EXIT_STARTING } from '../core/tree/node-state.js';
import type { Scene } from '../core/tree/scene.js';
import type { Pass } from '../render/draw-list.js';
import { drawTransition } from '../render/effects/draw-transition.js';
import { PassEffect } from '../render/pass-effect.js';
import type { Renderer } from '../render/renderer.js';

/** Runs two scenes at once, with Cocos2d-x's order of notifications, and has the screen drawn as a choreography says. */
export class SceneTransition extends Transition {
  readonly duration: number;
  readonly #easing: Easing;
  readonly #choreography: Choreography;

  constructor(duration: number, easing: Easing, choreography: Choreography) {
    super();
    this.duration = checkNonNegative('duration', duration);
    this.#easing = checkEasing(easing);
    this.#choreography = choreography;
  }

  /** @internal */
  $begin(stage: Stage, from: Scene | null, to: Scene): (dt: number) => boolean {
    const { input } = stage.director;
    const { screen } = stage.records;
    const scopes = { old: from?.$state.scope ?? null, new: to.$state.scope };
    let elapsed = 0;
    const draw = (renderer: Renderer, pass: Pass): void => {
      const progress = this.duration > 0 ? elapsed / this.duration : 1;
      drawTransition(renderer, pass, scopes, this.#choreography(this.#easing(progress)));
    };
    input.$blocked = true;
    screen.effect = new PassEffect(draw);
    if (from !== null) announce(from.$state, stage, 'exitStarting', HEARD_EXIT_STARTING);
    attach(to.$state, stage);
    announce(to.$state, stage, 'enter', HEARD_ENTER);

    return (dt) => {
      elapsed += dt;
      if (elapsed < this.duration - TOLERANCE) return false;
      screen.effect = null;
      input.$blocked = false;
      if (from !== null) leave(from.$state);
      announceArrival(to.$state, stage);
      return true;
    };
  }
}
