import { Camera, ClippingNode, ease, easings, FixedLayer, moveTo, Node2D, onDrag, Scene } from 'cacao2d';
import { expect, test } from 'vitest';
import { FRAME, runningScene, send, steps, touch } from '../../../tests/support/game.js';

const ORIGIN = { x: 0, y: 0 };
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

function setUp(options, game) {
  const { director, scene } = runningScene(game);
  const node = scene.addChild(new Node2D({ x: 1000, y: 1000, width: 10, height: 10 }));
  return { director, scene, node, camera: scene.addChild(new Camera(options)) };
}

test('a new camera changes nothing, and then pans, zooms and turns at once', () => {
  const { node, camera } = setUp();
  expect([camera.x, camera.y, node.toWorld(ORIGIN)]).toEqual([480, 320, { x: 1000, y: 1000 }]);
  camera.setPosition(990, 1000).zoom = 2;
  expect(node.toWorld(ORIGIN)).toEqual({ x: 500, y: 320 });
  expect(camera.visibleRect).toEqual({ x: 750, y: 840, width: 480, height: 320 });
  camera.rotation = 90;
  expect(node.toWorld(ORIGIN)).toEqual(near(480, 340));
  camera.removeFromParent();
  expect(node.toWorld(ORIGIN)).toEqual({ x: 1000, y: 1000 });
});

test('touches and drags convert, for nodes under the camera and in a fixed layer', () => {
  const { director, scene, node } = setUp({ x: 1000, y: 1000, zoom: 4, rotation: 90 });
  const hud = scene.addChild(new FixedLayer({ x: 100, width: 50, height: 50 }));
  const icon = hud.addChild(new Node2D({ x: 10, y: 10, width: 10, height: 10 }));
  const taps = [];
  for (const [name, each] of Object.entries({ node, hud, icon }))
    each.on('tap', (tap) => taps.push([name, each.toLocal(tap)]));
  for (const point of [
    [472, 324],
    [112, 113 - 100],
  ])
    for (const phase of ['began', 'ended']) touch(director, phase, point);
  expect(taps).toEqual([
    ['node', near(1, 2)],
    ['icon', near(2, 3)],
    ['hud', near(12, 13)],
  ]);
  onDrag(node, { moved: ({ position }) => node.setPosition(position.x, position.y) });
  touch(director, 'began', [472, 324]);
  touch(director, 'moved', [472, 364]);
  expect(node).toMatchObject(near(1010, 1000));
});

test('it follows in the same frame, and keeps within its limits at any zoom and screen', () => {
  const { director, node, camera } = setUp(
    { limits: { x: 0, y: 0, width: 2000, height: 500 } },
    { policy: 'fixedHeight' },
  );
  camera.follow(node);
  node.on('update', () => (node.x += 100));
  director.step(FRAME);
  expect([camera.x, camera.y]).toEqual([1100, 250]);
  camera.zoom = 2;
  steps(director, 20);
  expect(camera.visibleRect).toEqual({ x: 1520, y: 180, width: 480, height: 320 });
  send(director, { type: 'resize', width: 1280, height: 640 });
  expect(camera.visibleRect).toEqual({ x: 1360, y: 180, width: 640, height: 320 });
});

test('lag is the same at any frame rate, and a level opens on its target', () => {
  const reached = [20, 144].map((rate) => {
    const { director, scene, node, camera } = setUp({ x: 0, y: 0 });
    node.reparent(scene.addChild(new Node2D({ x: 1000 })));
    camera.follow(node, { lag: 1 });
    steps(director, rate, 1 / rate);
    return camera.x;
  });
  expect(reached).toEqual(reached.map(() => expect.closeTo(2000 * (1 - Math.exp(-1)), 6)));
  const level = new Scene();
  const camera = level.addChild(new Camera());
  camera.follow(level.addChild(new Node2D({ x: 5000 })), { lag: 1, offset: { x: 0, y: 30 } });
  const { director } = runningScene();
  director.replaceScene(level);
  director.step(FRAME);
  expect([camera.x, camera.y]).toEqual([5000, 30]);
});

test('a shake is bounded, ends, and leaves the position and the random numbers alone', () => {
  const { director, node, camera } = setUp();
  camera.shake({ duration: 0.5, strength: 10 });
  const offsets = Array.from({ length: 31 }, () => director.step(FRAME) ?? Math.abs(node.toWorld(ORIGIN).x - 1000));
  expect(Math.max(...offsets)).toBeGreaterThan(5);
  expect(Math.max(...offsets)).toBeLessThanOrEqual(10);
  expect([offsets.at(-1), camera.x, director.random()]).toEqual([0, 480, runningScene().director.random()]);
});

test('it runs actions, works inside a clip, and says where it cannot', () => {
  const { director, scene, node, camera } = setUp();
  camera.runAction(moveTo(0, { x: 1000, y: 1000 }));
  director.step(FRAME);
  expect(node.toWorld(ORIGIN)).toEqual({ x: 480, y: 320 });
  expect(() => scene.addChild(new Camera())).toThrow('a camera there already');
  expect(() => node.addChild(new Camera())).toThrow('child of a Scene');
  const inset = scene.addChild(new ClippingNode({ width: 100, height: 60 }));
  for (const each of [node, camera]) each.reparent(inset);
  expect(node.toWorld(ORIGIN)).toEqual({ x: 50, y: 30 });
});

test('a move reaches its goal though it began before the camera ran, or overshot the limits', () => {
  const { director, scene } = runningScene();
  const camera = new Camera({ limits: { x: 0, y: 0, width: 2000, height: 640 } });
  camera.runAction(ease(moveTo(1, { x: 1500, y: 320 }), easings.backOut));
  scene.addChild(camera);
  director.step(FRAME);
  expect(camera.x).toBe(480);
  for (let frame = 0; frame < 62; frame++) {
    director.step(FRAME);
    expect(camera.visibleRect.x).toBeLessThanOrEqual(1040);
  }
  expect(camera.x).toBe(1500);
});

test("a scene's own space is that of its children, under its camera", () => {
  const { scene, node } = setUp({ x: 900, y: 900, zoom: 2, rotation: 30 });
  expect(scene.toLocal(node.toWorld(ORIGIN))).toEqual(near(1000, 1000));
  expect(scene.toWorld({ x: 900, y: 900 })).toEqual(near(480, 320));
});
