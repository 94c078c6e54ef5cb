// Installs what is missing: the packages; with --bench or --soak, that folder's too; with --browser, Chromium; and with
// --firefox or --webkit, that browser and a virtual screen.
// It runs before any package exists, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { embedBox2d } from './embed-box2d.js';
import { findBrowser, findFirefox, findWebKit, hasScreen, onPath } from './find-browser.js';

const WEBKIT_PACKAGES = 'webkit2gtk-driver libgl1-mesa-dri';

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

/**
 * Does nothing unless it runs as root on Debian or the like.
 * @param {string} packages
 * @returns {void}
 */
function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return;
  run(`apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends ${packages}`);
}

/**
 * @param {() => unknown} isInstalled
 * @param {string} packages
 * @returns {void}
 */
function requireDebianPackages(isInstalled, packages) {
  if (!isInstalled()) installFromDebian(packages);
  if (!isInstalled()) throw new Error(`Install these Debian packages, or your system's equivalents: ${packages}`);
}

/** @returns {Promise<void>} */
async function installBrowser() {
  if (await findBrowser()) return;
  installFromDebian('chromium fonts-liberation fonts-noto-color-emoji fonts-noto-core fonts-wqy-microhei');
  if (!(await findBrowser())) run('npx playwright-core install chromium');
  if (!(await findBrowser())) throw new Error('Could not install Chromium. Install it or Chrome, or set CHROME_PATH');
}

installPackages('.');
embedBox2d();
if (process.argv.includes('--bench')) installPackages('bench');
if (process.argv.includes('--soak')) installPackages('soak');
if (process.argv.includes('--browser')) await installBrowser();
if (process.argv.includes('--firefox')) requireDebianPackages(findFirefox, 'firefox-esr libgl1-mesa-dri');
if (process.argv.includes('--webkit')) requireDebianPackages(findWebKit, WEBKIT_PACKAGES);
if (process.argv.includes('--firefox') || process.argv.includes('--webkit'))
  requireDebianPackages(() => hasScreen() || onPath(['xvfb-run']).some(existsSync), 'xvfb xauth');
