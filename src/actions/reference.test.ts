import * as cacao from 'cacao2d';
import { expect, test } from 'vitest';
import actions from '../../tests/reference/actions.json';
import easingValues from '../../tests/reference/easing.json';
import { runningScene } from '../../tests/support/game.js';

const { easings, ...makers } = cacao;
const point = ([x, y]) => ({ x, y });
const color = ([r, g, b]) => (r << 16) | (g << 8) | b;

function easingOf({ name, rate, period, points }) {
  if (name === 'bezier') return easings.bezier1d(...points);
  return /^(rate|elastic)/.test(name) ? easings[name](rate ?? period) : easings[name];
}

function build(tree, calls) {
  const { type, duration, to, by, action } = tree;
  const make = makers[type];
  const value = to ?? by;
  if (tree.actions) return make(...tree.actions.map((each) => build(each, calls)));
  if (action) return make(build(action, calls), tree.easing ? easingOf(tree.easing) : (tree.times ?? tree.factor));
  if (type === 'call') return make(() => calls.push(tree.name));
  if (type === 'tintTo') return make(duration, color(to));
  if (type === 'tintBy') return make(duration, { r: by[0], g: by[1], b: by[2] });
  if (type === 'fadeTo') return make(duration, to / 255);
  if (tree.points) return make(duration, tree.points.map(point), tree);
  if (tree.control1)
    return make(duration, point(value), { control1: point(tree.control1), control2: point(tree.control2) });
  return make(duration, Array.isArray(value) ? point(value) : (value ?? tree.times), tree);
}

test.each(easingValues.cases)('$id ($easing.name) matches Cocos2d-x', ({ easing, values, knownBug }) => {
  for (const [index, t] of easingValues.t.entries()) {
    const expected = values[index] + (knownBug && t > 0 ? 0.001 : 0);
    expect(Math.abs(easingOf(easing)(t) - expected), `t = ${t}`).toBeLessThanOrEqual(easingValues.tolerance);
  }
});

test.each(actions.cases)('$id matches Cocos2d-x', ({ start, run, step, samples }) => {
  const { director, scene } = runningScene();
  const { position, rotation, scale, skew, opacity, visible } = start;
  const node = scene.addChild(
    new cacao.Node2D({ ...point(position), rotation, skewX: skew[0], skewY: skew[1], visible }),
  );
  Object.assign(node.setScale(...scale), { opacity: opacity / 255, color: color(start.color) });
  const calls = [];
  const runs = run.map((tree) => node.runAction(build(tree, calls)));
  director.step(step);
  let elapsed = 0;
  for (const sample of samples) {
    for (; elapsed < sample.elapsed - step / 2; elapsed += step) director.step(step);
    const actual = {
      position: [node.x, node.y],
      rotation: [node.rotation],
      scale: [node.scaleX, node.scaleY],
      skew: [node.skewX, node.skewY],
      opacity: [node.opacity * 255],
      color: [node.color >> 16, (node.color >> 8) & 255, node.color & 255],
    };
    const expected = { ...start, calls: [], ...sample };
    for (const [name, values] of Object.entries(actual)) {
      const error = Math.max(...values.map((value, index) => Math.abs(value - [expected[name]].flat()[index])));
      expect(error, `${name} at ${elapsed}: ${values}`).toBeLessThanOrEqual(actions.tolerance[name] + 1e-9);
    }
    const running = runs.filter(({ done }) => !done).length;
    expect([node.visible, running, calls], `at ${elapsed}`).toEqual([
      expected.visible,
      expected.running,
      expected.calls,
    ]);
  }
});
