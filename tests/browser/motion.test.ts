import { expect, test } from 'vitest';
import { listenersOn, useBrowser } from '../support/browser.js';

const open = useBrowser();
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';

async function setUp({ available = true, script = '', ...options } = {}) {
  const before = async (page) => {
    await page.addInitScript(script);
    await page.devtools.send('Emulation.setSensorOverrideEnabled', {
      enabled: true,
      type: 'accelerometer',
      metadata: { available },
    });
  };
  const page = await open({ before, ...options });
  await page.evaluate(async () => {
    await start({ autoStart: true });
    window.node = scene.addChild(new Node2D());
    node.on('accelerate', () => {});
  });
  const hold = (x, y, z) =>
    page.devtools.send('Emulation.setSensorOverrideReadings', { type: 'accelerometer', reading: { xyz: { x, y, z } } });
  const tilt = () =>
    page.evaluate(() => Object.values(director.input.tilt).map((value) => Math.round(value * 1000) / 1000));
  return { page, hold, tilt, status: () => page.evaluate('director.input.tiltStatus') };
}

test.each([
  ['Android', undefined, 1],
  ['iOS', IPHONE, -1],
])('on %s the reading points to the ground at all four angles', async (_, userAgent, sign) => {
  const { page, hold, tilt, status } = await setUp({ userAgent });
  // The device's right edge is a little lower than its left, and its top higher than its bottom.
  await hold(-2 * sign, 4.9 * sign, 8.2 * sign);
  // The type is what a device with a natural landscape reports, and must not matter.
  const turns = [
    [0, 'landscapePrimary', 0.204, -0.5],
    [90, 'portraitPrimary', 0.5, 0.204],
    [180, 'landscapeSecondary', -0.204, 0.5],
    [270, 'portraitSecondary', -0.5, -0.204],
  ];
  for (const [angle, type, x, y] of turns) {
    await page.devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 64,
      height: 64,
      deviceScaleFactor: 1,
      mobile: true,
      screenOrientation: { angle, type },
    });
    await expect.poll(tilt).toEqual([x, y, -0.836]);
  }
  expect(await status()).toBe('active');
});

test('the sensor is on only while a running node listens', async () => {
  const { page, hold, tilt, status } = await setUp();
  await hold(0, 0, 9.8);
  for (const _ of [1, 2]) {
    await expect.poll(tilt).toEqual([0, 0, -0.999]);
    expect(await listenersOn(page, 'window')).toContain('devicemotion');
    await page.evaluate('node.removeFromParent(), settle()');
    expect(await listenersOn(page, 'window')).not.toContain('devicemotion');
    expect([await tilt(), await status()]).toEqual([[0, 0, 0], 'off']);
    await page.evaluate('void scene.addChild(node)');
  }
});

test('without a sensor the status says so, and the keys go on serving', async () => {
  const { page, tilt, status } = await setUp({ available: false });
  await expect.poll(status).toBe('unavailable');
  await page.keyboard.down('ArrowUp');
  await expect.poll(tilt).toEqual([0, 1, 0]);
});

test.each([
  ['granted', 'active'],
  ['denied', 'denied'],
])('a permission that is %s at a tap makes the status %s', async (answer, outcome) => {
  // As iOS does: silence until permission, and a prompt only from inside a click.
  const script = `let granted = false;
    addEventListener('devicemotion', (event) => granted || event.stopImmediatePropagation());
    DeviceMotionEvent.requestPermission = async () => {
      if (window.event?.type !== 'click') throw new DOMException('No gesture', 'NotAllowedError');
      granted = ${answer === 'granted'};
      return '${answer}';
    };`;
  const { page, hold, status } = await setUp({ script });
  await hold(0, 0, 9.8);
  await expect.poll(status).toBe('needsPermission');
  await page.evaluate('tiltSensor(director).requestPermission()');
  await page.mouse.click(9, 9);
  await expect.poll(status).toBe(outcome);
});

test('the reading follows a canvas that CSS turns or mirrors', async () => {
  const { page, hold, tilt } = await setUp();
  await hold(-2, 4.9, 8.2);
  const expected = { 'rotate(90deg) scale(0.5)': [0.5, 0.204], 'scaleX(-1)': [-0.204, -0.5] };
  for (const [transform, [x, y]] of Object.entries(expected)) {
    await page.evaluate((value) => (canvasOf(director).style.transform = value), transform);
    await expect.poll(tilt).toEqual([x, y, -0.836]);
  }
});
