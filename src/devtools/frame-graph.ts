import type { Director } from '../core/director/director.js';
import { measureFrame } from '../hosts/browser/frame-stats.js';
import { element, freshContext, setText } from './dom.js';
import { COLORS } from './styles.js';
import { counted } from './words.js';

const FRAMES_SHOWN = 180;
/** The legend shows the mean of this many frames, because single frames change too fast to read. */
const FRAMES_AVERAGED = 15;
/** Milliseconds: one frame at 60 a second. The graph is at least twice as high. */
const BUDGET = 1000 / 60;
const FEWEST_CALLS_AT_TOP = 4;
/** Keeps the highest line off the edge. */
const HEADROOM = 1.15;

interface Sample {
  /** Milliseconds. */
  readonly frameTime: number;
  readonly cpuTime: number;
  readonly drawCalls: number;
}

/** The latest frames: how long each was, how much of that was the main thread's, and its draw calls. */
export class FrameGraph {
  readonly element: HTMLElement;
  #samples: Sample[] = [];
  #lastFrame = -1;
  readonly #canvas = element('canvas', { role: 'img', 'aria-label': 'Frame time and draw calls' });
  readonly #frameTime = element('span', { class: 'frame-time' });
  readonly #cpuTime = element('span', { class: 'cpu-time' });
  readonly #drawCalls = element('span', { class: 'draw-calls' });

  constructor() {
    const legend = element('div', { class: 'legend' }, this.#frameTime, this.#cpuTime, this.#drawCalls);
    this.element = element('div', { class: 'graph' }, this.#canvas, legend);
  }

  clear(): void {
    this.#samples = [];
    this.#lastFrame = -1;
  }

  sample(director: Director): void {
    if (director.frameCount === this.#lastFrame) return;
    this.#lastFrame = director.frameCount;
    const { cpuTime, drawCalls } = measureFrame(director);
    const sample = { frameTime: director.$dt * 1000, cpuTime: cpuTime * 1000, drawCalls };
    if (this.#samples.push(sample) > FRAMES_SHOWN) this.#samples.shift();
  }

  update(): void {
    const recent = this.#samples.slice(-FRAMES_AVERAGED);
    const mean = (key: keyof Sample): number => recent.reduce((sum, each) => sum + each[key] / recent.length, 0);
    setText(this.#frameTime, `${mean('frameTime').toFixed(1)} ms a frame`);
    setText(this.#cpuTime, `${mean('cpuTime').toFixed(1)} ms CPU`);
    setText(this.#drawCalls, counted(recent.at(-1)?.drawCalls ?? 0, 'draw call'));
    // Only the engine's own loop times its frames.
    this.#cpuTime.hidden = mean('cpuTime') === 0;
    this.#draw();
  }

  #draw(): void {
    const samples = this.#samples;
    const context = freshContext(this.#canvas);
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const scaleFor = (key: keyof Sample, least: number): number =>
      height / HEADROOM / Math.max(least, ...samples.map((sample) => sample[key]));
    const [timeScale, callScale] = [scaleFor('frameTime', 2 * BUDGET), scaleFor('drawCalls', FEWEST_CALLS_AT_TOP)];
    const traceSteps = (key: keyof Sample, scale: number): number => {
      const leftOf = (index: number): number => width - ((samples.length - index) * width) / FRAMES_SHOWN;
      context.beginPath();
      for (const [index, sample] of samples.entries()) {
        for (const x of [leftOf(index), leftOf(index + 1)]) context.lineTo(x, height - sample[key] * scale);
      }
      return leftOf(0);
    };
    for (const key of ['frameTime', 'cpuTime'] as const) {
      const left = traceSteps(key, timeScale);
      context.lineTo(width, height);
      context.lineTo(left, height);
      context.fillStyle = COLORS[key];
      context.fill();
    }
    context.fillStyle = COLORS.guide;
    context.fillRect(0, Math.round(height - BUDGET * timeScale), width, 1);
    traceSteps('drawCalls', callScale);
    context.strokeStyle = COLORS.drawCalls;
    context.stroke();
  }
}
