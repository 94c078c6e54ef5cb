import { Button, Column, makeModal, Node2D, ScrollView, Slider } from 'cacao2d';
import { expect, test } from 'vitest';
import { runningScene, send, steps, touch } from '../../tests/support/game.js';
import { drag, middleOf, press, pressPad, tap } from '../../tests/support/widgets.js';

/** The view covers (100, 100) to (500, 400), and its rows are 100 high. */
function setUp(rows) {
  const { director, scene } = runningScene();
  const log = [];
  const children =
    rows ??
    Array.from({ length: 30 }, (_, index) => new Button({ width: 400, height: 100, onPress: () => log.push(index) }));
  const view = scene.addChild(
    new ScrollView({ x: 300, y: 250, width: 400, height: 300, children: [new Column({ gap: 0, children })] }),
  );
  return { director, view, log, children };
}

test('a tap presses, a drag that starts on a button scrolls instead, and what is out of view is not hit', () => {
  const { director, view, log, children } = setUp();
  expect([children[0].worldBounds().y, view.scrollRange]).toEqual([300, { x: 0, y: 2700 }]);
  tap(director, [300, 250]);
  tap(director, [300, 50]);
  const lift = drag(director, [300, 210], [0, 60]);
  expect([view.scrollY, children[1].pressed]).toEqual([60, false]);
  steps(director, 12);
  lift();
  steps(director, 60);
  expect([log, view.scrollY]).toEqual([[1], 60]);
});

test('a fling goes on equally far at any frame rate, and a touch only stops it', () => {
  const fling = () => {
    const game = setUp();
    drag(game.director, [300, 150], [0, 200])();
    return game;
  };
  const ends = [20, 144].map((rate) => {
    const { director, view } = fling();
    steps(director, 4 * rate, 1 / rate);
    return view.scrollY;
  });
  expect(ends[0]).toBeGreaterThan(550);
  expect(ends[0]).toBeCloseTo(ends[1], 6);
  const { director, view, log } = fling();
  tap(director, [300, 250]);
  const stopped = view.scrollY;
  steps(director, 30);
  expect([view.scrollY, log]).toEqual([stopped, []]);
});

test('it stretches past an end and springs back, also in a paused game', () => {
  const { director, view } = setUp();
  director.pause();
  const lift = drag(director, [300, 390], [0, -200]);
  expect(view.scrollY).toBeCloseTo(-75, 6);
  lift();
  steps(director, 60);
  expect(view.scrollY).toBe(0);
  view.scrollY = 2400;
  drag(director, [300, 150], [0, 200], 3)();
  const seen = Array.from({ length: 90 }, () => steps(director, 1) ?? view.scrollY);
  expect([Math.max(...seen) > 2720, seen.at(-1)]).toEqual([true, 2700]);
});

test('the focus is kept in view, by keys and by a gamepad', () => {
  const { director, view, children } = setUp();
  press(director, 'ArrowDown', 'ArrowDown', 'ArrowDown');
  pressPad(director, 'down', 'down');
  steps(director, 60);
  expect([children[4].focused, view.scrollY]).toEqual([true, 212]);
});

test('with no widgets inside it takes the focus itself; the wheel and scrollTo glide', () => {
  const { director, view } = setUp([new Node2D({ width: 400, height: 1000 })]);
  const heard = [];
  view.on('scroll', ({ y }) => heard.push(y));
  const after = (act) => act() ?? steps(director, 90) ?? view.scrollY;
  const ends = [
    after(() => press(director, 'Tab', 'ArrowDown', 'PageDown')),
    after(() => send(director, { type: 'wheel', x: 300, y: 250, deltaY: 30 })),
    after(() => view.scrollTo({ y: 9999 })),
    after(() => press(director, 'Home')),
  ];
  expect([ends, heard.at(-1)]).toEqual([[330, 300, 700, 0], 0]);
});

test('a slider and a sideways list inside it each get the drags that are theirs', () => {
  const slider = new Slider({ width: 400, height: 100 });
  const strip = new ScrollView({
    width: 400,
    height: 100,
    direction: 'horizontal',
    contentSize: { width: 900, height: 100 },
  });
  const { director, view } = setUp([slider, strip, new Node2D({ width: 400, height: 900 })]);
  const dragged = (node, by) => {
    view.scrollY = 0;
    drag(director, middleOf(node), by);
    const state = [view.scrollY, strip.scrollX, slider.value];
    touch(director, 'cancelled', [0, 0]);
    return state;
  };
  expect(dragged(slider, [0, 40])).toEqual([40, 0, 0]);
  expect(dragged(strip, [0, 40])).toEqual([40, 0, 0]);
  expect(dragged(strip, [-40, 0])).toEqual([0, 40, 0]);
  expect(dragged(slider, [300, 30])).toEqual([0, 40, 1]);
});

test('content that shrinks, or a view that is removed mid-drag, leaves it whole', () => {
  const { director, view } = setUp();
  view.scrollY = 2000;
  view.children[0].removeAllChildren();
  steps(director, 1);
  expect(view.scrollY).toBe(0);
  view.addChild(new Node2D({ width: 10, height: 900 }));
  const lift = drag(director, [300, 150], [0, 50]);
  view.removeFromParent();
  lift();
  director.scene.addChild(view);
  drag(director, [300, 150], [0, 50]);
  expect(view.scrollY).toBe(100);
});

test('a row is revealed while the view is scaled to nothing, and reparent puts a node in the content', () => {
  const { director, scene } = runningScene();
  const view = scene.addChild(new ScrollView({ width: 100, height: 100, scaleX: 0, scaleY: 0 }));
  view.addChild(new Node2D({ width: 100, height: 1000 }));
  const row = scene.addChild(new Node2D({ y: 400, width: 100, height: 50 }));
  row.reparent(view);
  expect(row.parent).toBe(view.content);
  director.step(0);
  view.reveal(row, { animated: false });
  expect(view.scrollY).toBe(512);
});

test('a dialog keeps the wheel from a view behind it', () => {
  const { director, scene } = runningScene();
  const children = [new Node2D({ width: 100, height: 1000 })];
  const view = scene.addChild(new ScrollView({ x: 50, y: 50, width: 100, height: 100, children }));
  const undo = makeModal(scene.addChild(new Node2D()));
  const turn = () => {
    send(director, { type: 'wheel', x: 50, y: 50, deltaY: -100 });
    steps(director, 60);
    return view.scrollY;
  };
  expect([turn(), undo(), turn()]).toEqual([0, undefined, 100]);
});
