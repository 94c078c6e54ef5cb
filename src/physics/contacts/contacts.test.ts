import { Scene } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { FRAME, steps, thrower } from '../../../tests/support/game.js';
import { at, CONTACT_EVENTS, logContacts, near, runningWorld, WEIGHTLESS } from '../../../tests/support/physics.js';

const BALL = [{ type: 'circle' }];
/** A box that touches the floor in the first step. */
function landing(options) {
  const game = runningWorld();
  return { ...game, log: [], ground: game.floor(), box: game.add(0, 16, options) };
}

test('both bodies and then the world hear each event, in order', () => {
  const { director, world, ground, box, log } = landing({ allowSleep: false });
  for (const [name, target] of Object.entries({ ground, box, world })) logContacts(log, name, target, CONTACT_EVENTS);
  director.step(FRAME);
  box.node.y = 100;
  director.step(FRAME);
  const order = ['beginContact', 'preSolve', 'postSolve', 'contactsDone', 'endContact', 'contactsDone'];
  const kinds = log.map((entry) => entry.split(' ')[1]);
  expect(kinds).toEqual(order.flatMap((type) => [type, type, type]));
  expect(log.filter((_, index) => index % 3 === 2).every((entry) => entry.startsWith('world'))).toBe(true);
  director.step(FRAME);
  expect(log.length).toBe(18);
});

test('each body sees the contact from its own side', () => {
  const { director, world, add } = runningWorld(WEIGHTLESS);
  const bounds = world.addBounds({ x: -100, y: 0, width: 200, height: 200 });
  const ball = add(10, 30, { shapes: [{ type: 'circle', name: 'skin' }], velocity: at(0, -120) });
  const seen = new Map();
  for (const body of [ball, bounds]) {
    body.on('beginContact', ({ other, shape, otherShape, normal, points, approachSpeed }) =>
      seen.set(body, [other.node, shape.name, otherShape.name, normal, points, Math.round(approachSpeed)]),
    );
  }
  steps(director, 20);
  expect(seen.get(ball)).toEqual([null, 'skin', 'bottom', near(0, -1), [near(10, 0, 0)], 120]);
  expect(seen.get(bounds)).toEqual([ball.node, 'bottom', 'skin', near(0, 1), [near(10, 0, 0)], 120]);
  expect([ball.touching, ball.shapes[0].touching, bounds.shapes[1].touching]).toEqual([[bounds], [bounds], []]);
});

describe('preSolve', () => {
  test('a flag from beginContact makes a one-way platform', () => {
    const { director, add, floor } = runningWorld();
    const platform = floor();
    const ball = add(0, -60, { shapes: BALL, velocity: at(0, 300) });
    let solid = null;
    platform.on('beginContact', (contact) => {
      solid = contact.normal.y > 0.5;
    });
    platform.on('preSolve', (contact) => {
      contact.enabled = solid;
    });
    steps(director, 180);
    expect(ball.position).toEqual(near(0, 16, 0));
  });

  test.each(['ground', 'box'])('surface speed runs clockwise, whether %s sets it', (name) => {
    const game = landing();
    game[name].on('preSolve', (contact) => Object.assign(contact, { surfaceSpeed: 50, friction: 1 }));
    steps(game.director, 15);
    expect(game.box.velocity).toEqual(near(50, 0, 0));
  });

  test('restitution holds only until they part, and the previous points are those of a step ago', () => {
    const { director, box } = landing({ velocity: at(0, -100), fixedRotation: true });
    const counts = [];
    const stop = box.on('preSolve', (contact) => Object.assign(contact, { restitution: 0.5 }));
    box.on('preSolve', (contact) =>
      counts.push([contact.previousPoints.length, contact.points.length, contact.restitution]),
    );
    director.step(FRAME);
    stop();
    expect(box.velocity.y).toBeCloseTo((100 + 320 * FRAME) / 2);
    steps(director, 60);
    expect([counts[0], counts.at(-1)]).toEqual([
      [0, 2, 0.5],
      [2, 2, 0],
    ]);
  });
});

