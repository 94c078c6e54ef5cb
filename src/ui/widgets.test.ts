import {
  Button,
  Column,
  Layer,
  Menu,
  makeModal,
  NineSlice,
  Node2D,
  Row,
  Scene,
  Slider,
  TextField,
  Toggle,
} from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { blankTexture, runningScene, send, steps, thrower, touch } from '../../tests/support/game.js';
import { drag, middleOf, press, pressPad, tap } from '../../tests/support/widgets.js';

function show(...children) {
  const { director, scene } = runningScene();
  scene.addChild(new Column({ x: 480, y: 320, children }));
  return { director, scene };
}

const logged = (log, text, options) => new Button({ text, onPress: () => log.push(text), ...options });

describe('Button', () => {
  test('presses only when a touch begins and ends on it, and keeps the touch from what is behind', () => {
    const log = [];
    const button = logged(log, 'a');
    const { director, scene } = show(button);
    scene.on('tap', () => log.push('scene'));
    drag(director, middleOf(button), [0, 200])();
    drag(director, [480, 600], [0, -280])();
    touch(director, 'began', middleOf(button));
    expect(button.pressed).toBe(true);
    send(director, { type: 'blur' });
    expect([button.pressed, log]).toEqual([false, []]);
    tap(director, button);
    button.enabled = false;
    tap(director, button);
    expect(log).toEqual(['a']);
  });

  test('works in a paused game, may remove itself, and one listener’s error does not silence another', () => {
    const button = new Button({ text: 'a', onPress: thrower('planted') });
    button.on('press', () => button.removeFromParent());
    const { director } = show(button);
    director.pause();
    expect(() => tap(director, button)).toThrow('planted');
    expect(button.parent).toBe(null);
    expect(() => button.on('click', () => {})).toThrow('"press"');
  });

  test('its parts are not its children, and art takes its size', () => {
    const background = new NineSlice({ texture: blankTexture(30, 30) });
    const button = new Button({ background, width: 200, height: 80 });
    button.removeAllChildren();
    expect([button.children, background.bounds()]).toEqual([[], { x: 0, y: 0, width: 200, height: 80 }]);
    expect(new Button({ background: new NineSlice({ texture: blankTexture(30, 30) }) }).width).toBe(30);
  });
});

test.each([
  [
    'keys',
    (director, ...names) =>
      press(director, ...names.map((name) => ({ south: 'Space', down: 'ArrowDown', right: 'ArrowRight' })[name])),
  ],
  ['a gamepad', pressPad],
])('every widget works by %s', (_, use) => {
  const log = [];
  const onChange = (value) => log.push(value);
  const field = new TextField();
  const { director } = show(
    logged(log, 'a'),
    new Toggle({ onChange }),
    new Button({ enabled: false }),
    new Slider({ step: 0.1, value: 0.2, onChange }),
    field,
  );
  use(director, 'down', 'south', 'down', 'south', 'down', 'right', 'down');
  expect([log, field.focused]).toEqual([['a', true, 0.3], true]);
});

describe('focus', () => {
  test('a menu has equal buttons, goes round, and repeats a held key or stick', () => {
    const menu = new Menu({ items: ['a', 'a longer one', 'c'].map((text) => ({ text })) });
    const { director } = show(menu);
    const focused = () => menu.children.findIndex((button) => button.focused);
    expect(new Set(menu.children.map(({ width }) => width)).size).toBe(1);
    press(director, 'ArrowUp', 'ArrowUp');
    expect(focused()).toBe(2);
    send(director, { type: 'gamepad', index: 0, axes: [0, 1] });
    steps(director, 20);
    expect(focused()).toBe(0);
    steps(director, 5);
    expect(focused()).toBe(1);
  });

  test('Tab goes through the tree, and a touch takes the focus away', () => {
    const buttons = [new Button(), new Button({ visible: false }), new Button({ focusable: false }), new Button()];
    const { director } = show(...buttons);
    press(director, 'Tab', 'Tab');
    expect(buttons[3].focused).toBe(true);
    send(director, { type: 'keyDown', code: 'ShiftLeft' });
    press(director, 'Tab');
    expect(buttons[0].focused).toBe(true);
    tap(director, buttons[0]);
    expect(buttons[0].focused).toBe(false);
  });

  test.each([
    ['polls them', (scene) => scene.on('update', () => scene.director.input.isDown('ArrowDown'))],
    ['listens to them', (scene) => scene.on('keyDown', () => {})],
    ['tilts by them', (scene) => scene.on('accelerate', () => {})],
  ])('a lone button leaves the arrows and Space to a game that %s, but a menu takes them', (_, use) => {
    const log = [];
    const { director, scene } = show(logged(log, 'pause'));
    use(scene);
    steps(director, 1);
    press(director, 'ArrowDown', 'Space');
    scene.addChild(new Menu({ items: [logged(log, 'resume')] }));
    press(director, 'ArrowDown', 'Space');
    expect(log).toEqual(['resume']);
  });

  test('a modal node keeps touches and keys to itself, and the focus comes back to where it was', () => {
    const log = [];
    const behind = [logged(log, 'a'), logged(log, 'b')];
    const { director, scene } = show(...behind);
    behind[1].focus();
    const dialog = scene.addChild(new Layer());
    makeModal(dialog);
    dialog.addChild(logged(log, 'ok', { x: 50, y: 50 }));
    press(director, 'Enter', 'Tab', 'Tab', 'Enter');
    tap(director, behind[0]);
    dialog.visible = false;
    press(director, 'ArrowDown', 'Enter');
    expect(log).toEqual(['ok', 'b']);
  });

  test('it is lost on hiding, pausing, disabling, removal and a change of scene, with one blur', () => {
    const losses = [
      (button) => Object.assign(button.parent, { visible: false }),
      (button) => button.parent.pause(),
      (button) => Object.assign(button, { enabled: false }),
      (button) => button.removeFromParent(),
      (button) => button.director.pushScene(new Scene()),
    ];
    for (const lose of losses) {
      const log = [];
      const button = logged(log, 'press');
      for (const type of ['focus', 'blur']) button.on(type, () => log.push(type));
      button.focus();
      const { director } = show(button);
      lose(button);
      steps(director, 1);
      press(director, 'Enter');
      expect(log).toEqual(['focus', 'blur']);
    }
  });
});

