import { expect, inject, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

test('on a phone in Arabic, real fingers play it, and a purchase outlasts a reload', async () => {
  const phone = { width: 390, height: 760, deviceScaleFactor: 0.3, hasTouch: true, isMobile: true, locale: 'ar-EG' };
  const page = await open({ url: inject('gallery'), ...phone });
  const find = (name) => `director.scene.findChildren((node) => node.name === '${name}' || node.text === '${name}')[0]`;
  const tap = async (name) => {
    await page.waitForFunction(`globalThis.director?.scene && !director.changingScene && ${find(name)}`);
    const { x, y } = await page.evaluate(`(({ x, y, width, height }) =>
      director.viewport.toScreen({ x: x + width / 2, y: y + height / 2 }))(${find(name)}.worldBounds())`);
    await page.locator('canvas').tap({ position: { x, y } });
  };
  const finger = (type, x) =>
    page.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y: 500 }] : [] });

  for (const name of ['play', 'start grove', 'skip']) await tap(name);
  await page.waitForFunction('!director.scene.field.paused');
  await finger('touchStart', 150);
  await finger('touchMove', 250);
  await page.waitForFunction('director.scene.field.hero.x > 40');
  await finger('touchEnd');
  await page.evaluate('director.scene.field.loot.addCoins(45)');
  for (const name of ['pause', 'استسلم']) await tap(name);
  await page.waitForFunction(`${find('result')} !== undefined`);
  for (const name of ['تابع', 'المتجر', 'buy oil']) await tap(name);
  await page.waitForFunction(`${find('buy oil')}.text === '80'`);

  await page.reload();
  await tap('المتجر');
  await page.waitForFunction(`${find('buy oil')}?.text === '80'`);
  expect(Number(await page.evaluate(`${find('coins')}.text`))).toBeLessThan(40);
});
