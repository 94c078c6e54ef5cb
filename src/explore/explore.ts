import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { checkFunction, checkInteger, checkObject, checkPositive, checkString, wrongValue } from '../base/checks.js';
import { checkFile, checkFolder, defaultAssetFolder } from '../cli/check-paths.js';
import { Director } from '../core/director/director.js';
import type { ResolutionPolicy } from '../core/director/viewport.js';
import type { FolderPath } from '../hosts/node/start-headless.js';
import type { Size } from '../math/geometry.js';
import type { Outcome } from './jobs.js';
import { type Lead, Planner } from './search/planner.js';
import { search } from './search/search.js';
import { shrink } from './search/shrink.js';
import { Tally } from './search/tally.js';
import { WorkerPool } from './search/worker-pool.js';
import { type FindingKind, placeOf } from './watch/faults.js';

export type { FindingKind };

export interface ExploreOptions {
  /** The folder that stands for the web site's root. Default: `public`, or else the working directory. */
  readonly assetRoot?: FolderPath;
  /** Real seconds after which no more runs are started. Default: 30, or no limit if `runs` is given. */
  readonly seconds?: number;
  /** How many runs to play. The same seed and runs give the same findings, with any number of workers. */
  readonly runs?: number;
  /** A whole number. Default 1. */
  readonly seed?: number;
  /** How many processes play at once. Default: one for each core. */
  readonly workers?: number;
  /** Default: what the game's module exports as `designSize`, or in `options`. Failing that, 960×640. */
  readonly designSize?: Size;
  /** Default: what the game's module exports in `options`, or else `showAll`. */
  readonly policy?: ResolutionPolicy;
  /** A frame that keeps the processor busy for this many seconds counts as one that never ends. Default 5. */
  readonly maxFrameTime?: number;
  /** How many nodes of one kind may pile up before that counts as growth without bound. Default 1,000. */
  readonly maxGrowth?: number;
  /** An `AbortSignal`. It cuts short the searching or the shrinking, whichever is under way. The findings are still returned. */
  readonly signal?: { readonly aborted: boolean };
  /** Is called after each run, and when shrinking begins. */
  readonly onProgress?: (progress: ExploreProgress) => void;
  /** @internal Uses random input that never looks at the game, as a yardstick. */
  readonly $isBlind?: boolean;
  /** @internal Ends the search at the first fault for which this is true, and shrinks nothing. */
  readonly $stopsAt?: (kind: FindingKind, message: string) => boolean;
}

/** Counts so far. */
export interface ExploreProgress {
  readonly phase: 'searching' | 'shrinking';
  readonly runs: number;
  readonly frames: number;
  readonly scenes: number;
  readonly widgets: number;
  readonly findings: number;
}

/** One distinct fault of a game. */
export interface Finding {
  readonly kind: FindingKind;
  readonly message: string;
  /** Such as `src/game.ts:58:11`, from the working directory. Null if the game's own code is not on the stack. */
  readonly place: string | null;
  /** The calls in the game's own code that led there, innermost first. */
  readonly calls: readonly string[];
  /** What a player does to get there, in words. */
  readonly steps: readonly string[];
  /** Those steps as a `.c2dr` file. The property is not enumerable, so that a failed test does not print it. */
  readonly recording: Uint8Array;
}

export interface ExploreResult {
  /** In the order in which they were found. */
  readonly findings: readonly Finding[];
  readonly runs: number;
  /** Of all the runs together. */
  readonly frames: number;
  /** The name, or else the class, of each scene that was reached. */
  readonly scenes: readonly string[];
  /** The widgets and touchable nodes that were used, such as `button "Start"`. */
  readonly widgets: readonly string[];
  /** Those that were on the screen, but that no run got round to. */
  readonly untried: readonly string[];
}

const DEFAULTS = { seconds: 30, maxFrameTime: 5, maxGrowth: 1000 };

function pathOf(name: string, place: FolderPath): string {
  const given = checkString(name, typeof place === 'object' ? place?.href : place);
  return given.startsWith('file:') ? fileURLToPath(given) : given;
}

