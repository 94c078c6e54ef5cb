import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Director, Label, Node2D, Scene, Sprite } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { blankTexture, FRAME, logEvents, runningScene, steps, thrower } from '../../../tests/support/game.js';

describe('scenes', () => {
  function setUp() {
    const log = [];
    const [a, b, c] = [...'abc'].map((name) => logEvents(log, new Scene({ name })));
    const director = new Director();
    director.runScene(a);
    const frame = () => {
      log.length = 0;
      director.step(FRAME);
      return log.join(', ');
    };
    return { director, a, b, c, frame, log };
  }

  test('change in the order of Cocos2d-x, at the end of a frame', () => {
    const { director, a, b, c, frame, log } = setUp();
    expect(log).toEqual(['a enter', 'a enterFinished']);
    director.pushScene(b);
    expect(director.scene).toBe(a);
    expect(frame()).toBe('a exitStarting, a exit, b enter, b enterFinished');
    director.replaceScene(c);
    expect(frame()).toBe('b exitStarting, b exit, b cleanup, c enter, c enterFinished');
    director.popScene();
    expect(frame()).toBe('c exitStarting, c exit, c cleanup, a enter, a enterFinished');
    director.popScene();
    expect([frame(), director.ended, director.scene]).toEqual(['a exitStarting, a exit, a cleanup', true, null]);
  });

  test('obey the last request of a frame', () => {
    const { director, b, c, frame } = setUp();
    director.replaceScene(b);
    director.popScene();
    director.replaceScene(c);
    director.replaceScene(c);
    expect(frame()).toBe('a exitStarting, a exit, a cleanup, b cleanup, c enter, c enterFinished');
  });

  test('that are pushed away keep their timers asleep', () => {
    const { director, a, b, c, log } = setUp();
    a.after(2 * FRAME, () => log.push('timer'));
    director.pushScene(b);
    director.pushScene(c);
    steps(director, 10);
    director.popToRootScene();
    steps(director, 2);
    expect(log).not.toContain('timer');
    director.step(FRAME);
    expect(log.at(-1)).toBe('timer');
  });

  test('can be requested from enter and exit', () => {
    const { director, a, b, c } = setUp();
    a.on('exit', () => director.replaceScene(c));
    c.on('enter', () => director.pushScene(b));
    director.replaceScene(b);
    director.step(FRAME);
    expect(director.scene).toBe(c);
    director.step(FRAME);
    expect(director.scene).toBe(b);
  });

  test('are refused when they cannot run', () => {
    const { director, a, b } = setUp();
    expect(() => director.pushScene(a)).toThrow('already running');
    expect(() => new Director().runScene(a)).toThrow('already running');
    expect(() => director.replaceScene(new Node2D())).toThrow('scene must be a Scene');
    expect(() => new Director().popScene()).toThrow('no scene to pop');
    director.end();
    expect(() => director.runScene(b)).toThrow('has ended');
  });

  test('all end with the director, after the frame that asked', () => {
    const { director, b, frame, log } = setUp();
    director.pushScene(b);
    frame();
    b.on('update', () => director.end());
    logEvents(log, b, ['update']);
    director.on('end', () => log.push('end'));
    expect(frame()).toBe('b update, b exitStarting, b exit, b cleanup, a cleanup, end');
    director.end();
    expect(frame()).toBe('');
  });

  test('that are over can be collected, as removed nodes can', async () => {
    setFlagsFromString('--expose-gc');
    const { director, scene } = runningScene();
    const populate = (parent) =>
      [new Label({ text: 'x' }), new Sprite({ texture: blankTexture() }), new Scene()].map((node) => {
        parent.addChild(node).addChild(new Node2D());
        for (const type of ['update', 'fixedUpdate', 'keyDown', 'accelerate', 'resize']) node.on(type, () => node.x);
        node.every(1, () => node.x);
        return new WeakRef(node);
      });
    const survivors = async (references) => {
      await director.advance(2 * FRAME);
      runInNewContext('gc')();
      return references.filter((reference) => reference.deref() !== undefined).length;
    };
    const removed = populate(scene);
    expect(await survivors(removed)).toBe(3);
    scene.removeAllChildren();
    expect(await survivors(removed)).toBe(0);
    director.replaceScene(new Scene());
    director.step(FRAME);
    const replaced = populate(director.scene);
    director.replaceScene(new Scene());
    expect(await survivors(replaced)).toBe(0);
  });
});

