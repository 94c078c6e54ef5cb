import { enableGamepads, Node2D, ParallaxNode, Scene, TextInput, tiltSensor } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { FRAME, logPhases, runningScene, send, steps, touch } from '../../../tests/support/game.js';

const key = (code, type = 'keyDown') => ({ type, code });
const press = (code) => [key(code), key(code, 'keyUp')];

/** For each kind of event: how to listen, and what to push for the nth one. */
const KINDS = {
  touch: [
    (on, call, options) => on.onTouch({ began: (_, event) => void call(event), ...options }),
    (id) => [{ type: 'touch', phase: 'began', touches: [{ id, x: 1, y: 1 }] }],
  ],
  touches: [
    (on, call, options) => on.onTouches({ began: (_, event) => call(event), ...options }),
    (id) => [{ type: 'touch', phase: 'began', touches: [{ id, x: 1, y: 1 }] }],
  ],
  ...Object.fromEntries(
    Object.entries({
      tap: () => ['began', 'ended'].map((phase) => ({ type: 'touch', phase, touches: [{ id: 0, x: 1, y: 1 }] })),
      keyDown: () => press('KeyA'),
      keyUp: () => press('KeyA'),
      back: () => [{ type: 'back' }],
      menu: () => [{ type: 'menu' }],
      wheel: () => [{ type: 'wheel', x: 1, y: 1 }],
      accelerate: () => [{ type: 'accelerate', x: 0, y: 0, z: -1 }],
      text: () => [{ type: 'text', text: 'a' }],
      deleteBackward: () => [{ type: 'deleteBackward' }],
      slide: () => [{ type: 'slide', xOffset: 0 }],
      buttonDown: () => [[1], [0]].map((buttons) => ({ type: 'gamepad', index: 0, buttons })),
    }).map(([type, events]) => [type, [(on, call, options) => on.on(type, call, options), events]]),
  ),
};

describe.each(Object.entries(KINDS))('%s', (_, [listen, events]) => {
  function setUp() {
    const { director, scene } = runningScene();
    enableGamepads(director);
    const log = [];
    let count = 0;
    const fire = () => send(director, ...events(count++)) ?? log.splice(0).join(' ');
    const add = (name, on, options = {}, also = () => {}) =>
      listen(on, (event) => log.push(name) && also(event), options);
    const node = (options = {}) => scene.addChild(new Node2D({ width: 9, height: 9, ...options }));
    return { director, fire, add, node };
  }

  test('goes to negative priorities, nodes from front to back, and the rest, until it is stopped', () => {
    const { director, fire, add, node } = setUp();
    const [back, front] = [node(), node()];
    add('last', director.input, { priority: 1 });
    add('zero', director.input);
    add('back', back);
    add('front', front);
    add('first', director.input, { priority: -128 });
    expect(fire()).toBe('first front back zero last');
    back.globalZ = 1;
    add('stop', back, {}, (event) => event.stopPropagation());
    expect(fire()).toBe('first back stop');
    director.input.enabled = false;
    expect(fire()).toBe('');
  });

  test('holds back an added listener, drops a removed one, and calls each other once', () => {
    const { fire, add, node } = setUp();
    const [d, c, b, a] = [node(), node(), node(), node()];
    const stopA = add('a', a, {}, () => {
      stopA();
      stopB();
      add('new', c);
      d.zIndex = 5;
      a.zIndex = -5;
    });
    const stopB = add('b', b);
    add('c', c);
    add('d', d);
    expect([fire(), fire()]).toEqual(['a c d', 'd c new']);
  });
});

