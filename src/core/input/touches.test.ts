import { Node2D, Scene } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import reference from '../../../tests/reference/touch.json';
import { FRAME, logPhases, runningScene, send, thrower, touch } from '../../../tests/support/game.js';

const PHASES = ['began', 'moved', 'ended', 'cancelled'];
const square = (options = {}) => new Node2D({ width: 100, height: 100, ...options });

/** What this engine adds where Cocos2d-x strands a touch, by the index of the step. */
const EXTRA = {
  'touch-62': { 1: ['D cancelled 0'] },
  'touch-65': { 7: ['B cancelled 2', 'D cancelled 2'] },
  'touch-78': { 5: ['A cancelled 1'] },
};

test.each(reference.cases)(
  '$id matches Cocos2d-x $model',
  ({ id, nodes = [], listeners, steps, strandsTouch = false }) => {
    const { director, scene } = runningScene();
    const byId = { scene };
    for (const { id, parent, z, globalZ } of nodes)
      byId[id] = byId[parent].addChild(new Node2D({ zIndex: z, globalZ }));
    const log = [];
    const stops = {};
    const acts = {
      add: ({ listener }) => {
        const { id, kind, node, priority, swallow, claims, once } = listeners.find((each) => each.id === listener);
        let pending = once;
        const handler = (phase) => (touches, event) => {
          log.push(`${id} ${phase} ${[touches].flat().map((each) => each.id)}`);
          if (pending?.on === phase) {
            pending = undefined;
            acts[once.op](once, event);
          }
          return claims?.includes(touches.id);
        };
        const handlers = { priority, swallow, ...Object.fromEntries(PHASES.map((phase) => [phase, handler(phase)])) };
        stops[id] = (byId[node] ?? director.input)[kind === 'single' ? 'onTouch' : 'onTouches'](handlers);
      },
      remove: ({ listener }) => stops[listener]?.(),
      stopPropagation: (_, event) => event.stopPropagation(),
      pause: ({ node }) => byId[node].pause(),
      resume: ({ node }) => byId[node].resume(),
      hide: ({ node }) => Object.assign(byId[node], { visible: false }),
      setZ: ({ node, z }) => Object.assign(byId[node], { zIndex: z }),
    };
    for (const { id, late } of listeners) if (!late) acts.add({ listener: id });

    expect(id in EXTRA).toBe(strandsTouch);
    for (const [index, step] of steps.entries()) {
      if (step.touches) touch(director, step.op, ...step.touches.map((id) => [1, 1, id]));
      else acts[step.op](step);
      expect(log.splice(0), `step ${index}`).toEqual([...(step.log ?? []), ...(EXTRA[id]?.[index] ?? [])]);
    }
  },
);

test('a touch knows its start, previous place, delta and times', () => {
  const { director, scene } = runningScene();
  const heard = [];
  scene.onTouch({ moved: (point, { time }) => heard.push({ ...point, time }) });
  const at = (phase, x, time) => ({
    type: 'touch',
    phase,
    time,
    touches: [{ id: 7, x, y: 2 * x, pointerType: 'pen' }],
  });
  send(director, at('began', 1, 0.001), at('moved', 4, 0.002), at('moved', 9, 0.003));
  expect(heard[1]).toEqual({
    id: 7,
    pointerType: 'pen',
    x: 9,
    y: 18,
    start: { x: 1, y: 2 },
    previous: { x: 4, y: 8 },
    delta: { x: 5, y: 10 },
    startTime: 0.001,
    time: 0.003,
  });
});

describe('a claimed touch is cancelled once, and its later end is not heard,', () => {
  test.each([
    ['when an ancestor is paused', ({ parent }) => parent.pause()],
    ['when an ancestor is removed', ({ parent }) => parent.removeFromParent()],
    ['when it is moved under a paused node', ({ node, paused }) => node.reparent(paused)],
    ['when the scene is replaced', ({ director }) => director.replaceScene(new Scene())],
    ['when the scene is pushed away', ({ director }) => director.pushScene(new Scene())],
    ['when the window blurs', ({ director }) => director.input.push({ type: 'blur' })],
    ['when the pointer is cancelled off the node', ({ director }) => touch(director, 'cancelled', [-500, -500])],
    ['when dispatch is switched off', ({ director }) => Object.assign(director.input, { enabled: false })],
    ['when the game ends', ({ director }) => director.end()],
  ])('%s', (cause, disturb) => {
    const { director, scene } = runningScene();
    const parent = scene.addChild(new Node2D());
    const node = parent.addChild(square());
    const log = [];
    node.onTouch(logPhases(log, 'one', { hitTest: true }));
    node.onTouches(logPhases(log, 'all'));
    touch(director, 'began', [5, 5]);
    const paused = scene.addChild(new Node2D());
    paused.pause();
    disturb({ director, parent, node, paused });
    director.step(FRAME);
    touch(director, 'ended', [5, 5]);
    expect(log).toEqual([
      'one began',
      'all began',
      'one cancelled',
      ...(cause.includes('paused') ? [] : ['all cancelled']),
    ]);
  });
});

