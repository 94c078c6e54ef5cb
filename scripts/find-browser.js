import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/**
 * Every place on PATH where a program with one of these names could be.
 * @param {string[]} names
 * @returns {string[]}
 */
export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** @returns {string[]} */
function usualPlaces() {
  const windowsRoots = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA];
  return [
    '/usr/bin/chromium',
    '/snap/bin/chromium',
    '/opt/google/chrome/chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windowsRoots.flatMap((root) => (root ? [join(root, 'Google', 'Chrome', 'Application', 'chrome.exe')] : [])),
  ];
}

/**
 * Looks at CHROME_PATH, then PATH, the usual places, and Playwright's own download.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file`);
    return chosen;
  }
  const { chromium } = await import('playwright-core');
  return [...onPath(NAMES), ...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}

/** @returns {string | undefined} */
export function findFirefox() {
  const usual = ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:/Program Files/Mozilla Firefox/firefox.exe'];
  const { FIREFOX_PATH } = process.env;
  return (FIREFOX_PATH ? [FIREFOX_PATH] : [...onPath(['firefox-esr', 'firefox']), ...usual]).find(existsSync);
}

/**
 * WebKitGTK's WebDriver server and the browser that it drives.
 * @returns {{ driver: string, browser: string } | undefined}
 */
export function findWebKit() {
  const driver = onPath(['WebKitWebDriver']).find(existsSync);
  if (driver === undefined) return undefined;
  // Debian keeps it under the architecture's name, such as x86_64-linux-gnu.
  const folders = ['/usr/libexec', '/usr/lib', ...readdirSync('/usr/lib').map((name) => join('/usr/lib', name))];
  const browser = ['webkit2gtk-4.1', 'webkitgtk-6.0', 'webkit2gtk-4.0']
    .flatMap((name) => folders.map((folder) => join(folder, name, 'MiniBrowser')))
    .find(existsSync);
  return browser === undefined ? undefined : { driver, browser };
}

/**
 * On Linux, Firefox and WebKit have WebGL only with a screen.
 * @returns {boolean}
 */
export function hasScreen() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Software rendering gives the same pixels on every machine, with or without a GPU. */
const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

/**
 * @param {string[]} extraFlags
 * @returns {Promise<import('playwright-core').Browser>}
 */
export async function launchBrowser(extraFlags = []) {
  const executablePath = await findBrowser();
  if (executablePath === undefined) throw new Error('No Chromium or Chrome found. Run "npm test", or set CHROME_PATH');
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: [...FLAGS, ...extraFlags] });
}