describe('a malformed event', () => {
  const finger = { id: 0, x: 1, y: 1 };
  test.each([
    [null, 'event must be an object'],
    [{ type: 'shake' }, /type must be one of .* but is "shake"/],
    [{ type: 'toString' }, 'type must be one of'],
    [{ type: 'back', time: Number.NaN }, 'time must be a finite number, but is NaN'],
    [{ type: 'touch', phase: 'down', touches: [finger] }, 'phase must be one of'],
    [{ type: 'touch', phase: 'ended', touches: finger }, 'touches must be an array'],
    [{ type: 'touch', phase: 'ended', touches: [finger, null] }, 'touches[1] must be an object'],
    [{ type: 'touch', phase: 'ended', touches: [finger, { id: 1, x: Number.NaN, y: 1 }] }, 'touches[1].x must be'],
    [{ type: 'touch', phase: 'ended', touches: [finger, finger] }, 'one id twice'],
    [{ type: 'keyUp' }, 'code must be a string'],
    [{ type: 'accelerate', x: 0, y: '1', z: 0 }, 'y must be a finite number, but is "1"'],
    [{ type: 'slide', xOffset: 0, xStep: 1 / 0 }, 'xStep must be'],
    [{ type: 'gamepad', index: 0, axes: [Number.NaN] }, 'axes[0] must be'],
    [{ type: 'resize', width: 0, height: 1 }, 'width must be'],
  ])('%j is refused and leaves the state whole', (event, message) => {
    const { director, scene } = runningScene();
    const log = [];
    scene.onTouch(logPhases(log, 'finger'));
    touch(director, 'began', [1, 1]);
    expect(() => director.input.push(event)).toThrow(message);
    touch(director, 'ended', [1, 1]);
    expect(log).toEqual(['finger began', 'finger ended']);
  });

  test('with no beginning is ignored', () => {
    const { director, scene } = runningScene();
    const log = [];
    scene.onTouches(logPhases(log, 'all'));
    scene.on('keyUp', () => log.push('keyUp'));
    for (const phase of ['moved', 'ended', 'cancelled']) touch(director, phase, [1, 1]);
    send(director, key('KeyA', 'keyUp'), { type: 'touch', phase: 'began', touches: [] });
    expect(log).toEqual([]);
  });
});

describe('keys', () => {
  test('stay held across scenes, and blur releases them', () => {
    const { director } = runningScene();
    const next = new Scene();
    const released = [];
    next.on('keyUp', ({ code }) => released.push(code), { keys: ['KeyB'] });
    director.replaceScene(next);
    send(director, key('KeyA'), key('KeyB'));
    expect(director.input.isDown('KeyA')).toBe(true);
    send(director, { type: 'blur' });
    expect([director.input.isDown('KeyA'), released]).toEqual([false, ['KeyB']]);
  });

  test('are heard going up if they were heard going down, whatever the switch says', () => {
    const { director, scene } = runningScene();
    const released = [];
    scene.on('keyUp', ({ code }) => released.push(code));
    send(director, key('KeyA'));
    director.input.enabled = false;
    send(director, key('KeyB'), key('KeyA', 'keyUp'));
    director.input.enabled = true;
    send(director, key('KeyB', 'keyUp'));
    expect(released).toEqual(['KeyA']);
  });

  test('a back request is no key, and deletes no text', () => {
    const { director, scene } = runningScene();
    const log = [];
    for (const type of ['back', 'keyDown', 'keyUp', 'deleteBackward']) scene.on(type, () => log.push(type));
    send(director, { type: 'back' });
    expect(log).toEqual(['back']);
  });

  test('make one back or menu request each, and Backspace makes none', () => {
    const { director, scene } = runningScene();
    const log = [];
    for (const type of ['back', 'menu']) scene.on(type, () => log.push(type));
    scene.on('keyDown', ({ code }) => log.push(code), { keys: ['Escape'] });
    send(director, key('Escape'), ...press('Escape'), ...press('Backspace'), ...press('F1'), ...press('ContextMenu'));
    send(director, key('ShiftRight'), ...press('F1'), ...press('F2'));
    expect(log).toEqual(['Escape', 'back', 'menu', 'back', 'menu']);
  });
});

test('endOnBack ends the game only for a back that nobody listens to', () => {
  const [plain, ending] = [runningScene(), runningScene({ endOnBack: true })];
  const stop = ending.scene.on('back', () => stop());
  const afterBack = ({ director }) => send(director, { type: 'back' }) ?? director.ended;
  expect([afterBack(plain), afterBack(ending), afterBack(ending)]).toEqual([false, false, true]);
});

