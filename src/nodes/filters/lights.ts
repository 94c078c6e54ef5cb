import { checkNonNegative, checkShare, wrongValue } from '../../base/checks.js';
import { serviceOf } from '../../core/director/service.js';
import type { Stage } from '../../core/director/stage.js';
import { Node2D } from '../../core/tree/node.js';
import type { NodeOptions } from '../../core/tree/node-options.js';

export interface PointLightOptions extends NodeOptions {
  readonly radius?: number;
  readonly intensity?: number;
  readonly elevation?: number;
}

export interface ConeLightOptions extends PointLightOptions {
  readonly spread?: number;
  readonly softness?: number;
}

/** @internal */
export class RunningLights {
  readonly all = new Set<PointLight>();
}

/**
 * A light of the node's `color`, for each `Lighting` filter in its scene. It moves, scales, fades and hides as any node
 * does, and draws nothing by itself.
 */
export class PointLight extends Node2D {
  #radius: number;
  #intensity: number;
  #elevation: number;

  constructor(options: PointLightOptions = {}) {
    super(options);
    this.#radius = checkNonNegative('radius', options.radius ?? 200);
    this.#intensity = checkNonNegative('intensity', options.intensity ?? 1);
    this.#elevation = checkNonNegative('elevation', options.elevation ?? 60);
    const running = (): Set<PointLight> => serviceOf((this.$state.stage as Stage).director, RunningLights).all;
    this.on('enter', () => running().add(this));
    this.on('exit', () => running().delete(this));
  }

  /** Points from the node at which the light has faded to nothing. Default 200. */
  get radius(): number {
    return this.#radius;
  }
  set radius(value: number) {
    this.#radius = checkNonNegative('radius', value);
  }

  /** At 1, the default, the light's middle shows a picture in its own colours. At 2 it doubles them. */
  get intensity(): number {
    return this.#intensity;
  }
  set intensity(value: number) {
    this.#intensity = checkNonNegative('intensity', value);
  }

  /** Points in front of the scene. Only normal maps show it: a low light gives a deep relief. Default 60. */
  get elevation(): number {
    return this.#elevation;
  }
  set elevation(value: number) {
    this.#elevation = checkNonNegative('elevation', value);
  }
}

function checkSpread(name: string, degrees: number): number {
  if (checkNonNegative(name, degrees) > 360) throw wrongValue(name, 'from 0 to 360', degrees);
  return degrees;
}

/** A light that shines one way: to the right, until it is given a `rotation`. */
export class ConeLight extends PointLight {
  #spread: number;
  #softness: number;

  constructor(options: ConeLightOptions = {}) {
    super(options);
    this.#spread = checkSpread('spread', options.spread ?? 60);
    this.#softness = checkShare('softness', options.softness ?? 0.4);
  }

  /** Degrees from one side of the cone to the other. Default 60. */
  get spread(): number {
    return this.#spread;
  }
  set spread(value: number) {
    this.#spread = checkSpread('spread', value);
  }

  /** The share of the way from each side to the axis over which the light fades. Default 0.4. */
  get softness(): number {
    return this.#softness;
  }
  set softness(value: number) {
    this.#softness = checkShare('softness', value);
  }
}
