import {
  animate,
  blink,
  Camera,
  call,
  delay,
  ease,
  easings,
  fadeIn,
  fadeOut,
  fadeTo,
  follow,
  hide,
  Layer,
  moveBy,
  moveTo,
  Node2D,
  place,
  removeSelf,
  repeat,
  repeatForever,
  reverse,
  rotateBy,
  rotateTo,
  Scene,
  Sprite,
  SpriteAnimation,
  scaleBy,
  sequence,
  show,
  spawn,
  speed,
  splineTo,
  tintBy,
  tweenBy,
  tweenTo,
} from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { blankTexture, FRAME, runningScene, steps, thrower } from '../../tests/support/game.js';

const right = (x, duration = 1) => moveBy(duration, { x, y: 0 });

/** Starts the action on a new node, and runs the frame that applies progress 0. */
function begin(action, node = new Node2D()) {
  const { director, scene } = runningScene();
  const run = scene.addChild(node).runAction(action);
  director.step(FRAME);
  return { director, scene, node, run };
}

describe('time', () => {
  test('the first frame applies progress 0, and sixty more finish a second exactly', () => {
    const { director, node, run } = begin(moveTo(1, { x: 0.3, y: 100 }), new Node2D({ x: 0.1 }));
    expect(node.y).toBe(0);
    steps(director, 59);
    expect(run.done).toBe(false);
    steps(director, 1);
    expect([node.x, node.y, run.done]).toEqual([0.3, 100, true]);
  });

  test('one value runs on many nodes, and moves add up', () => {
    const action = right(10);
    const { director, scene, node } = begin(action);
    const other = scene.addChild(new Node2D({ x: 5 }));
    for (const each of [node, other]) each.runAction(action);
    steps(director, 2, 0.5);
    node.x += 100;
    steps(director, 2, 0.5);
    expect([node.x, other.x]).toEqual([120, 15]);
  });

  test('a long frame loses no round of an endless repeat inside a sequence and a speed', () => {
    let rounds = 0;
    const round = sequence(
      right(1, 0.1),
      call(() => rounds++),
    );
    const { director, node } = begin(sequence(delay(1), speed(spawn(repeatForever(round), fadeOut(1)), 2)));
    director.step(101.025);
    expect([rounds, node.x, node.opacity]).toEqual([2000, expect.closeTo(2000.5, 6), 0]);
  });

  test('speed, timeScale and both kinds of pause', () => {
    const { director, scene, node, run } = begin(right(100, 100));
    run.speed = 2;
    director.timeScale = 3;
    director.step(1);
    for (const paused of [scene, director]) {
      paused.pause();
      director.step(1);
      paused.resume();
    }
    expect(node.x).toBe(6);
    expect(() => Object.assign(run, { speed: -1 })).toThrow('speed must be');
  });

  test('actions run before fixed ticks, wait outside a scene, and sleep while it is pushed away', () => {
    const { director, scene } = runningScene();
    const node = new Node2D();
    node.runAction(right(4, 4));
    director.step(1);
    let seen;
    scene.addChild(node).on('fixedUpdate', () => (seen = node.x));
    steps(director, 2, 1);
    expect(seen).toBe(1);
    director.pushScene(new Scene());
    steps(director, 5, 1);
    director.popScene();
    steps(director, 2, 1);
    expect(node.x).toBe(3);
  });

  test('an easing that turns back retraces a sequence, and calls once', () => {
    let calls = 0;
    const path = sequence(
      right(10),
      call(() => calls++),
      moveBy(1, { x: 0, y: 10 }),
    );
    const { director, node } = begin(ease(path, (t) => ({ 0.25: 0.75, 0.5: 0.25 })[t] ?? t));
    const places = [1, 2, 3, 4].map(() => director.step(0.5) ?? [node.x, node.y]);
    expect([places, calls]).toEqual([
      [
        [10, 5],
        [5, 0],
        [10, 5],
        [10, 10],
      ],
      1,
    ]);
  });
});

