// A game inside somebody's page: transformed by CSS, in another window or a shadow root, started by a framework.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { squareFont } from '../support/square-font.js';

const open = useBrowser();
const DESIGN = { width: 200, height: 100 };
const CANVAS = '<canvas width="200" height="100" style="display:block"></canvas>';
const near = (point, pixels = 0.1) => point.map((value) => expect.toSatisfy((got) => Math.abs(got - value) <= pixels));

/**
 * Each case has an element `#picture`. It is first a box with marks in it, so that the browser itself says where they
 * are, and then the game's canvas with the same styles.
 */
const TRANSFORMS = {
  'a quarter turn': ['<div style="transform:rotate(90deg)">@</div>'],
  'a skew in a mirror': ['<div style="transform:scaleX(-1)"><div style="transform:skew(20deg,10deg)">@</div></div>'],
  'rotate, scale and translate': [
    '<div style="rotate:45deg;scale:0.5 1.2;translate:9px;transform:rotate(9deg)">@</div>',
  ],
  'a turn about the y axis': ['<div style="rotate:y 180deg">@</div>'],
  'the canvas itself, with edges': [
    '@',
    'transform:rotate(200deg);transform-origin:30% 70%;border:solid;border-width:1px 9px 4px 2px;padding:3px 0 12px 7px',
  ],
  zoom: ['<div style="zoom:0.8;rotate:30deg">@</div>', 'zoom:1.5;padding:4px 0 0 8px'],
  'a span, which cannot be transformed': ['<span style="transform:rotate(90deg)">@</span>'],
  'a modal dialog': ['<div style="rotate:90deg"><dialog style="scale:-1 1;overflow:visible">@</dialog></div>'],
  'a slot': [
    '<div><template shadowrootmode="open"><div style="rotate:70deg"><slot name="game"></slot></div></template>@</div>',
    '',
    'slot="game"',
  ],
  'a closed shadow root': ['<div style="rotate:-90deg" id="host">@</div>'],
  'an SVG': [
    '<svg width="300" height="300" viewBox="0 0 400 400"><foreignObject width="300" height="200" transform="rotate(20)">@</foreignObject></svg>',
  ],
};

