import { expect, test } from 'vitest';
import { listenersOn, useBrowser } from '../support/browser.js';

const open = useBrowser();

test('the picture comes back after the context is lost twice, with what changed meanwhile', async () => {
  const { first, restored } = await (await open({ width: 128, height: 128 })).evaluate(async () => {
    await start();
    scene.addChild(new LayerGradient({ startColor: 0x203040 }));
    const ball = scene.addChild(
      new Sprite({
        texture: await loadTexture(director, 'ball.png', { filter: 'mipmap' }),
        x: 30,
        y: 30,
        width: 40,
        height: 40,
      }),
    );
    const label = scene.addChild(new Label({ text: 'Back', x: 64, y: 100, outline: { width: 2 } }));
    scene
      .addChild(new VertexSprite({ texture: textureOf([[0xff0000, 0x00ff00]]), x: 90, y: 30, blendMode: 'screen' }))
      .setVertices({ topRight: { x: 30, y: 30 } });
    const first = draw().all.join();
    const canvas = canvasOf(director);
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (type) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    const restored = [];
    for (let round = 0; round < 2; round++) {
      [ball.x, label.text] = [90, 'Gone'];
      draw();
      extension.loseContext();
      director.step(1 / 60);
      await event('webglcontextlost');
      [ball.x, label.text] = [30, round === 0 ? 'Back' : label.text];
      director.step(1 / 60);
      extension.restoreContext();
      await event('webglcontextrestored');
      label.text = 'Back';
      restored.push(draw().all.join());
    }
    return { first, restored };
  });
  expect(new Set(first.split(',')).size).toBeGreaterThan(100);
  expect(restored.map((picture) => picture === first)).toEqual([true, true]);
});

test.each([
  ['showAll', [50, 0, 150, 100], [50, 0, 100, 50]],
  ['exactFit', [0, 0, 200, 100], [0, 0, 100, 50]],
  ['noBorder', [0, 0, 200, 100], [0, 0, 100, 50]],
  ['fixedHeight', [0, 0, 200, 100], [0, 0, 50, 50]],
  ['fixedWidth', [0, 0, 200, 100], [0, 0, 100, 100]],
])('%s places and clips the design area', async (policy, area, quarter) => {
  const boxes = await (await open({ width: 200, height: 100 })).evaluate(async (policy) => {
    await start({ policy, designSize: { width: 50, height: 50 } });
    scene.addChild(new LayerColor({ x: -500, y: -500, width: 2000, height: 2000 }));
    scene.addChild(new LayerColor({ color: 0xff0000, width: 25, height: 25 }));
    return [undefined, 'ff0000'].map(draw().boxOf);
  }, policy);
  expect(boxes).toEqual([area, quarter]);
});

test('the canvas follows the window, its rotation and its pixel ratio', async () => {
  const page = await open({ width: 200, height: 100 });
  await page.evaluate(() => start({ policy: 'fixedHeight' }));
  const state = () =>
    page.evaluate(async () => (await settle()) && [draw().width, draw().height, director.viewport.designSize.width]);
  for (const [width, height, deviceScaleFactor] of [
    [100, 200, 1],
    [100, 200, 3],
    [300, 100, 1.5],
  ]) {
    await page.devtools.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
    await expect.poll(state).toEqual([width * deviceScaleFactor, height * deviceScaleFactor, (100 * width) / height]);
  }
});

