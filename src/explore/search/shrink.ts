// Cuts a run down to the steps that its fault needs. Each attempt is a run of its own, which is kept if the fault comes again.
import { TICKS_PER_SECOND } from '../../base/ticks.js';
import type { Job } from '../jobs.js';
import { HUMAN_PAUSE, type Step, wait } from '../play/steps.js';
import { isSameFault } from '../watch/faults.js';
import { growthBar, QUICK_BAR } from '../watch/growth.js';
import type { Lead, PlanSettings } from './planner.js';
import { durationOf, plainerThan, replaced, withWaitsJoined } from './step-edits.js';
import type { WorkerPool } from './worker-pool.js';

/** Shrinking stops at any of these. They are counts and not seconds, so that its result is the same on every machine. */
const BUDGET = { attempts: 1500, frames: 600_000, hangs: 16 };
/** Seconds. Every attempt that hangs takes this long. The result is checked against the real limit. */
const QUICK_HANG = 0.5;
/** Frames that an attempt goes on for after its steps, since removing a step may also remove the wait for the fault. */
const GRACE = 3 * TICKS_PER_SECOND;
/** Stretches of up to this many steps are tried at every position, to remove pairs such as opening and closing a menu. */
const SHORT_STRETCH = 3;
/** A hold or a pause is shortened until it is known to within this share. */
const PRECISION = 0.15;

class Shrinker {
  #best: Lead;
  readonly #spent = { attempts: 0, frames: 0, hangs: 0 };
  readonly #failed = new Set<string>();
  readonly #isCancelled: () => boolean;
  readonly #first: Lead;
  readonly #pool: WorkerPool;
  readonly #settings: PlanSettings;

  constructor(lead: Lead, pool: WorkerPool, settings: PlanSettings, isCancelled: () => boolean) {
    this.#isCancelled = isCancelled;
    this.#best = this.#first = lead;
    this.#pool = pool;
    this.#settings = settings;
  }

  async shrink(): Promise<Lead> {
    await this.#keepOnlyTheEnd();
    await this.#removeStretches(() => []);
    await this.#removeStretches((stretch) => [wait(stretch.reduce((sum, step) => sum + durationOf(step), 0))]);
    for (let before = Number.POSITIVE_INFINITY; this.#steps.length < before; ) {
      before = this.#steps.length;
      await this.#simplify();
      await this.#removeStretches(() => []);
    }
    await this.#attempt(withWaitsJoined(this.#steps));
    await this.#shortenAll();
    const { kind } = this.#first.fault;
    if (kind !== 'growth') await this.#slowDown();
    if (this.#best === this.#first || (kind !== 'hang' && kind !== 'growth')) return this.#best;
    return (await this.#play(this.#steps, { isQuick: false })) ?? this.#first;
  }

  get #steps(): readonly Step[] {
    return this.#best.outcome.script.steps;
  }

  get #isSpent(): boolean {
    const { attempts, frames, hangs } = this.#spent;
    return attempts >= BUDGET.attempts || frames >= BUDGET.frames || hangs >= BUDGET.hangs || this.#isCancelled();
  }

  /** Most faults need only the last few steps, and that is cheap to find out. */
  async #keepOnlyTheEnd(): Promise<void> {
    for (let count = 1; count < this.#steps.length; count *= 2) {
      const repeat = this.#steps.slice(0, -count).filter(({ kind }) => kind === 'repeat');
      if (await this.#attempt([...repeat, ...this.#steps.slice(-count)])) return;
    }
  }

