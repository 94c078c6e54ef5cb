// As much of a W3C WebDriver client as the soak needs. Neither Playwright nor Puppeteer drives a system's own WebKit.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Size } from 'cacao2d';
import type { DrivenPage } from './tab.js';

/** Milliseconds. */
const LONGEST_WAIT = 120_000;
const POLL_GAP = 50;

/** WebDriver names keys by the characters that they type, and the others by these private code points. */
const KEY_VALUES: Readonly<Record<string, string>> = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  ShiftLeft: '\uE008',
  Escape: '\uE00C',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Semicolon: ';',
  Space: ' ',
};
const keyValue = (code: string): string =>
  KEY_VALUES[code] ?? code.replace(/^Key(.)$/, (_, letter) => letter.toLowerCase());

/** Sends one command, and returns its value. */
export async function command<T>(method: string, url: string, body?: object): Promise<T> {
  const signal = AbortSignal.timeout(2 * LONGEST_WAIT);
  const response = await fetch(url, { method, body: body && JSON.stringify(body), signal });
  const { value } = (await response.json()) as { value: T & { error: string; message: string } };
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

export async function waitUntil(what: string, isDone: () => Promise<unknown>): Promise<void> {
  for (const deadline = Date.now() + LONGEST_WAIT; !(await isDone()); await sleep(POLL_GAP)) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${what}`);
  }
}

/** One session, which is a browser with one page. The page must keep `soakErrors`, as those of `serve` do. */
export class WebDriverPage implements DrivenPage {
  readonly mouse = {
    move: (x: number, y: number) => this.#act('pointer', { type: 'pointerMove', x, y, duration: 0 }),
    down: () => this.#act('pointer', { type: 'pointerDown', button: 0 }),
    up: () => this.#act('pointer', { type: 'pointerUp', button: 0 }),
  };
  readonly keyboard = {
    down: (code: string) => this.#act('key', { type: 'keyDown', value: keyValue(code) }),
    up: (code: string) => this.#act('key', { type: 'keyUp', value: keyValue(code) }),
    press: (code: string) => this.keyboard.down(code).then(() => this.keyboard.up(code)),
  };
  #pointer = { x: 0, y: 0 };
  #onError: (error: Error) => void = () => {};
  readonly #session: string;

  /** `session` is the session's URL. */
  constructor(session: string) {
    this.#session = session;
  }

  /** What is logged with `console.error` comes as a page error too. */
  on(type: 'pageerror' | 'console', listener: (value: never) => void): void {
    if (type === 'pageerror') this.#onError = listener as (error: Error) => void;
  }

  async goto(url: string): Promise<void> {
    await this.#post('timeouts', { script: LONGEST_WAIT });
    await this.#post('url', { url });
  }

  /** WebDriver sizes the whole window, so the toolbar's share is measured and added. */
  async setViewport({ width, height }: Size): Promise<void> {
    const outer = await command<Size>('GET', `${this.#session}/window/rect`);
    const inner = (await this.evaluate('({ width: innerWidth, height: innerHeight })')) as Size;
    await this.#post('window/rect', {
      width: width + outer.width - inner.width,
      height: height + outer.height - inner.height,
    });
    await this.waitForFunction(`innerWidth >= ${width} && innerHeight === ${height}`);
  }

  async evaluate(expression: string): Promise<unknown> {
    const script = `return Promise.resolve(${expression}).then((value) => [value, window.soakErrors?.splice(0) ?? []])`;
    const [value, errors] = await this.#post<[unknown, string[]]>('execute/sync', { script, args: [] });
    for (const stack of errors) this.#onError(Object.assign(new Error(), { stack }));
    return value;
  }

  waitForFunction(expression: string): Promise<void> {
    return waitUntil(expression, () => this.evaluate(`Boolean(${expression})`));
  }

  /** Turns the wheel where the mouse is. */
  turnWheel(deltaY: number): Promise<void> {
    return this.#act('wheel', { type: 'scroll', ...this.#pointer, deltaX: 0, deltaY, duration: 0 });
  }

  async screenshot(): Promise<Uint8Array> {
    return Buffer.from(await command<string>('GET', `${this.#session}/screenshot`), 'base64');
  }

  async close(): Promise<void> {
    await command('DELETE', this.#session);
  }

  async #act(
    device: 'pointer' | 'key' | 'wheel',
    action: { readonly type: string } & Record<string, unknown>,
  ): Promise<void> {
    if (action.type === 'pointerMove') this.#pointer = { x: action.x as number, y: action.y as number };
    await this.#post('actions', { actions: [{ type: device, id: device, actions: [action] }] });
  }

  #post<T>(path: string, body: object): Promise<T> {
    return command('POST', `${this.#session}/${path}`, body);
  }
}
