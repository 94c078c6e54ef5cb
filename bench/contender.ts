import type { Browser, Page } from 'playwright-core';
import type {} from './page/main.js';

const HEAP_SAMPLING_BYTES = 64;

interface HeapNode {
  readonly selfSize: number;
  readonly children: readonly HeapNode[];
}

const totalSize = (node: HeapNode): number =>
  node.children.reduce((sum, child) => sum + totalSize(child), node.selfSize);

/** One engine showing one scene, in a browser process of its own. It is idle unless it is asked for frames. */
export class Contender {
  private constructor(
    readonly engine: string,
    readonly variant: string,
    readonly page: Page,
  ) {}

  static async open(browser: Browser, url: string, scene: string, engine: string, variant: string): Promise<Contender> {
    const page = await browser.newPage({ viewport: { width: 600, height: 600 } });
    const failed = new Promise((_, reject) => page.on('pageerror', reject));
    await page.goto(`${url}?${new URLSearchParams({ scene, engine, variant })}`);
    await Promise.race([
      failed,
      page.waitForFunction('globalThis.benchPage !== undefined', null, { timeout: 120_000 }),
    ]);
    return new Contender(engine, variant, page);
  }

  time(frames: number, whole = false): Promise<number[]> {
    return this.page.evaluate(`benchPage.time(${frames}, ${whole})`);
  }

  count(): Promise<{ drawCalls: number; uploadedBytes: number }> {
    return this.page.evaluate('benchPage.count()');
  }

  pressChecksum(): Promise<number> {
    return this.page.evaluate('benchPage.pressChecksum()');
  }

  heights(): Promise<number[]> {
    return this.page.evaluate('benchPage.heights()');
  }

  async picture(): Promise<Buffer> {
    return Buffer.from(await this.page.evaluate<string>('benchPage.picture()'), 'base64');
  }

  /** Bytes a frame, garbage included, by the DevTools sampling heap profiler. */
  async allocation(frames: number): Promise<number> {
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send('HeapProfiler.startSampling', {
      samplingInterval: HEAP_SAMPLING_BYTES,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await devtools.send('Runtime.evaluate', { expression: `benchPage.run(${frames})` });
    const { profile } = await devtools.send('HeapProfiler.stopSampling');
    await devtools.detach();
    return totalSize(profile.head) / frames;
  }

  /** Bytes of live objects and array buffers. */
  async memory(): Promise<number> {
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    await devtools.detach();
    return usedSize + backingStorageSize;
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