describe('the tilt sensor', () => {
  function setUp() {
    const { director, scene } = runningScene();
    scene.on('accelerate', () => {});
    const read = (x, y, z) => send(director, { type: 'accelerate', x, y, z }) ?? Object.values(director.input.tilt);
    return { director, read, sensor: tiltSensor(director) };
  }
  const near = (...values) => values.map((value) => expect.closeTo(value, 6));

  test('smooths over the time that it is given', () => {
    const { read, sensor } = setUp();
    sensor.smoothing = FRAME;
    expect([read(0, 0, -1), read(1, 0, -1), read(1, 0, -1)]).toEqual([
      near(0, 0, -1),
      near(0.5, 0, -1),
      near(0.75, 0, -1),
    ]);
  });

  test('takes an upright phone for level once it is calibrated, and still tells forward from back', () => {
    const { read, sensor } = setUp();
    sensor.calibrate();
    expect(read(0, -1, 0)).toEqual(near(0, 0, -1));
    expect([read(0, -0.8, -0.6), read(0, -0.8, 0.6), read(0.6, -0.8, 0)]).toEqual([
      near(0, 0.6, -0.8),
      near(0, -0.6, -0.8),
      near(0.6, 0, -0.8),
    ]);
    for (const neutral of [
      { x: 0.48, y: -0.6, z: -0.64 },
      { x: 0, y: 0, z: 1 },
    ]) {
      sensor.neutral = neutral;
      expect(read(...Object.values(neutral))).toEqual(near(0, 0, -1));
    }
    expect(() => Object.assign(sensor, { neutral: { x: 0, y: 0, z: 0 } })).toThrow('neutral');
  });

  test('does not keep the keys from a listener that comes after a reading', () => {
    const { director, scene } = runningScene();
    send(director, { type: 'accelerate', x: 0.5, y: 0, z: 0 });
    scene.on('accelerate', () => {});
    send(director, key('ArrowLeft'));
    expect(director.input.tilt.x).toBe(-0.2);
  });
});

describe('gamepads', () => {
  const pad = (state, index = 0) => ({ type: 'gamepad', index, name: `Pad ${index}`, ...state });

  test('come and go, and let go of their buttons when unplugged or blurred', () => {
    const { director, scene } = runningScene();
    const gamepads = enableGamepads(director);
    const log = [];
    for (const type of ['gamepadConnected', 'gamepadDisconnected', 'buttonDown', 'buttonUp']) {
      scene.on(type, ({ pad, button = '' }) => log.push(`${pad.index} ${type} ${button}`.trim()));
    }
    send(director, pad({ buttons: [0, 1] }, 2), pad({ buttons: [0.6] }), pad({ buttons: [0.45] }));
    expect([
      gamepads.pads.map(({ name }) => name),
      gamepads.isDown('south'),
      gamepads.pads[0].pressure('south'),
    ]).toEqual([['Pad 0', 'Pad 2'], true, 0.45]);
    send(director, { type: 'gamepadDisconnected', index: 2 }, { type: 'blur' });
    expect(log).toEqual([
      '2 gamepadConnected',
      '2 buttonDown east',
      '0 gamepadConnected',
      '0 buttonDown south',
      '2 buttonUp east',
      '2 gamepadDisconnected',
      '0 buttonUp south',
    ]);
  });

  test('have a round dead zone, and can tilt until a sensor speaks', () => {
    const { director, scene } = runningScene();
    enableGamepads(director, { deadZone: 0.2, tiltStick: 'left' });
    const tilts = [];
    scene.on('accelerate', ({ x, y }) => tilts.push([x, y].map((value) => value.toFixed(2)).join()));
    for (const axes of [
      [0.1, 0.1],
      [0, -0.6],
      [1, 1],
      [0.1, 0],
      [0, 0],
    ])
      send(director, pad({ axes }));
    send(director, pad({ axes: [1, 0] }), { type: 'accelerate', x: -1, y: 0, z: 0 });
    steps(director, 2);
    expect(tilts).toEqual(['0.00,0.50', '0.71,-0.71', '0.00,0.00', '-1.00,0.00']);
  });
});

describe('a text input', () => {
  function setUp(options = {}) {
    const { director, scene } = runningScene();
    const input = new TextInput(scene.addChild(new Node2D({ width: 9, height: 9 })), options);
    input.focus();
    const type = (text) => send(director, { type: 'text', text }) ?? input.text;
    return { director, scene, input, type };
  }

  test('deletes whole graphemes, and counts them for its limit', () => {
    const { director, input, type } = setUp({ maxLength: 4 });
    expect(type('e\u0301👨‍👩‍👧\r\n🇯🇵xyz')).toBe('e\u0301👨‍👩‍👧\n🇯🇵');
    const left = [1, 2, 3, 4, 5].map(() => send(director, { type: 'deleteBackward' }) ?? input.text);
    expect(left).toEqual(['e\u0301👨‍👩‍👧\n', 'e\u0301👨‍👩‍👧', 'e\u0301', '', '']);
  });

  test('is one line when it can be submitted', () => {
    const sent = [];
    const { type } = setUp({ onSubmit: ({ text }) => sent.push(text) });
    expect([type('a\nb'), type('\n'), sent]).toEqual(['a b', 'a b', ['a b']]);
  });

  test('loses the focus to another, to back and to its exit, and keeps what was being composed', () => {
    const { director, scene, input, type } = setUp();
    const other = new TextInput(scene, { focusOnTap: false });
    let backs = 0;
    scene.on('back', () => backs++);
    send(director, { type: 'composition', text: 'に' });
    other.focus();
    expect([type('x'), other.text, input.focused]).toEqual(['に', 'x', false]);
    send(director, { type: 'back' });
    expect([other.focused, backs]).toEqual([false, 0]);
    for (const phase of ['began', 'ended']) touch(director, phase, [1, 1]);
    expect(input.focused).toBe(true);
    input.node.removeFromParent();
    expect(input.focused).toBe(false);
    expect(() => input.focus()).toThrow('until its node is running');
  });
});

