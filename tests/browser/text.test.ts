import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

/** Adds `unlike(paint)`: how far the game's picture is from what `paint` draws on a plain canvas, as a share of the ink. */
async function openWithCanvas(options = {}) {
  const page = await open({ width: 420, height: 80, ...options });
  await page.evaluate(async () => {
    await start();
    window.unlike = (paint) => {
      const { all, width, height } = draw();
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.fillRect(0, 0, width, height);
      const ink = new OffscreenCanvas(width, height).getContext('2d');
      ink.scale(devicePixelRatio, devicePixelRatio);
      Object.assign(ink, { font: '20px sans-serif', fillStyle: 'white', textAlign: 'left', lineJoin: 'round' });
      paint(ink);
      context.drawImage(ink.canvas, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      let [difference, total] = [0, 0];
      for (const [pixel, color] of all.entries()) {
        const at = 4 * ((height - 1 - Math.floor(pixel / width)) * width + (pixel % width));
        for (let channel = 0; channel < 3; channel++) {
          difference += Math.abs(Number.parseInt(color.substr(2 * channel, 2), 16) - data[at + channel]);
          total += data[at + channel];
        }
      }
      return difference / total;
    };
    // Its first baseline is 37 points from the top.
    window.show = (options, Kind = Label) => {
      scene.removeAllChildren();
      return scene.addChild(
        new Kind({ x: 10, y: 70, anchorX: 0, anchorY: 1, fontSize: 20, lineHeight: 40, ...options }),
      );
    };
  });
  return page;
}

const SAMPLES = {
  kerned: 'AVATAR To. Wave LT 1171 "Yo, P.J."',
  ligatures: 'office affine fjord waffle',
  accents: 'Việt Nam Ångström e\u0301 Ελλάδα Россия',
  chinese: '欢迎你，旅行者！（北方）',
  japanese: '「ようこそ」、ランタンです。',
  korean: '안녕하세요 여러분',
  arabic: 'مرحبا (بالعالم) لا إله 123',
  mixed: 'إلى Dark Forest الآن!',
  hebrew: 'שָׁלוֹם, עולם',
  hindi: 'नमस्ते क्षत्रिय किताब',
  thai: 'ยินดีต้อนรับ น้ำ ที่',
  emoji: '👨‍👩‍👧 🇳🇴 👋🏽 1️⃣ ♥',
};

test.each([1, 2])('at pixel ratio %i, each script looks as on a plain canvas', async (deviceScaleFactor) => {
  const page = await openWithCanvas({ deviceScaleFactor });
  const shares = await page.evaluate((samples) => {
    const compare = (text, drawn = text) => {
      show({ text });
      return unlike((context) => {
        context.direction = /^[\u0590-\u06ff]/.test(text) ? 'rtl' : 'ltr';
        context.fillText(drawn, 10, 37);
      });
    };
    const unkerned = compare('AVATAR', [...'AVATAR'].join('\u200a'));
    return { unkerned, ...Object.fromEntries(Object.entries(samples).map(([name, text]) => [name, compare(text)])) };
  }, SAMPLES);
  const { unkerned, ...scripts } = shares;
  expect(unkerned).toBeGreaterThan(0.3);
  expect(Object.entries(scripts).filter(([, share]) => !(share < 0.03))).toEqual([]);
});

test('outlines do not cut into neighbours, also while fading, and rich text keeps the order of directions', async () => {
  const shares = await (await openWithCanvas()).evaluate(() => {
    const outlined = (opacity) => {
      show({ text: 'Wimmlig', outline: { width: 4, color: 0xff0000 }, textColor: 0x00ffff, opacity });
      return unlike((context) => {
        Object.assign(context, { lineWidth: 8, strokeStyle: '#f00', fillStyle: '#0ff' });
        context.strokeText('Wimmlig', 10, 37);
        context.fillText('Wimmlig', 10, 37);
        Object.assign(context, { globalCompositeOperation: 'destination-in', globalAlpha: opacity });
        context.fillRect(0, 0, 999, 999);
      });
    };
    const solid = outlined(1);
    const faded = outlined(0.5);
    const { width } = show({ text: 'إلى [link=a]Dark[/link] [link=b]Forest[/link] الآن' }, RichText);
    const rich = unlike((context) =>
      Object.assign(context, { direction: 'rtl' }).fillText('إلى Dark Forest الآن', 10, 37),
    );
    return { solid, faded, rich, width };
  });
  expect([shares.solid < 0.03, shares.faded < 0.03, shares.rich < 0.03], JSON.stringify(shares)).toEqual([
    true,
    true,
    true,
  ]);
});

test('text is sharp again after a zoom, which paints only a few sizes, and after a lost context', async () => {
  const result = await (await openWithCanvas()).evaluate(async () => {
    const label = show({ text: 'Zoom', lineHeight: 20 });
    const paint = (context) => {
      context.setTransform(3, 0, 0, 3, 10, 10);
      context.fillText('Zoom', 0, 17);
    };
    let paintings = 0;
    for (let frame = 0; frame <= 100; frame++) {
      label.scale = 1 + frame / 50;
      director.step(1 / 60);
      paintings += frameStats(director).uploadedBytes % 4096 !== 0;
    }
    for (let frame = 0; frame < 4; frame++) director.step(1 / 60);
    const settled = unlike(paint);
    await loseContext();
    return { paintings, settled, restored: unlike(paint) };
  });
  expect(result.paintings).toBeLessThanOrEqual(5);
  expect([result.settled < 0.01, result.restored], JSON.stringify(result)).toEqual([true, result.settled]);
});

test('revealing shows more and more of the very same picture, from where the text starts', async () => {
  const results = await (await openWithCanvas()).evaluate(() =>
    ['office', 'مرحبا', 'ภาษา'].map((text) => {
      const label = show({ text, reveal: 0 });
      const frames = Array.from({ length: text.length + 1 }, (_, reveal) => Object.assign(label, { reveal }) && draw());
      const whole = frames.at(-1);
      const lit = frames.map(({ all }) => all.filter((color) => color !== '000000').length);
      const side = text === 'مرحبا' ? 2 : 0;
      return [
        lit[0] === 0 && lit.every((count, index) => index === 0 || count > lit[index - 1]),
        frames.every(({ all }) => all.every((color, pixel) => color <= whole.all[pixel])),
        frames[1].boxOf()[side] === whole.boxOf()[side],
      ];
    }),
  );
  expect(results).toEqual(new Array(3).fill([true, true, true]));
});

test('see-through outlined text is revealed as far as solid text is', async () => {
  const wrong = await (await openWithCanvas({ width: 120 })).evaluate(() =>
    ['بكم مرحبا', 'to office'].flatMap((text) =>
      [2, 3, 5, 6].filter((reveal) => {
        const boxAt = (opacity) =>
          show({ text, reveal, opacity, outline: { width: 2, color: 0xffffff } }) && draw().boxOf();
        const [solid, faded] = [1, 0.99].map(boxAt);
        return solid.some((edge, side) => Math.abs(edge - faded[side]) > 1);
      }),
    ),
  );
  expect(wrong).toEqual([]);
});

test('letter spacing does not reveal more of a joined word', async () => {
  const boxes = await (await openWithCanvas()).evaluate(() =>
    ['مرحبا', 'ภาษา'].map((text) =>
      [0, 9].map((letterSpacing) => show({ text, letterSpacing, reveal: 2 }) && draw().boxOf()),
    ),
  );
  for (const [plain, spaced] of boxes) expect(spaced).toEqual(plain);
});

test('an underline suits the size of its letters on the screen, and never vanishes', async () => {
  const thicknesses = await (await openWithCanvas()).evaluate(() => {
    const thickness = (options) => {
      show({ text: '[u]\u2003[/u]', lineHeight: null, ...options }, RichText);
      const [, bottom, , top] = draw().boxOf();
      return top - bottom;
    };
    const small = [0, 0.25, 0.5, 0.75].map((part) => thickness({ scale: 0.4, y: 70 + part }));
    return [thickness({ fontSize: 28 }), thickness({ fontSize: 1, scale: 28 }), ...small];
  });
  expect(thicknesses).toEqual([2, 2, 1, 1, 1, 1]);
});

test('rich text draws its colours, underline and icon in their places', async () => {
  const result = await (await openWithCanvas()).evaluate(() => {
    const icons = { coin: textureOf([[0xffff00, 0xffff00]]) };
    show(
      { text: '[icon=coin][u][color=#00ff00]\u2003[/color][/u][size=40][color=#f00]█[/color][/size]', icons },
      RichText,
    );
    const frame = draw();
    return [frame.boxOf('ffff00'), frame.boxOf('00ff00'), frame.boxOf('ff0000')[0], frameStats(director).drawCalls];
  });
  expect(result).toEqual([[10, 33, 50, 53], [50, 33, 70, 34], expect.closeTo(70, -0.5), 1]);
});

test('1,000 different labels among sprites take one draw call, and changing known glyphs paints nothing', async () => {
  const result = await (await open({ width: 400, height: 400 })).evaluate(async () => {
    await start();
    const texture = textureOf([[0xff0000]]);
    const labels = Array.from({ length: 1000 }, (_, index) => {
      const place = { x: (index % 20) * 20, y: Math.floor(index / 20) * 8 };
      scene.addChild(new Sprite({ texture, ...place }));
      return scene.addChild(
        new Label({ text: `No. ${index}`, fontSize: 8 + (index % 5), outline: { width: 1 }, ...place }),
      );
    });
    director.step(1 / 60);
    const { drawCalls } = frameStats(director);
    let paintings = 0;
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...values) {
      paintings++;
      fillText.apply(this, values);
    };
    for (const [index, label] of labels.entries())
      Object.assign(label, { text: `No. ${(index + 505) % 1000}`, textColor: index });
    director.step(1 / 60);
    const afterChange = paintings;
    labels[500].text = 'Q';
    director.step(1 / 60);
    return [drawCalls, afterChange, paintings > 0];
  });
  expect(result).toEqual([1, 0, true]);
});