test.each([
  ['a parent with a size', '<div style="width:90px;height:30px"></div>', [90, 30]],
  ['a parent with no height', '<div style="width:90px"></div>', [90, 45]],
  ['a hidden parent', '<div hidden></div>', [200, 100]],
  ['a bare canvas', '<canvas width="70" height="40"></canvas>', [70, 40]],
  ['a canvas with a set width', '<canvas width="70" height="35" style="width:100px"></canvas>', [100, 50]],
  [
    'a padded canvas',
    '<canvas style="box-sizing:border-box;width:100px;height:60px;padding:4px;border:1px solid"></canvas>',
    [90, 50],
  ],
  ['a parent that shrinks to fit', '<div style="float:left"></div>', [200, 100]],
  ['a canvas with a set height', '<canvas width="70" height="35" style="height:50px"></canvas>', [100, 50]],
  ['a canvas that is shown later', '<canvas width="70" height="40" hidden></canvas>', [70, 40]],
])('%s gives a size that holds still on a dense screen', async (_, html, [width, height]) => {
  const page = await open({ width: 300, height: 300, deviceScaleFactor: 2 });
  const measure = async (html) => {
    document.body.innerHTML = html;
    const element = document.body.firstChild;
    const style = element.style.cssText;
    await start({
      designSize: { width: 200, height: 100 },
      [element.tagName === 'CANVAS' ? 'canvas' : 'parent']: element,
    });
    await settle(director.step(0));
    canvasOf(director).hidden = false;
    for (let frame = 0; frame < 3; frame++) await settle(director.step(0));
    const seen = [director.viewport.frameSize, canvasOf(director).width];
    director.end();
    return [...seen, element.style.cssText === style];
  };
  expect(await page.evaluate(measure, html)).toEqual([{ width, height }, width * 2, true]);
  // As in Safari 16.
  await page.addStyleTag({ content: 'canvas { contain-intrinsic-size: none !important }' });
  expect(await page.evaluate(measure, html)).toEqual([{ width, height }, width * 2, true]);
});

test("end gives back every GL object and DOM listener, and leaves the game's own canvas as it was", async () => {
  const page = await open();
  await page.evaluate(() => {
    document.body.innerHTML = '<canvas width="40" height="30"></canvas>';
    window.live = new Set();
    const { prototype } = WebGL2RenderingContext;
    for (const kind of ['Texture', 'Buffer', 'Program', 'Shader', 'Framebuffer', 'VertexArray']) {
      const [create, destroy] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
      prototype[`create${kind}`] = function (...args) {
        const object = create.apply(this, args);
        live.add(object);
        return object;
      };
      prototype[`delete${kind}`] = function (object) {
        live.delete(object);
        destroy.call(this, object);
      };
    }
  });
  const targets = ['window', 'document', 'document.fonts', 'screen.orientation', 'document.querySelector("canvas")'];
  const listeners = () => Promise.all(targets.map((target) => listenersOn(page, target)));
  const baseline = await listeners();
  for (const autoStart of [true, false]) {
    const color = await page.evaluate(async (autoStart) => {
      await start({
        canvas: document.querySelector('canvas'),
        designSize: { width: 40, height: 30 },
        pixelRatio: 2,
        autoStart,
      });
      for (const node of [
        new Label({ text: 'a' }),
        new LayerColor({ color: 0x00ff00 }),
        new VertexSprite({ texture: await loadTexture(director, 'ball.png'), x: 500 }),
      ])
        scene.addChild(node);
      for (const type of ['accelerate', 'back', 'tap']) scene.on(type, () => {});
      enableGamepads(director);
      new TextInput(scene).focus();
      return draw().at(5, 5);
    }, autoStart);
    expect([color, await page.evaluate('live.size > 5')]).toEqual(['00ff00', true]);
    expect(await listeners()).not.toEqual(baseline);
    await page.evaluate('director.end()');
    expect(await page.evaluate(() => [live.size, document.body.innerHTML.replace(' style=""', '')])).toEqual([
      0,
      '<canvas width="40" height="30"></canvas>',
    ]);
    expect(await listeners()).toEqual(baseline);
  }
});

test('forty games start and end beside one that keeps drawing', async () => {
  const seen = await (await open()).evaluate(async () => {
    await start({ background: 0x123456 });
    for (let round = 0; round < 40; round++) (await startGame()).end();
    await settle();
    return [draw().at(1, 1), document.querySelectorAll('canvas').length];
  });
  expect(seen).toEqual(['123456', 1]);
});

test('a texture stays on the GPU while it is cached or shown', async () => {
  const counts = await (await open()).evaluate(async () => {
    await start();
    const sprite = new Sprite({ texture: await loadTexture(director, 'ball.png') });
    const [add, remove] = [() => scene.addChild(sprite), () => sprite.removeFromParent()];
    return [add, remove, add, () => releaseAsset(director, 'ball.png'), remove].map((change) => {
      change();
      return draw() && frameStats(director).textures;
    });
  });
  expect(counts).toEqual([1, 1, 1, 1, 0]);
});

