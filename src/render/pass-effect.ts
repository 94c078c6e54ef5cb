import type { ScopeEffect } from '../core/draw/scope.js';
import type { Pass } from './passes.js';
import type { Renderer } from './renderer.js';

/** Takes over the drawing of a scope. Its GL code is in `draw`, so only games that use the effect bundle that code. */
export class PassEffect implements ScopeEffect {
  constructor(
    readonly draw: (renderer: Renderer, pass: Pass) => void,
    readonly hides: ScopeEffect['hides'] = () => false,
  ) {}
}
