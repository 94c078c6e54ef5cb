import { DynamicMesh, Label, LayerColor, NineSlice, Sprite, TilingSprite, tweenTo } from 'cacao2d';
import { expect, test } from 'vitest';
import { PaperRenderer } from '../../../tests/support/draw-list.js';
import { blankTexture, runningScene, steps } from '../../../tests/support/game.js';

const SQUARE = { positions: [0, 0, 10, 0, 10, 10, 0, 10], indices: [0, 1, 2, 0, 2, 3] };

test('a mesh keeps the typed arrays that it is given, and its size and hits follow them', () => {
  const positions = Float32Array.from(SQUARE.positions);
  const mesh = new DynamicMesh({ ...SQUARE, positions, x: 100 });
  expect(mesh.positions).toBe(positions);
  positions[2] = 30;
  mesh.markChanged('positions');
  expect([mesh.width, mesh.bounds()]).toEqual([30, { x: 100, y: 0, width: 30, height: 10 }]);
  const hits = () => [
    mesh.contains({ x: 125, y: 1 }),
    mesh.contains({ x: 125, y: 9 }),
    mesh.contains({ x: 101, y: 9 }),
  ];
  expect(hits()).toEqual([true, false, true]);
  mesh.triangleCount = 1;
  expect(hits()).toEqual([true, false, false]);
});

test('wrong geometry is named, and changes nothing', () => {
  const mesh = new DynamicMesh(SQUARE);
  for (const [change, message] of [
    [{ positions: [0, 0, 1] }, 'positions.length must be a multiple of 2'],
    [{ positions: [{ x: 0, y: 0 }] }, 'positions[0] must be a finite number'],
    [{ positions: [{ x: 0, y: 0 }, {}], indices: [] }, 'positions[0] must be a finite number'],
    [{ uvs: [0, 0] }, 'uvs.length must be 8'],
    [{ colors: [0] }, 'colors.length must be 4'],
    [{ indices: [0, 1] }, 'indices.length must be a multiple of 3'],
    [{ indices: [0, 1, 4] }, 'indices[2] must be the index of one of the 4 vertices'],
    [{ indices: undefined }, 'indices must be a list of numbers'],
  ]) {
    expect(() => mesh.setGeometry({ ...SQUARE, ...change })).toThrow(message);
  }
  expect([[...mesh.positions], [...mesh.indices]]).toEqual([SQUARE.positions, SQUARE.indices]);
  mesh.positions[5] = Number.NaN;
  expect(() => mesh.markChanged('positions')).toThrow('positions[5] must be a finite number');
  expect(() => mesh.markChanged('vertices')).toThrow(/^part must be/);
  expect(() => Object.assign(mesh, { triangleCount: 3 })).toThrow('triangleCount must be at most 2');
});

test('triangles that share an edge share a quad, and a mesh comes back from culling when its vertices do', () => {
  const { director, scene } = runningScene();
  const renderer = new PaperRenderer(director);
  const positions = [...SQUARE.positions, 20, 20].map((value) => value - 5000);
  const mesh = scene.addChild(new DynamicMesh({ positions, indices: [...SQUARE.indices, 1, 2, 4] }));
  expect(renderer.draw()).toHaveLength(0);
  for (const index of mesh.positions.keys()) mesh.positions[index] += 5000;
  mesh.markChanged('positions');
  expect(renderer.draw()).toHaveLength(2);
});

test('flash is a property of every picture node, which a tween can drive', () => {
  const { director, scene } = runningScene();
  const texture = blankTexture();
  for (const [Kind, options] of [
    [Sprite, { texture }],
    [Label, { text: 'hit' }],
    [LayerColor, {}],
    [NineSlice, { texture, insets: 1 }],
    [TilingSprite, { texture }],
    [DynamicMesh, SQUARE],
  ]) {
    expect([new Kind(options).flash, new Kind(options).flashColor]).toEqual([0, 0xffffff]);
    const node = scene.addChild(new Kind({ ...options, flash: 1, flashColor: 0xff0000 }));
    expect([node.flash, node.flashColor]).toEqual([1, 0xff0000]);
    node.runAction(tweenTo(1, { flash: 0 }));
    steps(director, 31);
    expect(node.flash).toBeCloseTo(0.5);
    expect(() => Object.assign(node, { flash: Number.NaN })).toThrow(/^flash must be/);
  }
});

test('a game of 0.1.0 that keeps something of its own in `flash` reads back what it wrote', () => {
  for (const value of [30, -1, false, new Sprite(), () => {}]) {
    expect(Object.assign(new Sprite(), { flash: value }).flash).toBe(value);
  }
  expect(Object.assign(new Label(), { flashColor: '#f00' }).flashColor).toBe('#f00');
});
