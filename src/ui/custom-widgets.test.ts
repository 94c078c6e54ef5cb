import { readFileSync } from 'node:fs';
import {
  addWidgetEvents,
  Button,
  Column,
  defineWidget,
  Menu,
  Node2D,
  onPress,
  Row,
  ScrollView,
  Slider,
  setNaturalSize,
  TextField,
  Toggle,
  widgetBody,
} from 'cacao2d';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { FRAME, runningScene, send, steps, thrower, touch } from '../../tests/support/game.js';
import { Knob } from '../../tests/support/knob.js';
import { Bare, Shop } from '../../tests/support/widget-subclasses.js';
import { drag, middleOf, press, pressPad, tap } from '../../tests/support/widgets.js';

function show(...children) {
  const { director, scene } = runningScene();
  const row = scene.addChild(new Row({ x: 480, y: 320, children }));
  return { director, scene, row };
}

function widgetWith(hooks, options = { width: 80, height: 80 }) {
  const widget = new Bare(options);
  defineWidget(widget, hooks);
  return widget;
}

describe('subclasses', () => {
  test('an empty one runs and takes the focus', () => {
    const bare = new Bare();
    const { director } = show(bare);
    press(director, 'Tab', 'Enter');
    expect(bare.focused).toBe(true);
  });

  test('the engine neither calls nor replaces a game’s own members', () => {
    const shop = new Shop({ width: 100, height: 100, children: [new Node2D({ width: 100, height: 500 })] });
    const { director } = show(shop);
    let scrolled;
    shop.on('scroll', ({ y }) => (scrolled = y));
    press(director, 'Tab', 'End');
    steps(director, 120);
    expect([scrolled, shop.calls, shop.body, shop.hooks, shop.hovered]).toEqual([400, [], 'wares', 3, 'sword']);
  });

  test('no widget has gained a plainly named member since 0.1.0', () => {
    const released = readFileSync('tests/release/0.1.0/api.txt', 'utf8');
    const namesIn = (object) =>
      object === null ? [] : [...Object.getOwnPropertyNames(object), ...namesIn(Object.getPrototypeOf(object))];
    const ofEveryNode = namesIn(new Node2D());
    const gained = [Button, Toggle, Slider, TextField, ScrollView].flatMap((Kind) =>
      namesIn(new Kind({ width: 9, height: 9 }))
        .filter((name) => !name.startsWith('$') && !ofEveryNode.includes(name))
        .filter((name) => !new RegExp(`^(Widget|${Kind.name})\\.${name}\\b`, 'm').test(released)),
    );
    expect(gained).toEqual([]);
  });

  // It reads the built package, which `npm test` builds first.
  test('old and new ones compile against the published types', () => {
    const options = { strict: true, noImplicitOverride: true, module: ts.ModuleKind.NodeNext, types: [] };
    const program = ts.createProgram(['tests/support/widget-subclasses.ts'], { ...options, skipLibCheck: true });
    const problems = ts.getPreEmitDiagnostics(program);
    expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))).toEqual([]);
  });

  test('one may add to the hooks of a built-in widget', () => {
    const log = [];
    const button = new Button({ text: 'Save', onPress: () => log.push('press') });
    defineWidget(button, {
      command: (command) => command === 'delete' && log.push('erase') > 0,
      refresh: () => widgetBody(button).setPosition(button.width, 0),
    });
    const { director } = show(button);
    press(director, 'Tab', 'Delete', 'Enter');
    button.text = 'Save and quit';
    expect([log, widgetBody(button).x]).toEqual([['erase', 'press'], new Button({ text: button.text }).width]);
  });
});

