import { createRandom } from '../../math/random.js';
import type { Job, Outcome } from '../jobs.js';
import { drawSeed, type Experience, NO_EXPERIENCE, pickWeighted } from '../play/chooser.js';
import type { Script } from '../play/steps.js';
import { type Fault, isSameFault } from '../watch/faults.js';
import { growthBar } from '../watch/growth.js';

export interface PlanSettings {
  readonly seed: number;
  readonly maxFrameTime: number;
  readonly maxGrowth: number;
  /** Uses random input that never looks at the game. It is the yardstick for the explorer. */
  readonly isBlind: boolean;
}

/** A fault, with the run that shows it. */
export interface Lead {
  readonly fault: Fault;
  readonly outcome: Outcome;
}

/** The shortest known way to a feature: the first `stepCount` steps of a script. */
interface Way {
  script: Script;
  stepCount: number;
  frames: number;
  /** How many runs have seen the feature, or have started from it. */
  visits: number;
}

/** The share of runs that start a new game with a new seed. The others start from something that was seen rarely. */
const FRESH_SHARE = 0.15;
const MOST_VARIATIONS = 64;
/** Frames. A way of this length is half as attractive as one of none, because each run has to play it again. */
const TIRING_WAY = 3000;
const LONGEST_WAY = 30_000;
const MOST_REMEMBERED_OPTIONS = 5000;
/** Every so many runs, one is replayed even if it has called no source of chance. */
const REPLAY_INTERVAL = 8;
/** Each probe of a kind of node that finds no leak makes the next wait for this many times as many suspicions. */
const PROBE_BACKOFF = 3;

/** Keeps what the runs have learnt, and plans the next from it. It is given the outcomes in the order of the runs. */
export class Planner {
  /** One for each distinct fault, with the shortest run that showed it. */
  readonly leads: Lead[] = [];
  #planned = 0;
  readonly #families = new Map<string, Map<string, Way>>();
  readonly #experience = new Map<string, Experience>();
  readonly #suspicions = new Map<string, { count: number; nextProbe: number }>();
  readonly #probes: Job[] = [];
  readonly #random: () => number;
  readonly #settings: PlanSettings;

  constructor(settings: PlanSettings) {
    this.#settings = settings;
    this.#random = createRandom(settings.seed);
  }

  plan(): Job {
    const { maxFrameTime, isBlind } = this.#settings;
    const probe = this.#probes.shift();
    if (probe !== undefined) return this.#isKnown(probe.growth?.path) ? this.plan() : probe;
    const isFresh = isBlind || this.#families.size === 0 || this.#random() < FRESH_SHARE;
    const known = this.leads.flatMap(({ fault }) => fault.subject ?? []);
    return {
      script: isFresh ? { seed: drawSeed(this.#random), steps: [] } : this.#chooseWay(),
      maxFrameTime,
      search: { seed: drawSeed(this.#random), experience: isBlind ? null : new Map(this.#experience) },
      determinism: { always: this.#planned++ % REPLAY_INTERVAL === 0, known },
    };
  }

  learn(outcome: Outcome): void {
    const { script, survey, faults } = outcome;
    for (const fault of faults) this.#noteFault({ fault, outcome });
    if (survey === null) return;
    const wasCutShort = faults.some(({ kind }) => kind !== 'nondeterminism');
    for (const [index, id] of survey.taken.entries()) {
      const known = this.#experience.get(id) ?? NO_EXPERIENCE;
      if (known.tries === 0 && this.#experience.size === MOST_REMEMBERED_OPTIONS) continue;
      const isBlamed = wasCutShort && index === survey.taken.length - 1;
      this.#experience.set(id, { tries: known.tries + 1, faults: known.faults + Number(isBlamed) });
    }
    for (const { feature, stepCount, frames } of survey.sightings) {
      if (frames <= LONGEST_WAY) this.#noteWay(feature[0], feature[1], { script, stepCount, frames, visits: 0 });
    }
    for (const { path, from, to } of survey.suspicions) this.#noteSuspicion(path, script, from, to);
  }

  #isKnown(subject: string | undefined): boolean {
    return this.leads.some(({ fault }) => fault.subject === subject);
  }

  #noteFault(lead: Lead): void {
    const index = this.leads.findIndex(({ fault }) => isSameFault(fault, lead.fault));
    if (index < 0) this.leads.push(lead);
    else if (lead.outcome.frames < this.leads[index].outcome.frames) this.leads[index] = lead;
  }

  #noteWay(familyName: string, variation: string, way: Way): void {
    const family = this.#families.get(familyName) ?? new Map<string, Way>();
    const known = family.get(variation);
    if (known === undefined && family.size === MOST_VARIATIONS) return;
    const shorter = known === undefined || way.frames < known.frames ? way : known;
    shorter.visits = (known?.visits ?? 0) + 1;
    this.#families.set(familyName, family.set(variation, shorter));
  }

  #noteSuspicion(path: string, { seed, steps }: Script, from: number, to: number): void {
    const record = this.#suspicions.get(path) ?? { count: 0, nextProbe: 1 };
    this.#suspicions.set(path, record);
    if (++record.count < record.nextProbe) return;
    record.nextProbe *= PROBE_BACKOFF;
    const { maxFrameTime, maxGrowth } = this.#settings;
    const script: Script = {
      seed,
      steps: [...steps.slice(0, from), { kind: 'repeat', frames: 0 }, ...steps.slice(from, to)],
    };
    this.#probes.push({ script, maxFrameTime, growth: { path, bar: growthBar(maxGrowth) } });
  }

  /** Picks a family by its rarest feature, and then a feature of that family. */
  #chooseWay(): Script {
    const appealOf = ({ visits, frames }: Way): number => 1 / visits / visits / (1 + frames / TIRING_WAY);
    const families = [...this.#families.values()].map((family) => [...family.values()]);
    const family = pickWeighted(this.#random, families, (ways) => Math.max(...ways.map(appealOf)));
    const way = pickWeighted(this.#random, family, appealOf);
    way.visits++;
    return { seed: way.script.seed, steps: way.script.steps.slice(0, way.stepCount) };
  }
}