test('cancelled comes before exit, and also reaches listeners without a node when the scene changes', () => {
  const { director, scene } = runningScene();
  const log = [];
  director.input.onTouch(logPhases(log, 'fixed'));
  scene.on('exitStarting', () => log.push('exit'));
  director.replaceScene(new Scene());
  touch(director, 'began', [5, 5]);
  expect(log).toEqual(['fixed began', 'fixed cancelled', 'exit']);
});

test('a node that removes itself in began, and claims, hears cancelled', () => {
  const { director, scene } = runningScene();
  const log = [];
  const node = scene.addChild(square());
  node.onTouch(logPhases(log, 'node', { swallow: true, began: () => node.removeFromParent() ?? true }));
  scene.onTouch(logPhases(log, 'scene'));
  touch(director, 'began', [5, 5]);
  expect(log).toEqual(['node cancelled']);
});

test('a claimant that a stop cuts off from the end hears cancelled', () => {
  const { director } = runningScene();
  const log = [];
  director.input.onTouch({ priority: -1, ended: (_, event) => event.stopPropagation() });
  director.input.onTouch(logPhases(log, 'later'));
  touch(director, 'began', [0, 0, 0], [0, 0, 1]);
  touch(director, 'ended', [0, 0, 0], [0, 0, 1]);
  expect(log).toEqual(['later began', 'later began', 'later cancelled', 'later cancelled']);
});

test('a claim does not pass to a later touch with the same id, even when its end was lost', () => {
  const { director, scene } = runningScene();
  const log = [];
  scene.addChild(square()).onTouch(logPhases(log, 'button', { hitTest: true, swallow: true }));
  scene.onTouch(logPhases(log, 'scene'));
  touch(director, 'began', [5, 5]);
  touch(director, 'began', [500, 5]);
  touch(director, 'ended', [5, 5]);
  expect(log).toEqual(['button began', 'button cancelled', 'scene began', 'scene ended']);
});

test('among overlapping nodes the front one hears first, and can stop the tap', () => {
  const { director, scene } = runningScene();
  const log = [];
  for (const name of ['back', 'middle', 'front']) {
    scene.addChild(square()).on('tap', (tap) => log.push(name) && name === 'middle' && tap.stopPropagation());
  }
  scene.onTouches(logPhases(log, 'all'));
  touch(director, 'began', [5, 5]);
  touch(director, 'ended', [6, 5]);
  expect(log).toEqual(['all began', 'front', 'middle', 'all ended']);
});

test('hit tests skip hidden and flattened subtrees, and see what an earlier listener has moved', () => {
  const { director, scene } = runningScene();
  const log = [];
  const [hidden, flat, fleeing] = [{ visible: false }, { scaleX: 0 }, {}].map((options) =>
    scene.addChild(new Node2D(options)),
  );
  for (const parent of [hidden, flat, fleeing])
    parent.addChild(square()).onTouch(logPhases(log, 'wrong', { hitTest: true }));
  fleeing.addChild(square()).onTouch({ hitTest: true, began: () => log.push('front') && !fleeing.setPosition(500, 0) });
  touch(director, 'began', [0, 0]);
  expect(log).toEqual(['front']);
});

test('a hit test agrees with contains on any turned, skewed and mirrored node', () => {
  const { director, scene } = runningScene();
  const between = (min, max) => min + director.random() * (max - min);
  const scrambled = () =>
    square({
      x: between(-40, 40),
      rotation: between(0, 360),
      scaleX: between(-2, 2),
      scaleY: between(-2, 2),
      anchorX: between(-1, 2),
      anchorY: between(0, 1),
      skewX: between(0, 1) < 0.3 ? 40 : 0,
      ignoreAnchor: between(0, 1) < 0.3,
    });
  const parent = scene.addChild(scrambled());
  const nodes = Array.from({ length: 60 }, () => parent.addChild(scrambled())).reverse();
  const hit = [];
  for (const [index, node] of nodes.entries()) node.onTouch({ hitTest: true, began: () => !hit.push(index) });
  let total = 0;
  for (let round = 0; round < 200; round++) {
    const { x, y } = parent.toWorld({ x: between(-200, 200), y: between(-200, 200) });
    touch(director, 'began', [x, y]);
    total += hit.length;
    expect(hit.splice(0)).toEqual(nodes.flatMap((node, index) => (node.contains({ x, y }) ? [index] : [])));
  }
  expect(total).toBeGreaterThan(200);
});

test('a listener that throws claims nothing and holds up nobody', () => {
  const { director, scene } = runningScene();
  const log = [];
  scene.onTouch(logPhases(log, 'thrower', { swallow: true, began: thrower('planted') }));
  scene.onTouch(logPhases(log, 'next'));
  expect(() => touch(director, 'began', [1, 1])).toThrow('planted');
  touch(director, 'ended', [1, 1]);
  expect(log).toEqual(['next began', 'next ended']);
});
