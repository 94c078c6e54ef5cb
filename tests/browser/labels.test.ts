import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { squareFont } from '../support/square-font.js';

const open = useBrowser();
const FONT = squareFont();

/** Runs `work` in a 200-point square game, with the square font loaded under a name that CSS needs quoted. */
async function withFont(work, options = {}) {
  const page = await open({ width: 200, height: 200, ...options });
  await page.evaluate(async (url) => {
    await start({ designSize: { width: 200, height: 200 } });
    const fontFamily = await loadFont(director, url, { fontFamily: 'Square 2P' });
    window.addLabel = (style) =>
      scene.addChild(new Label({ fontFamily, fontSize: 40, lineHeight: 40, x: 100, y: 100, ...style }));
  }, FONT);
  return page.evaluate(work);
}

test('lines wrap and align in their box', async () => {
  const seen = await withFont(() => {
    const label = addLabel({ text: 'AAAA', width: 130, height: 120 });
    const styles = [
      ['left', 'top'],
      ['center', 'center'],
      ['right', 'bottom'],
    ];
    return [
      label.lines,
      ...styles.map(
        ([align, verticalAlign]) => Object.assign(label, { align, verticalAlign }) && draw().boxOf('ffffff'),
      ),
    ];
  });
  expect(seen).toEqual([
    ['AAA', 'A'],
    [35, 86, 135, 146],
    [40, 66, 140, 126],
    [45, 46, 145, 106],
  ]);
});

test('outline, shadow and letters have their own colours and places', async () => {
  const boxes = await withFont(() => {
    addLabel({
      text: 'A',
      textColor: 0xff0000,
      outline: { width: 4, color: 0x00ff00 },
      shadow: { x: 30, y: -40, color: 0x0000ff, opacity: 0.2 },
    });
    return ['ff0000', '00ff00', '000033'].map(draw().boxOf);
  });
  expect(boxes).toEqual([
    [80, 86, 100, 106],
    [76, 82, 104, 110],
    [106, 42, 134, 70],
  ]);
});

test.each([
  [1, 200],
  [2, 200],
  [1, 600],
  [3, 300],
])('text is sharp at pixel ratio %i in a window of %i, wherever it stands', async (deviceScaleFactor, side) => {
  const { colors, width, canvas } = await withFont(
    () => {
      addLabel({ text: 'A', x: 100.3, y: 99.6 });
      const { all, boxOf, width } = draw();
      return { colors: [...new Set(all)], width: boxOf()[2] - boxOf()[0], canvas: width };
    },
    { deviceScaleFactor, width: side, height: side },
  );
  expect([colors, width, canvas]).toEqual([
    ['000000', 'ffffff'],
    (deviceScaleFactor * side) / 10,
    deviceScaleFactor * side,
  ]);
});

test('changing text keeps to one texture, and tinting paints none', async () => {
  const seen = await withFont(() => {
    const label = addLabel({});
    for (let frame = 1; frame <= 20; frame++) Object.assign(label, { text: 'A'.repeat(1 + (frame % 3)) }) && draw();
    const { textures } = frameStats(director);
    label.color = 0x00ff00;
    const tinted = [draw().boxOf('00ff00'), frameStats(director).uploadedBytes];
    label.text = '';
    return [textures, ...tinted, draw().boxOf('00ff00')[2], frameStats(director).textures];
  });
  expect(seen).toEqual([1, [40, 86, 140, 106], 4096, 0, 1]);
});

test('a see-through shadow is no darker where outlines overlap', async () => {
  const colors = await withFont(() => {
    const shadow = { x: 0, y: -50, color: 0x0000ff, opacity: 0.4 };
    addLabel({ text: 'AAA', letterSpacing: -16, outline: { width: 6 }, shadow });
    return [...new Set(draw().all.slice(200 * 46, 200 * 47))];
  });
  expect(colors).toEqual(['000000', '000066']);
});

test.each(['AA ', 'A'])('a long outlined line of %j stays sharp while it is see-through', async (part) => {
  const page = await open({ width: 200, height: 200 });
  const colors = await page.evaluate(
    async ({ url, part }) => {
      await start();
      const fontFamily = await loadFont(director, url, { fontFamily: 'Square' });
      const look = { fontFamily, fontSize: 40, lineHeight: 40, outline: { width: 2, color: 0xff0000 }, opacity: 0.4 };
      const label = scene.addChild(new Label({ text: part.repeat(300), x: 0, y: 100, anchorX: 0, ...look }));
      // The first space may have a fraction in its width, so only what is before it is on whole pixels.
      const width = part === 'A' ? 200 : 70;
      label.x = part === 'A' ? -1520 : 0;
      return [...new Set(draw().all.slice(200 * 96, 200 * 96 + width))].sort();
    },
    { url: FONT, part },
  );
  expect(colors).toEqual(['000000', '660000', '666666']);
});

test('while see-through, the last revealed letter has its whole outline and shadow, and the next has none', async () => {
  const [revealed, alone] = await withFont(() => {
    const look = { outline: { width: 4, color: 0xff0000 }, shadow: { x: 30, color: 0x0000ff }, opacity: 0.5 };
    const label = addLabel({ text: 'AAA', reveal: 1, x: 20, anchorX: 0, ...look });
    return [draw().all.join(), Object.assign(label, { text: 'A' }) && draw().all.join()];
  });
  expect(revealed === alone).toBe(true);
});

