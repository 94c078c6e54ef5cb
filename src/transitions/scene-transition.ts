import { checkEasing } from '../actions/composite.js';
import type { Easing } from '../actions/easings.js';
import { TOLERANCE } from '../actions/player.js';
import { Transition } from '../director/scene-stack.js';
import { checkNonNegative } from '../math/checks.js';
import type { Pass } from '../render/draw-list.js';
import type { Renderer } from '../render/renderer.js';
import { announce, announceArrival, attach, leave } from '../scene/lifecycle.js';
import { HEARD_ENTER, HEARD_EXIT_STARTING } from '../scene/node-state.js';
import type { Scene } from '../scene/scene.js';
import type { Stage } from '../scene/stage.js';
import type { Choreography } from './choreography.js';
import { drawMoment } from './draw-moment.js';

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
      drawMoment(renderer, pass, scopes, this.#choreography(this.#easing(progress)));
    };
    input.$blocked = true;
    screen.effect = { draw };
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
