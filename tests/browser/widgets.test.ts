import { readFileSync } from 'node:fs';
import * as cacao from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { replay, stateHash } from 'cacao2d/replay';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { Knob } from '../support/knob.js';

const open = useBrowser();

/** One of each widget, in a running game between two fields of the page. */
async function openForm(options) {
  const page = await open({ width: 400, height: 520, ...options });
  await page.evaluate(async () => {
    const [before, after] = ['before', 'after'].map((id) => Object.assign(document.createElement('input'), { id }));
    document.body.append(before);
    await start({ autoStart: true });
    document.body.append(after);
    window.log = [];
    const note = (name) => (value) => log.push(value === undefined ? name : `${name} ${value}`);
    const rows = Array.from({ length: 12 }, (_, index) => ({
      text: `Row ${index}`,
      width: 300,
      onPress: note(`row ${index}`),
    }));
    window.ui = {
      button: new Button({ text: '<b>Play</b>', onPress: note('play') }),
      toggle: new Toggle({ text: 'Music', onChange: note('music') }),
      slider: new Slider({ label: 'Volume', max: 10, step: 1, onChange: note('volume') }),
      field: new TextField({ placeholder: 'Name', onSubmit: note('name') }),
      view: new ScrollView({
        label: 'Levels',
        width: 300,
        height: 200,
        children: [new Menu({ label: 'Rows', items: rows })],
      }),
    };
    scene.addChild(new Column({ x: 200, y: 260, children: Object.values(ui) }));
    await settle();
  });
  const middleOf = (name) =>
    page.evaluate((name) => {
      const { x, y, width, height } = ui[name].worldBounds();
      return director.viewport.toScreen({ x: x + width / 2, y: y + height / 2 });
    }, name);
  const expectLog = (...entries) => expect.poll(() => page.evaluate('log')).toEqual(entries);
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.evaluate('settle()');
    }
  };
  return { page, middleOf, expectLog, press };
}

test.each(['mouse', 'finger'])('each widget works by %s', async (pointer) => {
  const { page, middleOf, expectLog, press } = await openForm({ hasTouch: pointer === 'finger' });
  const touch = (type, touchPoints) => page.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const stroke = async (name, byX = 0, byY = 0) => {
    const { x, y } = await middleOf(name);
    await (pointer === 'mouse' ? page.mouse.move(x, y).then(() => page.mouse.down()) : touch('touchStart', [{ x, y }]));
    for (const share of byX || byY ? [0.3, 0.6, 1] : []) {
      const to = { x: x + byX * share, y: y + byY * share };
      await (pointer === 'mouse' ? page.mouse.move(to.x, to.y) : touch('touchMove', [to]));
    }
    await (pointer === 'mouse' ? page.mouse.up() : touch('touchEnd', []));
    await page.evaluate('settle()');
  };
  for (const name of ['button', 'toggle', 'slider', 'field']) await stroke(name);
  await page.keyboard.insertText('Zoë');
  await press('Enter');
  await stroke('view');
  await stroke('view', 0, -90);
  await expect.poll(() => page.evaluate('ui.view.scrollY')).toBeGreaterThanOrEqual(90);
  await expectLog('play', 'music true', 'volume 5', 'name Zoë', 'row 1');
  await stroke('slider', 190);
  await expect.poll(() => page.evaluate('[ui.slider.value, ui.field.focused]')).toEqual([10, false]);
});

test('each widget works by keyboard, shows its focus, and Tab leads in and out again', async () => {
  const { page, expectLog, press } = await openForm();
  const ring = () =>
    page.evaluate(async () => {
      const png = await readPng(await screenshot(director));
      return Object.keys(ui).filter((name) => {
        const { x, y, width } = ui[name].worldBounds();
        return png.at(Math.round(x + width / 2), Math.floor(y - 4)) === '7cd0ffff';
      });
    });
  await page.focus('#before');
  expect(await ring()).toEqual([]);
  for (const [name, ...keys] of [
    ['button', 'Enter'],
    ['toggle', 'Space'],
    ['slider', 'ArrowRight', 'End'],
    ['field', 'a', 'c', 'ArrowLeft', 'Space', 'Enter'],
  ]) {
    await press('Tab', ...keys);
    expect(await ring()).toEqual([name]);
  }
  await press('Shift+Tab', 'ArrowLeft', 'ArrowDown', 'Tab', ...Array(5).fill('ArrowDown'), 'Enter');
  await expectLog('play', 'music true', 'volume 1', 'volume 10', 'name a c', 'volume 9', 'row 5');
  await expect.poll(() => page.evaluate('ui.view.scrollY')).toBe(252);
  await press(...Array(7).fill('Tab'));
  expect(
    await page.evaluate('[document.activeElement.id, ui.view.children[0].children.some((row) => row.focused)]'),
  ).toEqual(['after', false]);
});

