// How bodies and nodes agree, and how both come and go.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Camera, Director, Layer, LayerColor, moveTo, Node2D, Scene } from 'cacao2d';
import { bodyOf, loadPhysics, PhysicsSprite, worldOf } from 'cacao2d/physics';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankTexture, FRAME, runningScene, steps } from '../../tests/support/game.js';
import { at, block, logContacts, near, physics, runningWorld, WEIGHTLESS } from '../../tests/support/physics.js';

describe('poses', () => {
  const number = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((value) => value / 10);
  const sign = fc.constantFrom(1, -1);
  const place = { x: number(-200, 200), y: number(-200, 200), rotation: number(-400, 400) };
  const parent = fc
    .record({ ...place, scale: number(0.5, 2), signX: sign, signY: sign })
    .map(({ scale, signX, signY, ...rest }) => ({ ...rest, scaleX: scale * signX, scaleY: scale * signY }));
  const look = { scaleX: number(0.5, 2), scaleY: number(-2, -0.5), skewX: number(-30, 30) };
  const own = fc.record({
    ...place,
    ...look,
    anchorX: number(-1, 2),
    anchorY: number(0, 1),
    ignoreAnchor: fc.boolean(),
  });

  test('the shape covers the picture for any anchor, scale and parents, whichever of them moves', () => {
    const property = fc.property(
      parent,
      parent,
      parent,
      own,
      fc.record({ ...place, ...look }),
      (outer, inner, later, options, change) => {
        const { director, scene } = runningScene();
        const level = scene.addChild(new Layer({ x: 30, rotation: 20, scaleX: 3 }));
        const world = physics.createWorld(level);
        const group = level.addChild(new Node2D(outer));
        const node = group.addChild(new Node2D(inner)).addChild(new Node2D({ width: 60, height: 40, ...options }));
        const body = world.addBody(node, { velocity: at(50, 20), angularVelocity: 200 });
        const covers = (x, y) => world.bodiesAt(level.toLocal(node.toWorld(at(x, y)))).length;
        const expectAgreement = () => {
          expect([covers(1, 1), covers(59, 1), covers(59, 39), covers(1, 39)]).toEqual([1, 1, 1, 1]);
          expect([covers(-1, 1), covers(61, 39), covers(59, 41), covers(1, -1)]).toEqual([0, 0, 0, 0]);
        };
        const stepAndStop = () => {
          steps(director, 5);
          Object.assign(body, { velocity: at(0, 0), angularVelocity: 0, gravityScale: 0 });
          steps(director, 2);
        };
        const changes = [() => {}, stepAndStop, () => Object.assign(group, later), () => Object.assign(node, change)];
        changes.push(
          () => Object.assign(body, { position: at(5, 6), rotation: 70 }),
          () => node.reparent(group),
          stepAndStop,
        );
        for (const each of changes) {
          each();
          expectAgreement();
        }
      },
    );
    fc.assert(property, { seed: 5, numRuns: 150 });
  });

  test('setting the node moves and wakes the body, also to the very place where it is drawn', () => {
    const { director, add, floor } = runningWorld();
    floor();
    const body = add(0, 17);
    steps(director, 90);
    expect(body.awake).toBe(false);
    body.node.runAction(moveTo(0, at(100.1, 300)));
    body.node.rotation = 30;
    expect([body.awake, body.rotation]).toEqual([true, 30]);
    steps(director, 10);
    const { x, y } = body.node;
    expect(body.position.y).toBeLessThan(y);
    body.node.setPosition(x, y);
    expect(body.position).toEqual({ x, y });
  });

  test('sleepers wake when their floor is moved away, when a wall is put in them, and when gravity turns', () => {
    const outcomes = [
      ({ ground }) => ground.node.setPosition(0, -500),
      ({ add }) => add(10, 10, { type: 'static' }),
      ({ ground }) => Object.assign(ground.shapes[0], { sensor: true }),
      ({ ground }) => Object.assign(ground.shapes[0], { mask: 0 }),
      ({ ground }) => ground.node.removeFromParent(),
      ({ world }) => Object.assign(world, { gravity: at(0, 100) }),
      () => {},
    ].map((disturb) => {
      const game = runningWorld();
      const [ground, { node }] = [game.floor(), game.add(0, 17)];
      steps(game.director, 90);
      const { x, y } = node;
      disturb({ ...game, ground });
      steps(game.director, 30);
      return Math.hypot(node.x - x, node.y - y) > 5;
    });
    expect(outcomes).toEqual([true, true, true, true, true, true, false]);
  });

  test('nothing is written to the node of a sleeping body', () => {
    const { director, add, floor } = runningWorld();
    floor();
    const body = add(0, 40);
    steps(director, 120, 1 / 70);
    expect(at(body.node.x, body.node.y)).toEqual(body.position);
    Object.freeze(body.node.$pose);
    expect(() => steps(director, 10)).not.toThrow();
  });

  test('a node that grows keeps its contacts, and one that shrinks to nothing keeps its last size', () => {
    const { director, add, floor } = runningWorld();
    const log = [];
    floor();
    const ball = logContacts(log, 'ball', add(0, 16, { shapes: [{ type: 'circle' }] }));
    for (let frame = 1; frame <= 100; frame++) {
      ball.node.setScale(1 + frame / 100);
      director.step(FRAME);
    }
    ball.node.setScale(0);
    steps(director, 30);
    expect([log, ball.mass, ball.position]).toEqual([['ball beginContact'], expect.closeTo(Math.PI), near(0, 32, 0)]);
  });

  test('a camera, or moving the world’s own node, leaves the bodies alone', () => {
    const { director, scene, add } = runningWorld(WEIGHTLESS);
    const body = add(10, 20);
    scene.addChild(new Camera({ x: 5000, zoom: 3 }));
    scene.setPosition(70, 70).rotation = 45;
    steps(director, 2);
    expect(body.position).toEqual(at(10, 20));
  });

  test('what cannot be supported is refused, and changes nothing', () => {
    const { director, scene, world, add } = runningWorld();
    const inside = (options) => scene.addChild(new Node2D(options)).addChild(block(0, 0));
    const mover = add(0, 0, {}, { name: 'cart' });
    const wall = add(0, 0, { type: 'static' });
    world.addBody(wall.node.addChild(block(0, 0)));
    expect(() => world.addBody(inside({ scaleX: 2 }))).toThrow('is skewed, or scaled unevenly');
    expect(() => world.addBody(inside({ scaleX: 0, scaleY: 0 }))).toThrow('is scaled to nothing');
    expect(() => world.addBody(mover.node.addChild(block(0, 0)))).toThrow('cannot be inside node "cart"');
    expect(() => Object.assign(wall, { type: 'dynamic' })).toThrow('whose own body moves');
    expect(() => world.addBody(mover.node)).toThrow('it has one already');
    expect(() => world.addBody(scene)).toThrow("The world's own node");
    expect(() => world.addBody(scene.addChild(new Camera()))).toThrow('A camera');
    expect(() => physics.createWorld(scene)).toThrow('a second world');
    expect(() => physics.createWorld(inside()).addBody(inside())).toThrow('it is not inside');
    expect(world.bodyCount).toBe(3);

    const body = world.addBody(inside());
    body.node.parent.scaleX = 3;
    expect(() => director.step(FRAME)).toThrow('scaled unevenly');
    director.step(FRAME);
    expect(body.inWorld).toBe(false);
    body.node.parent.scaleY = 3;
    expect([body.inWorld, body.mass]).toEqual([true, 9]);
  });
});

