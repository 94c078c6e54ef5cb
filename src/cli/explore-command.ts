import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { type ExploreOptions, type ExploreProgress, explore, type Finding } from '../explore/explore.js';
import type { Size } from '../math/geometry.js';
import { type Command, EXIT_CODES, type ExitCode, UsageError } from './command.js';
import { progressText, resultText } from './explore-report.js';

const HELP = `Usage: cacao2d explore <game> [options]

Plays a game with no browser, far faster than a person, and reports what throws,
hangs, leaks nodes or does not replay. Each fault comes with the few steps that
lead to it, and a recording. <game> is a module whose default export is
async (director) => void. Ctrl+C ends the search early.

  --assets <folder>     The game's files. Default: public, or else this folder
  --seconds <n>         How long to search. Default: 30, unless --runs is given
  --runs <n>            How many runs to play. With a seed it fixes the findings
  --seed <n>            Default: 1
  --out <folder>        Where the recordings go. Default: found
  --workers <n>         How many processes play. Default: one for each core
  --size <w>x<h>        The design size, if the module does not export it
  --max-frame-time <n>  Seconds after which a frame never ends. Default: 5
  --max-growth <n>      Nodes of one kind that may pile up. Default: 1000

Exit codes: 0 nothing was found, 1 the game could not be played,
2 the command line was wrong, 4 something was found.`;

const TEXT = { type: 'string' } as const;
const FLAGS = {
  assets: TEXT,
  seconds: TEXT,
  runs: TEXT,
  seed: TEXT,
  out: TEXT,
  workers: TEXT,
  size: TEXT,
  'max-frame-time': TEXT,
  'max-growth': TEXT,
};
const NUMBERS = {
  'a whole number': (value: number) => Number.isSafeInteger(value),
  'a whole number above 0': (value: number) => Number.isSafeInteger(value) && value > 0,
  'a number above 0': (value: number) => Number.isFinite(value) && value > 0,
};
/** Milliseconds between two reports of progress. A log gets few, because it keeps them all. */
const PROGRESS_INTERVAL = { terminal: 200, log: 10_000 };
const CLEAR_LINE = '\r\x1b[K';
const STOPPING = 'Finishing the report. Ctrl+C again quits without it.';
const DIGEST_LENGTH = 6;

function sizeOf(text: string | undefined): Size | undefined {
  if (text === undefined) return undefined;
  const [, width, height] = /^([1-9]\d*)[x×]([1-9]\d*)$/i.exec(text) ?? [];
  if (width === undefined) throw new UsageError(`--size must be like 960x640, not "${text}"`);
  return { width: Number(width), height: Number(height) };
}

function optionsOf(values: Partial<Record<keyof typeof FLAGS, string>>): ExploreOptions {
  const numberOf = (flag: keyof typeof FLAGS, wanted: keyof typeof NUMBERS): number | undefined => {
    const text = values[flag];
    if (text === undefined) return undefined;
    if (text.trim() === '' || !NUMBERS[wanted](Number(text)))
      throw new UsageError(`--${flag} must be ${wanted}, not "${text}"`);
    return Number(text);
  };
  return {
    assetRoot: values.assets,
    seconds: numberOf('seconds', 'a number above 0'),
    runs: numberOf('runs', 'a whole number above 0'),
    seed: numberOf('seed', 'a whole number'),
    workers: numberOf('workers', 'a whole number above 0'),
    designSize: sizeOf(values.size),
    maxFrameTime: numberOf('max-frame-time', 'a number above 0'),
    maxGrowth: numberOf('max-growth', 'a whole number above 0'),
  };
}

/** Fails before the search, and not after it, if the recordings could not be saved. */
function checkWritable(folder: string): void {
  let nearest = folder;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is in the way: it is not a folder`);
  accessSync(nearest, constants.W_OK);
}

/** The name comes from the bytes, so a later search never replaces another recording. */
function save({ kind, recording }: Finding, folder: string): string {
  const digest = createHash('sha256').update(recording).digest('hex').slice(0, DIGEST_LENGTH);
  const file = join(folder, `${kind}-${digest}.c2dr`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, recording);
  return file;
}

function createProgressLine(): (progress: ExploreProgress) => void {
  const { stderr } = process;
  let shownAt = performance.now();
  if (stderr.isTTY) stderr.write('Starting the game…');
  return (progress) => {
    const interval = PROGRESS_INTERVAL[stderr.isTTY ? 'terminal' : 'log'];
    if (progress.phase === 'searching' && performance.now() - shownAt < interval) return;
    shownAt = performance.now();
    const text = progressText(progress);
    stderr.write(stderr.isTTY ? CLEAR_LINE + text.slice(0, stderr.columns - 1) : `${text}\n`);
  };
}

const shellWord = (word: string): string => (/^[\w./\\:-]+$/.test(word) ? word : `"${word}"`);

async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  if (positionals.length !== 1) throw new UsageError('explore takes one game module');
  const [game] = positionals;
  const { out = 'found', assets } = values;
  const options = optionsOf(values);
  checkWritable(out);

  const interruption = new AbortController();
  // A second Ctrl+C finds no listener, and ends the process.
  process.once('SIGINT', () => {
    interruption.abort();
    process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${STOPPING}\n`);
  });
  const result = await explore(game, {
    ...options,
    signal: interruption.signal,
    onProgress: createProgressLine(),
  }).finally(() => process.stderr.isTTY && process.stderr.write(CLEAR_LINE));
  const replayCommands = result.findings.map((finding) => {
    const words = [save(finding, out), game, ...(assets === undefined ? [] : ['--assets', assets])];
    return `npx cacao2d replay ${words.map(shellWord).join(' ')}`;
  });
  console.log(resultText(result, options.seed ?? 1, replayCommands));
  return result.findings.length > 0 ? EXIT_CODES.gameThrew : EXIT_CODES.done;
}

export const exploreCommand: Command = { help: HELP, run };
