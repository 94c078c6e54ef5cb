// What this folder adds to the `cacao2d` entry point.
export { audioOf, type GameAudio, type VolumeGroup } from './game-audio.js';
export type { Playback } from './playback.js';
export type { PlayOptions, Sound } from './sound.js';