describe('slides', () => {
  test.each([
    [0.5, 0.5, 1, 3],
    [0.7, 0.25, 3, 5],
    [1, 1 / 3, 3, 4],
    [1.2, 0.5, 2, 3],
    [-0.1, 0.5, 0, 3],
    [0.5, 0, 0, 1],
    [0.5, -1, 0, 1],
    [1, 5e-324, 0, 1],
  ])('at offset %f with step %f are on page %i of %i, also for a late listener', (xOffset, xStep, page, pageCount) => {
    const { director } = runningScene();
    const numbers = { xOffset, yOffset: 0.25, xStep, yStep: -1, xPixels: -40, yPixels: 0 };
    send(director, { type: 'slide', ...numbers });
    expect(director.input.slide).toEqual({ ...numbers, page, pageCount });
  });

  test('move a ParallaxNode, also one that comes late', () => {
    const { director, scene } = runningScene();
    send(director, { type: 'slide', xOffset: 0.5 });
    const view = scene.addChild(new ParallaxNode({ follow: 'slide', travel: { x: 400, y: 0 } }));
    const layers = [0, 0.25, 1].map((ratio) => view.addLayer(new Node2D({ x: 10 }), ratio));
    const places = () => layers.map((layer) => layer.worldBounds().x);
    expect(places()).toEqual([10, -40, -190]);
    send(director, { type: 'slide', xOffset: 1 });
    expect(places()).toEqual([10, -90, -390]);
    layers[0].removeFromParent();
    director.step(FRAME);
    expect(view.childCount).toBe(2);
  });
});

test("a ParallaxNode follows a scrolling parent and a scope's view in the same frame", () => {
  const { director, scene } = runningScene();
  const world = scene.addChild(new Node2D({ scaleX: 2, scaleY: 2 }));
  const layer = world.addChild(new ParallaxNode()).addLayer(new Node2D(), { x: 0.5, y: 0 });
  world.on('update', () => world.setPosition(-100, -100));
  scene.$state.scope.view.set(1, 0, 0, 1, -60, 0);
  director.step(FRAME);
  expect(layer.toWorld({ x: 0, y: 0 })).toEqual({ x: -80, y: 0 });
});

test('a back listener that comes or goes on the keyDown of Escape does not change who hears that press', () => {
  const { director, scene } = runningScene({ endOnBack: true });
  const log = [];
  const stopOld = scene.on('back', () => log.push('old'));
  scene.on('keyDown', () => stopOld() ?? scene.on('back', () => log.push('new')));
  send(director, ...press('Escape'));
  expect([log, director.ended]).toEqual([[], false]);
  send(director, ...press('Escape'));
  expect(log).toEqual(['new']);
});

test('a text input loses the focus when its node is paused', () => {
  const { scene } = runningScene();
  const input = new TextInput(scene.addChild(new Node2D()));
  input.focus();
  scene.pause();
  expect(input.focused).toBe(false);
  expect(() => input.focus()).toThrow('not paused');
});

test('keys tilt again when the sensor fails', () => {
  const { director, scene } = runningScene();
  scene.on('accelerate', () => {});
  send(director, { type: 'accelerate', x: 0.3, y: 0.3, z: 0 });
  send(director, { type: 'tiltStatus', status: 'unavailable' }, key('ArrowLeft'));
  expect([director.input.tilt, director.input.tiltStatus]).toEqual([{ x: -0.2, y: 0, z: 0 }, 'unavailable']);
});
