export { type FrameStats, frameStats } from './frame-stats.js';
export { screenshot } from './screenshot.js';
export { canvasOf, type GameOptions, startGame } from './start-game.js';
