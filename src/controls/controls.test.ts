import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  Button,
  bindingDevice,
  bindingName,
  createControls,
  openSettings,
  Scene,
  TextField,
  transitions,
} from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runningScene, send, steps, thrower, touch } from '../../tests/support/game.js';

const SCHEME = {
  move: {
    left: ['KeyA', 'leftStickLeft'],
    right: ['KeyD', 'leftStickRight'],
    up: ['KeyW', 'leftStickUp'],
    down: ['KeyS'],
  },
  jump: ['Space', 'KeyK', 'south'],
  fire: ['KeyJ', 'rightTrigger'],
};
const down = (code, key) => ({ type: 'keyDown', code, key });
const up = (code) => ({ type: 'keyUp', code });
const pad = (buttons = [], axes = [], index = 0) => ({ type: 'gamepad', index, buttons, axes });
const trigger = (value) => pad([0, 0, 0, 0, 0, 0, 0, value]);

function setUp(options) {
  const { director, scene } = runningScene();
  const controls = createControls(director, SCHEME, options);
  const log = [];
  for (const name of controls.buttons) {
    controls.pressed(name).on(() => log.push(`+${name}`));
    controls.released(name).on(() => log.push(`-${name}`));
  }
  return { director, scene, controls, log };
}

describe('reading', () => {
  test('a button is down from its first binding to its last, and a tap within one frame is heard', () => {
    const { director, controls, log } = setUp();
    send(director, down('Space'), pad([1]), up('Space'));
    expect([controls.isDown('jump'), controls.lastDevice, log]).toEqual([true, 'gamepad', ['+jump']]);
    send(director, pad(), down('KeyK'), up('KeyK'));
    expect([controls.isDown('jump'), controls.lastDevice]).toEqual([false, 'keyboard']);
    expect(log).toEqual(['+jump', '-jump', '+jump', '-jump']);
  });

  test('a diagonal is no faster, opposite sides cancel, and a stick keeps its lean', () => {
    const { director, controls } = setUp();
    send(director, down('KeyD'), down('KeyW'));
    expect(controls.direction('move')).toEqual({ x: expect.closeTo(Math.SQRT1_2), y: expect.closeTo(Math.SQRT1_2) });
    send(director, down('KeyA'), up('KeyW'));
    expect(controls.direction('move')).toEqual({ x: 0, y: 0 });
    send(director, up('KeyA'), up('KeyD'), pad([], [0, -0.575]));
    expect(controls.direction('move')).toEqual({ x: 0, y: expect.closeTo(0.5) });
  });

  test('a trigger has values, and does not chatter at its threshold', () => {
    const { director, controls, log } = setUp();
    send(director, ...[0.3, 0.55, 0.45, 0.55].map(trigger));
    expect([controls.value('fire'), log]).toEqual([0.55, ['+fire']]);
  });

  test.each([
    ['a blur', ({ director }) => send(director, { type: 'blur' })],
    ['disabling', ({ controls }) => Object.assign(controls, { enabled: false })],
    ['rebinding', ({ controls }) => controls.rebind('jump')],
    ['unplugging', ({ director }) => send(director, up('KeyA'), { type: 'gamepadDisconnected', index: 0 })],
  ])('%s releases what is held', (_, interrupt) => {
    const game = setUp();
    send(game.director, down('KeyA'), pad([1]));
    interrupt(game);
    expect(game.log.slice(2)).toEqual(['-move.left', '-jump']);
    expect(game.controls.direction('move')).toEqual({ x: 0, y: 0 });
  });

  test('a key that went down while disabled, or in a transition, is held without a press', () => {
    const { director, controls, log } = setUp({ enabled: false });
    send(director, down('KeyA'));
    controls.enabled = true;
    director.replaceScene(new Scene(), transitions.fade(0.2));
    steps(director, 2);
    send(director, down('Space'));
    steps(director, 30);
    expect([controls.isDown('move.left'), controls.isDown('jump')]).toEqual([true, true]);
    send(director, up('KeyA'), up('Space'));
    expect(log).toEqual([]);
  });

  test('what a focused button or text field takes presses no control', () => {
    const { director, scene, controls, log } = setUp();
    scene.addChild(new Button({ text: 'Go', onPress: () => log.push('go') })).focus();
    send(director, down('Space'), pad([1]));
    scene.addChild(new TextField()).focus();
    send(director, down('KeyA', 'a'));
    expect([log, controls.value('jump'), controls.value('move.left')]).toEqual([['go', 'go'], 0, 0]);
  });

  test('a node hears a press only while it is awake, with the time of the event', () => {
    const { director, scene, controls } = setUp();
    const times = [];
    scene.on(controls.pressed('jump'), (time) => times.push(time));
    send(director, { ...down('Space'), time: 0.005 }, up('Space'));
    scene.pause();
    send(director, down('Space'));
    expect(times).toEqual([0.005]);
  });

  test('padIndex gives each player a gamepad', () => {
    const { director, log } = setUp({ padIndex: 1 });
    send(director, pad([1]), pad([], [1, 0], 1));
    expect(log).toEqual(['+move.right']);
  });

  test('a listener may throw or disable the controls, and each press still has its release', () => {
    const { director, controls, log } = setUp();
    controls.bind('fire', ['Space']);
    const stop = controls.pressed('jump').on(thrower('oops'), { priority: -1 });
    expect(() => send(director, down('Space'), up('Space'))).toThrow('oops');
    expect(log.splice(0)).toEqual(['+jump', '+fire', '-jump', '-fire']);
    stop();
    controls.pressed('jump').on(() => Object.assign(controls, { enabled: false }));
    send(director, down('Space'));
    expect(log).toEqual(['+jump', '-jump']);
  });
});