test('a screen reader finds each widget by role and name, where it is drawn, and can press it', async () => {
  const { page, middleOf, expectLog } = await openForm();
  await page.getByRole('switch', { name: 'Music' }).dispatchEvent('click');
  await expectLog('music true');
  await page.evaluate(() => {
    ui.slider.value = 3;
    ui.field.text = 'Ada';
    ui.button.enabled = false;
    for (const row of ui.view.children[0].children.slice(1)) row.visible = false;
  });
  const tree = async () => {
    const { nodes } = await page.devtools.send('Accessibility.getFullAXTree');
    const states = ({ properties }) =>
      properties.filter(({ name }) => /checked|disabled/.test(name)).map(({ name, value }) => `${name}=${value.value}`);
    const named = nodes.filter(({ ignored, name, role }) => !ignored && name?.value && !/Text|Root/.test(role.value));
    return named
      .map((node) => [node.role.value, node.name.value, node.value?.value, ...states(node)].filter(Boolean).join(' '))
      .sort();
  };
  await expect
    .poll(tree)
    .toEqual([
      'button <b>Play</b> disabled=true',
      'button Row 0',
      'group Rows',
      'region Levels',
      'slider Volume 3',
      'switch Music checked=true',
      'textbox Name Ada',
    ]);
  const box = await page.getByRole('slider').boundingBox();
  const middle = await middleOf('slider');
  expect(Math.hypot(box.x + box.width / 2 - middle.x, box.y + box.height / 2 - middle.y)).toBeLessThan(1.5);
  await page.evaluate('director.end()');
  expect(
    await page.evaluate(
      '[...document.body.children].map(({ id }) => id).filter(Boolean).length + document.querySelectorAll("[role], textarea").length',
    ),
  ).toBe(2);
});

test('a pin keeps clear of the screen’s unsafe edges', async () => {
  const page = await open({ width: 200, height: 200 });
  await page.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 30, left: 10 } });
  const box = await page.evaluate(async () => {
    await start({ designSize: { width: 100, height: 100 } });
    pin(scene.addChild(new LayerColor({ width: 10, height: 10 })), { left: 0, top: 0 });
    return draw().boxOf();
  });
  expect(box).toEqual([10, 150, 30, 170]);
});

test('settings outlast a reload, and a full or blocked store loses nothing', async () => {
  const page = await open();
  const define = () =>
    page.evaluate(async () => {
      await start();
      window.openMine = () => openSettings(director, { name: 'mine', defaults: { note: '' }, onProblem: () => {} });
    });
  await define();
  await page.evaluate(() => openMine().set('note', 'kept'));
  await page.reload();
  await define();
  const result = await page.evaluate(() => {
    const settings = openMine();
    const full = [
      settings.set('note', 'x'.repeat(6_000_000)),
      settings.problem.kind,
      settings.get('note').length,
      JSON.parse(localStorage[localStorage.key(0)]).values.note.slice(0, 9),
    ];
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
    const blocked = openMine();
    return [...full, blocked.set('note', 'a'), blocked.get('note'), blocked.problem.kind];
  });
  expect(result).toEqual([false, 'full', 6_000_000, 'kept', false, 'a', 'blocked']);
});

test("arrows do not take the page's focus from a control of its own", async () => {
  const page = await open({ width: 300, height: 300 });
  await page.evaluate(async () => {
    await start({ autoStart: true });
    window.play = scene.addChild(new Button({ text: 'Play', x: 150, y: 150 }));
    document.body.appendChild(document.createElement('button')).focus();
  });
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction('play.focused');
  expect(await page.evaluate('settle().then(() => document.activeElement.tagName)')).toBe('BUTTON');
});

/** The page has the engine's names on `window`, so the knob's file runs there without its import. */
const KNOB_SCRIPT = ts
  .transpile(readFileSync('tests/support/knob.ts', 'utf8'), { target: 'es2022', module: 'es2022' })
  .replace(/^import [^;]*;/, '')
  .replace('export class', 'window.Knob = class');

