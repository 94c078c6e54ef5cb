// An audio device reports its time only roughly. Its lead over the host's clock is steady, so the lead is filtered.
import { clamp } from '../math/geometry.js';

/** Seconds of readings that are kept. With a drift of 500 parts in a million, their middle is out by 0.75 ms. */
const WINDOW = 3;
/** A device clock that moves in long steps needs a longer window, of this many steps. */
const STEPS_IN_WINDOW = 120;
const LONGEST_WINDOW = 12;
/** When this many readings in a row are all off to one side, the latency has changed. */
const JUMP_READINGS = 8;
/** Seconds. */
const SMALLEST_JUMP = 0.004;
const SMALLEST_STEP = 0.0005;
/** The share of the readings at each end that is taken for outliers. */
const TAIL = 0.1;
/** Seconds. At most this much of a long step counts as outliers, because the step's two ends tell the most. */
const JITTER = 0.0005;

interface Reading {
  readonly hostTime: number;
  readonly deviceTime: number;
  readonly lead: number;
}

export class ClockFilter {
  /** The device's time minus the host's, or null before the first reading. */
  lead: number | null = null;
  #readings: Reading[] = [];
  #stepped = false;
  #window = WINDOW;

  reset(): void {
    this.lead = null;
    this.#readings = [];
  }

  /** A `stepped` reading has stood still since the device's latest step, and so is behind the true time. */
  add(hostTime: number, deviceTime: number, stepped: boolean): void {
    if (stepped !== this.#stepped) this.#readings = [];
    this.#stepped = stepped;
    const readings = this.#readings;
    readings.push({ hostTime, deviceTime, lead: deviceTime - hostTime });
    while (readings.length > 2 * JUMP_READINGS && readings[0].hostTime < hostTime - this.#window) readings.shift();
    if (this.#hasJumped()) readings.splice(0, readings.length - JUMP_READINGS);
    const step = stepped ? this.#step() : 0;
    this.#window = clamp(step * STEPS_IN_WINDOW, WINDOW, LONGEST_WINDOW);
    const [low, middle, high] = this.#spreadOf(readings, Math.min(TAIL, JITTER / step));
    // Stepped readings lie evenly over one step below the truth.
    this.lead = stepped ? (low + high + Math.min(step, (high - low) / (1 - 3 * TAIL))) / 2 : middle;
  }

  /** The low, middle and high lead, leaving out the share `tail` at each end. */
  #spreadOf(readings: readonly Reading[], tail: number): number[] {
    // `Float64Array.from` would take longer than the sort, twice in every frame.
    const leads = new Float64Array(readings.length);
    for (let at = 0; at < leads.length; at++) leads[at] = readings[at].lead;
    leads.sort();
    return [tail, 0.5, 1 - tail].map((share) => leads[Math.round(share * (leads.length - 1))]);
  }

  #hasJumped(): boolean {
    const readings = this.#readings;
    if (readings.length < 3 * JUMP_READINGS) return false;
    const [low, , high] = this.#spreadOf(readings.slice(0, -JUMP_READINGS), TAIL);
    const margin = Math.max(SMALLEST_JUMP, (high - low) / 2);
    const latest = readings.slice(-JUMP_READINGS);
    return latest.every(({ lead }) => lead < low - margin) || latest.every(({ lead }) => lead > high + margin);
  }

  /** The device's time moves by whole steps, so the least difference between its moves is one step. */
  #step(): number {
    const readings = this.#readings;
    const moves = Float64Array.from(
      readings,
      ({ deviceTime }, at) => deviceTime - readings[Math.max(0, at - 1)].deviceTime,
    ).sort();
    const gaps = moves.map((move, at) => move - moves[Math.max(0, at - 1)]).filter((gap) => gap > SMALLEST_STEP);
    return gaps.length === 0 ? 0 : Math.min(...gaps);
  }
}
