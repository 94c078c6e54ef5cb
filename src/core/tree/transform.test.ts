import { Director, Layer, Node2D, Scene, Sprite } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import resolution from '../../../tests/reference/resolution.json';
import transforms from '../../../tests/reference/transforms.json';
import { blankTexture, FRAME, runningScene } from '../../../tests/support/game.js';

const box = ({ x, y, width, height }) => [x, y, width, height];

function expectWithin(actual, expected, tolerance) {
  expect(actual).toEqual(
    expected.map((value, index) => (Math.abs(actual[index] - value) <= tolerance ? actual[index] : value)),
  );
}

test.each(transforms.cases)('$id matches Cocos2d-x', ({ chain, localPoint: [x, y], expect: expected }) => {
  const node = chain
    .map(
      ({ position, size, anchor, scale, rotation, skew, ignoreAnchor }) =>
        new Node2D({
          x: position[0],
          y: position[1],
          width: size[0],
          height: size[1],
          anchorX: anchor[0],
          anchorY: anchor[1],
          scaleX: scale[0],
          scaleY: scale[1],
          skewX: skew[0],
          skewY: skew[1],
          rotation,
          ignoreAnchor,
        }),
    )
    .reduce((parent, child) => parent.addChild(child));
  const world = node.toWorld({ x, y });
  const [origin, right, up] = [
    [0, 0],
    [1, 0],
    [0, 1],
  ].map(([x, y]) => node.toWorld({ x, y }));
  const matrix = [right.x - origin.x, right.y - origin.y, up.x - origin.x, up.y - origin.y, origin.x, origin.y];
  expectWithin([world.x, world.y], expected.worldPoint, transforms.tolerance);
  expectWithin(box(node.worldBounds()), expected.worldBox, transforms.tolerance);
  expectWithin(matrix, expected.worldMatrix, transforms.tolerance);
  expectWithin(Object.values(node.toLocal(world)), [x, y], 1e-6);
});

test.each(resolution.cases)('$id matches Cocos2d-x', ({ frame, design, policy, expect: expected }) => {
  const size = ([width, height]) => ({ width, height });
  const { viewport } = new Director({ frameSize: size(frame), designSize: size(design), policy });
  expectWithin([viewport.scaleX, viewport.scaleY], expected.scale, resolution.tolerance.scale);
  expect(viewport.designSize).toEqual(size(expected.designSize));
  expectWithin(box(viewport.rect), expected.viewport, resolution.tolerance.other);
  expectWithin(box(viewport.visibleRect), expected.visibleRect, resolution.tolerance.other);
});

describe('the viewport', () => {
  test('converts between screen and design points', () => {
    const { viewport } = new Director({
      frameSize: { width: 600, height: 320 },
      designSize: { width: 960, height: 640 },
    });
    expect(viewport.toDesign({ x: 60, y: 0 })).toEqual({ x: 0, y: 640 });
    expect(viewport.toScreen({ x: 960, y: 0 })).toEqual({ x: 540, y: 320 });
  });

  test('changes on the frame after a resize, with its layers, paused or not', () => {
    const { director, scene } = runningScene({ policy: 'fixedHeight' });
    const [layer, narrow] = [scene.addChild(new Layer()), scene.addChild(new Layer({ width: 10 }))];
    const heard = [];
    layer.on('resize', (viewport) => heard.push([viewport.designSize.width, layer.width]));
    layer.pause();
    director.input.push({ type: 'resize', width: 1000, height: 320 });
    expect(layer.width).toBe(960);
    director.step(FRAME);
    expect(heard).toEqual([[2000, 2000]]);
    expect([scene.width, narrow.width, narrow.height]).toEqual([2000, 10, 640]);
  });
});

describe('a node', () => {
  test('has the default anchor of its kind', () => {
    const anchors = [new Node2D(), new Sprite(), new Layer(), new Scene()].map((node) => [
      node.anchorX,
      node.anchorY,
      node.ignoreAnchor,
    ]);
    expect(anchors).toEqual([
      [0, 0, false],
      [0.5, 0.5, false],
      [0.5, 0.5, true],
      [0.5, 0.5, true],
    ]);
  });

  test('contains points on its turned shape, not on its box', () => {
    const diamond = new Sprite({ texture: blankTexture(10, 10), rotation: 45 });
    expect([diamond.contains({ x: 7, y: 0 }), diamond.contains({ x: 5, y: 5 })]).toEqual([true, false]);
    diamond.setScale(0);
    expect(diamond.contains({ x: 0, y: 0 })).toBe(false);
    expect(diamond.toLocal({ x: 3, y: 3 })).toEqual({ x: 0, y: 0 });
  });

  test('cascades opacity by default, and colour on request', () => {
    const parent = new Node2D({ opacity: 0.5, color: 0x80ff00 });
    const child = parent.addChild(new Node2D({ opacity: 0.5, color: 0x8080ff }));
    expect([child.displayedOpacity, child.displayedColor]).toEqual([0.25, 0x8080ff]);
    Object.assign(parent, { cascadeOpacity: false, cascadeColor: true });
    expect([child.displayedOpacity, child.displayedColor]).toEqual([0.5, 0x408000]);
  });

  const numbers = [
    'x',
    'y',
    'rotation',
    'scaleX',
    'scaleY',
    'skewX',
    'skewY',
    'anchorX',
    'anchorY',
    'width',
    'height',
    'zIndex',
    'globalZ',
    'opacity',
    'color',
  ];
  test.each(numbers)('refuses a bad %s by name, and keeps the old one', (name) => {
    const node = runningScene().scene.addChild(new Sprite({ texture: blankTexture(), [name]: 1 }));
    for (const [value, shown] of [
      [Number.NaN, 'NaN'],
      [1 / 0, 'Infinity'],
      ['5', '"5"'],
      [null, 'null'],
    ]) {
      const message = new RegExp(`^${name} must be .* but is ${shown}$`);
      expect(() => Object.assign(node, { [name]: value })).toThrow(message);
      expect(() => new Node2D({ [name]: value })).toThrow(message);
    }
    expect(node[name]).toBe(1);
  });

  test('changes nothing when one of two arguments is bad', () => {
    const node = new Node2D();
    expect(() => node.setPosition(5, Number.NaN)).toThrow('y must be');
    expect(() => node.setScale(5, Number.NaN)).toThrow('scaleY must be');
    expect([node.x, node.scaleX]).toEqual([0, 1]);
  });

  test("leaves a subclass's field names free", () => {
    class Player extends Sprite {
      state = 'idle';
      style = 'bold';
    }
    const player = runningScene().scene.addChild(new Player({ texture: blankTexture() }));
    player.x = 3;
    expect([player.state, player.x, player.width]).toEqual(['idle', 3, 8]);
  });
});
