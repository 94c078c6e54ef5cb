import * as cacao from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { replay, stateHash } from 'cacao2d/replay';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

/** The hero's place is the direction, and its rotation counts the jumps, so the state hash covers both. */
function game(director, { Button, createControls, Node2D, openSettings, Scene, TextField, ...kit }) {
  const controls = createControls(director, {
    move: { left: ['ArrowLeft'], right: ['ArrowRight', 'leftStickRight'], up: ['ArrowUp'], down: ['ArrowDown'] },
    jump: ['Space', 'south'],
  });
  controls.keepIn(openSettings(director, { name: 'game', defaults: { controls: {} } }), 'controls');
  const scene = new Scene();
  const hero = scene.addChild(new Node2D({ name: 'hero' }));
  hero.on('update', () => (hero.position = controls.direction('move')));
  hero.on(controls.pressed('jump'), () => hero.rotation++);
  scene.addChild(new kit.VirtualJoystick({ controls, control: 'move', label: 'Move', x: 60, y: 60, radius: 50 }));
  scene.addChild(new kit.VirtualButton({ controls, control: 'jump', text: 'Jump', x: 240, y: 60 }));
  const button = scene.addChild(new Button({ label: 'Rebind', x: 150, y: 210, width: 200 }));
  button.on('press', () => controls.rebind('jump'));
  button.on('update', () => (button.text = controls.rebinding ?? controls.nameOf(controls.bindings('jump')[0])));
  scene.addChild(new TextField({ label: 'Name', x: 150, y: 150, width: 200 }));
  director.runScene(scene);
  return { controls, hero, button };
}

/** The page is taller than its window, so a key that the game does not take scrolls it. Frames are stepped by hand. */
async function startOn(page) {
  await page.evaluate(`(async () => {
    window.pads = [];
    navigator.getGamepads = () => pads;
    window.replays = await importReplay();
    const parent = document.body.appendChild(document.createElement('div'));
    parent.style.cssText = 'position:absolute;left:0;top:0;width:300px;height:240px;border-bottom:900px solid';
    window.director = await startGame({ parent, designSize: { width: 300, height: 240 }, autoStart: false });
    window.recorder = replays.record(director);
    window.parts = (${game})(director, window);
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && taken.push(event.code));
  })()`);
  const read = (expression) => page.evaluate(`settle().then(() => (director.step(1 / 60), ${expression}))`);
  await read('0');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => read('0'));
  };
  return { read, press, hero: () => read('[parts.hero.x, parts.hero.y, parts.hero.rotation]') };
}

async function expectReplay(page) {
  const [bytes, hash] = await page.evaluate('[[...recorder.save()], replays.stateHash(director)]');
  const director = await startHeadless();
  const { reason } = await replay(Uint8Array.from(bytes), director, (each) => game(each, cacao));
  expect([reason, stateHash(director)]).toEqual([null, hash]);
}

test('two thumbs and a screen reader work the on-screen controls, and the game replays in Node', async () => {
  const page = await open({ width: 300, height: 240, hasTouch: true });
  const { read, hero } = await startOn(page);
  const touch = (type, ...touchPoints) => page.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [rest, pushed, onButton] = [
    { id: 0, x: 60, y: 180 },
    { id: 0, x: 60, y: 90 },
    { id: 1, x: 240, y: 180 },
  ];
  const colors = () => read('(({ at }) => [at(60, 120), at(240, 90)])(draw())');
  const [noKnob, idleButton] = await colors();
  await touch('touchStart', rest);
  await touch('touchMove', pushed);
  await touch('touchStart', pushed, onButton);
  expect([await hero(), await read('parts.controls.lastDevice')]).toEqual([[0, 1, 1], 'touch']);
  const isOrange = (color) => Number.parseInt(color.slice(0, 2), 16) > 200;
  expect([noKnob, idleButton, ...(await colors())].map(isOrange)).toEqual([false, false, true, true]);
  await touch('touchCancel');
  expect([await hero(), await read('parts.controls.isDown("jump")')]).toEqual([[0, 0, 1], false]);

  const { nodes } = await page.devtools.send('Accessibility.getFullAXTree');
  const described = ['Move', 'Jump'].map((label) => {
    const { role, properties } = nodes.find(({ name }) => name?.value === label);
    const values = Object.fromEntries(properties.map(({ name, value }) => [name, value.value]));
    return [role.value, values.roledescription, values.focusable];
  });
  expect(described).toEqual([
    ['group', 'joystick', undefined],
    ['button', undefined, undefined],
  ]);
  const jump = page.getByRole('button', { name: 'Jump' });
  expect(await jump.boundingBox()).toEqual({ x: 192, y: 132, width: 96, height: 96 });
  // A screen reader clicks the element itself.
  await jump.dispatchEvent('click');
  expect([await hero(), await read('parts.controls.isDown("jump")')]).toEqual([[0, 0, 2], true]);
  expect(await read('(director.step(0.2), parts.controls.isDown("jump"))')).toBe(false);
  await expectReplay(page);
});

test('keys and a gamepad play and rebind, the bindings survive a reload, and the game replays in Node', async () => {
  const page = await open({ width: 300, height: 240 });
  const { read, press, hero } = await startOn(page);
  await page.keyboard.down('ArrowDown');
  await press('Space');
  expect([await hero(), await read('taken')]).toEqual([
    [0, -1, 1],
    ['ArrowDown', 'Space'],
  ]);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect(await hero()).toEqual([0, 0, 1]);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.keyboard.up('ArrowDown');

  // Chromium cannot be given a gamepad, so this stands in for the browser's list of them.
  const setPad = (south, lean) =>
    page.evaluate(
      `pads[0] = { index: 0, id: 'Pad', mapping: 'standard', connected: true, buttons: [{ value: ${south}, pressed: ${south > 0} }], axes: [${lean}, 0] }`,
    );
  await setPad(1, 1);
  expect(await hero()).toEqual([1, 0, 2]);
  await setPad(0, 0);

  // Tab passes over the on-screen controls, and Space on the focused button is no jump.
  await press('Tab', 'Space');
  expect(await read('parts.button.text')).toBe('jump');
  await press('Escape');
  expect(await read('parts.button.text')).toBe('Space');
  await press('Enter', 'ShiftRight', 'Enter', 'Tab');
  expect(await read('[parts.button.text, parts.button.focused]')).toEqual(['Right Shift', false]);
  await press('ShiftRight', 'Space');
  expect([await hero(), await read('director.scene.children.at(-1).text')]).toEqual([[0, 0, 2], ' ']);
  await expectReplay(page);

  await page.reload();
  const again = await startOn(page);
  await again.press('Space', 'ShiftRight');
  expect([await again.hero(), await again.read('taken')]).toEqual([[0, 0, 1], ['ShiftRight']]);
});
