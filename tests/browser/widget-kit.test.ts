import * as cacao from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { replay, stateHash } from 'cacao2d/replay';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

/** One of each widget that holds others. It runs in the page, and again in Node for the replay. */
function game(
  director,
  { Button, Column, Dialog, DropDown, Label, ListView, PageView, RadioGroup, Scene, TextField, showToast },
) {
  const log = [];
  const note = (name) => (value) => log.push(`${name} ${value}`);
  const theme = { fontSize: 14 };
  const scene = new Scene();
  const ask = (index) => {
    const onClose = (button) => {
      note(`row ${index}`)(button);
      if (button === 1) showToast(scene, '<b>Bought</b>', { theme, seconds: 60 });
    };
    const content = new TextField({ label: 'Note', theme });
    const buttons = ['No', 'Yes'];
    scene.addChild(
      new Dialog({ title: 'Buy?', text: 'It is cheap', content, buttons, defaultButton: 1, theme, onClose }),
    );
  };
  const list = new ListView({
    label: 'Wares',
    width: 200,
    height: 90,
    count: 100_000,
    itemSize: 30,
    create: () => {
      const button = new Button({ theme, onPress: () => ask(list.indexOf(button)) });
      return button;
    },
    bind: (button, index) => (button.text = `Row ${index}`),
  });
  const pages = [new Label({ text: 'Welcome' }), new Button({ text: 'Start', width: 80, height: 30, theme })];
  const ui = {
    radios: new RadioGroup({ label: 'Size', items: ['S', 'M', 'L'], direction: 'row', theme, onChange: note('size') }),
    dropDown: new DropDown({ label: 'Colour', items: ['Red', 'Green', 'Blue'], theme, onChange: note('colour') }),
    pages: new PageView({ label: 'Tour', width: 200, height: 60, children: pages, theme, onChange: note('page') }),
    list,
  };
  scene.addChild(new Column({ x: 120, y: 150, gap: 8, children: Object.values(ui) }));
  director.runScene(scene);
  return { ui, log };
}

/** The game steps by hand, between two fields of the page, and is recorded. */
async function openKit(options) {
  const page = await open({ width: 240, height: 300, ...options });
  await page.evaluate(`(async () => {
    const addField = (id) => document.body.append(Object.assign(document.createElement('input'), { id, ariaHidden: true }));
    window.pads = [];
    navigator.getGamepads = () => pads;
    window.replays = await importReplay();
    addField('before');
    window.director = await startGame({ designSize: { width: 240, height: 300 }, autoStart: false });
    addField('after');
    window.recorder = replays.record(director);
    Object.assign(window, (${game})(director, window));
    director.step(1 / 60);
  })()`);
  /** Long frames let glides end in a few steps. */
  const run = (frames = 2, dt = 0.1) =>
    page.evaluate(`for (let frame = 0; frame < ${frames}; frame++) director.step(${dt})`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => run());
    return page.evaluate('document.activeElement.id || document.activeElement.ariaLabel');
  };
  const expectReplayAnd = async (...entries) => {
    const [log, bytes, hash] = await page.evaluate('[log, [...recorder.save()], replays.stateHash(director)]');
    const director = await startHeadless();
    let replayed;
    const { reason } = await replay(Uint8Array.from(bytes), director, (each) => (replayed = game(each, cacao)));
    expect([log, reason, stateHash(director), replayed.log]).toEqual([entries, null, hash, entries]);
  };
  return { page, run, press, expectReplayAnd };
}

test('each works by finger, and replays in Node', async () => {
  const { page, run, expectReplayAnd } = await openKit({ hasTouch: true });
  const touch = async (type, ...touchPoints) => {
    await page.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await page.evaluate('settle()');
    await run(1);
  };
  const stroke = async (role, name, byX = 0, byY = 0) => {
    await run(15);
    const box = await page.getByRole(role, { name, exact: true }).boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await touch('touchStart', { x, y });
    if (byX || byY) for (const share of [0.5, 1]) await touch('touchMove', { x: x + byX * share, y: y + byY * share });
    await touch('touchEnd');
  };
  await stroke('radio', 'L');
  await stroke('combobox', 'Colour');
  await stroke('option', 'Blue');
  await stroke('region', 'Tour', -115);
  await stroke('button', 'Row 1');
  await stroke('button', 'Yes');
  await stroke('list', 'Wares', 0, -90);
  expect(await page.evaluate('ui.list.scrollOffset')).toBeGreaterThanOrEqual(90);
  await expectReplayAnd('size 2', 'colour 2', 'page 1', 'row 1 1');
});

test('each works by keyboard: a list is one stop, and Tab stays in a dialog that gives the focus back', async () => {
  const { page, press, expectReplayAnd } = await openKit();
  await page.focus('#before');
  const script = [
    ['S', 'Tab'],
    ['M', 'ArrowRight', 'Space'],
    ['Red', 'Tab', 'Enter'],
    ['Colour', 'End', 'Enter'],
    ['Tour', 'Tab'],
    ['Start', 'ArrowRight'],
    ['Row 99999', 'Tab', 'End'],
    ['Yes', 'Enter'],
    ['No', 'Tab', 'a', 'Tab'],
    ['Yes', 'Shift+Tab', 'Shift+Tab'],
    ['Row 99999', 'Escape'],
    ['Row 99995', ...Array(4).fill('ArrowUp')],
    ['after', 'Tab'],
    ['Row 99995', 'Shift+Tab'],
  ];
  for (const [focused, ...keys] of script) expect([keys, await press(...keys)]).toEqual([keys, focused]);
  await expectReplayAnd('size 1', 'colour 2', 'page 1', 'row 99999 null');
});

