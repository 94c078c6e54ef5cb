import type { Page } from 'playwright-core';
import { launchBrowser } from '../scripts/find-browser.js';
import { Tab, type TabOpener, WINDOW } from './tab.js';

export class ChromiumTab extends Tab {
  readonly browserName = 'chromium';

  constructor(override readonly page: Page) {
    super(page);
  }

  turnWheel(deltaY: number): Promise<void> {
    return this.page.mouse.wheel(0, deltaY);
  }

  insertText(text: string): Promise<void> {
    return this.page.keyboard.insertText(text);
  }
}

export async function launchChromium(): Promise<TabOpener<ChromiumTab>> {
  const browser = await launchBrowser();
  return {
    open: async (url, viewport = WINDOW) => {
      const tab = new ChromiumTab(await browser.newPage({ viewport }));
      await tab.page.goto(url);
      return tab;
    },
    close: () => browser.close(),
  };
}
