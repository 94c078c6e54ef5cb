import { Button, Dialog, Label, ListView, Row, scrollVelocityOf } from 'cacao2d';
import { stateHash } from 'cacao2d/replay';
import { describe, expect, test } from 'vitest';
import { runningScene, send, steps, thrower, touch } from '../../tests/support/game.js';
import { awakeCount, drag, middleOf, nodeCount, press, pressPad, tap } from '../../tests/support/widgets.js';

/** The view covers (100, 100) to (500, 400), and shows five rows. */
function setUp({ count = 1000, ...options } = {}) {
  const { director, scene } = runningScene();
  const data = Array.from({ length: count }, (_, index) => `item ${index}`);
  const work = { created: 0, bound: 0 };
  const pressed = [];
  const list = new ListView({
    x: 300,
    y: 250,
    width: 400,
    height: 300,
    count,
    itemSize: 60,
    create: () => {
      work.created++;
      const button = new Button({ onPress: () => pressed.push(button.text) });
      return button;
    },
    bind: (button, index) => {
      work.bound++;
      button.text = data[index];
    },
    ...options,
  });
  scene.addChild(list);
  const topOf = (text) => {
    steps(director, 1);
    const { y, height } = list.children.find((item) => item.text === text).worldBounds();
    return 400 - y - height;
  };
  const focusedText = () => list.children.find((item) => item.focused)?.text;
  return { director, scene, list, data, work, pressed, topOf, focusedText };
}

test('100,000 rows have the nodes and do the work of 50, and at rest there is none', () => {
  const [short, long] = [50, 100_000].map((count) => {
    const { director, scene, list, work } = setUp({ count });
    const seen = [];
    for (let frame = 0; frame < 200; frame++) {
      list.scrollOffset = 13 * frame;
      steps(director, 1);
      seen.push([nodeCount(scene), awakeCount(director), work.created, work.bound]);
    }
    steps(director, 2);
    return [...seen, awakeCount(director)];
  });
  expect(long).toEqual(short);
  expect([long[199].slice(2), long.at(-1)]).toEqual([[8, 50], 0]);
});

test('the last of ten million rows is placed exactly, and a glide there binds only a few views', () => {
  const bound = [];
  const { director, list, topOf } = setUp({
    count: 0,
    bind: (button, index) => bound.push(Object.assign(button, { text: `${index}` }).text),
  });
  expect(() => Object.assign(list, { count: 10_000_001 })).toThrow('count must be at most 10000000');
  list.count = 10_000_000;
  list.scrollToIndex(9_999_999);
  steps(director, 120);
  expect([topOf('9999999'), list.visibleRange]).toEqual([240, { start: 9_999_995, end: 10_000_000 }]);
  expect(bound.length).toBeLessThan(35);
});

test('scrollToIndex aligns rows of different sizes', () => {
  const { list, topOf } = setUp({ itemSize: (index) => 40 + 20 * (index % 3), gap: 10, padding: 5 });
  const tops = ['start', 'center', 'end'].map((align) => {
    list.scrollToIndex(500, { align, animated: false });
    return topOf('item 500');
  });
  expect([tops, list.itemAt(500).height, list.itemAt(500).width]).toEqual([[0, 110, 220], 80, 390]);
  expect([list.indexOf(list.itemAt(500)), list.itemAt(3), list.indexOf(list)]).toEqual([500, null, null]);
});

