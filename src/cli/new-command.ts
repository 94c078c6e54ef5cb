import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ENGINE_VERSION } from '../replay/engine-version.js';
import { type Command, EXIT_CODES, type ExitCode, UsageError } from './command.js';
import { type Files, manifestText, readOwnFiles } from './own-package.js';
import { packEngine } from './pack-engine.js';
import { writeNewFiles } from './write-new-files.js';

const HELP = `Usage: cacao2d new <folder>

Makes a small game with Vite, TypeScript and a headless test. This copy of the
engine goes into its vendor folder, so the game installs on any machine.
The folder may exist. If any of the files is there already, nothing is written.

Exit codes: 0 done, 1 the work failed, 2 the command line was wrong.`;

const TEMPLATE = 'template';
const ENGINE_FILE = `vendor/cacao2d-${ENGINE_VERSION}.tgz`;

/** npm takes only some characters in a package's name. */
function packageNameFor(folder: string): string {
  const plain = basename(resolve(folder)).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[a-z0-9]+/g)?.join('-') ?? 'game';
}

function projectFiles(name: string): Files {
  // npm leaves a .gitignore out of a package, so the template spells it _gitignore.
  const placeOf = (path: string): string => path.slice(TEMPLATE.length + 1).replace(/^_/, '.');
  const files: Files = new Map(readOwnFiles(TEMPLATE).map(([path, content]) => [placeOf(path), content]));
  const manifest = JSON.parse(String(files.get('package.json')));
  // A file rather than a version range, because on a registry the name may belong to somebody else.
  const dependencies = { cacao2d: `file:${ENGINE_FILE}` };
  return files.set('package.json', manifestText({ ...manifest, name, dependencies })).set(ENGINE_FILE, packEngine());
}

function forShell(folder: string): string {
  const path = folder.startsWith('-') ? `./${folder}` : folder;
  if (/^[\p{L}\p{N}_./:-]+$/u.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

async function run(args: string[]): Promise<ExitCode> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  const [folder] = positionals;
  if (positionals.length !== 1 || folder === '') throw new UsageError('new takes one folder');
  writeNewFiles(folder, projectFiles(packageNameFor(folder)));
  const enter = resolve(folder) === process.cwd() ? '' : `  cd ${forShell(folder)}\n`;
  console.log(`Made a game in ${resolve(folder)}. Next:

${enter}  npm install
  npm start

The game is src/game.ts. "npm test" plays it without a browser, and README.md has the rest.`);
  return EXIT_CODES.done;
}

export const newCommand: Command = { help: HELP, run };