function findingOf({ fault, outcome }: Lead): Finding {
  const { kind, message, calls } = fault;
  const { words, recording } = outcome.evidence as NonNullable<Outcome['evidence']>;
  const finding = { kind, message, place: placeOf(fault), calls, steps: words, recording: new Uint8Array(recording) };
  return Object.defineProperty(finding, 'recording', { enumerable: false });
}

/**
 * Plays a game with no browser, in processes of its own, to find what throws, hangs, leaks nodes or does not replay.
 * `game` is the path or `file:` URL of a module whose default export is `async (director) => void`. It rejects only if
 * the game cannot be played at all.
 */
export async function explore(game: FolderPath, options: ExploreOptions = {}): Promise<ExploreResult> {
  const {
    runs,
    seed = 1,
    designSize,
    policy,
    signal,
    onProgress = () => {},
    $stopsAt,
  } = checkObject('options', options);
  const { seconds = runs === undefined ? DEFAULTS.seconds : undefined, workers = availableParallelism() } = options;
  const { maxFrameTime = DEFAULTS.maxFrameTime, maxGrowth = DEFAULTS.maxGrowth } = options;
  if (typeof game === 'function')
    throw wrongValue('game', "the path of the game's module, which each worker imports", game);
  const [file, assetRoot] = [pathOf('game', game), pathOf('assetRoot', options.assetRoot ?? defaultAssetFolder())];
  if (runs !== undefined) checkInteger('runs', runs, 1);
  if (seconds !== undefined) checkPositive('seconds', seconds);
  checkInteger('workers', workers, 1);
  checkPositive('maxFrameTime', maxFrameTime);
  checkInteger('maxGrowth', maxGrowth, 1);
  checkFunction('onProgress', onProgress);
  // A director checks these three.
  new Director({ seed, designSize, policy }).end();
  checkFile(file);
  checkFolder(assetRoot);

  const settings = { seed, maxFrameTime, maxGrowth, isBlind: options.$isBlind ?? false };
  const [planner, tally] = [new Planner(settings), new Tally()];
  const { faults, scenes, seen, used } = tally;
  const report = (phase: ExploreProgress['phase']): void =>
    onProgress({
      phase,
      runs: tally.runs,
      frames: tally.frames,
      scenes: scenes.size,
      widgets: used.size,
      findings: faults.length,
    });
  const pool = new WorkerPool(workers, { game: file, assetRoot, designSize, policy });
  try {
    const deadline = performance.now() + 1000 * (seconds ?? Number.POSITIVE_INFINITY);
    const hasHadEnough = (): boolean => faults.some(({ kind, message }) => $stopsAt?.(kind, message));
    const count = await search(planner, pool, {
      runs: runs ?? Number.POSITIVE_INFINITY,
      overtime: $stopsAt ? 0 : 1000 * (maxFrameTime + 1),
      isTimeUp: () => signal?.aborted === true || performance.now() > deadline || hasHadEnough(),
      onRun: (outcome) => {
        tally.add(outcome);
        report('searching');
      },
    });
    const { leads } = planner;
    if (leads.length === 0 && scenes.size === 0)
      throw new Error(`${file} ran no scene, so there is nothing to explore`);
    if (leads.length > 0) report('shrinking');
    const wasAborted = signal?.aborted;
    const isCancelled = (): boolean => signal?.aborted !== wasAborted;
    const shrunk = $stopsAt ? leads : await Promise.all(leads.map((lead) => shrink(lead, pool, settings, isCancelled)));
    // Shrinking can turn a blind touch into a tap on a widget that no run had aimed at.
    for (const { outcome } of shrunk) tally.noteUsed(outcome.script);
    return {
      findings: shrunk.map(findingOf),
      runs: count,
      frames: tally.frames,
      scenes: [...scenes].sort(),
      widgets: [...used].sort(),
      untried: [...seen].filter((name) => !used.has(name)).sort(),
    };
  } finally {
    await pool.close();
  }
}
