import {
  DrawNode,
  type LineStyle,
  type Node2D,
  type Point,
  type Sprite,
} from 'cacao2d';
import { GROUND } from './levels.js';

export const POUCH: Point = { x: 160, y: GROUND + 130 };
/** Points. */
const LONGEST_PULL = 90;
const SHORTEST_PULL = 14;
/** Points a second for each point of pull. */
const POWER = 9;
/** Points a second, for the arrow keys. */
const AIM_SPEED = 70;
const FORKS = [18, -16].map((x) => ({ x: POUCH.x + x, y: POUCH.y + 4 }));
const BAND = { stroke: 0x4a2413, strokeWidth: 6 };

/** Holds one shot, which a finger or the arrow keys pull back. */
export class Sling {
  #shot: Sprite | null = null;
  #pull: Point = { x: 0, y: 0 };
  readonly #behind = new DrawNode();
  readonly #front = new DrawNode({ zIndex: 3 });
  readonly #gravity: number;
  readonly #fired: (shot: Sprite, velocity: Point) => void;

  constructor(
    scene: Node2D,
    gravity: number,
    fired: (shot: Sprite, velocity: Point) => void,
  ) {
    this.#gravity = gravity;
    this.#fired = fired;
    scene.addChild(this.#behind);
    scene.addChild(this.#front);
    // The pull is measured from where the finger landed, so it may be anywhere.
    let start: Point | null = null;
    scene.onTouch({
      began: (touch) => {
        if (this.#shot === null || start !== null) return false;
        start = touch;
        return true;
      },
      moved: ({ x, y }) => start && this.#aim(x - start.x, y - start.y),
      ended: () => {
        start = null;
        this.#release();
      },
      cancelled: () => {
        start = null;
        this.#aim(0, 0);
      },
    });
    scene.on('keyDown', () => this.#release(), { keys: ['Space'] });
    scene.on('update', (dt) => {
      const held = (code: string): number =>
        scene.director?.input.isDown(code) ? AIM_SPEED * dt : 0;
      const x = held('ArrowRight') - held('ArrowLeft');
      const y = held('ArrowUp') - held('ArrowDown');
      if (x !== 0 || y !== 0) this.#aim(this.#pull.x + x, this.#pull.y + y);
    });
    this.#draw();
  }

  load(shot: Sprite): void {
    this.#shot = shot;
    this.#aim(0, 0);
  }

  get #velocity(): Point {
    return { x: -POWER * this.#pull.x, y: -POWER * this.#pull.y };
  }

  get #isTaut(): boolean {
    const { x, y } = this.#pull;
    return x * x + y * y > SHORTEST_PULL * SHORTEST_PULL;
  }

  #aim(x: number, y: number): void {
    const scale = Math.min(1, LONGEST_PULL / Math.sqrt(x * x + y * y));
    this.#pull = this.#shot ? { x: x * scale, y: y * scale } : { x: 0, y: 0 };
    this.#shot?.setPosition(POUCH.x + this.#pull.x, POUCH.y + this.#pull.y);
    this.#draw();
  }

  #release(): void {
    const shot = this.#shot;
    if (shot !== null && this.#isTaut) {
      this.#shot = null;
      this.#fired(shot, this.#velocity);
    }
    this.#aim(0, 0);
  }

  #draw(): void {
    const held = { x: POUCH.x + this.#pull.x, y: POUCH.y + this.#pull.y };
    const pouch = { x: held.x - (this.#shot ? 14 : 0), y: held.y - 4 };
    const crotch = { x: POUCH.x, y: POUCH.y - 56 };
    const foot = { x: POUCH.x, y: GROUND };
    const wood = (stroke: number): LineStyle => ({ stroke, strokeWidth: 13 });
    this.#behind
      .clear()
      .drawLine(crotch, FORKS[0], wood(0x7a4a1e))
      .drawLine(FORKS[0], pouch, BAND);
    this.#front
      .clear()
      .drawLine(FORKS[1], pouch, BAND)
      .drawPolyline([foot, crotch, FORKS[1]], wood(0x9c6230));
    if (!this.#isTaut) return;
    const { x, y } = this.#velocity;
    for (let time = 0.08; time < 0.7; time += 0.055) {
      const drop = (this.#gravity * time * time) / 2;
      const dot = { x: held.x + x * time, y: held.y + y * time + drop };
      this.#behind.drawCircle(dot, 5 - 4 * time, {
        fill: 0xffffff,
        stroke: 0x24506b,
        opacity: 1 - time,
      });
    }
  }
}
