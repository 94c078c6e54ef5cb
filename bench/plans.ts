export interface Plan {
  readonly scene: string;
  /** The least ratio of the faster peer's main-thread time to ours. */
  readonly target: number;
  /** For each peer, the settings to try. The fastest takes part. */
  readonly peers: Readonly<Record<string, readonly string[]>>;
  /** The most bytes that we may allocate in a frame. */
  readonly allocationLimit?: number;
  /** Each engine draws its own random numbers, so pictures are compared by the mean colours of large blocks. */
  readonly isRandom?: boolean;
}

const FLAT = { PixiJS: ['plain'], Phaser: ['display list', 'container'] };

const PLAIN = { PixiJS: ['plain'], Phaser: ['display list'] };

export const PLANS: readonly Plan[] = [
  { scene: 'moving', target: 8, peers: FLAT, allocationLimit: 1000 },
  { scene: 'hierarchy', target: 10, peers: { PixiJS: ['plain', 'groups 1', 'groups 3'], Phaser: ['display list'] } },
  { scene: 'static', target: 3, peers: FLAT },
  { scene: 'churn', target: 10, peers: { ...FLAT, PixiJS: ['plain', 'chunks'] } },
  { scene: 'subclasses', target: 4, peers: FLAT },
  { scene: 'actions', target: 6, peers: FLAT },
  { scene: 'particles', target: 2, peers: PLAIN, isRandom: true },
  { scene: 'labels', target: 3, peers: PLAIN },
  { scene: 'map', target: 2, peers: { Phaser: ['display list'] } },
  { scene: 'mixed', target: 3, peers: { ...PLAIN, PixiJS: ['plain', 'groups 1'] }, isRandom: true },
];
