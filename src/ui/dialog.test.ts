import {
  Button,
  Camera,
  Column,
  carryFocus,
  Dialog,
  DropDown,
  Layer,
  Menu,
  makeModal,
  RadioGroup,
  Scene,
  ScrollView,
  showToast,
  TextField,
  transitions,
} from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { runningScene, send, steps } from '../../tests/support/game.js';
import { awakeCount, middleOf, press, pressPad, tap } from '../../tests/support/widgets.js';
import { shownLabelsIn } from '../testing/find-nodes.js';

function show(...children) {
  const { director, scene } = runningScene();
  scene.addChild(new Column({ x: 480, y: 320, children }));
  const texts = () => shownLabelsIn(director.scene).map(({ text }) => text);
  const tapText = (text) =>
    tap(
      director,
      shownLabelsIn(scene).findLast((label) => label.text === text),
    );
  const focused = () => director.scene.findChildren((node) => node.focused).at(-1)?.text;
  return { director, scene, texts, tapText, focused };
}

const buttons = (...texts) => texts.map((text) => new Button({ text }));

describe('Dialog', () => {
  test('it closes by a button, back, the east button or a tap outside, and nothing behind hears', () => {
    const log = [];
    const behind = new Button({ width: 900, height: 600, onPress: () => log.push('behind') });
    const { director, scene, tapText } = show(behind);
    scene.on('back', () => log.push('back'));
    const dialog = new Dialog({ text: 'Sure?', buttons: ['No', 'Yes'], onClose: (button) => log.push(button) });
    director.pause();
    const ways = [
      () => tapText('Yes'),
      () => press(director, 'Escape'),
      () => pressPad(director, 'east'),
      () => tap(director, [50, 50]),
    ];
    for (const close of ways) {
      scene.addChild(dialog);
      tapText('Sure?');
      close();
    }
    dialog.close(0);
    scene.addChild(dialog).dismissible = false;
    for (const close of ways.slice(1)) close();
    steps(director, 60);
    expect([log, dialog.parent, awakeCount(director)]).toEqual([[1, null, null, null], scene, 1]);
  });

  test('it fits a small screen under a camera, and then its text scrolls', () => {
    const { director, scene } = runningScene({ policy: 'fixedHeight' });
    scene.addChild(new Camera({ x: 5000, zoom: 3 }));
    const dialog = scene.addChild(new Dialog({ title: 'Terms', text: 'word '.repeat(60) }));
    const [view] = dialog.findChildren(ScrollView);
    steps(director, 1);
    expect([middleOf(dialog), dialog.width, view.scrollRange.y]).toEqual([[480, 320], 520, 0]);
    send(director, { type: 'resize', width: 320, height: 640 });
    const { x, y, width, height } = dialog.worldBounds();
    expect([x, y, width, height]).toEqual([15.6, 15.6, 288.8, 608.8].map((value) => expect.closeTo(value)));
    expect(view.scrollRange.y).toBeGreaterThan(100);
  });
});

describe('the focus', () => {
  test('goes into dialogs, round them by Tab, and back out one by one', () => {
    const [first, opener] = buttons('first', 'open');
    const { director, scene, focused } = show(first, opener);
    const more = new Button({ text: 'more', onPress: () => scene.addChild(new Dialog()) });
    const dialog = new Dialog({ content: more, buttons: ['no', 'yes'], defaultButton: 1 });
    opener.on('press', () => scene.addChild(dialog));
    const keys = ['Tab', 'Tab', 'Enter', 'Tab', 'Enter', 'Enter', 'Tab', 'Escape'];
    expect(keys.map((key) => press(director, key) ?? focused())).toEqual([
      'first',
      'open',
      'yes',
      'more',
      'OK',
      'more',
      'no',
      'open',
    ]);
  });

  test('comes back from a dialog of the game’s own, but not after a touch', () => {
    const [opener] = buttons('open');
    const { director, scene, focused } = show(opener);
    const results = [() => {}, () => tap(director, [5, 5])].map((meanwhile) => {
      opener.focus();
      const layer = scene.addChild(new Layer());
      makeModal(layer);
      layer.addChild(new Button()).focus();
      meanwhile();
      layer.removeFromParent();
      return steps(director, 1) ?? focused();
    });
    expect(results).toEqual(['open', undefined]);
  });

  test('passes to a neighbour in its layout, and never to a stranger in the scene', () => {
    const items = buttons('a', 'b', 'c', 'd');
    const { director, scene, focused } = show(new Menu({ items }));
    scene.addChild(new Button({ text: 'pause' }));
    items[1].focus();
    const losses = [
      () => items[1].removeFromParent(),
      () => (items[2].enabled = false),
      () => (items[3].parent.visible = false),
    ];
    expect(losses.map((lose) => [lose(), steps(director, 1), focused()][2])).toEqual(['c', 'd', undefined]);
  });

  test('is carried to a scene that asks, and returns when that is popped', () => {
    const [play] = buttons('play');
    const { director, focused } = show(play);
    const next = (withFirst) => {
      const scene = new Scene();
      const [, , three] = ['one', 'play', 'three'].map((text) => scene.addChild(new Button({ text, name: text })));
      carryFocus(scene, withFirst ? three : undefined);
      director.pushScene(scene, transitions.fade(0.1));
      steps(director, 20);
      const there = focused();
      director.popScene();
      steps(director, 2);
      return [there, focused()];
    };
    press(director, 'Tab');
    const results = [next(false), next(true)];
    play.name = 'play';
    play.blur();
    play.focus();
    results.push(next(false));
    tap(director, [5, 5]);
    expect([...results, next(true)]).toEqual([
      ['one', 'play'],
      ['three', 'play'],
      ['play', 'play'],
      [undefined, undefined],
    ]);
  });
});

