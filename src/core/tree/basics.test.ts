import {
  addPart,
  Button,
  Camera,
  Label,
  Node2D,
  RenderTexture,
  Row,
  ScrollView,
  Sprite,
  setNaturalSize,
  tweenTo,
} from 'cacao2d';
import { expect, test } from 'vitest';
import { runningScene, steps, touch } from '../../../tests/support/game.js';

test('removeChild removes only a child, of a scroll view too', () => {
  const { scene } = runningScene();
  const view = scene.addChild(new ScrollView({ name: 'view', width: 9, height: 9 }));
  const row = view.addChild(new Node2D({ name: 'row' }));
  expect(() => scene.removeChild(row)).toThrow('Cannot remove node "row": it is not a child of node "scene"');
  expect([view.removeChild(row), row.parent, view.childCount]).toEqual([row, null, 0]);
  expect(() => view.removeChild(row)).toThrow('not a child');
});

test('scale and position are options and properties, and the single axes outrank them', () => {
  const node = new Sprite({ scale: 2, scaleY: 3, position: { x: 4, y: 5 }, x: 6 });
  expect([node.scale, node.scaleY, node.x, node.y]).toEqual([2, 3, 6, 5]);
  const { director, scene } = runningScene();
  scene.addChild(node).runAction(tweenTo(0.1, { scale: 7 }));
  steps(director, 9);
  expect([node.scaleX, node.scaleY]).toEqual([7, 7]);
  expect(scene.addChild(new Camera({ position: { x: 1, y: 2 } })).position).toEqual({ x: 1, y: 2 });
  expect(() => new Node2D({ scale: { x: 1, y: 1 } })).toThrow('scale must be a finite number');
  expect(new (class extends Node2D {})({ position: 'top', scale: 'major' })).toMatchObject({ x: 0, scaleX: 1 });
  expect(() => new Node2D({ position: { x: 1 } })).toThrow('position.y must be a finite number');
});

test('findChildren takes a name, a class or a test, and does not see the parts of a widget', () => {
  const root = new Node2D({ name: 'coin' });
  const front = root.addChild(new Sprite({ name: 'coin', zIndex: 1 }));
  const view = root.addChild(new ScrollView({ width: 9, height: 9 }));
  const button = view.addChild(new Button({ name: 'coin', text: 'a' }));
  const label = front.addChild(new Label({ x: 5 }));
  expect(root.findChildren('coin')).toEqual([button, front]);
  expect(root.findChildren(Label)).toEqual([label]);
  expect(root.findChildren(Node2D)).toEqual([view, button, front, label]);
  expect(root.findChildren((node) => node.x === 5)).toEqual([label]);
  expect(() => root.findChildren(5)).toThrow('filter must be a name, a class of nodes or a function');
});

test('a part is no child, until it is moved elsewhere', () => {
  const [owner, other] = [new Node2D(), new Node2D()];
  const part = addPart(owner, new Node2D());
  const child = owner.addChild(new Node2D());
  expect([owner.children, owner.childCount]).toEqual([[child], 1]);
  owner.removeAllChildren();
  expect(() => owner.removeChild(part)).toThrow('not a child');
  expect(part.parent).toBe(owner);
  part.reparent(other);
  expect([owner.childCount, other.children]).toEqual([0, [part]]);
});

test('a natural size serves anchors, touches and layouts, until the game sets a size', () => {
  const { director, scene } = runningScene();
  const node = new Node2D();
  setNaturalSize(node, 40, 10);
  const row = scene.addChild(new Row({ anchorX: 0, anchorY: 0, children: [node] }));
  let taps = 0;
  node.on('tap', () => taps++);
  for (const x of [39, 41]) for (const phase of ['began', 'ended']) touch(director, phase, [x, 5]);
  expect([row.width, taps]).toEqual([40, 1]);
  node.width = 7;
  setNaturalSize(node, 50, 20);
  expect([node.width, node.height, node.resetSize().width]).toEqual([7, 20, 50]);
  expect(() => setNaturalSize(node, -1, 0)).toThrow('width must be');
});

test('beforeDraw comes last in a frame, with unscaled time, also while the director is paused', () => {
  const { director, scene } = runningScene();
  const log = [];
  scene.on('beforeDraw', (dt) => log.push(`draw ${dt}`));
  scene.on('update', (dt) => log.push(`update ${dt}`));
  director.timeScale = 0.5;
  director.step(1);
  director.pause();
  director.step(2);
  expect(log).toEqual(['update 0.5', 'draw 1', 'draw 2']);
});

test('a node outside the scene hears beforeDraw when a render texture draws it, and may change its parts', () => {
  const { director, scene } = runningScene();
  const node = new Node2D();
  const heard = [];
  node.on('enter', () => heard.push('enter'));
  node.on('beforeDraw', (dt) => {
    heard.push(dt);
    node.addChild(new Label({ text: 'a' })).on('update', () => heard.push('update'));
  });
  scene.addChild(new RenderTexture(director, { width: 8, height: 8 })).draw(node);
  steps(director, 2);
  expect([heard, node.director, node.children[0].director]).toEqual([[0], null, null]);
});
