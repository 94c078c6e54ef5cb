import {
  Button,
  Column,
  Label,
  lookOf,
  Menu,
  NineSlice,
  Node2D,
  ScrollView,
  Slider,
  setTheme,
  soundFromSamples,
  TextField,
  Toggle,
} from 'cacao2d';
import { expect, test } from 'vitest';
import { blankTexture, runningScene, send, steps, touch } from '../../tests/support/game.js';
import { drag, middleOf, press, pressPad, tap } from '../../tests/support/widgets.js';
import { subtreeOf } from '../core/tree/siblings.js';

const partsOf = (widget, kind) =>
  subtreeOf(widget.$state)
    .map(({ node }) => node)
    .filter((node) => node instanceof kind);
/** Each picture here has a width of its own, by which a test knows it. */
const art = (width, height = 30) => ({ texture: blankTexture(width, height) });
const picturesOf = (widget) => partsOf(widget, NineSlice).map(({ texture }) => texture.width);

function show(theme, ...children) {
  const { director, scene } = runningScene();
  setTheme(scene, theme).addChild(new Column({ x: 480, y: 320, children }));
  steps(director, 1);
  return { director, scene };
}

test('a button shows the art and text of each state, while the director is paused', () => {
  const button = new Button({ text: 'Go' });
  const skin = {
    ...art(10),
    text: { textColor: 1, outline: { width: 2 } },
    hovered: art(11),
    pressed: { ...art(12), text: { textColor: 2 }, contentOffset: { x: 0, y: -3 } },
    focused: art(13),
    disabled: art(14),
  };
  const { director } = show({ skin: { button: skin } }, button);
  director.pause();
  const [label] = partsOf(button, Label);
  const [x, y] = middleOf(button);
  const seen = [
    () => {},
    () => send(director, { type: 'hover', x, y }),
    () => touch(director, 'began', [x, y]),
    () => touch(director, 'ended', [x, y]) ?? send(director, { type: 'hoverEnd' }),
    () => press(director, 'Tab'),
    () => send(director, { type: 'keyDown', code: 'Space' }),
    () => void Object.assign(button, { enabled: false }),
  ].map((act) => act() ?? steps(director, 30) ?? [picturesOf(button)[0], label.textColor, middleOf(label)[1] - y]);
  expect(seen).toEqual([
    [10, 1, 0],
    [11, 1, 0],
    [12, 2, -3],
    [10, 1, 0],
    [13, 1, 0],
    [12, 2, -3],
    [14, 1, 0],
  ]);
  expect([label.outline.width, label.displayedOpacity]).toEqual([2, 1]);
});

test('a checked look outranks the other states, and keeps what it does not name', () => {
  const skin = { ...art(1), pressed: { ...art(2), color: 5 }, checked: { ...art(3), disabled: art(4) } };
  const looks = [{ pressed: true }, { pressed: true, checked: true }, { checked: true, disabled: true }].map((states) =>
    lookOf(skin, states),
  );
  expect(looks.map(({ frame, color }) => [frame.texture.width, color])).toEqual([
    [2, 5],
    [3, 5],
    [4, undefined],
  ]);
});

test('toggles, sliders, fields and scroll bars take art, and give it up again', () => {
  const contentSize = { width: 900, height: 900 };
  const widgets = [
    new Toggle({ checked: true }),
    new Slider({ value: 0.5 }),
    new TextField(),
    new ScrollView({ width: 200, height: 100, contentSize, direction: 'both' }),
    new ScrollView({ width: 200, height: 100, contentSize, scrollBars: 'never' }),
  ];
  const skin = {
    toggle: { ...art(10), checked: art(11) },
    sliderTrack: art(12),
    sliderFill: art(13),
    sliderThumb: art(14, 70),
    field: { ...art(15), focused: art(16) },
    scrollTrack: art(17),
    scrollThumb: art(18),
  };
  const { director, scene } = show({ skin }, ...widgets);
  tap(director, widgets[2]);
  expect(widgets.map(picturesOf)).toEqual([[11], [12, 13, 14], [16], [17, 17, 18, 18], []]);
  expect([widgets[1].height, middleOf(partsOf(widgets[1], NineSlice)[2])]).toEqual([70, middleOf(widgets[1])]);
  expect(partsOf(widgets[3], NineSlice).map((bar) => Math.round(bar.worldBounds().width))).toEqual([190, 17, 42, 18]);
  setTheme(scene, null);
  steps(director, 1);
  expect(widgets.flatMap(picturesOf)).toEqual([]);
});