describe('endings', () => {
  test('finished says whether it completed', async () => {
    const endings = {
      completes: [true, ({ director }) => director.step(1)],
      stop: [false, ({ run }) => run.stop()],
      stopAll: [false, ({ node }) => node.stopAllActions()],
      removal: [false, ({ node }) => node.removeFromParent()],
      'a new scene': [false, ({ director }) => director.replaceScene(new Scene()) ?? director.step(0)],
      'the end': [false, ({ director }) => director.end()],
    };
    for (const [name, [completed, end]] of Object.entries(endings)) {
      const [early, late] = [begin(right(1)), begin(right(1))];
      const promise = early.run.finished;
      end(early);
      end(late);
      expect([await promise, await late.run.finished, late.run.done], name).toEqual([completed, completed, true]);
    }
  });

  test.each([
    ['stop', (_, run) => run.stop()],
    ['stopAllActions', (node) => node.stopAllActions()],
    ['removal', (node) => node.removeFromParent()],
    ['removal and return', (node) => node.director.scene.addChild(node.removeFromParent() ?? node)],
  ])('%s from a callback plays nothing more', async (_, act) => {
    const cut = call((node) => act(node, run));
    const { director, node, run } = begin(repeat(spawn(sequence(right(1), cut, right(50)), rotateBy(9, 9)), 3));
    steps(director, 2, 30);
    expect([node.x, node.rotation, await run.finished]).toEqual([1, 0, false]);
  });

  test('an action that ends by removing its node has completed, and the calls after it happen', async () => {
    const seen = [];
    const { director, node, run } = begin(
      spawn(
        sequence(
          fadeOut(1),
          removeSelf(),
          call(({ parent }) => seen.push(parent)),
        ),
        right(5),
      ),
    );
    director.step(1);
    expect([seen, node.x, await run.finished]).toEqual([[null], 5, true]);
  });

  test('a callback that throws is reported, and the action goes on', () => {
    const { director, node, run } = begin(sequence(delay(0.5), call(thrower('planted')), right(8)));
    expect(() => director.step(1)).toThrow('planted');
    director.step(0.5);
    expect([node.x, run.done]).toEqual([8, true]);
  });

  test('an easing that gives NaN stops its action with one error', async () => {
    for (const action of [right(1), fadeOut(1)]) {
      const { director, run } = begin(ease(action, (t) => (t > 0.6 ? Number.NaN : t)));
      expect(() => director.step(0.7)).toThrow('NaN');
      director.step(0.1);
      expect(await run.finished).toBe(false);
    }
  });

  test('a stopped blink gives the visibility back', () => {
    const { node, run } = begin(repeatForever(ease(blink(1, 2), easings.quadIn)));
    expect(node.visible).toBe(false);
    run.stop();
    expect(node.visible).toBe(true);
  });
});

describe("Cocos2d-x's faults are not kept", () => {
  test('every reversed easing retraces the motion', () => {
    for (const [name, easing] of Object.entries(easings).filter(([name]) => !/^(rate|elastic|bezier)/.test(name))) {
      const { director, node } = begin(reverse(ease(right(1), easing)), new Node2D({ x: 1 }));
      director.step(0.3);
      expect(node.x, name).toBeCloseTo(easing(0.7), 9);
      expect([easing(0), easing(1)], name).toEqual([0, 1]);
    }
  });

  test('tintBy clamps, rotateTo goes the short way, and a reversed fadeOut ends opaque', () => {
    const { director, node } = begin(
      spawn(tintBy(1, { r: 200, b: -200 }), rotateTo(1, 1090), reverse(fadeOut(1))),
      new Node2D({ color: 0x808080, opacity: 0.5 }),
    );
    director.step(1);
    expect([node.color, node.rotation, node.opacity]).toEqual([0xff8000, 10, 1]);
  });
});