describe('a frame', () => {
  test('runs input, fixed ticks, updates, timers and then the scene change', () => {
    const { director, scene } = runningScene();
    const log = [];
    scene.every(0, () => log.push('scene timer'));
    director.step(0);
    logEvents(log, scene, ['exit', 'update', 'fixedUpdate', 'keyDown']);
    director.replaceScene(new Scene());
    director.input.push({ type: 'keyDown', code: 'KeyA' });
    director.step(2 * FRAME);
    expect(log.map((line) => line.slice(6))).toEqual([
      'keyDown',
      'fixedUpdate',
      'fixedUpdate',
      'update',
      'timer',
      'exit',
    ]);
  });

  test.each([4, 24, 30, 59, 60, 75, 120, 144, 240, 1000])(
    'at %i Hz makes 600 fixed ticks in every ten seconds',
    (rate) => {
      const { director, scene } = runningScene();
      let ticks = 0;
      scene.on('fixedUpdate', () => ticks++);
      for (let round = 1; round <= 30; round++) {
        steps(director, 10 * rate, 1 / rate);
        expect(ticks).toBe(600 * round);
      }
    },
  );

  test('updates by priority, then in order of subscription, also when that was before the scene ran', () => {
    const scene = new Scene();
    const log = [];
    const [a, b, c] = [...'abc'].map((name) => scene.addChild(new Node2D({ name })));
    c.on('update', () => log.push('late'), { priority: 1 });
    for (const node of [b, a]) node.on('update', () => log.push(node.name));
    const joiner = new Node2D();
    joiner.on('update', () => log.push('joiner'));
    scene.addChild(joiner);
    c.on('update', () => log.push('early'), { priority: -1 });
    const director = new Director();
    director.runScene(scene);
    b.pause();
    b.resume();
    director.step(FRAME);
    expect(log).toEqual(['early', 'b', 'a', 'joiner', 'late']);
  });

  test('skips a listener that was removed on the way, and holds back one that was added', () => {
    const { director, scene } = runningScene();
    const log = [];
    const stopFirst = scene.on('update', () => {
      stopFirst();
      stopSecond();
      scene.on('update', () => log.push('added'), { priority: 9 });
    });
    const stopSecond = scene.on('update', () => log.push('removed'));
    scene.on('update', () => log.push('third'));
    steps(director, 2);
    expect(log).toEqual(['third', 'third', 'added']);
  });

  test('scales game time, and stops it in a pause, but not input', () => {
    const { director, scene } = runningScene();
    const log = [];
    scene.on('update', (dt) => log.push(dt));
    scene.on('keyDown', ({ time }) => log.push(`key at ${time}`));
    director.timeScale = 0.5;
    director.step(0.25);
    director.pause();
    director.input.push({ type: 'keyDown', code: 'KeyA' });
    director.step(0.25);
    director.resume();
    director.step(1);
    expect(log).toEqual([0.125, 'key at 0.5', 0.5]);
  });

  test('finishes before it throws its first error, and the next one is clean', () => {
    const { director, scene } = runningScene();
    const next = new Scene();
    scene.on('update', thrower('first'));
    scene.on('update', () => director.replaceScene(next));
    scene.on('exit', thrower('second'));
    expect(() => director.step(FRAME)).toThrow('first');
    expect(director.scene).toBe(next);
    expect(() => director.step(FRAME)).not.toThrow();
  });

  test('refuses a bad length, and a frame inside a frame', () => {
    const { director, scene } = runningScene();
    for (const dt of [-1, Number.NaN, undefined]) expect(() => director.step(dt)).toThrow('dt must be');
    expect(director.frameCount).toBe(0);
    scene.on('update', () => director.step(FRAME));
    expect(() => director.step(FRAME)).toThrow('inside a frame');
  });

  test('is followed by its promises during advance', async () => {
    const { director, scene } = runningScene();
    const resumedAt = [];
    scene.after(0.5, async () => {
      for (let link = 0; link < 500; link++) await null;
      resumedAt.push(director.frameCount);
    });
    await director.advance(2);
    expect([resumedAt, director.frameCount]).toEqual([[31], 120]);
    await director.advance(0.25, { dt: 0.1 });
    expect([director.frameCount, director.time]).toEqual([123, expect.closeTo(2.25, 9)]);
  });
});

