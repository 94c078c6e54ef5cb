import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkFileSize } from '../core/director/host.js';
import { EMBEDDED_FILES_ID } from '../hosts/wallpaper/embedded-files.js';
import { type Bundle, bundleWallpaper } from './bundle-wallpaper.js';
import { checkFile, checkFolder } from './check-paths.js';
import { type Command, EXIT_CODES, type ExitCode, UsageError } from './command.js';

const HELP = `Usage: cacao2d wallpaper <game> [options]

Exports a game as one HTML file that runs from file://. <game> is a module whose
default export is async (director) => void. It may also export designSize and
wallpaperOptions.

  --assets <folder>  The files to put inside. Default: public, if there is one
  --out <file>       Default: wallpaper.html
  --title <text>     Default: the module's name

Exit codes: 0 done, 1 the work failed, 2 the command line was wrong.`;

/** From each path in the folder to its bytes in base64. Hidden files such as .env are left out. */
function readAssets(folder: string, out: string, prefix = ''): [string, string][] {
  return readdirSync(join(folder, prefix))
    .sort()
    .flatMap((name): [string, string][] => {
      const path = resolve(folder, prefix, name);
      if (name.startsWith('.') || path === out) return [];
      const stats = statSync(path);
      if (stats.isDirectory()) return readAssets(folder, out, `${prefix}${name}/`);
      try {
        checkFileSize(stats.size);
      } catch (cause) {
        throw new Error(`${path}: ${(cause as Error).message}`, { cause });
      }
      return [[`${prefix}${name}`.normalize(), readFileSync(path, 'base64')]];
    });
}

function pageFor(title: string, { script, style }: Bundle, assets: [string, string][]): string {
  // Inside these elements only "</script", "</style" and "<!--" mean anything to the HTML parser.
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>
<style>body{margin:0;overflow:hidden;background:#000}${style.replace(/<\/(?=style)/gi, '<\\/')}</style>
<body>
<script type="application/json" id="${EMBEDDED_FILES_ID}">${JSON.stringify(Object.fromEntries(assets)).replaceAll('<', '\\u003c')}</script>
<script type="module">${script.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>
</html>
`;
}

async function run(args: string[]): Promise<ExitCode> {
  const options = { assets: { type: 'string' }, out: { type: 'string' }, title: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length !== 1) throw new UsageError('wallpaper takes one game module');
  const [game] = positionals;
  const { assets, out = 'wallpaper.html', title = basename(game, extname(game)) } = values;
  if (!/\.html?$/i.test(out)) throw new UsageError(`--out must end in .html, but is "${out}"`);
  checkFile(game);
  if (existsSync(out) && !readFileSync(out, 'utf8').includes(EMBEDDED_FILES_ID)) {
    throw new Error(`${out} is there already, and is not an exported wallpaper: choose another --out`);
  }
  if (assets !== undefined) checkFolder(assets);

  const folder = assets ?? 'public';
  const files = existsSync(folder) ? readAssets(folder, resolve(out)) : [];
  const page = pageFor(title, await bundleWallpaper(resolve(game)), files);
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, page);
  console.log(
    `Wrote ${out}: ${Math.ceil(Buffer.byteLength(page) / 1000)} kB, with ${files.length} of your files inside`,
  );
  return EXIT_CODES.done;
}

export const wallpaperCommand: Command = { help: HELP, run };
