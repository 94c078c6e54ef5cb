// What the soak needs of a browser's tab, whichever library drives it.
import type { Size } from 'cacao2d';
import type { PageCalls } from './page/main.js';

/** Small, because every pixel is drawn by the processor. */
export const WINDOW: Size = { width: 300, height: 200 };

/** The part of a page that Playwright and Puppeteer have in common. */
export interface DrivenPage {
  readonly mouse: { move(x: number, y: number): Promise<void>; down(): Promise<void>; up(): Promise<void> };
  readonly keyboard: Record<'down' | 'up' | 'press', (key: string) => Promise<void>>;
  on(type: 'pageerror', listener: (error: Error) => void): unknown;
  on(type: 'console', listener: (message: { type(): string; text(): string }) => void): unknown;
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  waitForFunction(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export abstract class Tab {
  abstract readonly browserName: string;
  /** What was thrown or logged as an error, and WebGL's complaints. */
  readonly errors: string[] = [];
  #ready: Promise<unknown> | undefined;

  constructor(readonly page: DrivenPage) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? String(error)));
    page.on('console', (message) => {
      if (message.type() === 'error' || /INVALID_(ENUM|VALUE|OPERATION|FRAMEBUFFER)/.test(message.text())) {
        this.errors.push(message.text());
      }
    });
  }

  get mouse(): DrivenPage['mouse'] {
    return this.page.mouse;
  }

  get keyboard(): DrivenPage['keyboard'] {
    return this.page.keyboard;
  }

  setKey(code: string, isDown: boolean): Promise<void> {
    return isDown ? this.keyboard.down(code) : this.keyboard.up(code);
  }

  /** Calls a function of the soak's own page. */
  async call<K extends keyof PageCalls>(
    name: K,
    ...values: Parameters<PageCalls[K]>
  ): Promise<Awaited<ReturnType<PageCalls[K]>>> {
    // Its script awaits, so it may finish after the page has loaded.
    this.#ready ??= this.page.waitForFunction('globalThis.soak !== undefined');
    await this.#ready;
    return (await this.page.evaluate(`soak.${name}(...${JSON.stringify(values)})`)) as never;
  }

  close(): Promise<void> {
    return this.page.close();
  }

  abstract turnWheel(deltaY: number): Promise<void>;
  abstract insertText(text: string): Promise<void>;
}

export interface TabOpener<T extends Tab = Tab> {
  open(url: string, size?: Size): Promise<T>;
  close(): Promise<void>;
}

/** Opens a tab for one piece of work, which fails if the page has errors that it did not take. */
export async function withTab<T extends Tab, R>(opening: Promise<T>, work: (tab: T) => Promise<R>): Promise<R> {
  const tab = await opening;
  try {
    const result = await work(tab);
    if (tab.errors.length > 0) throw new Error(tab.errors[0]);
    return result;
  } finally {
    await tab.close();
  }
}
