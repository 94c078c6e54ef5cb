export { type HeadlessOptions, startHeadless } from './start-headless.js';
export { type NodeClass, type TestDuration, type TestGame, type TestTarget, testGame } from './test-game.js';