describe('a change of the items', () => {
  test('moves nothing that is in view, even in the middle of a fling', () => {
    const [plain, changed] = [false, true].map((changes) => {
      const { director, list, data, topOf } = setUp({ itemSize: () => 60 });
      list.scrollOffset = 6010;
      drag(director, [300, 150], [0, 40])();
      if (changes) {
        data.splice(3, 0, 'a', 'b', 'c');
        data.splice(20, 7);
        list.insertItems(3, 3);
        list.removeItems(20, 7);
      }
      return Array.from({ length: 10 }, () => Number(topOf('item 103').toFixed(6)));
    });
    expect(changed).toEqual(plain);
    expect(plain[9]).toBeLessThan(plain[0] - 10);
  });

  test('shows an item that is put first while the list is at its start', () => {
    const { list, data, topOf } = setUp();
    data.unshift('new');
    list.insertItems(0);
    expect(topOf('new')).toBe(0);
  });

  test('keeps to the data through random edits, scrolls and resizes', () => {
    const { director, list, data } = setUp({ count: 30, gap: 4 });
    const below = (limit) => Math.floor(director.random() * limit);
    const edits = [
      (at, count) =>
        data.splice(at, 0, ...Array.from({ length: count }, () => `new ${below(1e9)}`)) && list.insertItems(at, count),
      (at, count) => list.removeItems(at, data.splice(at, count).length),
      (at) => Object.assign(list, { count: Object.assign(data, { length: Math.max(at, data.length - 9) }).length }),
      () => Object.assign(list, { scrollOffset: below(2000) }),
      () => Object.assign(list, { columns: 1 + below(3), height: 100 + below(400) }),
      (at) => at < data.length && list.focusIndex(at),
      () => press(director, ['ArrowDown', 'ArrowUp', 'End', 'Home', 'PageDown', 'PageUp'][below(6)]),
    ];
    for (let round = 0; round < 400; round++) {
      for (let edit = below(3); edit >= 0; edit--) edits[below(edits.length)](below(data.length + 1), below(9));
      const hadFocus = list.focusedIndex !== null;
      steps(director, 1);
      const { start, end } = list.visibleRange;
      const shown = Array.from({ length: end - start }, (_, step) => list.itemAt(start + step).text);
      expect(shown).toEqual(data.slice(start, end));
      expect(list.children.map(({ text }) => text)).toEqual(list.children.map((item) => data[list.indexOf(item)]));
      expect(list.focusedIndex !== null).toBe(hadFocus && data.length > 0);
    }
  });

  test('may come from a row’s own press, or from bind', () => {
    const { director, list, data, focusedText } = setUp({ count: 3 });
    const removeFocused = () => list.removeItems(list.focusedIndex, data.splice(list.focusedIndex, 1).length);
    for (const button of list.children) button.on('press', removeFocused);
    list.focusIndex(1);
    const after = [0, 1, 2].map(() => press(director, 'Enter') ?? focusedText());
    expect([after, list.children, list.visibleRange]).toEqual([
      ['item 2', 'item 0', undefined],
      [],
      { start: 0, end: 0 },
    ]);

    const endless = new ListView({
      width: 100,
      height: 100,
      count: 2,
      itemSize: 20,
      create: () => new Label(),
      bind: (label, index) => {
        label.text = `${index}`;
        if (index === endless.count - 1) endless.insertItems(endless.count, 10);
      },
    });
    director.scene.addChild(endless);
    expect([endless.count, endless.itemAt(4).text]).toEqual([12, '4']);
  });
});

test('a grid fits its columns to its width, and keeps its first item in view as they change', () => {
  const { list, topOf } = setUp({ columns: 'fit', itemSize: 90, gap: 10 });
  list.scrollToIndex(400, { animated: false });
  expect([list.visibleRange, list.itemAt(401).worldBounds()]).toEqual([
    { start: 400, end: 412 },
    { x: 202.5, y: 310, width: 92.5, height: 90 },
  ]);
  list.width = 200;
  expect([topOf('item 400'), list.visibleRange]).toEqual([0, { start: 400, end: 406 }]);
});

test('a horizontal list that snaps comes to rest on an item', () => {
  const { director, list } = setUp({ direction: 'horizontal', snap: 60 });
  drag(director, [450, 250], [-170, 0])();
  expect(scrollVelocityOf(list).x).toBeGreaterThan(500);
  steps(director, 200);
  expect([list.scrollOffset % 60, list.scrollOffset > 300, list.children[0].height]).toEqual([0, true, 300]);
  pressPad(director, 'right', 'right');
  expect(list.focusedIndex).toBe(list.visibleRange.start + 1);
});

