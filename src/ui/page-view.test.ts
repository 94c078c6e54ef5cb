import { Button, Column, Label, Node2D, PageView, Row, ScrollView, scrollVelocityOf } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { runningScene, send, steps, touch } from '../../tests/support/game.js';
import { awakeCount, drag, middleOf, press, pressPad } from '../../tests/support/widgets.js';

const PLACE = { x: 300, y: 250, width: 400, height: 300 };
const labels = (count) => Array.from({ length: count }, (_, index) => new Label({ text: `${index}` }));

function show(view) {
  const { director, scene } = runningScene();
  scene.addChild(view);
  const settle = () => steps(director, 150);
  return { director, scene, settle };
}

describe('PageView', () => {
  function setUp(children = labels(4), options = {}) {
    const changes = [];
    const pages = new PageView({ ...PLACE, children, onChange: (page) => changes.push(page), ...options });
    return { ...show(pages), pages, changes, children };
  }

  test('a flick turns one page, and a slow drag only past the middle, also in a paused game', () => {
    const { director, pages, changes, children, settle } = setUp();
    director.pause();
    const swipe = (by, frames) => drag(director, [300, 250], [by, 0], frames)() ?? settle() ?? pages.page;
    const reached = [swipe(-190, 2), swipe(-150, 60), swipe(-210, 70), swipe(40, 3), swipe(40, 3), swipe(190, 2)];
    expect([reached, changes]).toEqual([
      [1, 1, 2, 1, 0, 0],
      [1, 2, 1, 0],
    ]);
    expect([middleOf(children[0]), children[0].width, awakeCount(director)]).toEqual([[300, 250], 400, 0]);
  });

  test('the game’s own turns send no change, and the page in view outlasts resizing and other pages', () => {
    const { pages, changes, children, settle } = setUp(labels(4), { page: 1, direction: 'vertical' });
    pages.scrollToPage(2);
    settle();
    children[0].removeFromParent();
    pages.height = 100;
    settle();
    expect([pages.page, pages.pageCount, middleOf(children[2]), changes]).toEqual([1, 3, [300, 250], []]);
    expect(() => pages.scrollToPage(3)).toThrow('page must be below pageCount (3), but is 3');
    pages.removeAllChildren();
    settle();
    expect([pages.page, changes]).toEqual([0, []]);
  });

  test('a swipe on a trackpad turns one page', () => {
    const { director, pages, settle } = setUp();
    for (let event = 0; event < 20; event++) send(director, { type: 'wheel', x: 300, y: 250, deltaX: 9 });
    settle();
    expect(pages.page).toBe(1);
  });

  test('arrows cross a page’s widgets and then turn it, and other pages take no focus', () => {
    const buttons = [0, 1, 2, 3].map((index) => new Button({ text: `${index}` }));
    const { director, pages, changes } = setUp([
      new Row({ children: buttons.slice(0, 2) }),
      new Label({ text: 'No widgets' }),
      new Row({ children: buttons.slice(2) }),
    ]);
    const focused = () => (pages.focused ? 'pages' : buttons.find((button) => button.focused)?.text);
    const byKeys = ['Tab', 'Tab', 'Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Home'].map(
      (key) => press(director, key) ?? focused(),
    );
    expect(byKeys).toEqual(['0', '1', '0', '1', 'pages', '2', '1']);
    pressPad(director, 'rightBumper');
    pages.page = 2;
    steps(director, 1);
    expect([changes, pages.focused, focused() !== undefined]).toEqual([[1, 2, 0, 1], false, true]);
  });
});

describe('ScrollView', () => {
  const tall = (height, options) => new ScrollView({ ...PLACE, contentSize: { width: 400, height }, ...options });

  test('it tells of a drag’s start, speed and end', () => {
    const view = tall(5000);
    const { director } = show(view);
    const log = [];
    view.on('dragStart', () => log.push('start'));
    view.on('dragEnd', ({ x, y }) => log.push([x, Math.round(y)]));
    drag(director, [300, 150], [0, 5])();
    const lift = drag(director, [300, 150], [3, 100]);
    expect([log, Math.round(scrollVelocityOf(view).y)]).toEqual([['start'], 600]);
    lift();
    drag(director, [300, 150], [0, 100]);
    view.removeFromParent();
    expect(log).toEqual(['start', [0, expect.closeTo(500, -2.1)], 'start', [0, 0]]);
    expect(() => scrollVelocityOf(new Button())).toThrow('view must be a ScrollView');
  });

  test('it snaps after flings, keys and the wheel, and can still reach its end', () => {
    const view = tall(2130, { snap: 200 });
    const { director, settle } = show(view);
    const after = (act) => act() ?? settle() ?? view.scrollY;
    expect([
      after(() => drag(director, [300, 150], [0, 50], 60)()),
      after(() => drag(director, [300, 150], [0, 200])()),
      after(() => press(director, 'Tab', 'ArrowDown')),
      after(() => send(director, { type: 'wheel', x: 300, y: 250, deltaY: 10 })),
      after(() => press(director, 'End')),
      after(() => press(director, 'ArrowUp')),
    ]).toEqual([0, 600, 800, 600, 1830, 1800]);
    const custom = tall(2000, { snap: () => 77 });
    const other = show(custom);
    drag(other.director, [300, 150], [0, 200])();
    other.settle();
    expect(custom.scrollY).toBe(77);
  });

  test('a drag at an inner view’s end passes to the outer one, at its start or on its way', () => {
    const inner = tall(340);
    const outer = new ScrollView({
      ...PLACE,
      children: [new Column({ gap: 0, children: [inner, new Node2D({ width: 400, height: 2000 })] })],
    });
    const { director, settle } = show(outer);
    const log = [];
    for (const [name, view] of Object.entries({ inner, outer }))
      for (const type of ['dragStart', 'dragEnd']) view.on(type, () => log.push(`${name} ${type}`));
    const lift = drag(director, [300, 150], [0, 100], 5);
    expect([inner.scrollY, outer.scrollY]).toEqual([40, 60]);
    lift();
    settle();
    expect([inner.scrollY, outer.scrollY > 200]).toEqual([40, true]);
    outer.scrollY = 0;
    drag(director, [300, 150], [0, 100], 5);
    touch(director, 'cancelled', [0, 0]);
    expect([inner.scrollY, outer.scrollY]).toEqual([40, 100]);
    expect(log).toEqual([
      'inner dragStart',
      'inner dragEnd',
      ...Array(2).fill(['outer dragStart', 'outer dragEnd']).flat(),
    ]);
  });

  test('Home, End and the page keys take the focus along', () => {
    const log = [];
    const children = Array.from(
      { length: 30 },
      (_, index) => new Button({ width: 400, height: 100, onPress: () => log.push(index) }),
    );
    const view = new ScrollView({ ...PLACE, children: [new Column({ gap: 0, children })] });
    const { director, settle } = show(view);
    press(director, 'Tab', 'End', 'Enter', 'PageUp', 'Enter', 'Home', 'Enter', 'PageDown', 'Enter');
    settle();
    view.scrollY = 2000;
    press(director, 'Enter');
    settle();
    expect([log, middleOf(children[3])[1]]).toEqual([[29, 26, 0, 3, 3], 338]);
  });
});
