export interface Plan {
  readonly scene: string;
  /** The least ratio of the faster peer's main-thread time to ours. */
  readonly target?: number;
  /** Our own setting. Default `plain`. */
  readonly variant?: string;
  /** For each peer, the settings to try. The fastest takes part. */
  readonly peers: Readonly<Record<string, readonly string[]>>;
  /** The peers' restricted renderers that can draw the scene, with their settings. They count towards no target. */
  readonly fastPaths?: Readonly<Record<string, string>>;
  readonly mostDrawCalls?: number;
  /** The most bytes that we may allocate in a frame. */
  readonly allocationLimit?: number;
  /** Each engine draws its own random numbers or places its own letters, so pictures are compared by the mean colours of large blocks. */
  readonly differsInDetail?: boolean;
}

const FLAT = { PixiJS: ['plain'], Phaser: ['display list', 'container'] };

const PLAIN = { PixiJS: ['plain'], Phaser: ['display list'] };

const GROUPED = { ...PLAIN, PixiJS: ['plain', 'groups 1'] };

const fastPaths = (uploaded: string, movingStride: number): Plan['fastPaths'] => ({
  ParticleContainer: uploaded,
  'GPU layer': `stride ${movingStride}`,
});

export const PLANS: readonly Plan[] = [
  { scene: 'moving', target: 8, peers: FLAT, fastPaths: fastPaths('position rotation', 1), allocationLimit: 1000 },
  { scene: 'hierarchy', target: 10, peers: { PixiJS: ['plain', 'groups 1', 'groups 3'], Phaser: ['display list'] } },
  { scene: 'static', target: 3, peers: FLAT, fastPaths: fastPaths('position rotation', 100) },
  { scene: 'churn', target: 10, peers: { ...FLAT, PixiJS: ['plain', 'chunks'] }, fastPaths: fastPaths('position', 0) },
  { scene: 'subclasses', target: 4, peers: FLAT, fastPaths: fastPaths('position rotation vertex color', 1) },
  { scene: 'actions', target: 6, peers: FLAT, fastPaths: fastPaths('position', 0) },
  { scene: 'particles', target: 2, peers: PLAIN, fastPaths: { 'GPU layer': 'plain' }, differsInDetail: true },
  { scene: 'labels', target: 3, peers: PLAIN },
  { scene: 'text', target: 5, peers: PLAIN, mostDrawCalls: 1, differsInDetail: true },
  { scene: 'map', target: 2, peers: { Phaser: ['display list'] }, fastPaths: { 'GPU layer': 'plain' } },
  { scene: 'mixed', target: 3, peers: GROUPED, differsInDetail: true },
  { scene: 'sorted', target: 8, peers: GROUPED },
  { scene: 'sortByY', target: 12, variant: 'sortByY', peers: GROUPED },
  { scene: 'entities', target: 15, peers: GROUPED },
  { scene: 'walkers', peers: GROUPED },
  { scene: 'flash', peers: GROUPED, mostDrawCalls: 1 },
  { scene: 'mesh', target: 2, peers: { ...PLAIN, PixiJS: ['plain', 'batched'] } },
];
