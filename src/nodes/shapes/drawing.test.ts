import { ClippingNode, DrawNode, Mesh, NineSlice, Node2D, ProgressBar, RenderTexture, Shader, Sprite } from 'cacao2d';
import { expect, test } from 'vitest';
import { blankTexture, logEvents, runningScene, send, touch } from '../../../tests/support/game.js';

const at = (x, y) => ({ x, y });
const ELL = [at(0, 0), at(20, 0), at(20, 10), at(10, 10), at(10, 20), at(0, 20)];

test('a DrawNode has the bounds of its shapes, and is hit only on them', () => {
  const node = new DrawNode({ x: 100 })
    .drawPolygon(ELL)
    .drawCircle(at(-50, 0), 10, { stroke: 0, strokeWidth: 4 })
    .drawLine(at(0, 40), at(20, 40));
  expect(node.bounds()).toEqual({ x: 38, y: -12, width: 83, height: 53 });
  const hits = [at(105, 15), at(115, 15), at(50, 0), at(61, 0), at(110, 40.5), at(110, 38)].map((point) =>
    node.contains(point),
  );
  expect(hits).toEqual([true, false, false, true, true, false]);
  expect([node.clear().width, node.contains(at(105, 15))]).toEqual([0, false]);
});

test('what a clip cuts away cannot be touched', () => {
  const { director, scene } = runningScene();
  const outer = scene.addChild(new ClippingNode({ width: 50, height: 100 }));
  const inner = outer.addChild(new ClippingNode({ stencil: new DrawNode().drawCircle(at(50, 50), 20) }));
  const taps = [];
  inner.addChild(new Node2D({ width: 100, height: 100 })).on('tap', ({ x }) => taps.push(x));
  const tapAll = () => {
    for (const x of [20, 40, 60]) for (const phase of ['began', 'ended']) touch(director, phase, [x, 50]);
    return taps.splice(0);
  };
  expect(tapAll()).toEqual([40]);
  inner.inverted = true;
  expect(tapAll()).toEqual([20]);
  inner.removeAllChildren();
  expect([inner.children, inner.childCount, inner.stencil]).toEqual([[], 0, expect.any(DrawNode)]);
});

test('a render texture asks for its picture at the same moments in Node, and stamps unheard', () => {
  const { director, scene } = runningScene();
  const log = [];
  const stamp = logEvents(log, new Sprite({ texture: blankTexture() }));
  const pad = new RenderTexture(director, {
    width: 8,
    height: 8,
    redraw: (target) => log.push('redraw') && target.draw(stamp),
  });
  scene.addChild(pad);
  send(director, { type: 'contextRestored' });
  pad.removeFromParent();
  scene.addChild(pad);
  expect([log, stamp.director]).toEqual([['redraw', 'redraw', 'redraw'], null]);
});

test.each([
  [() => new DrawNode().drawPolygon([at(0, 0), at(9, 9), at(9, 0), at(0, 5)]), 'crosses itself'],
  [() => new DrawNode().drawLine(at(0, 0), at(1, Number.NaN)), 'to.y must be'],
  [() => new DrawNode().drawLine(at(0, 0), at(1, 1), { color: 0 }), 'not color or width'],
  [() => new DrawNode().drawCircle(at(0, 0), -1), 'radius must be'],
  [() => new NineSlice({ texture: blankTexture(8, 8), insets: 4 }), 'leave a middle'],
  [
    () => new Mesh({ vertices: ELL, uvs: ELL, triangles: [0, 1, 6] }),
    'triangles[2] must be the index of a vertex, 0 to 5',
  ],
  [() => new Mesh({ vertices: ELL, uvs: [], triangles: [] }), 'uvs.length must be 6'],
  [() => new ProgressBar({ progress: Number.NaN }), 'progress must be'],
  [() => new Shader({ fragment: 'void main() {}' }), 'must define vec4 shade'],
  [() => new Shader({ fragment: 'vec4 shade(vec2 uv) {}', uniforms: { tiem: 0 } }), 'does not mention uniforms.tiem'],
  [
    () =>
      Object.assign(new Shader({ fragment: 'vec4 shade(vec2 a) {}', uniforms: { a: 0 } }).uniforms, { a: Number.NaN }),
    'uniforms.a must be',
  ],
  [() => new Sprite({ shader: 'vec4 shade' }), 'shader must be a Shader'],
])('wrong call %#', (wrong, message) => {
  expect(wrong).toThrow(message);
});

test('an arc starts at its angle from straight up, and goes clockwise', () => {
  const arc = new DrawNode().drawArc({ x: 0, y: 0 }, 100, {
    startAngle: 90,
    sweep: 90,
    stroke: 0xffffff,
    strokeWidth: 4,
  });
  const quarters = [
    [70.7, 70.7],
    [70.7, -70.7],
    [-70.7, -70.7],
    [-70.7, 70.7],
  ];
  expect(quarters.map(([x, y]) => arc.contains({ x, y }))).toEqual([false, true, false, false]);
});
