import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** Milliseconds. A write takes far less, so an older lock was left by a process that crashed. */
const STALE_AFTER = 2000;
const PAUSE = 1;

function tryToTake(lock: string, token: string): boolean {
  try {
    writeFileSync(lock, token, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

function take(lock: string, token: string): void {
  while (!tryToTake(lock, token)) {
    const takenAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - takenAt) > STALE_AFTER) rmSync(lock, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE);
  }
}

function isHeld(lock: string, token: string): boolean {
  try {
    return readFileSync(lock, 'utf8') === token;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    throw error;
  }
}

/**
 * Runs `prepare`, and then the function that it returns, while no other process or thread holds the lock file. It blocks,
 * because saving is synchronous. A process that stalled in `prepare` for so long that it lost the lock starts again.
 */
export function withFileLock(lock: string, prepare: () => () => void): void {
  const token = randomUUID();
  for (let isDone = false; !isDone; ) {
    take(lock, token);
    try {
      const commit = prepare();
      isDone = isHeld(lock, token);
      if (isDone) commit();
    } finally {
      if (isHeld(lock, token)) rmSync(lock, { force: true });
    }
  }
}
