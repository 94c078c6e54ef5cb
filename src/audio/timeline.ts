import { clamp } from '../math/geometry.js';
import { ClockFilter } from './clock-filter.js';

/** Seconds. A larger error is not eased away: the clock leaps forwards, or waits. */
const LARGEST_EASED = 0.04;
/** Seconds. The time constant with which an error is eased away. */
const EASING_TIME = 0.1;
/** The largest share by which the clock runs fast or slow while it eases. */
const STEEPEST_SLEW = 0.05;
const MOST_GAPS = 16;

/**
 * The one clock on which sounds are scheduled. It is smooth and never runs backwards. While a device plays, it is the
 * time of what is being heard; without a device, it keeps the host's pace.
 */
export class Timeline {
  /** This clock's time at the latest frame. */
  now = 0;
  /** The device's time at 0 on this clock, or null while no device plays. Each start of a device sets it anew. */
  deviceOrigin: number | null = null;
  #hostTime: number;
  /** This clock minus the host's. */
  #offset: number;
  /** The latest spans of host time during which this clock stood still. */
  readonly #gaps: { readonly from: number; readonly to: number }[] = [];
  readonly #filter = new ClockFilter();

  constructor(hostTime: number) {
    this.#hostTime = hostTime;
    this.#offset = -hostTime;
  }

  /** This clock's time at a host time, such as an input event's. */
  at(hostTime: number): number {
    const skipped = this.#gaps.reduce((sum, { from, to }) => sum + clamp(to - hostTime, 0, to - from), 0);
    return hostTime + this.#offset + skipped;
  }

  /** Takes a reading of the device's clock. A `deviceTime` of null says that the device has stopped. */
  read(hostTime: number, deviceTime: number | null, stepped: boolean): void {
    if (deviceTime === null) {
      this.deviceOrigin = null;
      this.#filter.reset();
      return;
    }
    this.deviceOrigin ??= deviceTime - (hostTime + this.#offset);
    this.#filter.add(hostTime, deviceTime, stepped);
  }

  /** If host time has passed but `dt` is 0, the game was hidden, and this clock skips that span. */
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