describe('lifetimes', () => {
  test('all of it works before the scene runs', () => {
    const scene = new Scene();
    const world = physics.createWorld(scene, WEIGHTLESS);
    const sprite = scene.addChild(new PhysicsSprite({ texture: blankTexture(64, 32), x: 100 }));
    const late = world.addBody(new LayerColor({ width: 32, height: 32 }), { velocity: at(1, 0) });
    late.applyImpulse(at(59, 0));
    scene.addChild(late.node).y = 500;
    expect([worldOf(sprite), sprite.body.mass, bodyOf(sprite), bodyOf(scene)]).toEqual([world, 2, sprite.body, null]);
    sprite.x = 300;
    expect(world.bodiesAt(at(330, 0))).toEqual([sprite.body]);
    sprite.y = 50;
    const director = new Director();
    director.runScene(scene);
    steps(director, 60);
    expect([sprite.body.position, late.position]).toEqual([at(300, 50), near(76, 516)]);
  });

  test('a removed node leaves the world, and returns with its motion, shapes and listeners', () => {
    const { director, scene, world, add, floor } = runningWorld();
    const log = [];
    logContacts(log, 'floor', floor({ friction: 0 }));
    const body = logContacts(log, 'box', add(0, 16, { velocity: at(60, 0), density: 2 }));
    steps(director, 10);
    body.node.removeFromParent();
    expect([world.bodyCount, body.inWorld, body.destroyed, log.length]).toEqual([1, false, false, 4]);
    body.node.x = -500;
    steps(director, 10);
    scene.addChild(body.node);
    steps(director, 10);
    expect([world.bodyCount, body.mass, body.position.x, log.length]).toEqual([2, 2, expect.closeTo(-490), 6]);
  });

  test('a body that is out of the world keeps the space of its last parent', () => {
    const { scene, world } = runningWorld();
    const parent = scene.addChild(new Node2D({ x: 100, scaleX: 2, scaleY: 2 }));
    const body = world.addBody(parent.addChild(block(0, 0)));
    body.node.removeFromParent();
    body.position = at(500, 0);
    expect(body.mass).toBe(4);
    parent.addChild(body.node);
    expect(body.position).toEqual(at(500, 0));
  });

  test('a destroyed body leaves its node, which moves freely and can have another', () => {
    const { director, scene, world } = runningWorld();
    const sprite = scene.addChild(new PhysicsSprite({ texture: blankTexture() }));
    const { body } = sprite;
    steps(director, 10);
    const { y } = body.position;
    body.destroy();
    body.destroy();
    steps(director, 10);
    expect([sprite.parent, sprite.y, body.node, bodyOf(sprite), world.bodyCount]).toEqual([scene, y, sprite, null, 0]);
    expect(sprite.$pose.writer).not.toBe(null);
    for (const use of [() => body.velocity, () => body.applyImpulse(at(1, 0)), () => body.on('preSolve', () => {})]) {
      expect(use).toThrow('Cannot use the body of an unnamed node: it was destroyed');
    }
    expect(world.addBody(sprite)).toBe(sprite.body);
  });

  test('a world stops while paused or pushed away, and ends with its scene', () => {
    const { director, scene, world } = runningWorld(WEIGHTLESS);
    const sprite = scene.addChild(new PhysicsSprite({ texture: blankTexture(), body: { velocity: at(60, 0) } }));
    const { body } = sprite;
    const stops = [
      [() => scene.pause(), () => scene.resume()],
      [() => director.pause(), () => director.resume()],
      [() => director.pushScene(new Scene()), () => director.popScene()],
    ];
    scene.stopAllActions();
    for (const change of stops.flat()) {
      change();
      director.step(0);
      steps(director, 10);
    }
    expect(body.position.x).toBeCloseTo(30);

    const next = new Scene();
    const fresh = physics.createWorld(next);
    director.replaceScene(next);
    director.step(0);
    expect([world.destroyed, body.destroyed, world.bodyCount, worldOf(scene)]).toEqual([true, true, 0, null]);
    expect(() => body.position).toThrow('its world has ended');
    expect(() => world.addBody(null)).toThrow('Cannot use the world');
    sprite.reparent(next);
    expect([sprite.body.world, fresh.bodyCount]).toEqual([fresh, 1]);
  });

  test('a PhysicsSprite with no world says so', () => {
    expect(() => runningScene().scene.addChild(new PhysicsSprite())).toThrow('call createWorld first');
  });
});

