// The `cacao2d/spine` entry point. This folder imports nothing of the engine but its public entry point.
export type { SpineCompleteEvent, SpineEvent } from './animator.js';
export type { BoneTransform } from './bone-transform.js';
export { type LoadSpineOptions, loadSpine } from './load-spine.js';
export type { SpineData } from './spine-data.js';
export { SpineNode, type SpineNodeEvents, type SpineNodeOptions } from './spine-node.js';
export type { SpinePlayOptions, SpineQueueOptions, SpineStopOptions } from './tracks.js';
