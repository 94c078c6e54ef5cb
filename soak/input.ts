// A random run replays exactly even if no input reaches the game, so this checks that each kind does, in its place.
import { deepStrictEqual } from 'node:assert';
import type { Tab } from './tab.js';

/** For each style of the game's holder, where the design point (30, 60) is in the window. */
const PLACES: Readonly<Record<string, readonly [number, number]>> = {
  '': [90, 70],
  'rotate:90deg': [140, 60],
  'transform:scaleX(-1)': [150, 70],
  'zoom:1.5': [135, 105],
  'zoom:0.5;rotate:180deg': [75, 55],
};

export async function checkInputArrives(tab: Tab): Promise<string> {
  const { mouse, keyboard } = tab;
  for (const [style, [x, y]] of Object.entries(PLACES)) {
    await tab.call('startEcho', style);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.up();
    deepStrictEqual([style, ...(await tab.call('takeEcho', 1)).heard], [style, 'tap 30,60']);
  }
  await tab.turnWheel(120);
  deepStrictEqual((await tab.call('takeEcho', 1)).heard[0], 'wheel down');
  const keys = ['KeyA', 'Space', 'Enter', 'ArrowLeft', 'ShiftLeft', 'Semicolon', 'Escape'];
  for (const code of keys) for (const isDown of [true, false]) await tab.setKey(code, isDown);
  const { heard } = await tab.call('takeEcho', keys.length + 1);
  deepStrictEqual(
    heard.filter((event) => !event.startsWith('wheel')),
    [...keys, 'back'],
  );
  await tab.call('focusEcho');
  await tab.insertText('ココアé');
  await keyboard.press('Backspace');
  await keyboard.press('KeyB');
  deepStrictEqual(await tab.call('takeEcho', 0), { heard: [], text: 'ココアb' });
  return 'taps under CSS transforms, the wheel, keys and text arrive';
}