test('touches, hover, the wheel, the hidden field and the overlays are right under any transform', async () => {
  const page = await open({ width: 600, height: 500 });
  for (const [name, [html, style = '', attributes = '']] of Object.entries(TRANSFORMS)) {
    const [mark, corner] = await page.evaluate(
      async ({ html, style, attributes, designSize }) => {
        window.director?.end();
        const open = `id="picture" ${attributes} style="display:block;width:200px;height:100px;${style}"`;
        const marks = ['left:50px;top:20px', 'left:30px;top:90px'].map(
          (at) => `<i style="position:absolute;${at}"></i>`,
        );
        const box = `<div ${open}><div style="position:relative">${marks.join('')}</div></div>`;
        document.body.setHTMLUnsafe(`<div style="margin:150px;width:260px">${html.replace('@', box)}</div>`);
        const picture = document.querySelector('#picture');
        document.querySelector('dialog')?.showModal();
        document.querySelector('#host')?.attachShadow({ mode: 'closed' }).append(picture);
        const places = [...picture.querySelectorAll('i')].map((each) => each.getBoundingClientRect());
        const canvas = document.createElement('canvas');
        for (const { name, value } of picture.attributes) canvas.setAttribute(name, value);
        picture.replaceWith(canvas);
        await start({ canvas, designSize });
        window.heard = {};
        const layer = scene.addChild(new LayerColor());
        layer.onTouch({ ended: ({ x, y }) => (heard.touch = [x, y]) });
        layer.on('wheel', ({ x, y }) => (heard.wheel = [x, y]));
        window.input = new TextInput(scene.addChild(new Node2D({ x: 30, y: 10 })));
        return places.map(({ x, y }) => [x, y]);
      },
      { html, style, attributes, designSize: DESIGN },
    );
    await page.mouse.click(...mark);
    await page.mouse.wheel(0, 5);
    await expect.poll(() => page.evaluate('director.step(0) ?? heard.wheel')).toBeDefined();
    const seen = await page.evaluate(async () => {
      const { x, y } = director.input.pointer;
      input.focus();
      director.step(0);
      const field = canvasOf(director).parentNode.querySelector('textarea').getBoundingClientRect();
      return { ...heard, hover: [x, y], field: [field.left, field.top, field.right, field.bottom] };
    });
    // A wheel event's place is in whole pixels.
    expect(seen, name).toMatchObject({ touch: near([50, 80]), hover: near([50, 80]), wheel: near([50, 80], 3) });
    const [left, top, right, bottom] = seen.field;
    const gaps = [corner[0] - left, corner[1] - top, right - corner[0], bottom - corner[1]];
    expect(Math.min(...gaps), `${name}: the field's corner is the node's`).toSatisfy((gap) => Math.abs(gap) < 1.5);
    await page.keyboard.type('a b');
    expect(await page.evaluate('director.step(0) ?? input.text'), name).toBe('a b');

    const mirrored = await page.evaluate(() => {
      input.blur();
      scene.addChild(new Button({ text: 'OK', x: 50, y: 80 }));
      director.step(0);
      const button = canvasOf(director).parentNode.querySelector('[role=button]');
      const { x, y, width, height } = button.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
    expect(mirrored, `${name}: a screen reader's button`).toEqual(near(mark, 1.5));

    const [cover, picture] = await page.evaluate(async () => {
      const canvas = canvasOf(director);
      const inspector = (await importDevtools()).openInspector(director);
      Object.assign(canvas.style, { padding: 0, border: 0 });
      await settle();
      const boxes = [canvas.nextElementSibling, canvas].map((each) => each.getBoundingClientRect());
      inspector.close();
      return boxes.map(({ x, y, width, height }) => [x, y, width, height]);
    });
    expect(cover, name).toEqual(near(picture, 0.2));
  }
});

test('the safe area follows a canvas that is turned to force landscape', async () => {
  const page = await open({ width: 100, height: 200 });
  await page.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 30, left: 10 } });
  const safe = await page.evaluate(async (designSize) => {
    const turned =
      'position:fixed;top:0;left:100px;width:400px;height:200px;transform-origin:0 0;rotate:90deg;scale:0.5';
    document.body.innerHTML = `<div style="${turned}"></div>`;
    await start({ parent: document.body.firstChild, designSize });
    safeRect(director);
    director.step(0);
    return safeRect(director);
  }, DESIGN);
  expect(safe).toEqual({ x: 30, y: 10, width: 170, height: 90 });
});

