// What this folder adds to the `cacao2d` entry point.

export { customTransition } from './custom-transition.js';
export type { FadeOptions, ScreenSide, SideOptions, TransitionOptions } from './transitions.js';
export * as transitions from './transitions.js';