test('scrolling through 20,000 Chinese characters in one label draws each, in an atlas that stays small', async () => {
  const result = await (await open({ width: 600, height: 600 })).evaluate(async () => {
    await start();
    const rows = Array.from({ length: 1000 }, (_, row) =>
      String.fromCharCode(...Array.from({ length: 20 }, (_, column) => 0x4e00 + 20 * row + column)),
    );
    const label = scene.addChild(
      new Label({ text: rows.join('\n'), fontSize: 28, lineHeight: 40, anchorX: 0, anchorY: 1 }),
    );
    const gl = canvasOf(director).getContext('webgl2');
    const shown = new Uint8Array(600 * 600 * 4);
    const plain = new OffscreenCanvas(600, 600).getContext('2d', { willReadFrequently: true });
    Object.assign(plain, { font: '28px sans-serif', fillStyle: 'white' });
    const seen = { mostTextures: 0, renewals: 0, wrongRows: 0, rows: 0 };
    for (let first = 0, before = 0; first < rows.length; first += 15) {
      label.y = 600 + 40 * first;
      director.step(1 / 60);
      gl.readPixels(0, 0, 600, 600, gl.RGBA, gl.UNSIGNED_BYTE, shown);
      plain.clearRect(0, 0, 600, 600);
      const page = rows.slice(first, first + 15);
      for (const [row, text] of page.entries()) plain.fillText(text, 0, 40 * row + 30);
      const { data } = plain.getImageData(0, 0, 600, 600);
      for (const row of page.keys()) {
        let [difference, ink] = [0, 0];
        for (let y = 40 * row; y < 40 * row + 40; y++) {
          for (let x = 0; x < 600; x++) {
            difference += Math.abs(shown[4 * (600 * (599 - y) + x)] - data[4 * (600 * y + x) + 3]);
            ink += data[4 * (600 * y + x) + 3];
          }
        }
        seen.rows++;
        // One missing character would be a twentieth of the row.
        if (!(difference < ink / 100)) seen.wrongRows++;
      }
      const { textures } = frameStats(director);
      seen.mostTextures = Math.max(seen.mostTextures, textures);
      seen.renewals += textures < before;
      before = textures;
    }
    return seen;
  });
  expect(result).toMatchObject({ rows: 1000, wrongRows: 0 });
  expect([result.mostTextures <= 5, result.renewals >= 3]).toEqual([true, true]);
});

test('the width of a counter, which is added up from its parts, is the one that a canvas measures', async () => {
  const wrong = await (await open()).evaluate(async () => {
    await start({ seed: 1 });
    const context = document.createElement('canvas').getContext('2d');
    const parts = [...'0123456789111.,:/%-+$ ', 'Score ', ' HP', 'office', 'AV', 'T'];
    return ['sans-serif', 'serif', 'monospace', 'DejaVu Sans'].flatMap((fontFamily) =>
      Array.from({ length: 300 }, () => {
        const text = Array.from({ length: 6 }, () => pick(director, parts)).join('');
        const label = scene.addChild(new Label({ text, fontFamily, fontSize: pick(director, [11, 16, 24, 37.5]) }));
        context.font = label.$ink.font;
        const difference = label.width - context.measureText(text).width;
        return Math.abs(difference) <= 1 / 128 + 1e-3 ? [] : `${context.font} "${text}" ${difference}`;
      }).flat(),
    );
  });
  expect(wrong).toEqual([]);
});
