import { describe, expect, test } from 'vitest';
import { steps } from '../../../tests/support/game.js';
import { at, logContacts, runningWorld, WEIGHTLESS } from '../../../tests/support/physics.js';

/** The top of each is at y = 0. */
const PLATFORMS = {
  box: { type: 'box', width: 600, height: 10, center: at(0, -5) },
  'concave polygon': { type: 'polygon', points: [at(-300, 0), at(-300, -30), at(0, -10), at(300, -30), at(300, 0)] },
  edge: { type: 'edge', from: at(300, 0), to: at(-300, 0) },
  chain: { type: 'chain', points: [at(-300, 0), at(-100, 0), at(0, 0), at(100, 0), at(300, 0)] },
};
const JUMP = { velocity: at(0, 300), fixedRotation: true };
const ON_TOP = expect.closeTo(16.5, 0);

function withPlatform(shape = PLATFORMS.box, body = {}, node = {}, options = {}) {
  const game = runningWorld(options);
  return { ...game, platform: game.add(0, 0, { type: 'static', oneWay: true, shapes: [shape], ...body }, node) };
}

describe.each(Object.keys(PLATFORMS))('a one-way %s', (name) => {
  test.each(['box', 'circle'])('judges each %s by itself', (type) => {
    const { director, add, platform } = withPlatform(PLATFORMS[name]);
    const log = [];
    const body = (label, x, y, options) => logContacts(log, label, add(x, y, { shapes: [{ type }], ...options }));
    const resting = body('resting', -200, 16);
    const dropped = body('dropped', -100, 400, { velocity: at(0, -3000) });
    const jumper = body('jumper', 0, -60, JUMP);
    // This one peaks with its middle above the top, and its foot below.
    const short = body('short', 100, -60, { ...JUMP, velocity: at(0, 212) });
    steps(director, 150);
    expect([resting, dropped, jumper].map(({ position }) => position.y)).toEqual([ON_TOP, ON_TOP, ON_TOP]);
    expect(short.position.y).toBeLessThan(-200);
    expect(log).toEqual(['resting beginContact', 'dropped beginContact', 'jumper beginContact']);
    expect(platform.touching.length).toBe(3);
  });

  test('lets a body through sideways, and carries one that slides along it', () => {
    const { director, add } = withPlatform(PLATFORMS[name], { friction: 0 });
    const through = add(-340, -2, { gravityScale: 0, velocity: at(400, 0) });
    const slider = add(-250, 16.5, { velocity: at(250, 0), group: -1 });
    through.shapes[0].group = -1;
    steps(director, 120);
    expect([through.velocity, through.position.y]).toEqual([at(400, 0), -2]);
    expect([slider.velocity.x, slider.position.y]).toEqual([expect.closeTo(250, 1), ON_TOP]);
  });

  test('does not hang a body by its head', () => {
    const { director, add } = withPlatform(PLATFORMS[name]);
    const shapes = [{ type: 'box' }, { type: 'circle', radius: 8, center: at(0, 24) }];
    const hero = add(50, -60, { ...JUMP, velocity: at(0, 205), shapes });
    steps(director, 150);
    expect(hero.position.y).toBeLessThan(-200);
  });
});

test.each([
  ['a turned body', { rotation: 90 }, {}, at(1, 0)],
  ['a turned box', {}, { rotation: -90 }, at(-1, 0)],
  ['a mirrored node', { scaleY: -1 }, {}, at(0, -1)],
  ['a node that faces left', { scaleX: -2 }, {}, at(0, 1)],
  ['a direction', {}, { oneWay: at(-5, 0) }, at(-1, 0)],
])('the solid side follows %s', (_, node, shape, solid) => {
  for (const side of [at(0, 1), at(1, 0), at(0, -1), at(-1, 0)]) {
    const { director, add } = withPlatform({ type: 'box', ...shape }, {}, node, WEIGHTLESS);
    const ball = add(side.x * 80, side.y * 80, {
      velocity: at(side.x * -200, side.y * -200),
      shapes: [{ type: 'circle' }],
    });
    steps(director, 40);
    expect(Math.hypot(ball.velocity.x, ball.velocity.y) < 1).toBe(side.x === solid.x && side.y === solid.y);
  }
});

test('a rising lift picks up what is above it, and a sinking one passes what is below', () => {
  for (const way of [1, -1]) {
    const { director, add } = withPlatform(
      PLATFORMS.box,
      { type: 'kinematic', velocity: at(0, way * 600) },
      {},
      WEIGHTLESS,
    );
    const crate = add(0, way * 100);
    steps(director, 30);
    expect(crate.velocity.y).toBeCloseTo(way > 0 ? 600 : 0, 0);
  }
});

test('a fast landing holds without continuous collision, and so does a crushing load', () => {
  const { director, add } = withPlatform(
    { ...PLATFORMS.box, height: 40, center: at(0, -20) },
    {},
    {},
    { continuous: false },
  );
  const [fast, light] = [add(-200, 100, { velocity: at(0, -700) }), add(0, 16, { fixedRotation: true })];
  add(0, 48, { mass: 200, fixedRotation: true });
  steps(director, 120);
  expect([fast.position.y, light.position.y > 0]).toEqual([ON_TOP, true]);
});

test('a listener drops one body through, and the other stays', () => {
  const { director, add, platform } = withPlatform();
  const [hero, crate] = [add(0, 16, { allowSleep: false }), add(100, 16)];
  steps(director, 60);
  const log = [];
  logContacts(log, 'hero', hero);
  const stop = hero.on('preSolve', (contact) => Object.assign(contact, { enabled: false }));
  steps(director, 15);
  stop();
  steps(director, 60);
  expect([hero.position.y < -100, platform.touching, log]).toEqual([true, [crate], ['hero endContact']]);
});

test('it can be switched while a body is inside, and a wrong value changes nothing', () => {
  const { director, add, platform } = withPlatform(PLATFORMS.box, {}, {}, WEIGHTLESS);
  const log = [];
  logContacts(log, 'crate', add(0, -20));
  const [shape] = platform.shapes;
  steps(director, 2);
  expect(() => Object.assign(shape, { oneWay: 'up' })).toThrow('oneWay must be true, false or a direction');
  expect(() => Object.assign(shape, { oneWay: at(0, 0) })).toThrow('oneWay must have a direction');
  expect([shape.oneWay, log]).toEqual([true, []]);
  shape.oneWay = false;
  steps(director, 1);
  shape.oneWay = true;
  steps(director, 1);
  expect(log).toEqual(['crate beginContact', 'crate endContact']);
});
