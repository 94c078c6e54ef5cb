import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Size } from 'cacao2d';
import { findFirefox } from '../scripts/find-browser.js';
import { type DrivenPage, Tab, type TabOpener, WINDOW } from './tab.js';

// Puppeteer is installed only when it is needed, so its own types are not there to check against.
interface PuppeteerPage extends DrivenPage {
  readonly mouse: DrivenPage['mouse'] & { wheel(delta: { deltaY: number }): Promise<void> };
  readonly keyboard: DrivenPage['keyboard'] & { sendCharacter(text: string): Promise<void> };
  setViewport(size: Size): Promise<void>;
}
interface Puppeteer {
  launch(options: object): Promise<{ newPage(): Promise<PuppeteerPage>; close(): Promise<void> }>;
}

/** Puppeteer has no name for the first, and takes the second for the number pad's. */
const KEY_VALUES: Readonly<Record<string, string>> = { Space: ' ', Enter: '\uE006' };

class FirefoxTab extends Tab {
  readonly browserName = 'firefox';

  constructor(override readonly page: PuppeteerPage) {
    super(page);
  }

  /** WebDriver has no name for the context-menu key. */
  override async setKey(code: string, isDown: boolean): Promise<void> {
    if (code !== 'ContextMenu') await super.setKey(KEY_VALUES[code] ?? code, isDown);
  }

  turnWheel(deltaY: number): Promise<void> {
    return this.page.mouse.wheel({ deltaY });
  }

  async insertText(text: string): Promise<void> {
    for (const character of text) await this.page.keyboard.sendCharacter(character);
  }
}

/** Chromium's default font. On Linux, Firefox has a wider one. */
export const CHROMIUM_FONT = { 'font.name.sans-serif.x-western': 'Arial', 'font.name.sans-serif.x-unicode': 'Arial' };

export async function launchFirefox(preferences: object = {}): Promise<TabOpener> {
  const executablePath = findFirefox();
  if (executablePath === undefined) throw new Error('No Firefox found. Install it, or set FIREFOX_PATH to its program');
  execFileSync(process.execPath, ['scripts/install.js', '--soak'], { stdio: 'inherit' });
  const puppeteer: Puppeteer = createRequire(resolve('soak/package.json'))('puppeteer-core');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless: process.platform !== 'linux',
    extraPrefsFirefox: { 'webgl.force-enabled': true, ...preferences },
  });
  return {
    open: async (url, size = WINDOW) => {
      const tab = new FirefoxTab(await browser.newPage());
      await tab.page.setViewport(size);
      await tab.page.goto(url);
      return tab;
    },
    close: () => browser.close(),
  };
}
