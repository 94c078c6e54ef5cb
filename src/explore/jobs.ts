// What the search and its worker processes say to each other.
import type { ResolutionPolicy } from '../core/director/viewport.js';
import type { Size } from '../math/geometry.js';
import type { Experience } from './play/chooser.js';
import type { Feature } from './play/look.js';
import type { Script, Step } from './play/steps.js';
import type { Fault } from './watch/faults.js';
import type { GrowthBar } from './watch/growth.js';
import type { Suspicion } from './watch/growth-watch.js';

/** A worker's first message. */
export interface Setup {
  /** The path of the game's module. */
  readonly game: string;
  readonly assetRoot: string;
  readonly designSize: Size | undefined;
  readonly policy: ResolutionPolicy | undefined;
  /** Where the worker leaves its last reply if it gets stuck, since it can then no longer send one. */
  readonly lastWordsFile: string;
}

/** One run: it plays a script, and may then go on by itself. */
export interface Job {
  readonly script: Script;
  /** Seconds. */
  readonly maxFrameTime: number;
  /** How to go on after the script. */
  readonly search?: {
    readonly seed: number;
    /** That of earlier runs, by the option's id. Null stands for blind input. */
    readonly experience: ReadonlyMap<string, Experience> | null;
  };
  /** The kind of node to count while the script's last part is repeated. */
  readonly growth?: { readonly path: string; readonly bar: GrowthBar };
  /** The run is replayed if it has called a source of chance that is not known to be at fault, or if `always` is set. */
  readonly determinism?: { readonly always: boolean; readonly known: readonly string[]; readonly only?: string };
}

/** A feature, and how far the run had got when it first saw it. */
export interface Sighting {
  readonly feature: Feature;
  readonly stepCount: number;
  readonly frames: number;
}

/** What a run saw after its script. */
export interface Survey {
  readonly sightings: readonly Sighting[];
  readonly taken: readonly string[];
  readonly suspicions: readonly Suspicion[];
  readonly scenes: readonly string[];
  /** The names of the targets that were on the screen. */
  readonly seen: readonly string[];
}

export interface Outcome {
  /** As it was really played. */
  readonly script: Script;
  readonly frames: number;
  readonly faults: readonly Fault[];
  readonly survey: Survey | null;
  /** Only a run with a fault has this. */
  readonly evidence: {
    readonly recording: Uint8Array;
    readonly words: readonly string[];
    /** For each step, the aimed tap that could take its place, if there is one. */
    readonly taps: readonly (Step | null)[];
  } | null;
}

/** The reply to a setup has no outcome. */
export type Reply = { readonly outcome: Outcome | null } | { readonly problem: string };
