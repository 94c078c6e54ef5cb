import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startHeadless } from 'cacao2d/node';
import { replay } from 'cacao2d/replay';
import type { Subject } from './examples.js';

export const ASSET_ROOT = 'examples/public';
export const RESULTS = 'soak/results';

export interface Run {
  readonly subject: Subject;
  readonly host: string;
  readonly seed: number;
  readonly frames: number;
  readonly moves: number;
  /** How many times the running scene changed. */
  readonly sceneChanges: number;
  readonly errors: readonly string[];
  readonly recording: Uint8Array;
}

export const describeError = (error: unknown): string => (error instanceof Error && error.stack) || String(error);

async function replayInNode({ subject, recording, frames }: Run): Promise<{ problem: string | null; hashes: number }> {
  const director = await startHeadless({ assetRoot: ASSET_ROOT });
  try {
    const result = await replay(recording, director, subject.game);
    const { divergedAt, reason, suspects, hashesChecked: hashes } = result;
    const nodes = suspects.slice(0, 3).map(({ path }) => path);
    if (divergedAt !== null)
      return { problem: `The replay differs at frame ${divergedAt}: ${reason} ${nodes}`, hashes };
    const isWhole = result.frames === frames && hashes > 0;
    return { problem: isWhole ? null : `The replay ran ${result.frames} frames, and checked ${hashes} hashes`, hashes };
  } catch (error) {
    return { problem: `The replay threw ${describeError(error)}`, hashes: 0 };
  } finally {
    director.end();
  }
}

/** Replays the run in Node, and returns its counts in words. If anything is wrong, it saves the recording and throws. */
export async function judgeRun(run: Run, folder = RESULTS): Promise<string> {
  const { subject, host, seed, frames, moves, sceneChanges, errors } = run;
  const { problem, hashes } = errors.length > 0 ? { problem: errors[0], hashes: 0 } : await replayInNode(run);
  if (problem === null) return `${frames} frames, ${moves} moves, ${sceneChanges} scenes, ${hashes} hashes equal`;
  const file = join(folder, `${subject.id}-${host}-${seed}.c2dr`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, run.recording);
  throw new Error(`${problem}\nThe seed was ${seed}, and the recording of its ${frames} frames is ${file}`);
}