test('bars that show only while scrolling fade away', () => {
  const view = new ScrollView({
    width: 200,
    height: 200,
    contentSize: { width: 1, height: 900 },
    scrollBars: 'whileScrolling',
  });
  const { director } = show({ skin: { scrollThumb: art(8) } }, view);
  const opacity = () => partsOf(view, NineSlice)[0].displayedOpacity;
  const before = opacity();
  const lift = drag(director, middleOf(view), [0, 50], 90);
  const during = opacity();
  lift();
  steps(director, 200);
  expect([before, during, opacity()]).toEqual([0, 1, 0]);
});

test('themes nest part by part, and reach widgets that are added or moved later', () => {
  const [outer, inner, own] = [
    new Button(),
    new Toggle(),
    new Button({ theme: { fontSize: 9, skin: { button: null } } }),
  ];
  const panel = setTheme(new Node2D(), { fontSize: 20, skin: { toggle: art(2) } });
  const { director, scene } = show({ fontSize: 40, radius: 1, skin: { button: art(1), toggle: art(3) } }, outer, panel);
  panel.addChild(new Menu({ items: [inner, own], theme: { radius: 5 } }));
  const looks = () =>
    steps(director, 1) ?? [outer, inner, own].map((each) => [each.theme.fontSize, each.theme.radius, picturesOf(each)]);
  expect(looks()).toEqual([
    [40, 1, [1]],
    [20, 5, [2]],
    [9, 5, []],
  ]);
  outer.reparent(panel);
  inner.reparent(scene);
  expect(looks().slice(0, 2)).toEqual([
    [20, 1, [1]],
    [40, 5, [3]],
  ]);
});

test('a wrong skin is refused at once, with its place', () => {
  const button = new Button();
  const refused = (skin) => expect(() => Object.assign(button, { theme: { fontSize: 5, skin } }));
  refused({ buton: {} }).toThrow('each key of theme.skin must be');
  refused({ button: { hover: {} } }).toThrow('each key of theme.skin.button must be');
  refused({ button: { pressed: { color: -1 } } }).toThrow('theme.skin.button.pressed.color');
  refused({ button: { frame: blankTexture() } }).toThrow('theme.skin.button: frame must be a SpriteFrame');
  refused({ button: { text: { fontSize: 0 } } }).toThrow('theme.skin.button.text: fontSize');
  refused({ button: { ...art(30), insets: 9, pressed: art(8) } }).toThrow(
    'theme.skin.button: insets must leave a middle',
  );
  expect(() => setTheme(button, { sounds: { press: 'click.wav' } })).toThrow('theme.sounds.press must be a Sound');
  expect(button.theme.fontSize).toBe(26);
});

test('the theme’s sounds answer the player, and not the game', () => {
  const widgets = [new Button(), new Toggle(), new Slider()];
  const { director, scene } = show(null, ...widgets);
  const soundOf = (seconds) =>
    soundFromSamples(director, { channels: [new Float32Array(8000 * seconds)], sampleRate: 8000 });
  setTheme(scene, { sounds: { press: soundOf(1), change: soundOf(2), focus: soundOf(3) } });
  widgets[0].focus();
  widgets[1].checked = true;
  press(director, 'Enter', 'ArrowDown', 'Enter');
  drag(director, middleOf(widgets[2]), [90, 0])();
  const { voices } = soundOf(1).$mixer;
  expect([...voices].map(({ settings }) => settings.sound.duration)).toEqual([1, 3, 2, 2]);
});

test('a button sends down and up for fingers, keys and gamepads, and can repeat', () => {
  const button = new Button({ repeat: { delay: 0.5, interval: 0.1 } });
  const { director } = show(null, button);
  const log = [];
  for (const type of ['down', 'press', 'up']) button.on(type, () => log.push(type[0]));
  const heard = (act) => act() ?? steps(director, 1) ?? log.splice(0).join('');
  const hold = (down, up) => down() ?? steps(director, 45) ?? up();
  const at = (phase) => () => touch(director, phase, middleOf(button));
  const key = (type) => () => send(director, { type, code: 'Enter' });
  director.pause();
  expect([
    heard(() => tap(director, button)),
    heard(() => hold(at('began'), at('ended'))),
    heard(() => drag(director, middleOf(button), [300, 0])()),
    heard(() => button.focus() ?? hold(key('keyDown'), key('keyUp'))),
    heard(() => pressPad(director, 'south')),
    heard(() => key('keyDown')() ?? button.removeFromParent()),
  ]).toEqual(['dup', 'dpppu', 'du', 'dppppu', 'dpu', 'dpu']);
});

test('a slider shows its value, and its track keeps its length', () => {
  const slider = new Slider({ max: 100, step: 1, showValue: (value) => `${value}%` });
  const { director } = show(null, slider, new Slider({ showValue: true, value: 1 / 3 }));
  const { width } = slider;
  drag(director, middleOf(slider), [300, 0])();
  expect([partsOf(director.scene, Label).map(({ text }) => text), slider.width]).toEqual([['100%', '0.33'], width]);
});
