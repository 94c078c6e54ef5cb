import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

async function setUp(types, { html = '', before = undefined } = {}) {
  const page = await open({ width: 300, height: 200, before });
  await page.evaluate(
    async ({ types, html }) => {
      document.body.innerHTML = `<div id="game" style="width:100px;height:60px"></div>${html}`;
      await start({ parent: document.querySelector('#game') });
      window.log = [];
      window.stops = types.map((type) =>
        scene.on(type, ({ code, text }) => log.push([type, code ?? text].join(' ').trim())),
      );
    },
    { types, html },
  );
  return { page, heard: () => page.evaluate(() => director.step(1 / 60) ?? log.splice(0)) };
}

test('Escape is a key and one back, however long it is held; so are the other requests', async () => {
  const { page, heard } = await setUp(['back', 'menu', 'keyUp']);
  for (let round = 0; round < 3; round++) {
    await page.keyboard.down('Escape');
    await page.keyboard.down('Escape');
    await page.keyboard.up('Escape');
    expect(await heard()).toEqual(['back', 'keyUp Escape']);
  }
  await page.evaluate('stops[2]()');
  for (const keys of ['Shift+F1', 'Shift+F2', 'ContextMenu', 'Backspace']) await page.keyboard.press(keys);
  expect(await heard()).toEqual(['back', 'menu', 'menu']);
});

test("Android's back is watched only while the game listens, and is heard every time", async () => {
  const keepWatchers = () => {
    window.watchers = new Set();
    window.CloseWatcher = class extends CloseWatcher {
      constructor() {
        super();
        watchers.add(this);
        this.addEventListener('close', () => watchers.delete(this));
      }
      destroy() {
        watchers.delete(this);
        super.destroy();
      }
    };
  };
  const { page, heard } = await setUp(['back'], { before: (page) => page.addInitScript(keepWatchers) });
  for (let round = 0; round < 3; round++) await page.evaluate(() => [...watchers][0].requestClose());
  expect([await heard(), await page.evaluate('watchers.size')]).toEqual([['back', 'back', 'back'], 1]);
  await page.evaluate('stops[0]()');
  expect(await page.evaluate('watchers.size')).toBe(0);
});

test("without CloseWatcher the browser's back is heard, and leaves the page once nobody listens", async () => {
  const before = async (page) => {
    await page.addInitScript('delete window.CloseWatcher');
    await page.goto('data:text/html,earlier');
  };
  const { page, heard } = await setUp(['back'], { before });
  for (let round = 0; round < 2; round++) {
    await page.evaluate('history.back()');
    await expect.poll(heard).toEqual(['back']);
  }
  await page.evaluate('stops[0]()');
  await page.waitForFunction('history.state === null');
  expect(await heard()).toEqual([]);
  await page.goBack();
  expect(page.url()).toBe('data:text/html,earlier');
});

test('blur releases a held key and cancels a held mouse', async () => {
  const { page, heard } = await setUp(['keyUp'], { html: '<iframe srcdoc="<input>"></iframe>' });
  await page.evaluate(() => void scene.onTouch({ cancelled: () => log.push('cancelled') }));
  await page.mouse.move(50, 40);
  await page.mouse.down();
  await page.keyboard.down('KeyD');
  await heard();
  expect(await page.evaluate('director.input.isDown("KeyD")')).toBe(true);
  await page.frameLocator('iframe').locator('input').focus();
  await expect.poll(heard).toEqual(['cancelled', 'keyUp KeyD']);
  expect(await page.evaluate('director.input.isDown("KeyD")')).toBe(false);
});

test('leaving the app lets go of keys, and cancels a finger for its owner wherever that has gone', async () => {
  const { page, heard } = await setUp(['keyUp']);
  await page.evaluate(() => {
    window.button = scene.addChild(new LayerColor());
    button.onTouch({ hitTest: true, began: () => log.push('began') > 0, cancelled: () => log.push('cancelled') });
  });
  await page.devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 50, y: 40 }] });
  await page.keyboard.down('KeyD');
  await expect.poll(heard).toEqual(['began']);
  await page.evaluate(() => {
    button.x = 5000;
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await heard()).toEqual(['cancelled', 'keyUp KeyD']);
  await page.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  expect(await heard()).toEqual([]);
});

test("typing in the page's own fields, and pressing its buttons, stays out of the game", async () => {
  const html = '<input id="plain"><div id="shadow"></div><button onclick="this.textContent += 1"></button>';
  const { page, heard } = await setUp(['keyDown', 'keyUp', 'text', 'back', 'accelerate'], { html });
  await page.evaluate(() => {
    document.querySelector('#shadow').attachShadow({ mode: 'open' }).innerHTML = '<input id="inner">';
    director.input.isDown('Space');
  });
  for (const id of ['#plain', '#inner']) {
    await page.locator(id).pressSequentially('a, b.');
    await page.keyboard.press('Escape');
    expect(await page.locator(id).inputValue()).toBe('a, b.');
  }
  await page.locator('button').press('Space');
  expect([await heard(), await page.locator('button').textContent()]).toEqual([[], '1']);
});

