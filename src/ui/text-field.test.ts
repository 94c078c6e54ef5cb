import { Button, makeModal, Node2D, ScrollView, selectionOf, selectText, TextField } from 'cacao2d';
import { expect, test } from 'vitest';
import { runningScene, send, steps, touch } from '../../tests/support/game.js';

/** In Node, a letter is 11 points wide. The text starts at x = 11, and the first row's middle is 21 below the top. */
function editing(options) {
  const { director, scene } = runningScene();
  const field = scene.addChild(
    new TextField({ theme: { fontSize: 20 }, width: 132, anchorX: 0, anchorY: 1, y: 500, ...options }),
  );
  scene.addChild(new Button({ text: 'Beside', x: 400, y: 480 }));
  field.focus();
  steps(director, 1);
  const press = (...codes) => {
    for (const chord of codes.map((code) => code.split('+'))) {
      send(director, ...['keyDown', 'keyUp'].flatMap((type) => chord.map((code) => ({ type, code }))));
    }
  };
  const type = (text) => send(director, { type: 'text', text });
  const tap = (x, y = 479) => ['began', 'ended'].map((phase) => touch(director, phase, [x, y]));
  return { director, field, press, type, tap };
}

test('typing replaces the selection, and the keyboard’s arrows stop at the ends', () => {
  const { field, press, type } = editing({ text: 'a👋🏽cd' });
  press('ArrowRight', 'ArrowLeft', 'ShiftLeft+ArrowLeft', 'ShiftLeft+ArrowLeft');
  expect([field.focused, selectionOf(field), field.caret]).toEqual([true, { start: 1, end: 3 }, 1]);
  type('b');
  expect([field.text, field.caret]).toEqual(['abd', 2]);
  selectText(field);
  press('Delete');
  expect(field.text).toBe('');
});

test('a drag selects, two taps select a word, and three all', () => {
  const { director, field, tap } = editing({ text: 'one two' });
  for (const [phase, x] of Object.entries({ began: 22, moved: 62, ended: 62 })) touch(director, phase, [x, 479]);
  expect(selectionOf(field)).toEqual({ start: 1, end: 5 });
  const selections = [0, 1, 2].map(() => tap(62) && selectionOf(field));
  expect(selections).toEqual([
    { start: 5, end: 5 },
    { start: 4, end: 7 },
    { start: 0, end: 7 },
  ]);
});

test('right-to-left text starts at the right edge, and its caret moves to the left', () => {
  const { director, field, tap, press } = editing({ text: 'אבג' });
  const carets = [121, 110, 88].map((x) => steps(director, 30) ?? (tap(x) && field.caret));
  expect(carets).toEqual([0, 1, 3]);
  press('ArrowRight');
  expect(field.caret).toBe(2);
});

test('rows wrap, keep their column under Up and Down, and scroll to the caret', () => {
  const { director, field, press, type, tap } = editing({ text: 'aaaaaaa bb cccccccc\r\ndddd', rows: 2, width: 110 });
  type('\ne');
  expect(field.text).toBe('aaaaaaa bb cccccccc\ndddd\ne');
  tap(20);
  expect(field.caret).toBe(21);
  field.caret = 17;
  const carets = ['ArrowUp', 'ArrowUp', 'End', 'Home', 'ArrowUp'].map((code) => press(code) ?? field.caret);
  expect([carets, field.focused]).toEqual([[10, 6, 7, 0, 0], true]);
  send(director, { type: 'wheel', x: 50, y: 470, deltaY: -25 });
  steps(director, 30);
  tap(5);
  expect(field.caret).toBe(8);
});

test('an edit from a browser keeps to maxLength, and to what the game has changed in the same frame', () => {
  const sent = [];
  const { director, field } = editing({
    text: 'ad',
    maxLength: 4,
    onSubmit: (text) => sent.push(text) && Object.assign(field, { text: '' }),
  });
  send(director, { type: 'edit', text: 'abc👋🏽d', anchor: 7, caret: 7 });
  expect([field.text, field.caret]).toEqual(['abcd', 3]);
  send(director, { type: 'text', text: '\n' }, { type: 'edit', text: 'abcxd', anchor: 4, caret: 4 });
  expect([sent, field.text]).toEqual([['abcd'], 'x']);
});

const edit = (marked) => {
  const [before, selected, after] = marked.split(/[<>]/);
  return {
    type: 'edit',
    text: before + selected + after,
    anchor: before.length,
    caret: before.length + selected.length,
  };
};

test.each([
  [['ABCd<>', '<>ABCd', 'x<>ABCd'], 'XABCD'],
  [['<>ABC', 'y<>ABC', 'y<>BC'], 'YBC'],
  [['ABCz<>', '<ABCz>', 'q<>'], 'Q'],
  [['ABCd<>', 'ABCde<>', 'ABC<>'], 'ABC'],
])('within one frame, %j gives %s in a field that the game upper-cases', (states, expected) => {
  const { director, field } = editing({ text: 'ABC' });
  field.on('change', (text) => Object.assign(field, { text: text.toUpperCase(), caret: field.caret }));
  send(director, ...states.map(edit));
  expect(field.text).toBe(expected);
});

test('what is typed just after the focus has moved goes to the new field, and the old text does not', () => {
  const { director, field } = editing({ text: 'secret', password: true });
  const next = field.parent.addChild(new TextField({ text: 'keep' }));
  field.on('submit', () => next.focus());
  send(director, { type: 'text', text: '\n' }, edit('secretx<>'));
  expect([field.text, next.text]).toEqual(['secret', 'keepx']);
});

test('a drag that outlasts the opening of a dialog types nothing behind it', () => {
  const { director, field, type } = editing({ text: 'abcdefg' });
  touch(director, 'began', [12, 479]);
  touch(director, 'moved', [40, 479]);
  makeModal(field.parent.addChild(new Node2D()));
  steps(director, 1);
  touch(director, 'moved', [66, 479]);
  type('x');
  expect(field.text).toBe('abcdefg');
});

test('inside a scroll view, a finger scrolls the rows of the field that is being edited, and a tap still places its caret', () => {
  const { director, scene } = runningScene();
  const view = scene.addChild(new ScrollView({ width: 300, height: 300, anchorX: 0, anchorY: 0 }));
  view.addChild(new Node2D({ width: 300, height: 900 }));
  const field = view.addChild(new TextField({ text: 'a\n'.repeat(9), rows: 2, x: 150, y: 800 }));
  field.focus();
  steps(director, 40);
  const { x, y } = field.toWorld({ x: 20, y: 60 });
  for (const [phase, down] of Object.entries({ began: 0, moved: 55, ended: 55 })) touch(director, phase, [x, y - down]);
  for (const phase of ['began', 'ended']) touch(director, phase, [x, y]);
  expect([field.toWorld({ x: 20, y: 60 }).y, field.caret < 16]).toEqual([y, true]);
});