test('toasts take turns in unscaled time, and touches pass through them', () => {
  const log = [];
  const { director, scene, texts } = show(new Button({ width: 960, height: 640, onPress: () => log.push('press') }));
  director.pause();
  showToast(scene, 'first', { seconds: 1 });
  const cancel = showToast(scene, 'never');
  showToast(scene, 'second', { seconds: 1, pin: { centerX: 0, top: 0 } });
  tap(director, [480, 70]);
  cancel();
  expect([log, texts(), steps(director, 60) ?? texts(), steps(director, 60) ?? texts()]).toEqual([
    ['press'],
    ['first'],
    ['second'],
    [],
  ]);
  expect(() => showToast(scene, 5)).toThrow('text must be a string');
});

test('a radio group is one stop for Tab, and only a press chooses', () => {
  const log = [];
  const group = new RadioGroup({ items: ['a', 'b', 'c'], selectedIndex: 1, onChange: (index) => log.push(index) });
  const { director, tapText, focused } = show(group, ...buttons('after'));
  const heard = [];
  for (const type of ['focus', 'blur']) group.on(type, () => heard.push(type));
  const keys = ['Tab', 'Tab', 'Tab', 'ArrowDown', 'Space', 'Home', 'Tab', 'Tab'];
  expect(keys.map((key) => press(director, key) ?? focused())).toEqual([
    'b',
    'after',
    'b',
    'c',
    'c',
    'a',
    'after',
    'c',
  ]);
  expect([group.focused, heard.join()]).toEqual([true, 'focus,blur,focus,blur,focus']);
  tapText('a');
  tapText('a');
  group.selectedIndex = 2;
  group.enabled = false;
  tapText('b');
  group.items = ['x'];
  expect([log, group.selectedIndex, group.height]).toEqual([[2, 0], null, 50]);
  expect(() => Object.assign(group, { selectedIndex: 1 })).toThrow(
    'selectedIndex must be null or below the number of items (1)',
  );
});

describe('DropDown', () => {
  const items = Array.from({ length: 5000 }, (_, index) => `item ${index}`);

  test('it opens on its chosen item, out of a scroll view in a dialog, and gives the focus back', () => {
    const log = [];
    const dropDown = new DropDown({ items, selectedIndex: 2500, onChange: (index) => log.push(index) });
    const { director, scene, focused, texts, tapText } = show();
    const dialog = scene.addChild(new Dialog({ content: new Column({ children: [dropDown, new TextField()] }) }));
    press(director, 'Tab', 'Enter');
    expect([dropDown.isOpen, focused(), texts().length < 15]).toEqual([true, 'item 2500', true]);
    pressPad(director, 'down', 'south');
    press(director, 'Enter', 'End', 'Escape');
    expect([dropDown.isOpen, dropDown.focused, dialog.parent]).toEqual([false, true, scene]);
    tap(director, dropDown);
    tapText('item 2502');
    tap(director, dropDown);
    tap(director, [5, 5]);
    expect([log, dropDown.isOpen, dialog.parent]).toEqual([[2501, 2502], false, scene]);
  });

  test('its list stays on the screen, and closes when the drop-down cannot be used', () => {
    const dropDown = new DropDown({ items, x: 900, y: 40 });
    const ends = [
      () => dropDown.removeFromParent(),
      () => Object.assign(dropDown, { enabled: false }),
      () => Object.assign(dropDown, { visible: false }),
      () => Object.assign(dropDown, { items: [] }),
      (director) => send(director, { type: 'resize', width: 100, height: 100 }),
      (director) => director.pushScene(new Scene()),
    ];
    for (const end of ends) {
      const { director, scene } = runningScene();
      Object.assign(dropDown, { enabled: true, visible: true, items }).reparent(scene);
      dropDown.open();
      const list = scene.children.at(-1);
      expect(list.worldBounds()).toEqual({ x: 648, y: 73.5, width: 312, height: 399 });
      end(director);
      steps(director, 2);
      expect([dropDown.isOpen, list.parent]).toEqual([false, null]);
      director.end();
    }
    expect(new DropDown({ items, placeholder: 'Choose' }).selectedIndex).toBe(null);
  });
});

test('a button that is too long for a dialog shrinks to its panel, and grows back when there is room', () => {
  const { director, scene } = runningScene({ frameSize: { width: 360, height: 740 }, policy: 'matchScreen' });
  const text = 'Save and go to the main menu';
  const dialog = scene.addChild(new Dialog({ title: 'Paused', buttons: ['Go on', text] }));
  const measure = () => {
    steps(director, 2);
    const panel = dialog.worldBounds();
    const label = shownLabelsIn(scene).find((each) => each.text === text);
    for (const { x, width } of [...dialog.buttons, label].map((node) => node.worldBounds())) {
      expect([x > panel.x, x + width < panel.x + panel.width]).toEqual([true, true]);
    }
    return label.width;
  };
  const narrow = measure();
  send(director, { type: 'resize', width: 900, height: 740 });
  expect(measure()).toBeGreaterThan(narrow + 50);
});
