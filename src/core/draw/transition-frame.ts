/** How one scene's picture is shown at one moment of a transition. */
export interface ScenePlacement {
  readonly scene: 'old' | 'new';
  /** Shares of the screen, from its middle. */
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly opacity?: number;
  /** Degrees about the upright and about the level axis. Positive sends the right or the top edge away. */
  readonly turnX?: number;
  readonly turnY?: number;
}

export interface TransitionFrame {
  /** 0xRRGGBB, behind the scenes. Default: the game's background. */
  readonly backdrop?: number;
  /** Back to front. */
  readonly scenes: readonly ScenePlacement[];
}

/** From progress, 0 to 1. */
export type Choreography = (progress: number) => TransitionFrame;
