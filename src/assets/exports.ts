// What this folder adds to the `cacao2d` entry point.
export type { AnimationSet } from './animation-set.js';
export { type LoadTextureOptions, loadBytes, loadTexture, releaseAsset } from './load.js';
export { type LoadAnimationsOptions, loadAnimations } from './load-animations.js';
export { type AssetsProgress, type LoadAssetsOptions, loadAssets } from './load-assets.js';
export { loadBitmapFont } from './load-bitmap-font.js';
export { loadJson, loadPlist, loadText } from './load-data.js';
export { type LoadFontOptions, loadFont } from './load-font.js';
export type { LoadOptions, LoadProgress, LoadSignal } from './load-options.js';
export { type LoadParticlesOptions, loadParticles, type ParticleEffect } from './load-particles.js';
export { decodeSound, loadSound, type SamplesOptions, soundFromSamples } from './load-sound.js';
export { type LoadSpriteSheetOptions, loadSpriteSheet } from './load-sprite-sheet.js';
export { loadTileMap } from './load-tile-map.js';
export type { AssetEntry, AssetManifest, LoadedAssets } from './manifest.js';
export { type MountedFiles, mountFiles } from './mount-files.js';
export type { SpriteSheet } from './sprite-sheet.js';