test('a deep zoom paints only the letters that are near the screen', async () => {
  const seen = await withFont(() => {
    const label = addLabel({ text: 'AAAAAAA\nAAAAAAA\nAAAAAAA', scale: 30, x: 400 });
    return [draw().at(100, 100), label.$quads.slots.length];
  });
  expect(seen).toEqual(['ffffff', 1]);
});

test('text is right when mirrored, turned, in a render texture, as a stencil, and after changing while hidden', async () => {
  const boxes = await withFont(() => {
    const label = addLabel({ text: 'AA' });
    const boxAfter = (changes) => Object.assign(label, changes) && draw().boxOf('ffffff');
    const seen = [{}, { visible: false }, { text: 'A' }, { visible: true }, { scaleX: -1 }, { scaleX: 1, rotation: 90 }]
      .map(boxAfter)
      .slice(3);
    label.removeFromParent();
    label.rotation = 0;
    scene.addChild(new RenderTexture(director, { width: 200, height: 200, x: 100, y: 100 })).draw(label);
    seen.push(draw().boxOf('ffffff'));
    const clip = scene.addChild(new ClippingNode({ stencil: label, alphaThreshold: 0.5 }));
    clip.addChild(new LayerColor({ color: 0xff0000 }));
    return [...seen, draw().boxOf('ff0000')];
  });
  const plain = [80, 86, 100, 106];
  expect(boxes).toEqual([plain, [100, 86, 120, 106], [86, 100, 106, 120], plain, plain]);
});

test.each([
  [{ policy: 'exactFit', designSize: { width: 100, height: 200 } }, [60, 46, 100, 66]],
  [{ pixelArt: true, designSize: { width: 100, height: 100 } }, [60, 92, 100, 132]],
])('text is sharp with %j', async (options, box) => {
  const seen = await (await open({ width: 200, height: 200 })).evaluate(
    async ({ url, options }) => {
      await start(options);
      const fontFamily = await loadFont(director, url, { fontFamily: 'Square' });
      scene.addChild(new Label({ text: 'A', fontFamily, fontSize: 40, lineHeight: 40, x: 50.1, y: 60.1 }));
      const { all, boxOf } = draw();
      return [[...new Set(all)], boxOf()];
    },
    { url: FONT, options },
  );
  expect(seen).toEqual([['000000', 'ffffff'], box]);
});

test('a render texture gets a font that has only just loaded', async () => {
  const page = await open({ width: 200, height: 200 });
  const box = await page.evaluate(async (url) => {
    await start();
    const look = { text: 'A', fontFamily: 'Late', fontSize: 40, lineHeight: 40, x: 100, y: 100 };
    const picture = scene.addChild(new RenderTexture(director, { width: 200, height: 200, x: 100, y: 100 }));
    picture.draw(new Label(look));
    await loadFont(director, url, { fontFamily: 'Late' });
    picture.clear().draw(new Label(look));
    return draw().boxOf();
  }, FONT);
  expect(box).toEqual([80, 86, 100, 106]);
});

test('a label wider than any texture still draws', async () => {
  expect(await withFont(() => addLabel({ text: 'A'.repeat(300), x: 0, anchorX: 0 }) && draw().at(50, 96))).toBe(
    'ffffff',
  );
});

test.each(['loadFont', 'CSS'])('a label follows a font that arrives later through %s', async (way) => {
  const page = await open({ width: 200, height: 200 });
  const before = await page.evaluate(
    async ({ url, way }) => {
      await start();
      window.label = scene.addChild(new Label({ text: 'AA', fontFamily: 'Late', fontSize: 40, x: 100, y: 100 }));
      const { width } = draw() && label;
      if (way === 'loadFont') await loadFont(director, url, { fontFamily: 'Late' });
      else
        document.body.insertAdjacentHTML(
          'beforeend',
          `<style>@font-face{font-family:Late;src:url(${url})}</style><p style="font-family:Late">A`,
        );
      return width;
    },
    { url: FONT, way },
  );
  expect(before).not.toBe(80);
  await expect.poll(() => page.evaluate(() => [draw().boxOf('ffffff'), label.width])).toEqual([[60, 86, 120, 106], 80]);
});

test('emoji keep their colours', async ({ skip }) => {
  const { inCanvas, inLabel } = await (await open()).evaluate(async () => {
    const context = new OffscreenCanvas(64, 64).getContext('2d');
    context.font = '40px sans-serif';
    context.fillText('🍎', 0, 45);
    await start();
    scene.addChild(new Label({ text: '🍎', fontSize: 40, x: 32, y: 32 }));
    return {
      inCanvas: context.getImageData(0, 0, 64, 64).data.some((value, index) => index % 4 === 0 && value > 0),
      inLabel: draw().all.filter((color) => /^[c-f].[0-6].[0-6]/.test(color)).length,
    };
  });
  if (!inCanvas) skip('this machine has no colour emoji font');
  expect(inLabel).toBeGreaterThan(300);
});

test('a paragraph that starts in Hebrew runs from right to left', async () => {
  const sides = await withFont(() => {
    const label = addLabel({});
    // The square is the last letter of both, so it stands at the paragraph's end.
    return ['i A', 'ו A'].map((text) => Object.assign(label, { text }) && draw().at(100 - label.width / 2 + 15, 96));
  });
  expect(sides).toEqual(['000000', 'ffffff']);
});