test('an error goes to onError and the game runs on, with no frame over a quarter second', async () => {
  const { errors, longest } = await (await open()).evaluate(async () => {
    const result = { errors: [], longest: 0 };
    await start({ autoStart: true, onError: (error) => result.errors.push(error.message) });
    await new Promise((resolve) => {
      scene.on('update', (dt) => {
        result.longest = Math.max(result.longest, dt);
        if (director.frameCount === 8) resolve();
        if (director.frameCount !== 3) return;
        for (const until = performance.now() + 400; performance.now() < until; );
        throw new Error('planted');
      });
    });
    return result;
  });
  expect([errors, longest]).toEqual([['planted'], 0.25]);
});

test('a frame just under a quarter second keeps its length, and one just over is cut', async () => {
  const lengths = await (await open()).evaluate(async () => {
    let callback;
    window.requestAnimationFrame = (next) => {
      callback = next;
    };
    await start({ autoStart: true });
    const lengths = [];
    scene.on('update', (dt) => lengths.push(Math.round(dt * 1000)));
    const origin = performance.now();
    for (const time of [0, 249, 249 + 251]) callback(origin + time);
    return lengths;
  });
  expect(lengths).toEqual([0, 249, 250]);
});

test.each([
  [20, 60],
  [50, 60],
  [60, 60],
  [60, 144],
])('maxFps %i holds on a screen of %i Hz', async (maxFps, hertz) => {
  const frames = await (await open()).evaluate(
    async ({ maxFps, hertz }) => {
      let callback;
      window.requestAnimationFrame = (next) => {
        callback = next;
      };
      await start({ autoStart: true, maxFps });
      const origin = performance.now();
      for (let frame = 0; frame < 2 * hertz; frame++) callback(origin + (frame * 1000) / hertz + (frame % 3) * 0.3);
      return director.frameCount;
    },
    { maxFps, hertz },
  );
  expect(Math.abs(frames - 2 * maxFps)).toBeLessThanOrEqual(1);
});

test('a bad option is named and leaves nothing in the page', async () => {
  const seen = await (await open()).evaluate(async () => {
    const bad = [{ parent: null }, { policy: 'cover' }, { designSize: { width: 0, height: 1 } }, { background: 'red' }];
    const messages = await Promise.all(
      bad.map((options) => startGame(options).catch((error) => error.message.split(' ')[0])),
    );
    return [messages, document.querySelectorAll('canvas').length];
  });
  expect(seen).toEqual([['parent', 'policy', 'designSize.width', 'background'], 0]);
});

// They are Cocos2d-x's names. The window's take two numbers, so a forgotten import still does not compile.
test('only moveBy and moveTo share a name with something of the DOM', async () => {
  expect(await (await open()).evaluate('shadowed')).toEqual(['moveBy', 'moveTo']);
});

test('a canvas that cannot serve is refused with the reason', async () => {
  const messages = await (await open()).evaluate(async () => {
    const [busy, flat, lost] = [0, 1, 2].map(() => document.createElement('canvas'));
    const running = await startGame({ canvas: busy });
    flat.getContext('2d');
    lost.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    const messages = await Promise.all(
      [busy, flat, lost].map((canvas) => startGame({ canvas }).catch((error) => error.message)),
    );
    running.end();
    return [...messages, document.body.children.length];
  });
  expect(messages).toEqual([
    ...['Another game', 'another kind of context', 'a lost one'].map((part) => expect.stringContaining(part)),
    0,
  ]);
});

test('a texture that is too large is reported once, and the rest is drawn', async () => {
  const seen = await (await open()).evaluate(async () => {
    await start();
    scene.addChild(new LayerColor({ color: 0xff0000 }));
    scene.addChild(new Sprite({ texture: textureOf([new Array(40_000).fill(0xffffff)]), height: 50 }));
    return [await director.advance(1 / 60).catch((error) => error.message), draw().at(5, 5)];
  });
  expect(seen).toEqual([expect.stringContaining('40000×1 pixels is over'), 'ff0000']);
});