describe('a game’s own widget', () => {
  test('gets commands with repeats, and those that it leaves move the focus or reach the game', () => {
    const [knob, button] = [new Knob(), new Button({ text: 'a' })];
    const { director, scene } = show(knob, button);
    const [values, heard] = [[], []];
    knob.on('change', (value) => values.push(value));
    scene.on('keyDown', ({ code }) => heard.push(code));
    press(director, 'Tab', 'ArrowRight', 'Enter');
    pressPad(director, 'right', 'left');
    expect([values, heard]).toEqual([[5, 10, 5], ['Enter']]);
    send(director, { type: 'keyDown', code: 'ArrowRight' });
    steps(director, 180);
    send(director, { type: 'keyUp', code: 'ArrowRight' });
    expect([knob.value, knob.focused]).toEqual([100, true]);
    pressPad(director, 'right');
    expect(button.focused).toBe(true);
  });

  test('gets what a widget inside it leaves, unless it is disabled', () => {
    const log = [];
    const box = widgetWith({ command: (...args) => log.push(args.join()) > 0, reveal: ({ name }) => log.push(name) });
    box.addChild(new Button({ name: 'inner' }));
    const { director } = show(box);
    press(director, 'Tab');
    send(director, { type: 'keyDown', code: 'PageDown' });
    steps(director, 26);
    box.enabled = false;
    steps(director, 30);
    expect(log).toEqual(['inner', 'pageDown,false', 'pageDown,true']);
  });

  test('keeps its drags inside a scroll view', () => {
    const knob = new Knob();
    const content = new Column({ anchorX: 0, anchorY: 0, children: [knob, new Node2D({ height: 900 })] });
    const view = new ScrollView({ width: 200, height: 300, children: [content] });
    const { director } = show(view);
    drag(director, middleOf(knob), [0, 40])();
    expect([knob.value, view.scrollY]).toEqual([expect.closeTo(40), 0]);
  });

  test('has its size when it is made, and a layout follows that size in the same frame', () => {
    expect(new Knob().width).toBe(78);
    let size = 50;
    const widget = new Bare();
    defineWidget(widget, { refresh: () => setNaturalSize(widget, size, size) });
    const column = new Column({ children: [widget] });
    const { director, row } = show(column);
    size = 90;
    steps(director, 1);
    expect([row.width, widget.x]).toEqual([90, 45]);
  });

  test('may use a setter in its refresh', () => {
    const widget = new Bare();
    defineWidget(widget, { refresh: () => (widget.label = 'Ammo') });
    expect(widget.label).toBe('Ammo');
  });

  test('animates in unscaled time while the game is paused, takes a menu’s theme, and dims when disabled', () => {
    const times = [];
    const widget = widgetWith({ animate: (dt) => times.push(dt) });
    const { director } = show(new Menu({ items: [widget], theme: { fontSize: 10 } }));
    director.timeScale = 0.1;
    director.pause();
    steps(director, 2);
    widget.enabled = false;
    expect([times, widget.theme.fontSize, widgetBody(widget).opacity]).toEqual([[FRAME, FRAME], 10, 0.45]);
  });

  test('hears presses, and is let go even if its listener throws', () => {
    const log = [];
    const widget = widgetWith({});
    const stop = onPress(widget, { pressed: () => log.push('pressed'), heldChanged: (held) => log.push(held) });
    const { director } = show(widget);
    touch(director, 'began', [480, 320]);
    for (const y of [330, 500, 330]) touch(director, 'moved', [480, y]);
    touch(director, 'ended', [480, 330]);
    stop();
    tap(director, widget);
    expect(log.splice(0)).toEqual([true, false, true, false, 'pressed']);
    onPress(widget, { heldChanged: (held) => log.push(held) && held && thrower('planted')() });
    expect(() => touch(director, 'began', [480, 320])).toThrow('planted');
    touch(director, 'ended', [480, 320]);
    expect(log).toEqual([true, false]);
  });

  test('decides whether it takes the focus, and whether a touch takes the focus away', () => {
    const [shy, sticky] = [widgetWith({ takesFocus: () => false }), widgetWith({ keepsFocusUnder: ({ y }) => y > 9 })];
    const { director } = show(shy, sticky);
    press(director, 'Tab');
    tap(director, [5, 50]);
    expect(sticky.focused).toBe(true);
    tap(director, [5, 5]);
    expect(sticky.focused).toBe(false);
  });

  test('wrong calls name their argument', () => {
    const widget = new Bare();
    expect(() => defineWidget(new Node2D(), {})).toThrow('widget must be a Widget');
    expect(() => defineWidget(widget, { draw() {} })).toThrow(/"refresh".*but is "draw"/);
    expect(() => defineWidget(widget, { refresh: 3 })).toThrow('hooks.refresh must be a function');
    expect(() => addWidgetEvents(widget, ['turn', 'enter'])).toThrow('but is "enter"');
    expect(() => widget.on('turn', () => {})).toThrow('but is "turn"');
    expect(() => addWidgetEvents(widget, ['change'])('chnage', 1)).toThrow('but is "chnage"');
    expect(() => onPress(widget, { pressed: 1 })).toThrow('pressed must be a function');
    const misnamed = widgetWith({ describe: () => ({ role: 'radio', states: { 'aria-checked': true } }) });
    expect(() => show(misnamed)).toThrow('but is "aria-checked"');
  });
});
