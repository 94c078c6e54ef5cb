import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { RESULTS } from './run-report.js';
import { type Tab, type TabOpener, withTab } from './tab.js';

const STAGE = { width: 720, height: 480 };
const DESKTOP = { width: 1280, height: 720 };
const POSE = { steps: 6, dt: 0.2 };
/** Of 255. */
const CHANNEL_TOLERANCE = 48;
/** The browsers place and smooth letters differently, and that stays below this share of the pixels. */
const MOST_UNLIKE = 0.03;
const CHANNELS = 4;

const photograph = async (tab: Tab): Promise<PNG> => PNG.sync.read(Buffer.from(await tab.page.screenshot()));

function save(name: string, picture: PNG): string {
  const file = join(RESULTS, `${name}.png`);
  mkdirSync(RESULTS, { recursive: true });
  writeFileSync(file, PNG.sync.write(picture));
  return file;
}

function shareUnlike({ data: first }: PNG, { data: second }: PNG): number {
  let unlike = 0;
  for (let at = 0; at < first.length; at += CHANNELS) {
    if ([at, at + 1, at + 2].some((each) => Math.abs(first[each] - second[each]) > CHANNEL_TOLERANCE)) unlike++;
  }
  return unlike / (first.length / CHANNELS);
}

/** Draws the same moment of an example in two browsers, and saves the pictures side by side. */
export async function compareBrowsers(
  browsers: readonly [TabOpener, TabOpener],
  url: string,
  id: string,
): Promise<string> {
  const pair = new PNG({ width: 2 * STAGE.width, height: STAGE.height });
  const pictures: PNG[] = [];
  const names = [id];
  for (const browser of browsers) {
    const picture = await withTab(browser.open(url, STAGE), async (tab) => {
      await tab.call('pose', id, POSE.steps, POSE.dt);
      names.push(tab.browserName);
      return photograph(tab);
    });
    PNG.bitblt(picture, pair, 0, 0, STAGE.width, STAGE.height, pictures.length * STAGE.width, 0);
    pictures.push(picture);
  }
  const unlike = shareUnlike(pictures[0], pictures[1]);
  const outcome = `${(100 * unlike).toFixed(2)}% of the pixels differ in ${save(names.join('-'), pair)}`;
  if (unlike > MOST_UNLIKE) throw new Error(outcome);
  return outcome;
}

/** Opens the example's own page of the gallery, which shows and logs any error. */
export function visitGallery(browser: TabOpener, url: string, id: string): Promise<string> {
  return withTab(browser.open(`${url}#${id}`, DESKTOP), async (tab) => {
    await tab.page.waitForFunction('globalThis.director?.scene && director.frameCount > 10');
    return save(`${id}-${tab.browserName}`, await photograph(tab));
  });
}
