// Usage: npm run soak -- [example ...] [--seed n] [--frames n] [--only part,part] [--firefox] [--webkit]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { launchChromium } from './chromium.js';
import { EXAMPLE_IDS, loadSubject, type Subject } from './examples.js';
import { buildEngine, exploreExample } from './explore-example.js';
import { CHROMIUM_FONT, launchFirefox } from './firefox.js';
import { checkInputArrives } from './input.js';
import { LARGE_LIMITS } from './large-limits.js';
import { checkSceneChanges, checkStarts } from './leaks.js';
import { playLongGame } from './long-game.js';
import { compareBrowsers, visitGallery } from './pictures.js';
import { playHeadless } from './play-headless.js';
import { playInBrowser } from './play-in-browser.js';
import { judgeRun } from './run-report.js';
import { serve } from './serve.js';
import { type TabOpener, withTab } from './tab.js';
import { launchWebKit } from './webkit.js';

const FRAMES = { headless: 100_000, browser: 2000 };
const SCENE_CHANGES = 1000;
const STARTS = 100;
const USUAL_PARTS = ['headless', 'explore', 'chromium', 'chromium-game', 'leaks', 'limits'] as const;
const FIREFOX_PARTS = ['firefox', 'firefox-game', 'firefox-pictures', 'firefox-gallery'] as const;
const WEBKIT_PARTS = ['webkit', 'webkit-game', 'webkit-pictures', 'webkit-gallery'] as const;
type Part = (typeof USUAL_PARTS | typeof FIREFOX_PARTS | typeof WEBKIT_PARTS)[number];

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: text, frames: text, only: text, firefox: { type: 'boolean' }, webkit: { type: 'boolean' } },
});

function wholeNumber(name: 'seed' | 'frames'): number | undefined {
  const given = values[name];
  if (given === undefined) return undefined;
  if (!/^[1-9]\d{0,14}$/.test(given)) throw new Error(`--${name} must be a whole number above 0, not "${given}"`);
  return Number(given);
}

function partNamed(name: string): Part {
  const all = [...USUAL_PARTS, ...FIREFOX_PARTS, ...WEBKIT_PARTS];
  const part = all.find((each) => each === name);
  if (part === undefined) throw new Error(`There is no part "${name}". There are: ${all.join(', ')}`);
  return part;
}

const [seed = randomInt(1, 1_000_000), frames] = [wholeNumber('seed'), wholeNumber('frames')];
const parts = values.only?.split(',').map(partNamed) ?? [
  ...USUAL_PARTS,
  ...(values.firefox ? FIREFOX_PARTS : []),
  ...(values.webkit ? WEBKIT_PARTS : []),
];
const ids = positionals.length > 0 ? positionals : EXAMPLE_IDS;
const subjects = await Promise.all(ids.map(loadSubject));
const failed: string[] = [];
let passed = 0;

async function check(name: string, work: () => Promise<string>): Promise<void> {
  const started = Date.now();
  try {
    console.log(`ok    ${name}: ${await work()} (${Math.round((Date.now() - started) / 1000)} s)`);
    passed++;
  } catch (error) {
    console.log(`FAIL  ${name}: ${error instanceof Error ? error.message : error}`);
    failed.push(name);
  }
}

async function checkEach(where: string, work: (subject: Subject) => Promise<string>): Promise<void> {
  for (const subject of subjects) await check(`${subject.id} ${where}`, () => work(subject));
}

/** Lends what `start` gives, and closes it afterwards. */
async function using<T extends { close(): Promise<void> }>(
  start: Promise<T>,
  work: (it: T) => Promise<void>,
): Promise<void> {
  const it = await start;
  await work(it).finally(() => it.close());
}

function playIn(name: string, launch: () => Promise<TabOpener>, url: string): Promise<void> {
  return using(launch(), async (browser) => {
    await check(`input in ${name}`, () => withTab(browser.open(url), checkInputArrives));
    await checkEach(`in ${name}`, async (subject) =>
      judgeRun(await withTab(browser.open(url), (tab) => playInBrowser(tab, subject, seed, frames ?? FRAMES.browser))),
    );
  });
}

function playGameIn(name: string, launch: () => Promise<TabOpener>, url: string, language: string): Promise<void> {
  return using(launch(), (browser) =>
    check(`ten minutes of Last Lantern in ${name}`, () =>
      withTab(browser.open(url), (tab) => playLongGame(tab, seed, language)),
    ),
  );
}

function comparePictures(name: string, launch: () => Promise<TabOpener>, url: string): Promise<void> {
  return using(launch(), (other) =>
    using(launchChromium(), (chromium) =>
      checkEach(`in Chromium and ${name}`, ({ id }) => compareBrowsers([chromium, other], url, id)),
    ),
  );
}

function tourGallery(name: string, launch: () => Promise<TabOpener>): Promise<void> {
  return using(launch(), (browser) =>
    using(serve('examples'), ({ url }) =>
      checkEach(`in ${name}'s gallery`, ({ id }) => visitGallery(browser, url, id)),
    ),
  );
}

/** Each is given the address of the soak's page. */
const PARTS: Readonly<Record<Part, (url: string) => Promise<void>>> = {
  headless: () =>
    checkEach('headless', async (subject) => judgeRun(await playHeadless(subject, seed, frames ?? FRAMES.headless))),
  explore: () => {
    buildEngine();
    return checkEach('explored', async (subject) => exploreExample(subject, seed));
  },
  chromium: (url) => playIn('Chromium', launchChromium, url),
  firefox: (url) => playIn('Firefox', launchFirefox, url),
  webkit: (url) => playIn('WebKit', launchWebKit, url),
  'chromium-game': (url) => playGameIn('Chromium', launchChromium, url, 'en'),
  'firefox-game': (url) => playGameIn('Firefox', launchFirefox, url, 'zh'),
  'webkit-game': (url) => playGameIn('WebKit', launchWebKit, url, 'ar'),
  leaks: (url) =>
    using(launchChromium(), async ({ open }) => {
      await check(`${SCENE_CHANGES} scene changes`, () =>
        withTab(open(url), (tab) => checkSceneChanges(tab, SCENE_CHANGES)),
      );
      await check(`${STARTS} starts and ends`, () => withTab(open(url), (tab) => checkStarts(tab, ids, STARTS)));
    }),
  limits: (url) =>
    using(launchChromium(), async ({ open }) => {
      for (const [name, attempt] of Object.entries(LARGE_LIMITS)) {
        await check(name, () => withTab(open(url), attempt).then(() => 'taken, and one more is refused'));
      }
    }),
  'firefox-pictures': (url) => comparePictures('Firefox', () => launchFirefox(CHROMIUM_FONT), url),
  'webkit-pictures': (url) => comparePictures('WebKit', launchWebKit, url),
  'firefox-gallery': () => tourGallery('Firefox', launchFirefox),
  'webkit-gallery': () => tourGallery('WebKit', launchWebKit),
};

console.log(`Soaking with --seed ${seed}`);
await using(serve('soak/page'), async ({ url }) => {
  for (const part of parts) await PARTS[part](url);
});
console.log(`${passed} passed, ${failed.length} failed${failed.length > 0 ? `: ${failed.join(', ')}` : ''}`);
process.exitCode = failed.length > 0 ? 1 : 0;