describe('the focus', () => {
  test('goes with End, Home and the page keys, and Enter presses a row in view', () => {
    const { director, list, pressed } = setUp({ count: 100_000 });
    press(director, 'Tab', 'End', 'Enter', 'PageUp', 'Enter', 'ArrowUp', 'Enter');
    steps(director, 90);
    expect(list.visibleRange.start).toBeLessThanOrEqual(99_994);
    press(director, 'Home', 'PageDown', 'Enter');
    expect(pressed).toEqual(['item 99999', 'item 99995', 'item 99994', 'item 5']);
  });

  test('stays with its item while the list scrolls far away, and while a dialog is open', () => {
    const { director, scene, list, focusedText } = setUp();
    list.focusIndex(2);
    list.scrollOffset = 30_000;
    press(director, 'ArrowDown');
    expect(focusedText()).toBe('item 3');
    const dialog = scene.addChild(new Dialog());
    list.scrollOffset = 30_000;
    steps(director, 1);
    dialog.close();
    steps(director, 90);
    expect([focusedText(), list.visibleRange.start]).toEqual(['item 3', 2]);
  });

  test('skips disabled rows, keeps its column, and Tab stops at one row only', () => {
    const { director, scene, list } = setUp({
      create: () => new Row({ children: [new Button(), new Button()] }),
      bind: (row, index) => row.children.map((button) => (button.enabled = index % 30 === 0)),
    });
    const after = scene.addChild(new Button());
    const place = (...keys) =>
      press(director, ...keys) ?? [list.focusedIndex, list.itemAt(list.focusedIndex ?? 0)?.children[1].focused];
    expect([place('Tab', 'Tab', 'ArrowDown'), place('End'), place('ArrowUp')]).toEqual([
      [30, true],
      [990, true],
      [960, true],
    ]);
    press(director, 'Tab');
    expect(after.focused).toBe(true);
  });

  test('is the list’s own when its rows take none, and can be given before the list runs', () => {
    const { director, scene, list } = setUp({ create: () => new Label(), bind: () => {} });
    press(director, 'Tab', 'End');
    steps(director, 200);
    expect([list.focused, list.visibleRange.end]).toEqual([true, 1000]);
    const early = new ListView({
      width: 99,
      height: 99,
      count: 99,
      itemSize: 33,
      create: () => new Button(),
      bind() {},
    });
    early.focusIndex(50);
    scene.addChild(early);
    expect([early.focusedIndex, early.visibleRange.end > 50]).toEqual([50, true]);
  });
});

test('a finger that is on a row when it is reused presses nothing', () => {
  const { director, list, pressed } = setUp();
  touch(director, 'began', [300, 370]);
  list.scrollOffset = 6000;
  touch(director, 'ended', [300, 370]);
  tap(director, [300, 370]);
  expect(pressed).toEqual(['item 100']);
});

test('the mouse drags the thumb of the bar', () => {
  const { director, list, pressed } = setUp();
  const mouse = (phase, y) =>
    send(director, { type: 'touch', phase, touches: [{ id: 0, x: 495, y, pointerType: 'mouse' }] });
  mouse('began', 385);
  mouse('moved', 385 - 133);
  mouse('ended', 385 - 133);
  expect([list.scrollOffset, pressed]).toEqual([59_700 / 2, []]);
});

test('a wrong call changes nothing, and an error in bind spares the other rows', () => {
  const { director, list, data } = setUp({ count: 5 });
  const before = stateHash(director);
  expect(() => list.removeItems(3, 3)).toThrow('count must be at most 2, but is 3');
  expect(() => list.insertItems(6)).toThrow('index must be at most 5, but is 6');
  expect(() => list.scrollToIndex(5)).toThrow('index must be below count (5), but is 5');
  expect(() => Object.assign(list, { columns: 0 })).toThrow('columns');
  expect(() => setUp({ itemSize: (index) => 3 - index })).toThrow(
    'itemSize(3) must be a number of at least 1, but is 0',
  );
  expect([list.count, stateHash(director)]).toEqual([5, before]);
  Object.defineProperty(data, 1, { get: thrower('planted') });
  data[4] = 'changed';
  list.refreshItems();
  expect(() => steps(director, 1)).toThrow('planted');
  expect(middleOf(list.children.find(({ text }) => text === 'changed'))).toEqual([300, 130]);
});
