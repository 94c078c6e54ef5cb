import * as cacao from 'cacao2d';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runningScene } from '../../tests/support/game.js';

const { easings, sequence, spawn, repeat, repeatForever, speed, ease, reverse } = cacao;
const EASINGS = [
  easings.quadIn,
  easings.sineInOut,
  easings.backInOut,
  easings.bounceOut,
  easings.elasticOut(0.3),
  easings.elasticIn(0.4),
  easings.rateOut(2),
];
const PROPERTIES = [
  'x',
  'y',
  'rotation',
  'scaleX',
  'scaleY',
  'skewX',
  'skewY',
  'opacity',
  'color',
  'visible',
  'zIndex',
];

/** Branches of a spawn share out the lanes, each of which is one group of properties. */
function randomTree(random, calls) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const time = () => pick([0, 0.25, 0.5, random(), random()]);
  const amount = () => random() * 200 - 100;
  const point = () => ({ x: amount(), y: amount() });
  const lanes = {
    position: [
      () => cacao.moveBy(time(), point()),
      () => cacao.moveTo(time(), point()),
      () => cacao.jumpTo(time(), point(), { jumps: 2 }),
      () => cacao.bezierBy(time(), point(), { control1: point(), control2: point() }),
      () => cacao.splineBy(time(), [{ x: 0, y: 0 }, point(), point()]),
      () => cacao.splineTo(time(), [point(), point(), point()]),
      () => cacao.place(point()),
    ],
    rotation: [() => cacao.rotateBy(time(), amount()), () => cacao.rotateTo(time(), amount())],
    scale: [() => cacao.scaleBy(time(), 0.9 + random() / 5), () => cacao.scaleTo(time(), random())],
    skew: [() => cacao.skewBy(time(), point()), () => cacao.skewTo(time(), point())],
    opacity: [() => cacao.fadeTo(time(), random()), () => cacao.fadeIn(time()), () => cacao.fadeOut(time())],
    color: [
      () => cacao.tintBy(time(), { r: amount(), b: amount() }),
      () => cacao.tintTo(time(), Math.floor(random() * 0xffffff)),
    ],
    visible: [() => cacao.blink(time(), 3), cacao.show, cacao.hide, cacao.toggleVisibility],
    zIndex: [() => cacao.tweenBy(time(), { zIndex: amount() })],
    calls: [() => cacao.delay(time()), (name = random()) => cacao.call(() => calls.push(name))],
  };
  const grow = (names, depth) => {
    if (depth === 0) return pick(lanes[pick(names)])();
    const child = (own = names) => grow(own, Math.floor(random() * depth));
    const cut = 1 + Math.floor(random() * (names.length - 1));
    return pick([
      () => sequence(child(), child(), child()),
      () => (names.length > 1 ? spawn(child(names.slice(0, cut)), child(names.slice(cut))) : child()),
      () => repeat(child(), pick([0, 1, 2, 3])),
      () => speed(child(), 0.5 + 2 * random()),
      () => ease(child(), pick(EASINGS)),
      (action = child()) => {
        try {
          return reverse(action);
        } catch (error) {
          expect(error.message).toMatch(/cannot be reversed/);
          return action;
        }
      },
    ])();
  };
  return grow(
    Object.keys(lanes).sort(() => random() - 0.5),
    6,
  );
}

function play(seed, endless, stepsFor) {
  const { director, scene } = runningScene({ seed });
  const calls = [];
  const tree = randomTree(director.random, calls);
  const node = scene.addChild(new cacao.Node2D());
  const cycle = sequence(tree, cacao.delay(0.1));
  const run = node.runAction(endless ? speed(repeatForever(cycle), 2) : tree);
  director.step(0.1);
  // An endless one is stopped in its third round's delay.
  for (const dt of stepsFor(endless ? (3 * cycle.duration - 0.05) / 2 : tree.duration)) director.step(dt);
  return { ...Object.fromEntries(PROPERTIES.map((name) => [name, node[name]])), calls, done: run.done };
}

test('one long step and many short ones reach the same end state', () => {
  const shares = fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 20, maxLength: 120 });
  const property = fc.property(fc.nat(), fc.boolean(), shares, (seed, endless, weights) => {
    const total = weights.reduce((sum, weight) => sum + weight);
    const long = play(seed, endless, (duration) => [duration]);
    const short = play(seed, endless, (duration) => weights.map((weight) => (duration * weight) / total));
    expect(long.done).toBe(!endless);
    const near = Object.entries(long).map(([name, value]) => [
      name,
      typeof value === 'number' ? expect.closeTo(value, 6) : value,
    ]);
    expect(short).toEqual(Object.fromEntries(near));
  });
  fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 1500) });
});
