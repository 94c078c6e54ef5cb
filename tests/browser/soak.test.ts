import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../soak/chromium.js';
import { loadSubject } from '../../soak/examples.js';
import { checkInputArrives } from '../../soak/input.js';
import { crowd } from '../../soak/large-limits.js';
import { checkSceneChanges, checkStarts } from '../../soak/leaks.js';
import { playInBrowser } from '../../soak/play-in-browser.js';
import { judgeRun } from '../../soak/run-report.js';
import { serve } from '../../soak/serve.js';
import { withTab } from '../../soak/tab.js';

let site;
let browser;
beforeAll(async () => {
  [site, browser] = await Promise.all([serve('soak/page'), launchChromium()]);
});
afterAll(() => Promise.all([site?.close(), browser?.close()]));

const inTab = (work) => withTab(browser.open(site.url), work);

test('each kind of input that the soak sends arrives', () => inTab(checkInputArrives));

test.each(['live', 'slingshot', 'widgets'])('%s takes random input in Chromium, and replays in Node', async (id) => {
  const subject = await loadSubject(id);
  const run = await inTab((tab) => playInBrowser(tab, subject, 1, 80));
  expect(await judgeRun(run)).toMatch(/ [1-9]\d* moves.* hashes equal/);
});

test('scene changes leave nothing behind, and each count sees a planted leak', async () => {
  expect(await inTab((tab) => checkSceneChanges(tab, 10))).toContain('glObjects');
});

test('starts and ends leave nothing behind, and each count sees a planted leak', async () => {
  expect(await inTab((tab) => checkStarts(tab, ['boxes', 'text-field'], 4))).toContain('glObjects 0 → 0');
});

test('as many sprites are drawn as the textures hold; one more is an error, after which drawing goes on', () =>
  inTab((tab) => crowd(tab, { textureSize: 8, quads: 4096 })));
