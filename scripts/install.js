// Installs what is missing: the packages; with --bench or --soak, that folder's too; with --browser, Chromium.
// It runs before any package exists, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { embedBox2d } from './embed-box2d.js';
import { findBrowser } from './find-browser.js';

/**
 * @param {string} command
 * @param {string} [cwd]
 * @returns {boolean}
 */
function run(command, cwd) {
  console.log(`> ${command}`);
  return spawnSync(command, { cwd, shell: true, stdio: 'inherit' }).status === 0;
}

/**
 * @param {string} folder
 * @returns {void}
 */
function installPackages(folder) {
  const stamp = join(folder, 'node_modules', '.installed-lock');
  const lock = createHash('sha256')
    .update(readFileSync(join(folder, 'package-lock.json')))
    .digest('hex');
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const present = Object.keys({ ...dependencies, ...devDependencies }).every((name) =>
    existsSync(join(folder, 'node_modules', name)),
  );
  if (present && existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  if (!run('npm ci --include=dev --ignore-scripts', folder)) throw new Error('npm could not install the packages');
  writeFileSync(stamp, lock);
}

/** @returns {Promise<void>} */
async function installBrowser() {
  if (await findBrowser()) return;
  if (process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
    const packages = 'chromium fonts-liberation fonts-noto-color-emoji';
    run(`apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends ${packages}`);
  }
  if (!(await findBrowser())) run('npx playwright-core install chromium');
  if (!(await findBrowser())) throw new Error('Could not install Chromium. Install it or Chrome, or set CHROME_PATH');
}

installPackages('.');
embedBox2d();
if (process.argv.includes('--bench')) installPackages('bench');
if (process.argv.includes('--soak')) installPackages('soak');
if (process.argv.includes('--browser')) await installBrowser();