test.each(['iframe', 'popup'])('a game in %s takes everything from that window', async (kind) => {
  const page = await open({ width: 400, height: 300 });
  const popup = kind === 'popup' && page.waitForEvent('popup');
  await page.evaluate(
    async ({ kind, html, designSize }) => {
      // The two windows' clocks start at least this far apart.
      await new Promise((resolve) => setTimeout(resolve, 500));
      document.body.innerHTML = '<iframe style="position:fixed;left:0;top:0;border:0"></iframe>';
      window.other = kind === 'popup' ? open('', '', 'width=300,height=200') : document.body.firstChild.contentWindow;
      other.document.body.style.margin = 0;
      other.document.body.innerHTML = html;
      other.devicePixelRatio = 3;
      // The script's own window has no frames, as when it is hidden behind the popup.
      window.requestAnimationFrame = () => 0;
      await start({ canvas: other.document.body.firstChild, designSize, autoStart: true });
      window.log = [];
      window.leads = [];
      for (const type of ['tap', 'keyDown', 'windowBlur', 'back']) {
        scene.on(type, ({ x, code, time }) => {
          log.push(`${type} ${x ?? code ?? ''}`.trim());
          leads.push(time - director.time);
        });
      }
      scene.on('resize', ({ frameSize }) => log.push(`resize ${frameSize.width}`));
      window.input = new TextInput(scene, { focusOnTap: false });
    },
    { kind, html: CANVAS, designSize: DESIGN },
  );
  const { mouse, keyboard } = popup ? await popup : page;
  await mouse.click(40, 30);
  await keyboard.press('KeyA');
  await page.waitForFunction('log.length === 2', null, { polling: 20 });
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyB' }));
    input.focus();
  });
  await keyboard.type('hi');
  await page.evaluate(() => {
    other.dispatchEvent(new other.Event('blur'));
    canvasOf(director).style.width = '100px';
  });
  await expect
    .poll(() => page.evaluate('[...log, input.text, canvasOf(director).width]'))
    .toEqual(['tap 40', 'keyDown KeyA', 'windowBlur', 'resize 100', 'hi', 300]);
  // With the two clocks mixed up, events would be stamped 0, or ahead of their frames by the clocks' difference.
  const { leads, time } = await page.evaluate('({ leads, time: director.time })');
  expect(leads.every((lead) => lead > -time)).toBe(true);
  expect(await page.evaluate('director.time <= other.performance.now() / 1000 && director.time > 0')).toBe(true);
  const cover = await page.evaluate(async () => {
    (await importDevtools()).openInspector(director);
    return canvasOf(director).nextElementSibling.getBoundingClientRect().toJSON();
  });
  expect(cover).toMatchObject({ x: 0, y: 0, width: 100, height: 50 });
  await page.evaluate(() => (other.opener ? other.close() : document.body.replaceChildren()));
  await expect.poll(() => page.evaluate('director.ended')).toBe(true);
});

test("keys for a field in the game's own closed shadow root stay out of the game", async () => {
  const page = await open({ width: 300, height: 200 });
  await page.evaluate(async (html) => {
    const root = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'closed' });
    root.innerHTML = `${html}<input>`;
    await start({ canvas: root.firstChild });
    window.log = [];
    scene.on('keyDown', ({ code }) => log.push(code), { keys: ['KeyA'] });
    window.field = root.lastChild;
    field.focus();
  }, CANVAS);
  await page.keyboard.press('KeyA');
  expect(await page.evaluate('director.step(0) ?? [log, field.value]')).toEqual([[], 'a']);
});

test('the last of several starts on one canvas runs, however their ends interleave', async () => {
  const seen = await (await open()).evaluate(async (html) => {
    document.body.innerHTML = html;
    const canvas = document.body.firstChild;
    const pause = () => new Promise((resolve) => setTimeout(resolve, 30));
    const cleanUps = [
      (starting) => starting.then((game) => game.end()),
      (starting) => starting.then((game) => pause().then(() => game.end())),
      (starting) => starting.then((game) => game.scene.on('update', () => game.end())),
    ];
    const begin = async (background) => {
      const game = await startGame({ canvas, background });
      game.runScene(new Scene());
      game.scene.onTouch({});
      return game;
    };
    const results = [];
    for (const cleanUp of cleanUps) {
      const starts = [0xff0000, 0x00ff00, 0x0000ff].map(begin);
      starts.slice(0, 2).forEach(cleanUp);
      const games = await Promise.all(starts);
      window.director = games[2];
      await settle();
      results.push([games.map(({ ended }) => ended), draw().at(1, 1), canvas.style.touchAction]);
      director.end();
    }
    return [results, canvas.outerHTML.replace(': block;', ':block')];
  }, CANVAS);
  expect(seen).toEqual([Array(3).fill([[true, true, false], '0000ff', 'none']), CANVAS]);
});

test('a web font changes labels without loadingdone, which Safari never fires', async () => {
  const [before, after] = await (await open()).evaluate(async (url) => {
    document.fonts.addEventListener('loadingdone', (event) => event.stopImmediatePropagation());
    await start();
    const label = scene.addChild(new Label({ text: 'AAA', fontFamily: 'Late', fontSize: 20 }));
    const { width } = label;
    document.fonts.add(new FontFace('Late', `url(${url})`));
    await document.fonts.load('20px Late');
    await director.advance(0.25);
    return [width, label.width];
  }, squareFont());
  expect([before === 60, after]).toEqual([false, 60]);
});