describe('rebinding', () => {
  const keysOf = (controls) => ['jump', 'fire'].map((name) => controls.bindings(name, 'keyboard').join());

  test.each([
    ['KeyP', {}, ['KeyP,KeyK', 'KeyJ'], []],
    ['KeyP', { index: 5 }, ['Space,KeyK,KeyP', 'KeyJ'], []],
    ['KeyK', {}, ['KeyK,Space', 'KeyJ'], []],
    ['KeyK', { index: 5 }, ['Space,KeyK', 'KeyJ'], []],
    ['KeyJ', {}, ['KeyJ,KeyK', 'Space'], ['fire']],
    ['KeyJ', { index: 2 }, ['Space,KeyK,KeyJ', ''], ['fire']],
    ['KeyJ', { conflict: 'share' }, ['KeyJ,KeyK', 'KeyJ'], ['fire']],
  ])('%s with %o gives %o', async (binding, options, keys, conflicts) => {
    const { director, controls, log } = setUp();
    const outcome = controls.rebind('jump', options);
    expect(controls.rebinding).toBe('jump');
    send(director, down(binding));
    expect(await outcome).toEqual({ binding, conflicts });
    expect([keysOf(controls), controls.rebinding, controls.isDown('jump'), log]).toEqual([keys, null, false, []]);
    send(director, up(binding), down(binding));
    expect(log[0]).toBe('+jump');
    controls.reset();
    expect(keysOf(controls)).toEqual(['Space,KeyK', 'KeyJ']);
  });

  test('a stick binds only after it has been at rest', async () => {
    const { director, controls, log } = setUp();
    send(director, pad([], [0, 0, 1, 0]));
    const outcome = controls.rebind('jump');
    send(director, pad([], [0, 0, 0.9, 0]));
    expect(controls.rebinding).toBe('jump');
    send(director, pad(), pad([], [0, 0, 0, 1]));
    expect((await outcome).binding).toBe('rightStickDown');
    expect([controls.bindings('jump'), log]).toEqual([['Space', 'KeyK', 'rightStickDown'], []]);
  });

  test.each([
    ['Escape', ({ director }) => send(director, down('Escape'))],
    ['back', ({ director }) => send(director, { type: 'back' })],
    ['Tab', ({ director }) => send(director, down('Tab'))],
    ['a touch', ({ director }) => touch(director, 'began', [5, 5])],
    ['a blur', ({ director }) => send(director, { type: 'blur' })],
    ['the other device', ({ director }) => send(director, pad([1]))],
    ['the timeout', ({ director }) => steps(director, 11, 1)],
    ['another scene', ({ director }) => [director.pushScene(new Scene()), steps(director, 1)]],
    ['the end', ({ director }) => director.end()],
    ['another rebind', ({ controls }) => controls.rebind('fire')],
    ['the game', ({ controls }) => controls.cancelRebinding()],
  ])('%s cancels, and does nothing else', async (_, cancel) => {
    const game = setUp();
    game.scene.on('back', () => game.log.push('back'));
    game.scene.onTouch({ began: () => game.log.push('touch') });
    game.director.pause();
    const outcome = game.controls.rebind('jump', { device: 'keyboard' });
    send(game.director, down('MetaLeft'));
    expect(game.controls.rebinding).toBe('jump');
    cancel(game);
    expect([await outcome, game.controls.bindings('jump'), game.log]).toEqual([null, SCHEME.jump, []]);
  });
});

