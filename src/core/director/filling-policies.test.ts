import { Director } from 'cacao2d';
import { expect, test } from 'vitest';

test('with matchScreen a point is a CSS pixel, however the screen is turned', () => {
  const director = new Director({ designSize: { width: 960, height: 640 }, policy: 'matchScreen' });
  for (const [width, height] of [
    [390, 720],
    [844.5, 390],
  ]) {
    director.input.push({ type: 'resize', width, height });
    director.step(0);
    const { designSize, visibleRect, scaleX, scaleY } = director.viewport;
    expect([designSize, visibleRect, scaleX, scaleY]).toEqual([{ width, height }, { x: 0, y: 0, width, height }, 1, 1]);
    expect(director.viewport.toDesign({ x: 10, y: 20 })).toEqual({ x: 10, y: height - 20 });
  }
});

test.each([
  [390, 844, false, 540, 1169],
  [270, 480, false, 540, 960],
  [1280, 720, false, 1707, 960],
  [1200, 2000, true, 600, 1000],
])('expand shows the whole design on %d×%d, and fills the rest', (width, height, pixelArt, ...expected) => {
  const designSize = { width: 540, height: 960 };
  const { viewport } = new Director({ designSize, frameSize: { width, height }, policy: 'expand', pixelArt });
  expect(Object.values(viewport.designSize)).toEqual(expected);
  expect(Object.values(viewport.visibleRect)).toEqual([0, 0, ...expected]);
  expect([viewport.rect.width, viewport.rect.height]).toEqual([
    expect.closeTo(width, -0.3),
    expect.closeTo(height, -0.3),
  ]);
});
