import type { Rect } from '../../math/geometry.js';
import type { Shading } from './draw-records.js';

/** How one scene's picture is shown at one moment of a transition. */
export interface ScenePlacement {
  readonly scene: 'old' | 'new';
  /** How far the picture is moved to the right (`x`) and up (`y`), as shares of the screen. Default 0. */
  readonly x?: number;
  readonly y?: number;
  /** The picture's scale about its middle. Default 1. */
  readonly scale?: number;
  /** Degrees clockwise about the picture's middle. Default 0. */
  readonly rotation?: number;
  /** 0 to 1. Default 1. */
  readonly opacity?: number;
  /** Degrees about the vertical axis, in perspective. Positive sends the right edge away. Default 0. */
  readonly turnX?: number;
  /** Degrees about the horizontal axis, in perspective. Positive sends the top edge away. Default 0. */
  readonly turnY?: number;
  /** The part that is shown, as shares of the picture from its bottom left. It stays in its place. Default: all of it. */
  readonly crop?: Rect;
  /** Colours the part that is shown. Where the shader gives transparency, what is behind shows through. */
  readonly shader?: Shading | null;
}

/** What is on the screen at one moment of a transition. */
export interface TransitionFrame {
  /** 0xRRGGBB, behind the scenes. Default: the game's background. */
  readonly backdrop?: number;
  /** Back to front. A scene may be listed many times, or not at all. */
  readonly scenes: readonly ScenePlacement[];
}