test('a sensor hears only begin and end; filters and groups keep shapes apart', () => {
  const outcome = (ground, falling) => {
    const { director, add, floor } = runningWorld();
    const log = [];
    floor(ground);
    logContacts(log, '', add(0, 20, falling), ['beginContact', 'preSolve', 'endContact']);
    steps(director, 60);
    return [...new Set(log)].join('');
  };
  expect(outcome({ sensor: true }, {})).toBe(' beginContact endContact');
  expect(outcome({ category: 2 }, { mask: 1 })).toBe('');
  expect(outcome({ group: -1 }, { group: -1 })).toBe('');
  expect(outcome({ group: 1, mask: 0 }, { group: 1 })).toBe(' beginContact preSolve');
});

test('a split polygon on a chain begins once and ends once', () => {
  const { director, world, add } = runningWorld();
  const log = [];
  const path = Array.from({ length: 41 }, (_, index) => at(index * 10 - 200, 0));
  const ground = world.addBody(null, { type: 'static', friction: 0, shapes: [{ type: 'chain', points: path }] });
  const points = [at(-30, 0), at(-20, 0), at(0, 20), at(20, 0), at(30, 0), at(0, 40)];
  const arch = add(-100, 0.4, { shapes: [{ type: 'polygon', points }], velocity: at(100, 0) });
  logContacts(log, 'ground', ground);
  steps(director, 100);
  expect(arch.velocity).toEqual(near(100, 0, 0));
  arch.destroy();
  expect(log).toEqual(['ground beginContact', 'ground endContact']);
});

test('a listener that comes late hears the rest of a contact', () => {
  for (const name of ['box', 'world']) {
    const game = landing();
    steps(game.director, 100);
    logContacts(game.log, name, game[name]);
    game.ground.destroy();
    expect(game.log).toEqual([`${name} endContact`]);
  }
});

describe.each(CONTACT_EVENTS.filter((type) => type !== 'endContact'))('in %s', (type) => {
  test('a node can be removed, and its body leaves the world', () => {
    const { director, world, log, box, ground } = landing();
    box.on(type, () => box.node.removeFromParent());
    logContacts(log, 'ground', ground);
    steps(director, 5);
    expect([log, world.bodyCount]).toEqual([['ground beginContact', 'ground endContact'], 1]);
  });

  test.each(['box', 'ground'])('when %s destroys itself, it hears no more, and the other hears one end', (name) => {
    const game = landing();
    const { director, log } = game;
    const [victim, survivor] = name === 'box' ? [game.box, game.ground] : [game.ground, game.box];
    victim.on(type, () => {
      victim.destroy();
      victim.destroy();
      log.push('destroyed');
    });
    logContacts(log, 'victim', victim, CONTACT_EVENTS);
    logContacts(log, 'survivor', survivor);
    steps(director, 5);
    const after = log.slice(log.indexOf('destroyed') + 1);
    expect(after.filter((entry) => !entry.startsWith('survivor'))).toEqual([]);
    expect(log.filter((entry) => entry.startsWith('survivor'))).toEqual([
      'survivor beginContact',
      'survivor endContact',
    ]);
    expect(game.world.bodyCount).toBe(1);
  });

  test('bodies can be made, joined, moved, reshaped and pushed, and read back at once', () => {
    const { director, world, add, box, ground } = landing();
    const made = [];
    const stop = box.on(type, () => {
      stop();
      const shard = add(500, 500, { gravityScale: 0, density: 2 });
      shard.applyImpulse(at(120, 0));
      made.push(shard, world.addJoint({ type: 'prismatic', body: shard, axis: at(1, 0) }));
      box.setShapes(BALL);
      box.node.setPosition(-500, 300);
      Object.assign(ground, { type: 'kinematic', velocity: at(0, -6) });
      expect([shard.velocity, box.position, ground.velocity]).toEqual([at(60, 0), at(-500, 300), near(0, -6)]);
    });
    director.step(FRAME);
    expect([box.position, box.mass]).toEqual([at(-500, 300), expect.closeTo(Math.PI / 4)]);
    steps(director, 60);
    expect([made[0].position, made[1].translation, ground.position]).toEqual([
      near(560, 500),
      expect.closeTo(60),
      near(0, -22),
    ]);
  });

  test('a force is not lost, and setting the rotation does not hold the body back', () => {
    const { director, box, ground } = landing({ velocity: at(60, 0) });
    ground.shapes[0].friction = 0;
    box.on(type, () => {
      box.node.rotation = 0;
    });
    const stop = box.on(type, () => stop() || box.applyForce(at(3600, 0)));
    steps(director, 11);
    expect([box.velocity.x, box.position.x]).toEqual([expect.closeTo(120), expect.closeTo(21, 1)]);
  });

  test.each([
    ['replaced', ({ director }) => director.replaceScene(new Scene())],
    ['ended', ({ director }) => director.end()],
    ['destroyed', ({ world }) => world.destroy()],
  ])('the scene or world can be %s', (_, end) => {
    const game = landing();
    game.box.on(type, () => end(game));
    game.director.step(0.1);
    expect([game.world.destroyed, game.box.destroyed]).toEqual([true, true]);
  });

  test('a listener that throws is reported, and the others and the world go on', () => {
    const { director, world, box, log } = landing();
    const stop = box.on(type, thrower('oops'));
    logContacts(log, 'box', box, [type]);
    expect(() => director.step(FRAME)).toThrow('oops');
    stop();
    box.destroy();
    director.step(FRAME);
    expect([log, world.rayCast(at(0, 100), at(0, -100)).point.y]).toEqual([[`box ${type}`], expect.closeTo(0)]);
  });
});

