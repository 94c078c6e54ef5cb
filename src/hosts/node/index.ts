export {
  type NodeClass,
  type TestDuration,
  type TestGame,
  type TestTarget,
  testGame,
} from '../../testing/test-game.js';
export { type HeadlessOptions, startHeadless } from './start-headless.js';
