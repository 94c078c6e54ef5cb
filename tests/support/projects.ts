import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** What npm and Vitest set for this run would steer the programs that a test starts. */
const USER_ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|VITEST|NODE_ENV)/.test(name)),
);

/** A folder outside the checkout, which is deleted after the test. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'cacao2d-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function runIn(cwd, program, ...args) {
  return spawnSync(program, args, { cwd, encoding: 'utf8', env: { ...USER_ENVIRONMENT, NO_COLOR: '1' } });
}

/** Gives what the program printed, and throws that if it fails. */
export function succeedIn(cwd, program, ...args) {
  const { status, stdout, stderr, error } = runIn(cwd, program, ...args);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error ?? stdout + stderr}`);
  return stdout;
}

/** The samples of a page that start with their file's name. */
export function filesShownIn(page) {
  const samples = readFileSync(page, 'utf8').matchAll(/^```ts\r?\n\/\/ (\S+)\r?\n(.*?)^```/gms);
  return Object.fromEntries([...samples].map(([, path, code]) => [path, code]));
}
