import { CANVAS_SIZE, type StartEngine } from './engine.js';
import { countUploads, probe } from './gl-probe.js';
import type { FallingBoxes } from './physics/boxes.js';
import { INPUT_SCENES, presses, SCENES } from './scenes.js';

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
};

type StartBoxes = (canvas: HTMLCanvasElement, variant: string) => Promise<FallingBoxes>;

const PHYSICS: Record<string, () => Promise<{ start: StartBoxes }>> = {
  Cacao2D: () => import('./physics/cacao2d.js'),
  Box2D: () => import('./physics/box2d.js'),
  Phaser: () => import('./physics/phaser.js'),
};

const query = Object.fromEntries(new URLSearchParams(location.search));
const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const boxes = query.scene === 'physics' ? await (await PHYSICS[query.engine]()).start(canvas, query.variant) : null;
const frame = boxes?.frame ?? (await buildScene());
const gl = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')) as WebGLRenderingContext;
const pixel = new Uint8Array(4);

async function buildScene(): Promise<() => void> {
  const engine = await (await ENGINES[query.engine]()).start(canvas, query.variant);
  if (query.scene in INPUT_SCENES) return INPUT_SCENES[query.scene](engine);
  const update = SCENES[query.scene](engine);
  return () => {
    update();
    engine.frame();
  };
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