test('the game takes only the keys that it uses', async () => {
  const { page } = await setUp(['keyDown']);
  const taken = async () => {
    await page.evaluate(() => {
      window.prevented = [];
      window.onkeydown = (event) => event.defaultPrevented && prevented.push(event.code);
    });
    for (const keys of ['Space', 'ArrowDown', 'KeyW', 'Control+KeyW', 'Escape', 'Tab', 'F7'])
      await page.keyboard.press(keys);
    return page.evaluate('prevented');
  };
  expect(await taken()).toEqual([]);
  await page.evaluate(() => {
    scene.on('keyUp', () => {}, { keys: ['Space'] });
    scene.on('accelerate', () => {});
    director.input.isDown('KeyW');
  });
  expect(await taken()).toEqual(['Space', 'ArrowDown', 'KeyW']);
  await page.evaluate(() => director.replaceScene(new Scene()) ?? director.advance(2));
  expect(await taken()).toEqual([]);
});

test('plain keys type without a text input', async () => {
  const { page, heard } = await setUp(['text', 'deleteBackward']);
  for (const keys of ['Shift+KeyH', 'i', 'Backspace', 'Control+KeyC', 'ArrowLeft']) await page.keyboard.press(keys);
  expect(await heard()).toEqual(['text H', 'text i', 'deleteBackward']);
});

test('a gamepad is found, read and lost', async () => {
  const { page, heard } = await setUp([]);
  await page.evaluate(() => {
    // No tool can plug in a pad, so this stands in for the browser's list.
    window.pads = [null, { index: 1, id: 'Odd', mapping: '', connected: true, buttons: [{ value: 1 }], axes: [] }];
    navigator.getGamepads = () => pads;
    window.gamepads = enableGamepads(director);
    for (const type of ['gamepadConnected', 'gamepadDisconnected', 'buttonDown', 'buttonUp'])
      scene.on(type, ({ pad, button }) => log.push(`${type} ${button ?? pad.name}`));
  });
  expect(await heard()).toEqual([]);
  await page.evaluate(
    `pads[0] = { index: 0, id: 'Pad', mapping: 'standard', connected: true, buttons: [{ value: 1 }], axes: [0, -1, 0.1, 0] }`,
  );
  expect([await heard(), await heard()]).toEqual([['gamepadConnected Pad', 'buttonDown south'], []]);
  expect(await page.evaluate('[gamepads.pads[0].leftStick, gamepads.pads[0].rightStick]')).toEqual([
    { x: 0, y: 1 },
    { x: 0, y: 0 },
  ]);
  await page.evaluate('pads[0] = null');
  expect(await heard()).toEqual(['buttonUp south', 'gamepadDisconnected Pad']);
});

test('without CloseWatcher, a game that ends sends no back to the next one', async () => {
  const { page, heard } = await setUp(['back'], { before: (page) => page.addInitScript('delete window.CloseWatcher') });
  await page.evaluate(async () => {
    const popped = new Promise((resolve) => addEventListener('popstate', resolve));
    director.end();
    await start();
    scene.on('back', () => log.push('back'));
    await popped;
  });
  await page.waitForFunction('history.state?.cacao2dBack === true');
  expect(await heard()).toEqual([]);
  await page.evaluate('history.back()');
  await expect.poll(heard).toEqual(['back']);
});

test("Escape closes the page's own dialog, even if the game began to listen after it opened", async () => {
  const { page, heard } = await setUp([], { html: '<dialog><button>OK</button></dialog>' });
  await page.evaluate('document.querySelector("dialog").showModal()');
  await page.click('button');
  await page.evaluate('void scene.on("back", () => log.push("back"))');
  await page.keyboard.press('Escape');
  await page.waitForFunction('!document.querySelector("dialog").open');
  expect(await heard()).toEqual([]);
});

/** The window gets `pressBack`, which acts as Android's back does, and `isCatching`. */
function addBackButton(hasWatcher) {
  const watchers = new Set();
  if (hasWatcher) {
    window.CloseWatcher = class extends CloseWatcher {
      constructor() {
        super();
        watchers.add(this);
      }
      destroy() {
        watchers.delete(this);
        super.destroy();
      }
    };
  } else delete window.CloseWatcher;
  window.isCatching = () => (hasWatcher ? watchers.size > 0 : history.state?.cacao2dBack === true);
  window.pressBack = () => {
    const [watcher] = watchers;
    watchers.delete(watcher);
    if (watcher === undefined) history.back();
    else watcher.requestClose();
  };
}

describe.each([
  ['CloseWatcher', true],
  ['the history', false],
])('a back that the game declines, with %s', (_, hasWatcher) => {
  const declining = async (options) => {
    const page = await open({ before: (page) => page.addInitScript(addBackButton, hasWatcher) });
    await page.evaluate(async (options) => {
      for (const name of ['earliest', 'earlier', 'game']) history.pushState(null, '', `#${name}`);
      await start({ autoStart: true, ...options });
      window.backs = 0;
      scene.on('back', () => ++backs > 1 && director.input.declineBack());
    }, options);
    await page.evaluate('pressBack()');
    await page.waitForFunction('backs === 1 && isCatching()');
    return page;
  };

  test.each([false, true])('goes one page back (endOnBack: %s)', async (endOnBack) => {
    const page = await declining({ endOnBack });
    await page.evaluate('pressBack()');
    await page.waitForFunction('location.hash === "#earlier"');
    const state = 'settle().then(() => [location.hash, backs, isCatching(), director.ended])';
    expect(await page.evaluate(state)).toEqual(['#earlier', 2, false, endOnBack]);
    await page.mouse.click(5, 5);
    expect(await page.evaluate('isCatching()')).toBe(!endOnBack);
  });

  test('stays on the page if it came from Escape', async () => {
    const page = await declining({});
    await page.keyboard.press('Escape');
    await page.waitForFunction('backs === 2');
    expect(await page.evaluate('settle().then(() => [location.hash, isCatching()])')).toEqual(['#game', true]);
  });
});
