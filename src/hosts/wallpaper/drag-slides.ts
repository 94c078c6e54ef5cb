import type { Director } from '../../core/director/director.js';
import { clamp } from '../../math/geometry.js';

/** A priority ahead of the game's own listeners, so that none of them can swallow the drag. */
const FIRST = -1e9;
/** Seconds in which the glide to a page covers about two thirds of what is left. */
const GLIDE_TIME = 0.09;
/** Pages. Nearer than this, the glide is over. */
const ARRIVED = 0.0005;
/** A drag of this share of a page turns it, as on a launcher. */
const TURNING_SHARE = 0.15;

/** Makes slides from horizontal drags, for hosts that report none. One screen's width is one page. */
export class DragSlides {
  /** The scroll position, in pages. */
  #place = 0;
  #target = 0;
  #placeAtPress: number | null = null;
  #lastTime = 0;
  readonly #stopListening: () => void;
  readonly #director: Director;
  readonly #pageCount: number;

  constructor(director: Director, pageCount: number) {
    this.#director = director;
    this.#pageCount = pageCount;
    this.#stopListening = director.input.onTouch({
      priority: FIRST,
      began: () => {
        if (this.#placeAtPress !== null) return false;
        this.#placeAtPress = this.#place;
        return true;
      },
      moved: ({ x, start }) =>
        this.#moveTo((this.#placeAtPress as number) - (x - start.x) / director.viewport.visibleRect.width),
      ended: () => this.#release(),
      cancelled: () => this.#release(),
    });
    this.#send();
  }

  /** Moves toward the page on which a drag was released. It is called before each frame. */
  glide(): void {
    const dt = this.#director.time - this.#lastTime;
    this.#lastTime = this.#director.time;
    const left = this.#target - this.#place;
    if (this.#placeAtPress !== null || left === 0) return;
    this.#moveTo(Math.abs(left) < ARRIVED ? this.#target : this.#place + (left * dt) / (GLIDE_TIME + dt));
  }

  /** Goes to the offset that a launcher has reported, without sending a slide. */
  jumpTo(xOffset: number): void {
    this.#place = this.#target = clamp(xOffset, 0, 1) * (this.#pageCount - 1);
  }

  stop(): void {
    this.#stopListening();
    this.#target = this.#place;
  }

  #release(): void {
    const dragged = this.#place - (this.#placeAtPress as number);
    this.#placeAtPress = null;
    if (dragged === 0) return;
    const turn = dragged > 0 ? Math.ceil : Math.floor;
    this.#target = (Math.abs(dragged) < TURNING_SHARE ? Math.round : turn)(this.#place);
  }

  #moveTo(place: number): void {
    this.#place = clamp(place, 0, this.#pageCount - 1);
    this.#send();
  }

  #send(): void {
    const xStep = this.#pageCount > 1 ? 1 / (this.#pageCount - 1) : 0;
    this.#director.input.push({ type: 'slide', xOffset: this.#place * xStep, xStep });
  }
}