test('a slider follows a drag under a transform, snaps, and sends only changes', () => {
  const log = [];
  const slider = new Slider({ min: 10, max: 20, step: 2, scaleX: 2, onChange: (value) => log.push(value) });
  const { director } = show(slider);
  drag(director, middleOf(slider), [600, 90])();
  slider.value = 12.9;
  expect([log, slider.value]).toEqual([[16, 18, 20], 12]);
  expect(() => new Slider({ min: 1, max: 1 })).toThrow('max must be above min');
});

test('a text field edits at its caret, by characters as a reader sees them', () => {
  const log = [];
  const field = new TextField({
    text: 'a👨‍👩‍👧c',
    maxLength: 4,
    onChange: (text) => log.push(text),
    onSubmit: (text) => log.push(`${text}!`),
  });
  const { director, scene } = show(field, new Node2D());
  let backs = 0;
  scene.on('back', () => backs++);
  tap(director, [field.worldBounds().x + 29, middleOf(field)[1]]);
  expect([field.focused, field.caret]).toEqual([true, 1]);
  send(director, { type: 'text', text: 'XYZ' });
  press(director, 'Delete', 'End');
  send(director, { type: 'deleteBackward' }, { type: 'text', text: '\n' }, { type: 'back' });
  expect([log, field.focused, backs]).toEqual([['aX👨‍👩‍👧c', 'aXc', 'aX', 'aX!'], false, 0]);
  field.enabled = false;
  tap(director, field);
  send(director, { type: 'text', text: 'no' });
  expect(field.text).toBe('aX');
});

test('a held arrow stops at the end of a slider, and a fresh press leaves it', () => {
  const [slider, button] = [new Slider({ value: 0.9 }), new Button({ text: 'Next' })];
  const { director } = show(new Row({ children: [slider, button] }));
  slider.focus();
  send(director, { type: 'keyDown', code: 'ArrowRight' });
  steps(director, 60);
  send(director, { type: 'keyUp', code: 'ArrowRight' });
  expect([slider.value, slider.focused]).toEqual([1, true]);
  pressPad(director, 'right');
  expect(button.focused).toBe(true);
});

test.each(['enabled', 'visible'])('a field that is not focusable takes no more text once it is not %s', (property) => {
  const field = new TextField({ focusable: false });
  const { director } = show(field);
  tap(director, field);
  send(director, { type: 'text', text: 'a' });
  field[property] = false;
  steps(director, 1);
  send(director, { type: 'text', text: 'b' });
  expect(field.text).toBe('a');
});

test("a button's icon and background can be changed", () => {
  const [first, second] = [20, 200].map((width) => new Node2D({ width, height: 20 }));
  const button = new Button({ icon: first });
  button.icon = second;
  expect([button.icon, first.parent, button.width > 200]).toEqual([second, null, true]);
  Object.assign(button, { icon: null, background: first });
  expect([button.width, button.height]).toEqual([20, 20]);
});

test("a menu's theme reaches its widgets, after their own", () => {
  const [toggle, slider] = [new Toggle({ theme: { fontSize: 10 } }), new Slider()];
  const items = [{ text: 'Play' }, toggle, new Row({ children: [slider] })];
  const [button] = new Menu({ items, theme: { fontSize: 40, accentColor: 0x00ff00 } }).children;
  expect([button, toggle, slider].map(({ theme }) => [theme.fontSize, theme.accentColor])).toEqual([
    [40, 0x00ff00],
    [10, 0x00ff00],
    [40, 0x00ff00],
  ]);
});