test('each works by gamepad', async () => {
  const { page, expectReplayAnd } = await openKit();
  // Chromium cannot be given a gamepad, so this stands in for the browser's list of them.
  await page.evaluate(() => {
    const indices = { south: 0, east: 1, bumper: 5, down: 13, right: 15 };
    const script = 'down right south down south down south down bumper down bumper south east south south';
    for (const name of script.split(' ').flatMap((each) => [each, 'none'])) {
      const buttons = Array.from({ length: 17 }, (_, index) => index === indices[name]).map((pressed) => ({
        pressed,
        value: Number(pressed),
      }));
      pads[0] = { index: 0, id: 'Pad', mapping: 'standard', connected: true, buttons, axes: [0, 0, 0, 0] };
      director.step(0.1);
    }
  });
  await expectReplayAnd('size 1', 'colour 1', 'page 1', 'row 3 null', 'row 3 1');
});

test('a screen reader finds each by role, name, state and place in its set, and can work it', async () => {
  const { page, run } = await openKit();
  const tree = async () => {
    await run(15);
    const { nodes } = await page.devtools.send('Accessibility.getFullAXTree');
    const linesOf = ({ ignored, role, name, value, properties = [], childIds = [] }, indent) => {
      const states = properties.filter(
        (each) => /^(checked|selected|expanded|modal|focused)$/.test(each.name) && /true/.test(each.value.value),
      );
      const isTold = !ignored && !/Root|Inline|generic|Canvas/.test(role.value);
      const words = [role.value, name?.value, value?.value, ...states.map((each) => each.name)].filter(Boolean);
      const children = childIds.flatMap((id) => nodes.filter(({ nodeId }) => nodeId === id));
      return [
        ...(isTold ? [indent + words.join(' ')] : []),
        ...children.flatMap((child) => linesOf(child, isTold ? `${indent}-` : indent)),
      ];
    };
    return linesOf(nodes[0], '');
  };
  const click = (role, name) =>
    page
      .getByRole(role, { name, exact: true })
      .dispatchEvent('click')
      .then(() => run());
  await click('radio', 'M');
  await page.evaluate('ui.list.scrollOffset = 30 * 5000');
  const rows = [4999, 5000, 5001, 5002, 5003];
  expect(await tree()).toEqual([
    ...['radiogroup Size', '-radio S', '-radio M checked', '-radio L'],
    ...['combobox Colour Red', '-StaticText Red'],
    ...['region Tour', '-StaticText 1 / 2'],
    'list Wares',
    ...rows.flatMap((row) => ['-listitem', `--button Row ${row}`]),
  ]);
  const placeOf = (item) => `${item.ariaPosInSet} of ${item.ariaSetSize}`;
  expect(await page.getByRole('listitem').first().evaluate(placeOf)).toBe('5000 of 100000');

  await click('combobox', 'Colour');
  expect(await tree()).toEqual(['listbox Colour', '-option Red focused selected', '-option Green', '-option Blue']);
  await click('option', 'Green');
  await click('button', 'Row 5001');
  await page.evaluate('void showToast(director.scene, "<b>Saved</b>", { seconds: 60 })');
  expect(await tree()).toEqual([
    ...['dialog Buy? modal', '-group', '--StaticText It is cheap', '--textbox Note'],
    ...['-group', '--button No', '--button Yes focused'],
    ...['alert', '-StaticText <b>Saved</b>'],
  ]);
  await click('button', 'No');
  expect(await page.evaluate('log')).toEqual(['size 1', 'colour 1', 'row 5001 0']);
});

test('a skin’s pictures are drawn for each state, and a list is sharp six million points down', async () => {
  const page = await open({ width: 120, height: 120 });
  await page.evaluate(async () => {
    await start();
    const art = (color) => ({ texture: textureOf([[color]]) });
    setTheme(scene, {
      skin: {
        button: { ...art(0xff0000), hovered: art(0x00ff00), pressed: art(0x0000ff) },
        scrollThumb: { texture: textureOf([Array(6).fill(0xffff00)]) },
      },
    });
    const bind = (button, index) => (button.visible = index === 99_998);
    const list = new ListView({
      x: 60,
      y: 60,
      width: 100,
      height: 100,
      count: 100_000,
      itemSize: 61,
      padding: { right: 10 },
      create: () => new Button(),
      bind,
    });
    scene.addChild(list).scrollToIndex(99_998, { animated: false });
    director.pause();
  });
  const boxOf = (color) => page.evaluate(`settle().then(() => draw().boxOf('${color}'))`);
  const row = [10, 49, 100, 110];
  expect([await boxOf('ff0000'), await boxOf('ffff00')]).toEqual([row, [102, 15, 108, 39]]);
  await page.mouse.move(50, 40);
  expect(await boxOf('00ff00')).toEqual(row);
  await page.mouse.down();
  expect(await boxOf('0000ff')).toEqual(row);
});