describe('the other actions', () => {
  test('show, hide and place', () => {
    const { director, node } = begin(sequence(hide(), place({ x: 3, y: 4 }), delay(1), show()));
    expect([node.visible, node.x, node.y]).toEqual([false, 3, 4]);
    director.step(1);
    expect(node.visible).toBe(true);
  });

  test('a tween moves numbers of the node or of another object', () => {
    const mixer = { volume: 1 };
    const { director, node } = begin(spawn(tweenTo(2, { width: 10 }), reverse(tweenBy(2, { volume: 1 }, mixer))));
    director.step(0.5);
    expect([node.width, mixer.volume]).toEqual([2.5, 0.75]);
  });

  test('animate shows each frame for its time, loops, reverses and restores', () => {
    const [original, ...frames] = [1, 2, 3, 4].map((width) => blankTexture(width));
    const play = animate(new SpriteAnimation({ frames, frameDuration: [0.1, 0.2, 0.1], loops: 2, restoreFrame: true }));
    const widthsOf = (action) => {
      const { director, node } = begin(action, new Sprite({ texture: original }));
      return [node.width, ...Array.from({ length: 8 }, () => director.step(0.1) ?? node.width)].join('');
    };
    expect([widthsOf(play), widthsOf(reverse(play))]).toEqual(['233423341', '433243321']);
  });

  test('follow keeps a node in the middle, within limits, on a scaled layer', () => {
    const layer = new Layer({ scaleX: 2, scaleY: 2 });
    const hero = layer.addChild(new Node2D({ x: 700, y: 500 }));
    const { director } = begin(follow(hero, { limits: { x: 0, y: 0, width: 1000, height: 1000 } }), layer);
    expect(hero.toWorld({ x: 0, y: 0 })).toEqual({ x: 480, y: 320 });
    hero.setPosition(10, 990);
    director.step(FRAME);
    expect(hero.toWorld({ x: 0, y: 0 })).toEqual({ x: 20, y: 620 });
  });

  test("follow's offset looks ahead, as a camera's does", () => {
    const layer = new Layer();
    const hero = layer.addChild(new Node2D());
    hero.position = { x: 700, y: 500 };
    begin(follow(hero, { offset: { x: 100, y: 20 } }), layer);
    expect([hero.position, hero.toWorld({ x: 0, y: 0 })]).toEqual([
      { x: 700, y: 500 },
      { x: 380, y: 300 },
    ]);
  });
});

describe('wrong calls', () => {
  const forever = repeatForever(delay(1));
  const nested = (depth) => (depth === 1 ? delay(1) : sequence(nested(depth - 1)));

  test.each([
    [() => reverse(moveTo(1, { x: 0, y: 0 })), 'moveTo cannot be reversed'],
    [() => reverse(sequence(fadeIn(1), repeat(fadeTo(1, 0), 2))), 'fadeTo cannot be reversed'],
    [() => reverse(scaleBy(1, 0)), 'other than 0'],
    [() => reverse(sequence(delay(1), forever)), 'never ends'],
    [() => repeatForever(sequence(hide(), delay(0))), 'takes no time'],
    [() => sequence(forever, delay(1)), 'nothing can follow'],
    [() => ease(forever, easings.quadIn), 'never ends'],
    [() => ease(delay(1), easings.elasticOut), 'call it first'],
    [() => sequence(delay(1), fadeIn), 'actions[1] must be an action, but is a function'],
    [() => moveBy(-1, { x: 0, y: 0 }), 'duration must be'],
    [() => moveBy(1, { x: Number.NaN, y: 0 }), 'offset.x must be'],
    [() => splineTo(1, [{ x: 0, y: 0 }]), 'points.length must be 2 or more'],
    [() => tweenTo(1, { color: 0 }), 'use tintTo'],
    [() => new Node2D().runAction(sequence(delay(1), tweenTo(1, { zoom: 2 }))), 'Cannot tween zoom'],
    [() => new Node2D().runAction(tweenTo(1, { childCount: 2 })), 'read-only'],
    [() => new Node2D().runAction(animate(new SpriteAnimation({ frames: [blankTexture()] }))), 'only on a Sprite'],
    [() => new Node2D().runAction(fadeIn), 'action must be an action'],
    [() => nested(257), 'more than 256 deep'],
  ])('%#: %s', (wrong, message) => {
    expect(wrong).toThrow(message);
  });

  test('256 levels play, and a runaway repeat is stopped instead of hanging', () => {
    const deep = begin(nested(256));
    deep.director.step(1);
    const { director, run } = begin(speed(forever, 1e15));
    expect(() => director.step(1)).toThrow('repeated more than');
    expect([deep.run.done, run.done]).toEqual([true, true]);
  });
});

test('blinks that overlap leave the node as visible as it was', () => {
  const { director, scene } = runningScene();
  const node = scene.addChild(new Node2D());
  node.runAction(blink(1, 2));
  steps(director, 5);
  expect(node.visible).toBe(false);
  node.runAction(blink(1, 2));
  steps(director, 70);
  expect(node.visible).toBe(true);
});

test('a tween that overshoots what its property takes goes on to its goal', () => {
  const { director, scene } = runningScene();
  const camera = scene.addChild(new Camera({ zoom: 5 }));
  camera.runAction(ease(tweenTo(1, { zoom: 0.1 }), easings.backOut));
  steps(director, 62);
  expect(camera.zoom).toBe(0.1);
});
