import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { EMBEDDED_FILES_ID } from '../hosts/wallpaper/embedded-files.js';
import { checkProperties } from '../hosts/wallpaper/properties.js';
import { bundleWallpaper, readWallpaperOptions } from './bundle-wallpaper.js';
import { checkFile, checkFolder } from './check-paths.js';
import { type Command, EXIT_CODES, type ExitCode, UsageError } from './command.js';
import { android } from './wallpaper/android.js';
import { ExportFolder } from './wallpaper/export-folder.js';
import { lively } from './wallpaper/lively.js';
import { pageFor, readAssets } from './wallpaper/page.js';
import { wallpaperEngine } from './wallpaper/wallpaper-engine.js';
import type { WallpaperHost } from './wallpaper/wallpaper-host.js';

const HELP = `Usage: cacao2d wallpaper <game> [options]

Exports a game as one HTML file that runs from file://, or with --for as a
folder for a wallpaper host. <game> is a module whose default export is
async (director) => void. It may also export options and wallpaperOptions.

  --for <host>       android, lively or wallpaper-engine
  --assets <folder>  The files to put inside. Default: public, if there is one
  --out <path>       Default: wallpaper.html, or with --for wallpaper-<host>
  --title <text>     Default: the module's name, or the folder's earlier title

Exporting to the same folder again updates it, and keeps what you added there.

Exit codes: 0 done, 1 the work failed, 2 the command line was wrong.`;

const HOSTS: readonly WallpaperHost[] = [android, lively, wallpaperEngine];
const PAGE_ENDING = /\.html?$/i;

interface Request {
  readonly game: string;
  readonly assets?: string;
  readonly out?: string;
  readonly title?: string;
}

const nameOf = (game: string): string => basename(game, extname(game));

async function makePage({ game, assets }: Request, title: string, out: string): Promise<[page: string, facts: string]> {
  if (assets !== undefined) checkFolder(assets);
  const folder = assets ?? 'public';
  const files = existsSync(folder) ? readAssets(folder, resolve(out)) : [];
  const page = pageFor(title, await bundleWallpaper(resolve(game)), files);
  return [page, `${Math.ceil(Buffer.byteLength(page) / 1000)} kB, with ${files.length} of your files inside`];
}

async function exportPage(request: Request): Promise<void> {
  const { game, out = 'wallpaper.html', title = nameOf(game) } = request;
  if (!PAGE_ENDING.test(out)) throw new UsageError(`--out must end in .html, but is "${out}". A folder needs --for`);
  checkFile(game);
  if (existsSync(out) && !(statSync(out).isFile() && readFileSync(out, 'utf8').includes(EMBEDDED_FILES_ID))) {
    throw new Error(`${out} is there already, and is not an exported wallpaper: choose another --out`);
  }
  const [page, facts] = await makePage(request, title, out);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, page);
  console.log(`Wrote ${out}: ${facts}`);
}

async function exportFolder(request: Request, hostName: string): Promise<void> {
  const host = HOSTS.find(({ name }) => name === hostName);
  if (host === undefined) {
    throw new UsageError(`--for must be one of ${HOSTS.map(({ name }) => name).join(', ')}, but is "${hostName}"`);
  }
  const { game, out = `wallpaper-${host.name}` } = request;
  if (out === '' || PAGE_ENDING.test(out)) throw new UsageError(`With --for, --out names a folder, but is "${out}"`);
  if (request.title?.trim() === '') throw new UsageError('--title is empty, and the host shows it');
  checkFile(game);
  const folder = new ExportFolder(out, host);
  const title = request.title ?? folder.earlierTitle ?? nameOf(game);
  const [page, facts] = await makePage(request, title, out);
  const properties = checkProperties((await readWallpaperOptions(resolve(game))).properties);
  folder.write({ title, page, properties });
  console.log(`${folder.earlierTitle === undefined ? 'Wrote' : 'Updated'} ${out}: ${facts}\n${host.nextStep}`);
}

async function run(args: string[]): Promise<ExitCode> {
  const text = { type: 'string' } as const;
  const options = { for: text, assets: text, out: text, title: text };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length !== 1) throw new UsageError('wallpaper takes one game module');
  const request = { ...values, game: positionals[0] };
  await (values.for === undefined ? exportPage(request) : exportFolder(request, values.for));
  return EXIT_CODES.done;
}

export const wallpaperCommand: Command = { help: HELP, run };
