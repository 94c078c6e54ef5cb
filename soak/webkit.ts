// WebKitGTK is Safari's engine on Linux. It has neither Metal nor the audio rules of iOS.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { findWebKit } from '../scripts/find-browser.js';
import { Tab, type TabOpener, WINDOW } from './tab.js';
import { command, WebDriverPage, waitUntil } from './webdriver.js';

const HOST = '127.0.0.1';
/** The font is Chromium's default. On Linux, WebKit has a wider one. */
const BROWSER_FLAGS = ['--automation', '--sans-serif-font-family=Arial'];

class WebKitTab extends Tab {
  readonly browserName = 'webkit';

  constructor(override readonly page: WebDriverPage) {
    super(page);
  }

  /** WebDriver has no name for the context-menu key. */
  override async setKey(code: string, isDown: boolean): Promise<void> {
    if (code !== 'ContextMenu') await super.setKey(code, isDown);
  }

  turnWheel(deltaY: number): Promise<void> {
    return this.page.turnWheel(deltaY);
  }

  /** WebDriver only presses keys. This command edits the focused field as a paste or an input method does. */
  async insertText(text: string): Promise<void> {
    await this.page.evaluate(`document.execCommand('insertText', false, ${JSON.stringify(text)})`);
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function launchWebKit(): Promise<TabOpener> {
  const found = findWebKit();
  if (found === undefined) throw new Error("No WebKit found. Install Debian's webkit2gtk-driver");
  const port = await freePort();
  const url = `http://${HOST}:${port}`;
  const driver = spawn(found.driver, [`--host=${HOST}`, `--port=${port}`], { stdio: 'ignore' });
  const exited = once(driver, 'exit');
  process.once('exit', () => driver.kill());
  await waitUntil('WebKitWebDriver', () => {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver ended with code ${driver.exitCode}`);
    return command('GET', `${url}/status`).catch(() => false);
  });
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary: found.browser, args: BROWSER_FLAGS } };
  return {
    // The driver has one session at a time, so each tab must be closed before the next is opened.
    open: async (address, size = WINDOW) => {
      const { sessionId } = await command<{ sessionId: string }>('POST', `${url}/session`, {
        capabilities: { alwaysMatch },
      });
      const tab = new WebKitTab(new WebDriverPage(`${url}/session/${sessionId}`));
      try {
        await tab.page.setViewport(size);
        await tab.page.goto(address);
      } catch (error) {
        await tab.close();
        throw error;
      }
      return tab;
    },
    close: async () => {
      driver.kill();
      await exited;
    },
  };
}