  /** Tries `substitute` in place of ever shorter stretches of steps. */
  async #removeStretches(substitute: (stretch: readonly Step[]) => Step[]): Promise<void> {
    const shorter = (length: number): number =>
      length > SHORT_STRETCH ? Math.max(SHORT_STRETCH, length >> 1) : length - 1;
    for (let length = this.#steps.length; length > 0; length = shorter(length)) {
      for (let from = 0; from < this.#steps.length && !this.#isSpent; ) {
        const steps = this.#steps;
        const stretch = steps.slice(from, from + length);
        const others = substitute(stretch);
        const isGain = others.length < stretch.length || stretch[0].kind !== 'wait';
        const keepsRepeat = stretch.every(({ kind }) => kind !== 'repeat');
        const isKept = isGain && keepsRepeat && (await this.#attempt(replaced(steps, from, length, ...others)));
        if (!isKept || this.#steps.length >= steps.length) from += length > SHORT_STRETCH ? length : 1;
      }
    }
  }

  async #simplify(): Promise<void> {
    for (let index = 0; index < this.#steps.length && !this.#isSpent; index++) {
      const tap = this.#best.outcome.evidence?.taps[index];
      for (const plainer of [...(tap ? [tap] : []), ...plainerThan(this.#steps[index])]) {
        if (await this.#attempt(replaced(this.#steps, index, 1, plainer))) break;
      }
    }
  }

  async #shortenAll(): Promise<void> {
    const hurried = (step: Step): Step => ({ ...step, frames: Math.min(1, step.frames) });
    const brief = (step: Step): Step => (step.kind === 'tap' || step.kind === 'press' ? { ...step, hold: 1 } : step);
    if (await this.#attempt(this.#steps.map(hurried).map(brief))) return;
    await this.#attempt(this.#steps.map(hurried));
    for (let index = 0; index < this.#steps.length; index++) {
      const step = this.#steps[index];
      if (step.kind === 'tap' || step.kind === 'press') {
        await this.#shorten(index, step.hold, (hold) => ({ ...step, hold }));
      }
      const held = this.#steps.at(index);
      if (held !== undefined) await this.#shorten(index, held.frames, (frames) => ({ ...held, frames }));
    }
  }

  /** A recording at a person's pace can be watched. A step that must stay quick is then known to be part of the fault. */
  async #slowDown(): Promise<void> {
    const slow = (step: Step): Step => ({ ...step, frames: Math.max(step.frames, HUMAN_PAUSE) });
    const lead = this.#steps.length < 2 ? this.#best : await this.#play(this.#steps.map(slow), { isQuick: true });
    if (lead !== null) this.#best = lead;
    for (let index = 0; lead === null && index < this.#steps.length - 1; index++) {
      await this.#attempt(replaced(this.#steps, index, 1, slow(this.#steps[index])));
    }
  }

  /** Searches by halving for the fewest frames that still bring the fault. */
  async #shorten(index: number, frames: number, stepWith: (frames: number) => Step): Promise<void> {
    const steps = this.#steps;
    let [tooFew, enough] = [0, frames];
    for (let tried = 1; enough - tooFew > Math.max(1, PRECISION * enough); tried = (tooFew + enough) >> 1) {
      if (await this.#attempt(replaced(steps, index, 1, stepWith(tried)))) enough = tried;
      else tooFew = tried;
    }
  }

  async #attempt(steps: readonly Step[]): Promise<boolean> {
    const id = JSON.stringify(steps);
    if (id === JSON.stringify(this.#steps)) return true;
    if (this.#isSpent || this.#failed.has(id)) return false;
    const lead = await this.#play(steps, { isQuick: true });
    if (lead === null) this.#failed.add(id);
    else this.#best = lead;
    return lead !== null;
  }

  async #play(steps: readonly Step[], { isQuick }: { readonly isQuick: boolean }): Promise<Lead | null> {
    const { fault: wanted, outcome: first } = this.#first;
    const { kind, subject = '' } = wanted;
    const { maxFrameTime, maxGrowth } = this.#settings;
    const endsByItself = kind !== 'growth' && kind !== 'nondeterminism';
    const job: Job = {
      script: { seed: first.script.seed, steps: endsByItself ? [...steps, wait(GRACE)] : steps },
      maxFrameTime: isQuick && kind === 'hang' ? Math.min(QUICK_HANG, maxFrameTime) : maxFrameTime,
      ...(kind === 'growth' && { growth: { path: subject, bar: isQuick ? QUICK_BAR : growthBar(maxGrowth) } }),
      ...(kind === 'nondeterminism' && { determinism: { always: true, known: [], only: subject } }),
    };
    const outcome = await this.#pool.run(job);
    this.#spent.attempts++;
    this.#spent.frames += outcome.frames;
    if (outcome.faults[0]?.kind === 'hang') this.#spent.hangs++;
    const fault = outcome.faults.find((each) => isSameFault(each, wanted));
    return fault === undefined ? null : { fault, outcome };
  }
}

export function shrink(
  lead: Lead,
  pool: WorkerPool,
  settings: PlanSettings,
  isCancelled: () => boolean,
): Promise<Lead> {
  return new Shrinker(lead, pool, settings, isCancelled).shrink();
}
