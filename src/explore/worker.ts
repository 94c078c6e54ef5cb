// The program of each worker process. It is a process and not a thread, so that a stuck game can be ended from outside,
// and so that the traps and the game's rejections stay out of the user's own process.
import { on } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { nextTask } from '../base/platform/next-task.js';
import { type GameModule, loadGameModule } from '../cli/load-game.js';
import { type HeadlessOptions, startHeadless } from '../hosts/node/start-headless.js';
import type { Job, Reply, Setup } from './jobs.js';
import { endQuietly } from './play/player.js';
import { Run } from './run.js';
import { DeterminismCheck } from './watch/determinism.js';
import { faultOfError, faultOfHang, ownCallsIn, ownStackOf } from './watch/faults.js';
import { goOffline, Traps } from './watch/traps.js';
import { startWatchdog } from './watch/watchdog.js';

/** Seconds for which importing the game may keep the thread busy. */
const LONGEST_IMPORT = 60;
/** The engine's own calls take up the default of 10, and leave no room for the game's. */
const DEEPEST_STACK = 60;

/** It takes only the options that it names. With a `settingsFolder`, the game would write real saved data. */
function optionsOf(module: GameModule, setup: Setup): HeadlessOptions {
  const {
    designSize = module.designSize,
    policy,
    pixelArt,
    endOnBack,
    frameSize,
  } = module.options ?? module.wallpaperOptions ?? {};
  const { assetRoot } = setup;
  return {
    assetRoot,
    designSize: setup.designSize ?? designSize,
    policy: setup.policy ?? policy,
    pixelArt,
    endOnBack,
    frameSize,
  };
}

/** A promise that the module's top level leaves rejected belongs to no run, so it cannot become a finding. */
async function importGame(file: string): Promise<GameModule> {
  const rejections: unknown[] = [];
  const note = (error: unknown): number => rejections.push(error);
  process.on('unhandledRejection', note);
  const module = await loadGameModule(file);
  await nextTask();
  process.off('unhandledRejection', note);
  if (rejections.length === 0) return module;
  const why = faultOfError(rejections[0]).message + ownStackOf(rejections[0]);
  throw new Error(`Importing ${file} rejects a promise that nothing handles: ${why}`);
}

async function serve(send: (reply: Reply) => void): Promise<void> {
  const messages = on(process, 'message');
  const setup: Setup = (await messages.next()).value[0];
  let run: Run | null = null;
  const lastReply = (stack: string): Reply =>
    run === null
      ? { problem: `Importing ${setup.game} never ends. It is stuck at ${ownCallsIn(stack)[0]}` }
      : { outcome: run.outcomeWith([faultOfHang(stack)]) };
  const watchdog = startWatchdog(LONGEST_IMPORT, (stack) => {
    try {
      // The search may kill this process meanwhile, and must not find half a file.
      writeFileSync(`${setup.lastWordsFile}.part`, serialize(lastReply(stack)));
      renameSync(`${setup.lastWordsFile}.part`, setup.lastWordsFile);
    } finally {
      process.kill(process.pid, 'SIGKILL');
    }
  });
  const traps = new Traps();
  goOffline();
  const module = await importGame(setup.game);
  const options = optionsOf(module, setup);
  const check = new DeterminismCheck(traps, module.default, options);
  await check.prepare(async (copy) => (await loadGameModule(setup.game, copy)).default);
  process.on('unhandledRejection', (error) => run?.noteRejection(error));
  process.on('uncaughtException', (error) => run?.noteError(error));
  send({ outcome: null });

  for await (const [job] of messages as AsyncIterable<[Job]>) {
    const director = await startHeadless({ ...options, seed: job.script.seed });
    run = new Run(job, director, module.default, traps);
    watchdog.setLimit(job.maxFrameTime);
    const outcome = await run.carryOut(check);
    watchdog.setLimit(LONGEST_IMPORT);
    endQuietly(director);
    // What the ended game still rejects must not be blamed on the next run.
    await nextTask();
    send({ outcome });
  }
}

Error.stackTraceLimit = DEEPEST_STACK;
// Ctrl+C reaches every process of the terminal. The search decides what it means.
process.on('SIGINT', () => {});
for (const event of ['disconnect', 'SIGTERM']) process.on(event, () => process.exit());
serve((reply) => process.send?.(reply)).catch((error) => process.send?.({ problem: error.message } satisfies Reply));
