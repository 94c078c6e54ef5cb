import { createControls, Node2D, Scene, VirtualButton, VirtualJoystick } from 'cacao2d';
import { expect, test } from 'vitest';
import { runningScene, send, steps, thrower, touch } from '../../tests/support/game.js';
import { createRandom } from '../math/random.js';

const CENTRED = { x: 0, y: 0 };

function setUp(joystickOptions = {}) {
  const { director, scene } = runningScene();
  const controls = createControls(director, { move: { left: [], right: [], up: [], down: [] }, a: ['KeyA'], b: [] });
  const layer = scene.addChild(new Node2D());
  const stick = { controls, control: 'move', x: 100, y: 100, radius: 50, deadZone: 0.2, ...joystickOptions };
  const joystick = layer.addChild(new VirtualJoystick(stick));
  const [a, b] = ['a', 'b'].map((control, index) =>
    layer.addChild(new VirtualButton({ controls, control, x: 400 + 100 * index, y: 100, radius: 40 })),
  );
  const log = [];
  for (const name of ['a', 'b']) {
    controls.pressed(name).on(() => log.push(`+${name}`));
    controls.released(name).on(() => log.push(`-${name}`));
  }
  return { director, scene, layer, controls, joystick, a, b, log };
}

test('a joystick has a dead zone and a rim, and follows one finger', () => {
  const { director, controls, joystick } = setUp();
  const values = [];
  joystick.on('change', (value) => values.push(value));
  touch(director, 'began', [105, 100]);
  touch(director, 'moved', [100, 130]);
  touch(director, 'began', [70, 100, 1]);
  touch(director, 'ended', [70, 100, 1]);
  touch(director, 'moved', [400, 500]);
  expect(controls.direction('move')).toEqual({ x: expect.closeTo(0.6), y: expect.closeTo(0.8) });
  touch(director, 'ended', [400, 500]);
  expect(values).toEqual([{ x: 0, y: expect.closeTo(0.5) }, { x: 0.6, y: 0.8 }, CENTRED]);
});

test('a floating joystick starts under the finger, and moves the art that it was given', () => {
  const [base, knob] = [new Node2D(), new Node2D()];
  const { director, joystick } = setUp({ floating: true, width: 200, height: 200, base, knob });
  touch(director, 'began', [20, 30]);
  expect([joystick.held, joystick.value]).toEqual([true, CENTRED]);
  touch(director, 'moved', [120, 30]);
  expect([base.position, knob.position, joystick.value]).toEqual([
    { x: 20, y: 30 },
    { x: 70, y: 30 },
    { x: 1, y: 0 },
  ]);
});

test('a finger drifts off a button and slides onto the next, and two fingers make one press', () => {
  const { director, log } = setUp();
  touch(director, 'began', [400, 100]);
  touch(director, 'moved', [400, 300]);
  expect(log).toEqual(['+a']);
  touch(director, 'moved', [500, 100]);
  touch(director, 'began', [500, 100, 1]);
  touch(director, 'ended', [500, 100]);
  expect(log).toEqual(['+a', '-a', '+b']);
  touch(director, 'ended', [500, 100, 1]);
  expect(log.at(-1)).toBe('-b');
});

test.each([
  ['a blur', ({ director }) => send(director, { type: 'blur' })],
  ['another scene', ({ director }) => director.pushScene(new Scene())],
  ['pausing', ({ layer }) => layer.pause()],
  ['hiding', ({ layer }) => Object.assign(layer, { visible: false })],
  ['removal', ({ joystick, b }) => [joystick, b].map((each) => each.removeFromParent())],
  ['disabling', ({ joystick, b }) => [joystick, b].map((each) => Object.assign(each, { enabled: false }))],
])('%s lets go', (_, interrupt) => {
  const game = setUp();
  touch(game.director, 'began', [140, 100, 0], [400, 100, 1]);
  touch(game.director, 'moved', [500, 100, 1]);
  expect([game.controls.isDown('move.right'), game.b.held]).toEqual([true, true]);
  interrupt(game);
  steps(game.director, 1);
  expect([game.controls.direction('move'), game.log]).toEqual([CENTRED, ['+a', '-a', '+b', '-b']]);
});

test('a listener that throws or removes the button leaves nothing held', () => {
  const { director, controls, a, b, log } = setUp();
  a.on('change', (held) => held && thrower('oops')());
  expect(() => touch(director, 'began', [400, 100])).toThrow('oops');
  touch(director, 'ended', [400, 100]);
  controls.pressed('b').on(() => b.removeFromParent());
  touch(director, 'began', [500, 100]);
  expect([log, b.held, controls.isDown('b')]).toEqual([['+a', '-a', '+b', '-b'], false, false]);
});

test('whatever happens, presses and releases alternate, and nothing is held once all fingers and keys are up', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = createRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const { director, layer, controls, joystick, a, b, log } = setUp();
    const widgets = [joystick, a, b];
    const meddle = () =>
      pick([
        () => Object.assign(pick(widgets), { [pick(['enabled', 'visible'])]: random() < 0.8 }),
        () => pick([...widgets, layer])[random() < 0.2 ? 'pause' : 'resume'](),
        () => Object.assign(controls, { enabled: random() < 0.8 }),
        (widget = pick(widgets)) => (widget.parent === null ? layer.addChild(widget) : widget.removeFromParent()),
      ])();
    for (const widget of widgets) widget.on('change', () => random() < 0.1 && meddle());
    for (let turn = 0; turn < 300; turn++) {
      const finger = [pick([130, 300, 400, 500]), 100, pick([0, 1])];
      const roll = random();
      if (roll < 0.1) meddle();
      else if (roll < 0.2) send(director, { type: pick(['keyDown', 'keyUp']), code: 'KeyA' });
      else touch(director, pick(['began', 'moved', 'moved', 'ended']), finger);
    }
    send(director, { type: 'blur' });
    controls.enabled = true;
    expect([controls.buttons.filter((name) => controls.value(name) > 0), widgets.some(({ held }) => held)]).toEqual([
      [],
      false,
    ]);
    for (const name of 'ab') {
      const own = log.filter((entry) => entry[1] === name);
      expect(own.map(([sign]) => sign).join('')).toMatch(/^(\+-)*$/);
    }
  }
});

test.each([
  [({ controls }) => new VirtualButton({ controls }), "control must be a control's name"],
  [({ controls }) => new VirtualButton({ controls, control: 'move' }), '"move.left"'],
  [({ controls }) => new VirtualJoystick({ controls, control: 'a' }), 'one of "move"'],
  [() => new VirtualJoystick({ control: 'move' }), 'controls must be'],
  [() => new VirtualJoystick({ deadZone: 1 }), 'deadZone must be'],
  [() => new VirtualButton({ radius: 0 }), 'radius must be'],
  [() => new VirtualButton({ icon: 'a.png' }), 'icon must be'],
])('a wrong option throws: %#', (call, message) => {
  expect(() => call(setUp())).toThrow(message);
});
