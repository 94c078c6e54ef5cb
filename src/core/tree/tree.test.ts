import { Director, Node2D, Scene, Sprite } from 'cacao2d';
import { describe, expect, test } from 'vitest';
import { blankTexture, FRAME, logEvents, runningScene, steps, thrower } from '../../../tests/support/game.js';

const named = (name, options = {}) => new Node2D({ name, ...options });
const names = (node) => node.children.map((child) => child.name).join('');

describe('children', () => {
  test('are in order of z, then of arrival; a new z arrives again, the same z does not', () => {
    const parent = new Node2D();
    const [a, b] = [named('a'), named('b'), named('c', { zIndex: -1 }), named('d')].map((node) =>
      parent.addChild(node),
    );
    expect(names(parent)).toBe('cabd');
    a.zIndex = 0;
    expect(names(parent)).toBe('cabd');
    b.zIndex = 5;
    b.zIndex = 0;
    expect(names(parent)).toBe('cadb');
  });

  test('can be removed in a loop over them', () => {
    const parent = new Node2D();
    for (const name of 'abc') parent.addChild(named(name));
    for (const child of parent.children) child.removeFromParent();
    expect([parent.children, parent.childCount]).toEqual([[], 0]);
  });

  test('are found by name, the shallowest first', () => {
    const root = new Node2D();
    const deep = root.addChild(new Node2D()).addChild(named('x'));
    expect(root.findChild('x')).toBe(deep);
    expect(root.addChild(named('x'))).toBe(root.findChild('x'));
    expect(root.findChild('y')).toBe(null);
  });

  test('that cannot be added are refused, and nothing changes', () => {
    const { scene } = runningScene();
    const root = named('root');
    const child = root.addChild(named('child'));
    expect(() => scene.addChild(child)).toThrow(/"child".*already has a parent/);
    expect(() => child.addChild(root)).toThrow('cycle');
    expect(() => root.reparent(child)).toThrow('cycle');
    expect(() => root.addChild(root)).toThrow('cycle');
    expect(() => root.addChild(scene)).toThrow('a director holds');
    expect(() => root.addChild(Promise.resolve())).toThrow('is an await missing');
    expect([names(root), names(child), names(scene)]).toEqual(['child', '', '']);
  });

  test('may be 1,000 deep and no deeper', () => {
    const { director, scene } = runningScene();
    let tip = scene;
    for (let depth = 2; depth <= 1000; depth++) tip = tip.addChild(new Node2D({ x: 1 }));
    expect(tip.toWorld({ x: 0, y: 0 }).x).toBe(999);
    expect(() => tip.addChild(new Node2D())).toThrow('1001 deep; the limit is 1000');
    expect(() => scene.children[0].reparent(scene.addChild(new Node2D()))).toThrow('1001 deep');
    director.end();
    expect(tip.director).toBe(null);
  });
});

describe('the lifecycle', () => {
  function family(log) {
    const parent = logEvents(log, named('parent'));
    return { parent, child: parent.addChild(logEvents(log, named('child'))) };
  }

  test('runs each notification through the whole subtree, parents first', () => {
    const log = [];
    const { parent } = family(log);
    runningScene().scene.addChild(parent).removeFromParent();
    const each = ['enter', 'enterFinished', 'exitStarting', 'exit', 'cleanup'];
    expect(log).toEqual(each.flatMap((type) => [`parent ${type}`, `child ${type}`]));
  });

  test('leaves a node its parent and director until it has heard exit', () => {
    const { director, scene } = runningScene();
    const node = scene.addChild(new Node2D());
    let seen;
    node.on('exit', () => {
      seen = [node.parent === scene, node.director === director];
    });
    node.removeFromParent();
    expect([seen, node.parent, node.director]).toEqual([[true, true], null, null]);
  });

  test('tells a child that is added during enter of enterFinished after its parent', () => {
    const log = [];
    const scene = logEvents(log, new Scene({ name: 'scene' }));
    scene.on('enter', () => scene.addChild(logEvents(log, named('late'))));
    new Director().runScene(scene);
    expect(log).toEqual(['scene enter', 'late enter', 'scene enterFinished', 'late enterFinished']);
  });

  test('ends when enemies respawn on exit', () => {
    const { director, scene } = runningScene();
    let spawned = 0;
    const spawn = () => {
      spawned++;
      scene.addChild(new Node2D()).on('exit', spawn);
    };
    spawn();
    director.end();
    expect(spawned).toBe(2);
  });

  test('ends timers on removal, and lets listeners sleep until the node returns', () => {
    const { director, scene } = runningScene();
    const node = scene.addChild(new Node2D());
    const log = [];
    node.on('update', () => log.push('update'));
    node.every(0, () => log.push('timer'));
    node.removeFromParent();
    steps(director, 3);
    scene.addChild(node);
    steps(director, 3);
    expect(log).toEqual(['update', 'update', 'update']);
  });

  test('goes on unbroken through a reparent, under the pause of the new parent', () => {
    const { director, scene } = runningScene();
    const log = [];
    const [moved, other] = [scene.addChild(named('moved')), scene.addChild(new Node2D())];
    logEvents(log, moved).every(0, () => log.push('timer'));
    director.step(FRAME);
    other.pause();
    moved.reparent(other);
    director.step(FRAME);
    expect(log).toEqual([]);
    other.resume();
    director.step(FRAME);
    expect([log, moved.parent === other]).toEqual([['timer'], true]);
  });

  test('pauses a whole subtree, which still hears enter and exit', () => {
    const { director, scene } = runningScene();
    const log = [];
    scene.pause();
    const child = scene.addChild(logEvents(log, named('child'), ['enter', 'exit', 'update']));
    child.pause();
    scene.resume();
    director.step(FRAME);
    child.removeFromParent();
    expect(log).toEqual(['child enter', 'child exit']);
  });

  test('finishes an addition before it throws what a listener threw', () => {
    const log = [];
    const { parent, child } = family(log);
    const { director, scene } = runningScene();
    parent.on('enter', thrower('first'));
    child.on('enter', thrower('second'));
    expect(() => scene.addChild(parent)).toThrow('first');
    expect([log.length, child.director === director]).toEqual([4, true]);
  });

  test('lets a node move to another director', () => {
    const [first, second] = [runningScene(), runningScene()];
    const node = first.scene.addChild(new Sprite({ texture: blankTexture() }));
    const heard = [];
    node.on('update', (dt) => heard.push(dt));
    for (const { scene } of [second, first, second]) node.reparent(scene);
    first.director.step(0.1);
    second.director.step(0.2);
    expect(heard).toEqual([0.2]);
  });
});