test('a body that is destroyed as it is touched does not push back', () => {
  const { director, add } = runningWorld(WEIGHTLESS);
  const hero = add(0, 0, { velocity: at(100, 0) });
  const coin = add(50, 0, { type: 'static' });
  hero.on('beginContact', ({ other }) => other.node.removeFromParent());
  steps(director, 60);
  expect([coin.inWorld, hero.velocity]).toEqual([false, at(100, 0)]);
});

test('a contact refuses what is not for its moment', () => {
  const { director, box, ground } = landing();
  let kept;
  box.on('beginContact', (contact) => {
    kept = contact;
    expect(() => contact.normalImpulse).toThrow('Use contact.normalImpulse in postSolve');
    expect(() => Object.assign(contact, { enabled: false })).toThrow('Use contact.enabled in preSolve');
  });
  box.on('preSolve', (contact) =>
    expect(() => Object.assign(contact, { friction: Number.NaN })).toThrow('friction must be'),
  );
  director.step(FRAME);
  for (const name of ['points', 'normal', 'enabled', 'friction', 'normalImpulse', 'approachSpeed']) {
    expect(() => kept[name]).toThrow(`Cannot use contact.${name} after its listener has returned`);
  }
  expect(kept.other).toBe(ground);
  expect(() => box.on('begin', () => {})).toThrow('type must be one of "beginContact"');
});

test('a ball that runs over the links of a chain never parts from it', () => {
  const { director, world, add } = runningWorld();
  const points = Array.from({ length: 200 }, (_, index) => at(index * 20 - 3900, 0));
  world.addBody(null, { type: 'static', shapes: [{ type: 'chain', points }] });
  const log = [];
  logContacts(log, 'ball', add(0, 16, { shapes: BALL, friction: 0, velocity: at(-730, 0) }));
  steps(director, 180);
  expect(log).toEqual(['ball beginContact']);
});

test.each([
  ['moved', (box) => box.node.setPosition(0, 500)],
  ['filtered', (box) => Object.assign(box.shapes[0], { mask: 0 })],
  ['reshaped', (box) => box.setShapes([])],
])('in the endContact of a body that was %s, it no longer touches; nor does it ever touch a sensor', (_, change) => {
  const { director, add, box, log } = landing();
  add(0, 16, { type: 'static', sensor: true });
  box.on('endContact', ({ otherShape }) => otherShape.sensor || log.push(box.touching.length));
  steps(director, 5);
  log.push(box.touching.length);
  change(box);
  steps(director, 2);
  expect(log).toEqual([1, 0]);
});

test("a change of mass leaves a contact's own friction alone", () => {
  const { director, box } = landing({ velocity: at(50, 0) });
  const stop = box.on('preSolve', (contact) => stop() || Object.assign(contact, { friction: 0 }));
  steps(director, 2);
  box.mass = 5;
  steps(director, 30);
  expect(box.velocity.x).toBeCloseTo(50);
});
