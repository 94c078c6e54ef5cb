import { clamp } from '../math/geometry.js';
import { ClockFilter } from './clock-filter.js';

/** Seconds. An error that is larger is not eased away: the time leaps forwards, or waits. */
const LARGEST_EASED = 0.04;
/** Seconds in which an error would be made up at the pace with which that starts. */
const EASING_TIME = 0.1;
/** The most by which it runs fast or slow meanwhile. */
const STEEPEST_SLEW = 0.05;
const MOST_GAPS = 16;

/**
 * The one clock on which sounds are scheduled. It is smooth and never runs backwards. While a device plays, it is the
 * time of what is being heard; without one, it keeps the host's pace.
 */
export class Timeline {
  /** At the latest frame. */
  now = 0;
  /** The device's time at 0 on this clock, or null while no device plays. It is chosen anew whenever one starts. */
  deviceOrigin: number | null = null;
  #hostTime: number;
  /** This clock minus the host's. */
  #offset: number;
  /** The latest stretches of host time for which no time passed. */
  readonly #gaps: { readonly from: number; readonly to: number }[] = [];
  readonly #filter = new ClockFilter();

  constructor(hostTime: number) {
    this.#hostTime = hostTime;
    this.#offset = -hostTime;
  }

  /** For an input event's time. */
  at(hostTime: number): number {
    const skipped = this.#gaps.reduce((sum, { from, to }) => sum + clamp(to - hostTime, 0, to - from), 0);
    return hostTime + this.#offset + skipped;
  }

  /** Null says that the device has stopped. */
  read(hostTime: number, deviceTime: number | null, stepped: boolean): void {
    if (deviceTime === null) {
      this.deviceOrigin = null;
      this.#filter.reset();
      return;
    }
    this.deviceOrigin ??= deviceTime - (hostTime + this.#offset);
    this.#filter.add(hostTime, deviceTime, stepped);
  }

  /** A `dt` of 0 over a stretch of host time is a game that was hidden, and for which no time has passed. */
  advance(hostTime: number, dt: number): void {
    const passed = hostTime - this.#hostTime;
    if (passed === 0) return;
    this.#hostTime = hostTime;
    const { lead } = this.#filter;
    if (dt === 0) {
      this.#offset -= passed;
      if (this.#gaps.push({ from: hostTime - passed, to: hostTime }) > MOST_GAPS) this.#gaps.shift();
    } else if (lead !== null && this.deviceOrigin !== null) {
      const error = lead - this.deviceOrigin - this.#offset;
      const eased = clamp(error * Math.min(1, passed / EASING_TIME), -STEEPEST_SLEW * passed, STEEPEST_SLEW * passed);
      this.#offset += Math.abs(error) > LARGEST_EASED ? Math.max(error, -passed) : eased;
    }
    this.now = Math.max(this.now, this.at(hostTime));
  }
}