describe('a timer', () => {
  /** The frames of its calls, counted from the one that armed it. */
  function framesOf(start, frames, dt = FRAME) {
    const { director, scene } = runningScene();
    const calls = [];
    start(scene, () => calls.push(director.frameCount - 1));
    steps(director, frames, dt);
    return calls;
  }

  test('fires once, so many times, after a delay, or every frame', () => {
    expect(framesOf((node, call) => node.after(2, call), 300)).toEqual([120]);
    expect(framesOf((node, call) => node.after(0, call), 9)).toEqual([1]);
    expect(framesOf((node, call) => node.every(0.5, call, { times: 3 }), 300)).toEqual([30, 60, 90]);
    expect(framesOf((node, call) => node.every(0.5, call, { times: 2, delay: 0.1 }), 300)).toEqual([6, 36]);
    expect(framesOf((node, call) => node.every(0, call, { delay: 0.05 }), 6)).toEqual([3, 4, 5]);
    expect(framesOf((node, call) => node.every(0.5, call, { times: 0 }), 99)).toEqual([]);
  });

  test('catches up and does not drift', () => {
    expect(framesOf((node, call) => node.every(0.1, call), 3, 0.25)).toEqual([1, 1, 2, 2, 2]);
    expect(framesOf((node, call) => node.every(0.1, call), 144_001, 1 / 144)).toHaveLength(10_000);
  });

  test('stops catching up when it is cancelled', () => {
    const start = (node, call) => {
      const cancel = node.every(0.1, () => call() && cancel());
    };
    expect(framesOf(start, 3, 1)).toEqual([1]);
  });

  test('refuses bad arguments', () => {
    const node = new Node2D();
    expect(() => node.after(-1, () => {})).toThrow('seconds must be a finite number, 0 or more, but is -1');
    expect(() => node.every(1e-12, () => {})).toThrow('interval must be');
    expect(() => node.every(1, () => {}, { times: 1.5 })).toThrow('times must be');
    expect(() => node.every(1)).toThrow('callback must be a function');
    expect(() => node.on('Update', () => {})).toThrow(/type must be one of "update".*but is "Update"/);
  });
});

test('end from a callback outside a frame takes effect when that call is over', () => {
  const director = new Director();
  const scene = new Scene();
  scene.on('enter', () => director.end());
  director.runScene(scene);
  expect([director.ended, scene.director]).toEqual([true, null]);
});

test('endless recursion through callbacks is an error, and the game goes on', () => {
  const { director, scene } = runningScene();
  const node = new Node2D();
  node.on('enter', () => node.removeFromParent() ?? scene.addChild(node));
  expect(() => scene.addChild(node)).toThrow('nested too deeply');
  director.step(FRAME);
  expect(node.director).toBe(director);
});

test('a pause takes effect at once, also between fixed ticks', () => {
  const { director, scene } = runningScene();
  const log = [];
  logEvents(log, scene, ['fixedUpdate', 'update']).on('fixedUpdate', () => director.pause());
  director.step(0.25);
  expect(log).toEqual(['scene fixedUpdate']);
});

test('a scene that was pushed away hears of a resize when it returns', () => {
  const { director, scene } = runningScene();
  const log = [];
  logEvents(log, scene, ['enter', 'resize']);
  for (const width of [null, 300]) {
    director.pushScene(new Scene());
    director.step(FRAME);
    if (width !== null) director.input.push({ type: 'resize', width, height: 200 });
    director.popScene();
    director.step(FRAME);
  }
  expect(log).toEqual(['scene enter', 'scene enter', 'scene resize']);
});