describe('saving', () => {
  async function open(settingsFolder, scheme = SCHEME) {
    const director = await startHeadless({ settingsFolder });
    director.runScene(new Scene());
    const settings = openSettings(director, { name: 'game', defaults: { controls: {} } });
    const controls = createControls(director, scheme);
    controls.keepIn(settings, 'controls');
    return { director, settings, controls };
  }

  test('changes outlast the game with the names of their keys, and leave other defaults free to change', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'cacao2d-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const first = await open(folder);
    let changes = 0;
    first.controls.bindingsChanged.on(() => changes++);
    first.controls.rebind('fire');
    send(first.director, down('KeyQ', 'a'));
    expect([changes, first.settings.get('controls')]).toEqual([
      1,
      { version: 1, bindings: { fire: ['KeyQ', 'rightTrigger'] }, keyCaps: { KeyQ: 'A' } },
    ]);
    const { controls, settings } = await open(folder, { ...SCHEME, jump: ['Enter'] });
    expect([controls.bindings('jump'), controls.bindings('fire')[0]]).toEqual([['Enter'], 'KeyQ']);
    expect(controls.nameOf('KeyQ')).toBe('A');

    controls.bind('jump', []);
    send(first.director, { type: 'storeChanged', name: 'game.settings' });
    expect([changes, first.controls.bindings('jump')]).toEqual([2, []]);
    settings.reset();
    expect(controls.bindings('fire')).toEqual(SCHEME.fire);
  });

  test.each([
    [{ version: 1, bindings: 7, keyCaps: [] }, SCHEME.jump],
    [{ version: 'x', bindings: { jump: 'KeyP', fire: [null] }, keyCaps: { Space: 'long', 7: 'x' } }, SCHEME.jump],
    [{ version: 1, bindings: { jump: ['KeyP', 'a', 3, 'KeyP', 'constructor'], gone: ['KeyG'] } }, ['KeyP']],
    [{ version: 2, bindings: { jump: ['KeyP'] } }, SCHEME.jump],
  ])('%j gives %j', async (value, jump) => {
    const { settings, controls } = await open();
    settings.set('controls', value);
    expect([controls.bindings('jump'), controls.bindings('fire')]).toEqual([jump, SCHEME.fire]);
    expect(controls.nameOf('Space')).toBe('Space');
    controls.bind('fire', ['KeyF']);
    expect(controls.bindings('fire')).toEqual(['KeyF']);
    // What a later release saved is left alone, and so is a control that this version of the game does not have.
    const saved = settings.get('controls');
    expect(saved.bindings.fire).toEqual(value.version === 2 ? undefined : ['KeyF']);
    expect(saved.bindings.gone).toEqual(value.bindings.gone);
  });
});

test('bindings have readable names', () => {
  const names = {
    KeyA: 'A',
    Digit1: '1',
    F10: 'F10',
    ArrowUp: 'Up Arrow',
    ControlRight: 'Right Ctrl',
    Numpad7: 'Numpad 7',
    NumpadAdd: 'Numpad +',
    PageDown: 'Page Down',
    Semicolon: ';',
    up: 'D-pad up',
    leftStick: 'Left stick press',
    rightStickLeft: 'Right stick left',
  };
  expect(Object.keys(names).map(bindingName)).toEqual(Object.values(names));
  expect(['KeyA', 'up'].map(bindingDevice)).toEqual(['keyboard', 'gamepad']);
});

test.each([
  [({ director }) => createControls(director, { jump: ['a'] }), 'jump[0] must be a key code'],
  [({ director }) => createControls(director, { jump: 'Space' }), 'jump must be a list'],
  [({ director }) => createControls(director, { move: { north: [] } }), 'each key of move'],
  [({ director }) => createControls(director, { 'a.b': [] }), '"a.b"'],
  [() => createControls(null, {}), 'director must be'],
  [({ controls }) => controls.isDown('move'), '"move.left"'],
  [({ controls }) => controls.direction('jump'), 'one of "move"'],
  [({ controls }) => controls.bind('jump', Array(17).fill('KeyA')), 'bindings.length must be 16 or less'],
  [({ controls }) => controls.rebind('jump', { index: -1 }), 'index must be'],
  [({ controls }) => controls.drive({}, 'move', 1), 'value must be an object'],
  [({ controls }) => controls.keepIn({}, 'controls'), 'settings must be'],
])('a wrong call throws and changes nothing: %#', (call, message) => {
  const game = setUp();
  expect(() => call(game)).toThrow(message);
  expect([game.controls.bindings('jump'), game.controls.rebinding]).toEqual([SCHEME.jump, null]);
});