describe('memory', () => {
  /** Where a large block lands shows how much of the heap is in use, far more finely than its size does. */
  function highWater({ $box2d: { call } }) {
    const probe = call.malloc(4_000_000);
    call.free(probe);
    return probe;
  }

  test('the heap does not grow over 1,000 worlds and 100,000 bodies', async () => {
    const own = await loadPhysics();
    const director = new Director();
    const star = Array.from({ length: 10 }, (_, index) =>
      at(Math.cos(index * 0.628) * (index % 2 ? 8 : 20), Math.sin(index * 0.628) * (index % 2 ? 8 : 20)),
    );
    const kinds = [
      { type: 'box' },
      { type: 'circle' },
      { type: 'polygon', points: star },
      { type: 'chain', points: star },
    ];
    const level = () => {
      const scene = new Scene();
      const world = own.createWorld(scene);
      director.replaceScene(scene);
      world.on('preSolve', (contact) => contact.points);
      const bodies = Array.from({ length: 100 }, (_, index) =>
        world.addBody(scene.addChild(block(index * 31, 0)), { shapes: [kinds[index % 10 < 4 ? index % 10 : 0]] }),
      );
      for (const type of ['weld', 'wheel', 'spring', 'motor'])
        world.addJoint({ type, body: bodies[5], base: bodies[6] });
      steps(director, 2);
      bodies[3].node.setScale(2);
      world.bodiesIn({ x: 0, y: 0, width: 200, height: 9 });
      bodies[0].destroy();
      bodies[13].node.removeFromParent();
    };
    const measure = (levels) => {
      for (let count = 0; count < levels; count++) level();
      director.replaceScene(new Scene());
      director.step(0);
      return [own.heapBytes, highWater(own)];
    };
    const [bytes, mark] = measure(2);
    const [laterBytes, laterMark] = measure(1000);
    expect(laterBytes).toBe(bytes);
    // One leaked block in each world would add 16,000.
    expect(laterMark - mark).toBeLessThan(8000);
  });

  test('a world that outgrows the heap goes on working', async () => {
    const { director, scene } = runningScene();
    const own = await loadPhysics();
    const { heapBytes } = own;
    const world = own.createWorld(scene);
    const bodies = Array.from({ length: 30_000 }, (_, index) => world.addBody(scene.addChild(block(index * 64, 0))));
    director.step(FRAME);
    expect(own.heapBytes).toBeGreaterThan(heapBytes);
    expect(bodies[0].position.y).toBeLessThan(0);
    expect(bodies.at(-1).position).toEqual(at(29_999 * 64, bodies[0].position.y));
  });

  test('a removed node is garbage though it was joined and touching, and so is a world that never ran', async () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const own = await loadPhysics();
    const { director, scene } = runningScene();
    const world = own.createWorld(scene);
    const wall = world.addBody(scene.addChild(block(0, 0)), { type: 'static' });
    wall.on('contactsDone', () => {});
    const arrow = (() => {
      const body = world.addBody(scene.addChild(block(0, 30)));
      world.addJoint({ type: 'weld', body, base: wall, collide: true });
      steps(director, 3);
      body.node.removeFromParent();
      return new WeakRef(body.node);
    })();
    steps(director, 2);
    const mark = highWater(own);
    for (let count = 0; count < 10; count++) own.createWorld(new Scene());
    expect(highWater(own)).toBeGreaterThan(mark + 500_000);
    await expect
      .poll(() => [collect(), arrow.deref() === undefined, highWater(own) < mark + 10_000])
      .toEqual([undefined, true, true]);
  });
});
