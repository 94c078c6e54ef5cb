import type { Content } from './content/content.js';
import { CONTENT_SCENES } from './content/scenes.js';
import { CANVAS_SIZE, type Engine, type StartEngine } from './engine.js';
import { countUploads, probe } from './gl-probe.js';
import type { FallingBoxes } from './physics/boxes.js';
import { bouncing, INPUT_SCENES, presses, SCENES } from './scenes.js';
import type { StartCrowd } from './skeletons/crowd.js';

/** What the runner calls. A page holds one engine and one scene. */
export interface BenchPage {
  /** Milliseconds for each frame. With `whole`, draws are real and waiting for them counts. */
  time(frames: number, whole: boolean): number[];
  /** Frames with no timers, for the heap profiler. */
  run(frames: number): void;
  count(): { drawCalls: number; uploadedBytes: number };
  /** Draws one more frame and returns it as a PNG in base64. */
  picture(): string;
  pressChecksum(): number;
  heights(): number[];
}

declare global {
  var benchPage: BenchPage;
}

const ENGINES: Record<string, () => Promise<{ start: StartEngine }>> = {
  Cacao2D: () => import('./engines/cacao2d.js'),
  PixiJS: () => import('./engines/pixi.js'),
  Phaser: () => import('./engines/phaser.js'),
  ParticleContainer: () => import('./fast-paths/pixi-particles.js'),
  'GPU layer': () => import('./fast-paths/phaser-layers.js'),
};

type StartContent = (canvas: HTMLCanvasElement, variant: string, mapSide: number) => Promise<Content>;

const CONTENT: Record<string, () => Promise<{ start: StartContent }>> = {
  Cacao2D: () => import('./content/cacao2d.js'),
  PixiJS: () => import('./content/pixi.js'),
  Phaser: () => import('./content/phaser.js'),
  'GPU layer': () => import('./fast-paths/phaser-layers.js'),
};

type StartBoxes = (canvas: HTMLCanvasElement, variant: string) => Promise<FallingBoxes>;

const PHYSICS: Record<string, () => Promise<{ start: StartBoxes }>> = {
  Cacao2D: () => import('./physics/cacao2d.js'),
  Box2D: () => import('./physics/box2d.js'),
  Phaser: () => import('./physics/phaser.js'),
};

const CROWDS: Record<string, () => Promise<{ start: StartCrowd }>> = {
  Cacao2D: () => import('./skeletons/cacao2d.js'),
  PixiJS: () => import('./skeletons/pixi.js'),
  'spine-core': () => import('./skeletons/spine-core.js'),
};

const query = Object.fromEntries(new URLSearchParams(location.search));
const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const boxes = query.scene === 'physics' ? await (await PHYSICS[query.engine]()).start(canvas, query.variant) : null;
const frame = boxes?.frame ?? (await buildScene());
const gl = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')) as WebGLRenderingContext;
const pixel = new Uint8Array(4);

async function buildScene(): Promise<() => void> {
  const { scene, engine: name, variant } = query;
  const frameOf = (engine: Engine, update: () => void) => (): void => {
    update();
    engine.frame();
  };
  // Such as "moving 200000".
  const [kind, count] = scene.split(' ');
  if (kind === 'skeletons') {
    const [, skeleton, atlas] = scene.split(' ');
    return (await CROWDS[name]()).start(canvas, { skeleton, atlas }, variant);
  }
  if (kind === 'world') return (await import('./world.js')).startWorld(canvas, Number(count));
  if (scene in CONTENT_SCENES) {
    const { mapSide, build } = CONTENT_SCENES[scene];
    const content = await (await CONTENT[name]()).start(canvas, variant, mapSide);
    return frameOf(content, build(content));
  }
  const engine = await (await ENGINES[name]()).start(canvas, variant);
  if (scene in INPUT_SCENES) return INPUT_SCENES[scene](engine);
  return frameOf(engine, count === undefined ? SCENES[scene](engine) : bouncing(engine, 1, false, Number(count)).move);
}

function drain(): void {
  gl.readPixels(CANVAS_SIZE / 2, CANVAS_SIZE / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

globalThis.benchPage = {
  time: (frames, whole) => {
    probe.cutDraws = !whole;
    return Array.from({ length: frames }, () => {
      const started = performance.now();
      frame();
      if (whole) drain();
      const elapsed = performance.now() - started;
      drain();
      return elapsed;
    });
  },
  run: (frames) => {
    probe.cutDraws = true;
    for (let count = 0; count < frames; count++) frame();
    drain();
  },
  count: () => {
    probe.drawCalls = 0;
    const uploadedBytes = countUploads(gl, frame);
    return { drawCalls: probe.drawCalls, uploadedBytes };
  },
  heights: () => boxes?.heights() ?? [],
  pressChecksum: () => presses.checksum,
  picture: () => {
    probe.cutDraws = false;
    frame();
    return canvas.toDataURL().split(',')[1];
  },
};