test('a game’s own knob works by keyboard, gamepad, finger and screen reader, and the game replays in Node', async () => {
  const game = (director, { Knob, Label, Row, Scene }) => {
    const [knob, readout] = [new Knob({ name: 'knob', label: 'Gain' }), new Label({ name: 'readout', text: '0' })];
    knob.on('change', (value) => (readout.text = value.toFixed()));
    const scene = new Scene();
    scene.addChild(new Row({ x: 150, y: 150, children: [knob, readout] }));
    director.runScene(scene);
  };
  const page = await open({ width: 300, height: 300, hasTouch: true });
  await page.evaluate(`(async () => {
    ${KNOB_SCRIPT};
    window.pads = [];
    navigator.getGamepads = () => pads;
    window.replays = await importReplay();
    window.director = await startGame({ designSize: { width: 300, height: 300 } });
    window.recorder = replays.record(director);
    (${game})(director, window);
    await settle();
  })()`);
  const slider = page.getByRole('slider', { name: 'Gain' });
  const expectValue = (value) =>
    expect
      .poll(async () => [
        Math.round(await slider.getAttribute('aria-valuenow')),
        await page.evaluate('Number(director.scene.findChild("readout").text)'),
      ])
      .toEqual([value, value]);

  for (const key of ['Tab', 'End', 'ArrowLeft']) {
    await page.keyboard.press(key);
    await page.evaluate('settle()');
  }
  await expectValue(95);
  const { nodes } = await page.devtools.send('Accessibility.getFullAXTree');
  const { name, value, properties } = nodes.find(({ role }) => role?.value === 'slider');
  const focused = properties.find((each) => each.name === 'focused');
  expect([name.value, value.value, focused.value.value]).toEqual(['Gain', 95, true]);

  // Chromium cannot be given a gamepad, so this stands in for the browser's list of them. Button 14 is left.
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 14, value: Number(index === 14) }));
    director.input.on('buttonDown', () => (buttons[14] = { pressed: false, value: 0 }), { priority: -1e9 });
    pads[0] = { index: 0, id: 'Pad', mapping: 'standard', connected: true, buttons, axes: [0, 0, 0, 0] };
  });
  await expectValue(90);

  const box = await slider.boundingBox();
  const at = (down) => [{ x: box.x + box.width / 2, y: box.y + box.height / 2 + down }];
  const stroke = { touchStart: at(0), touchMove: at(50), touchEnd: [] };
  for (const [type, touchPoints] of Object.entries(stroke))
    await page.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await expectValue(40);

  // A screen reader moves the page's focus to the element, and then sends keys.
  await expect.poll(() => page.evaluate('director.scene.findChild("knob").focused')).toBe(false);
  await slider.focus();
  await page.keyboard.press('ArrowRight');
  await expectValue(45);

  const [bytes, hash] = await page.evaluate('[[...recorder.save()], replays.stateHash(director)]');
  const director = await startHeadless();
  const { reason } = await replay(Uint8Array.from(bytes), director, (each) => game(each, { ...cacao, Knob }));
  expect([reason, stateHash(director), director.scene.findChild('readout').text]).toEqual([null, hash, '45']);
});

test('the description and the focus ring of a game’s own widget follow its hooks', async () => {
  const page = await open({ width: 200, height: 200 });
  await page.evaluate(async () => {
    await start({ autoStart: true });
    window.description = { role: 'treeitem', name: 'Bag', states: { expanded: true }, text: '<b>3</b> things' };
    window.bag = scene.addChild(new (class extends Widget {})({ x: 100, y: 100, width: 100, height: 100 }));
    bag.addChild(new Button({ text: 'Drop', x: 50, y: 50 }));
    defineWidget(bag, {
      describe: () => description,
      command: (command) => {
        if (command === 'activate') description = { role: 'listitem' };
        return command === 'activate';
      },
      focusRect: () => ({ x: 0, y: 0, width: 40, height: 40 }),
    });
  });
  const bag = page.getByRole('treeitem', { name: 'Bag', expanded: true });
  expect(await bag.textContent()).toBe('<b>3</b> things');
  await bag.getByRole('button', { name: 'Drop' }).focus();
  await page.evaluate('description.text = "2 things"');
  await expect.poll(() => bag.textContent()).toBe('2 things');
  expect(await page.evaluate('document.activeElement.ariaLabel')).toBe('Drop');
  await bag.dispatchEvent('click');
  const read = (element) => [element.textContent, element.ariaLabel, element.ariaExpanded, element.childElementCount];
  expect(await page.getByRole('listitem').evaluate(read)).toEqual(['', null, null, 1]);
  expect(await page.evaluate('bag.focus(), draw().boxOf("7cd0ff")')).toEqual([45, 45, 95, 95]);
});
