import { rmSync, statSync, writeFileSync } from 'node:fs';

/** Milliseconds. A write takes far less, so an older lock was left by a process that crashed. */
const STALE_AFTER = 2000;
const PAUSE = 1;

function tryToTake(lock: string): boolean {
  try {
    writeFileSync(lock, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Does the work while no other process or thread holds the lock file. It blocks, because saving is synchronous. */
export function withFileLock(lock: string, work: () => void): void {
  while (!tryToTake(lock)) {
    const takenAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - takenAt) > STALE_AFTER) rmSync(lock, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE);
  }
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}
