import { startHeadless } from 'cacao2d/node';
import { replay } from 'cacao2d/replay';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';

const open = useBrowser();

function game(director, { Scene, TextField }) {
  const scene = new Scene();
  const place = { x: 150, width: 280, theme: { fontSize: 20 } };
  scene.addChild(new TextField({ name: 'line', label: 'Line', y: 270, maxLength: 24, ...place }));
  scene.addChild(new TextField({ name: 'secret', label: 'Secret', y: 210, password: true, ...place }));
  scene.addChild(new TextField({ name: 'rows', label: 'Rows', y: 110, rows: 3, ...place }));
  director.runScene(scene);
}

/** The game runs on its own clock and is recorded. Each test ends by replaying it in Node. */
async function setUp() {
  const page = await open({ width: 300, height: 300, permissions: ['clipboard-read', 'clipboard-write'] });
  await page.evaluate(`(async () => {
    const { record } = await importReplay();
    window.director = await startGame();
    window.recorder = record(director);
    (${game})(director, window);
    await settle();
  })()`);
  const state = (name) =>
    page.evaluate(async (name) => {
      await settle();
      const field = director.scene.findChild(name);
      const [{ text, focused }, selection] = [field, selectionOf(field)];
      return `${text.slice(0, selection.start)}<${text.slice(selection.start, selection.end)}>${text.slice(selection.end)}${focused ? '' : ' (left)'}`;
    }, name);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => page.evaluate('settle()'));
  };
  const expectReplay = async () => {
    const [bytes, texts] = await page.evaluate(
      '[[...recorder.save()], director.scene.children.map(({ text }) => text)]',
    );
    const [director, cacao] = [await startHeadless(), await import('cacao2d')];
    const { divergedAt } = await replay(Uint8Array.from(bytes), director, (each) => game(each, cacao));
    expect([divergedAt, director.scene.children.map(({ text }) => text)]).toEqual([null, texts]);
  };
  await press('Tab');
  return { page, state, press, expectReplay };
}

test('the caret, the selection, the clipboard and undo work by the browser’s own keys', async () => {
  const { page, state, press, expectReplay } = await setUp();
  await page.keyboard.type('Helo world');
  await press('ArrowRight', ...new Array(7).fill('ArrowLeft'), 'l');
  expect(await state('line')).toBe('Hell<>o world');
  await press('End', 'Control+Shift+ArrowLeft');
  expect(await state('line')).toBe('Hello <world>');
  await press('Control+x', 'Home', 'ArrowLeft', 'Control+v');
  expect(await state('line')).toBe('world<>Hello ');
  await press('Control+z', 'Control+z');
  expect(await state('line')).toBe('Hello <world>');
  await press('Control+a', 'Control+c', 'ArrowRight', 'Control+v', 'Control+v');
  expect(await state('line')).toBe('Hello worldHello worldHe<>');
  await page.mouse.dblclick(40, 30);
  expect(await state('line')).toBe('<Hello> worldHello worldHe');
  await press('Backspace');
  expect(await state('line')).toBe('<> worldHello worldHe');
  await expectReplay();
});

test('Tab leads from field to field, and a password is one to the browser', async () => {
  const { page, state, press, expectReplay } = await setUp();
  await page.evaluate(() => navigator.clipboard.writeText('before'));
  await press('a', 'Tab', 'p', 'w', 'Control+a', 'Control+c');
  expect(await page.evaluate(async () => [document.activeElement.type, await navigator.clipboard.readText()])).toEqual([
    'password',
    'before',
  ]);
  await press('Tab', 'b');
  expect([await state('line'), await state('secret'), await state('rows')]).toEqual([
    'a<> (left)',
    '<pw> (left)',
    'b<>',
  ]);
  expect(
    await page.evaluate(() => [
      document.querySelector('[type=password]').value,
      document.body.innerHTML.includes('pw'),
    ]),
  ).toEqual(['', false]);
  await page.mouse.click(200, 30);
  await press('c');
  expect(await state('line')).toBe('ac<>');
  await expectReplay();
});

test('several rows take Enter, Up and a drag, and an input method composes in place', async () => {
  const { page, state, press, expectReplay } = await setUp();
  await press('Tab', 'Tab');
  await page.keyboard.type('one\ntwo');
  await press('ArrowUp', 'Home', 'ArrowRight');
  const compose = (text) =>
    page.devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await compose('に');
  await compose('にほん');
  expect(await state('rows')).toBe('o<>ne\ntwo');
  const shown = () =>
    page.evaluate(() => {
      const all = (state) => (state === null ? [] : [state.node, ...all(state.firstChild), ...all(state.next)]);
      return all(director.scene.findChild('rows').$state.firstChild).find((node) => node instanceof Label).text;
    });
  expect(await shown()).toBe('oにほんne\ntwo');
  await page.devtools.send('Input.insertText', { text: '日本' });
  expect(await state('rows')).toBe('o日本<>ne\ntwo');
  await press('Shift+ArrowDown');
  expect(await state('rows')).toBe('o日本<ne\ntwo>');
  await page.mouse.move(12, 165);
  await page.mouse.down();
  await page.mouse.move(250, 165, { steps: 4 });
  await page.mouse.up();
  await page.evaluate('settle()');
  await press('x');
  expect(await state('rows')).toBe('x<>\ntwo');
  await expectReplay();
});

test('the game’s own change outlasts a composition, and a key too many leaves undo as it was', async () => {
  const { page, state, press } = await setUp();
  await page.keyboard.type('old ');
  await page.devtools.send('Input.imeSetComposition', { text: 'hi', selectionStart: 2, selectionEnd: 2 });
  await state('line');
  await page.evaluate(() => Object.assign(director.scene.findChild('line'), { text: 'x'.repeat(23) }) && settle());
  await press('a', 'b');
  expect(await state('line')).toBe(`${'x'.repeat(23)}a<>`);
  await press('Control+z');
  expect(await state('line')).toBe(`${'x'.repeat(23)}<>`);
  await press('Tab');
  await page.keyboard.insertText('אבג');
  await press('ArrowLeft');
  expect(await state('secret')).toBe('אב<>ג');
});
