import type { Simulation } from '../simulation.js';
import { checkMagnitude } from '../units.js';
import { Joint, type JointBaseOptions } from './joint.js';
import { DAMPING_RATIO, type SpringOptions } from './parts.js';

/** The base of joints that can be springy. They feel the same whatever the masses are. */
export abstract class SprungJoint extends Joint {
  #frequency = 0;
  #dampingRatio = 0;

  /** @internal */
  constructor(simulation: Simulation, options: JointBaseOptions & SpringOptions, frequency: number) {
    super(simulation, options);
    this.frequency = options.frequency ?? frequency;
    this.dampingRatio = options.dampingRatio ?? DAMPING_RATIO;
  }

  /** Swings a second. With 0 there is no spring. */
  get frequency(): number {
    return this.#frequency;
  }
  set frequency(value: number) {
    this.#frequency = this.$changing(checkMagnitude('frequency', value));
  }

  get dampingRatio(): number {
    return this.#dampingRatio;
  }
  set dampingRatio(value: number) {
    this.#dampingRatio = this.$changing(checkMagnitude('dampingRatio', value));
  }
}
