import { LayerColor, Node2D, Scene, Sprite } from 'cacao2d';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PaperRenderer } from '../../../tests/support/draw-list.js';
import { blankTexture, FRAME, runningScene } from '../../../tests/support/game.js';
import { CULLED } from '../draw/slot-marks.js';

const REFUSALS = /already has a parent|cycle|planted|a director holds/;
const subtree = (node) => [node, ...node.children.flatMap(subtree)];

/** Cocos2d-x's order, worked out from the public tree alone. A nested scene is a scope. */
function expectedOrder(scope) {
  const members = [];
  const visit = (node) => {
    if (!node.visible) return;
    const children = node instanceof Scene ? [] : node.children;
    children.filter((child) => child.zIndex < 0).forEach(visit);
    members.push(node);
    children.filter((child) => child.zIndex >= 0).forEach(visit);
  };
  scope.children.forEach(visit);
  return members
    .sort((a, b) => a.globalZ - b.globalZ)
    .flatMap((node) => (node instanceof Scene ? expectedOrder(node) : [node]));
}

function expectRecordsMatch(director, scene, renderer) {
  const { records } = director.$stage;
  const pictures = expectedOrder(scene).filter((node) => node.$state.texture !== null);
  const drawn = renderer.draw().map(({ slot }) => slot);
  const slots = pictures.map((node) => node.$state.slot);
  expect(drawn).toEqual(slots.filter((slot) => !(records.marks[slot] & CULLED)));
  for (const node of pictures) {
    const group = node.parent.$state.group;
    let scope = node.parent;
    while (!(scope instanceof Scene)) scope = scope.parent;
    const origin = scope.toLocal(node.parent.toWorld({ x: 0, y: 0 }));
    expect(records.poses.words[node.$state.slot * 4 + 3]).toBe(group.index);
    records.groups.moves.catchUp(group);
    expect(group.matrix.tx).toBeCloseTo(origin.x, 6);
    expect(group.opacity).toBeCloseTo(node.parent.displayedOpacity, 9);
  }
}

test('random changes from any callback keep the tree, the notifications and the draw records whole', () => {
  const play = (seed) => {
    const { director, scene } = runningScene({ seed });
    const pick = (choices) => choices[Math.floor(director.random() * choices.length)];
    const textures = [blankTexture(), blankTexture(), null];
    const makers = [
      () => new Node2D(),
      () => new Sprite({ texture: textures[0] }),
      () => new Sprite(),
      () => new LayerColor(),
      () => new Scene(),
    ];
    const nodes = Array.from({ length: 14 }, () => pick(makers)());
    const keysHeard = [];
    const faults = [];
    const entered = new Set();
    const updated = new Set();
    let budget = 0;

    const changes = [
      (node) => pick([scene, scene, ...nodes]).addChild(node),
      (node) => node.reparent(pick([scene, scene, scene, ...nodes])),
      (node) => node.reparent(pick([scene, ...nodes])),
      (node) => node.removeFromParent(),
      (node) => director.random() < 0.3 && node.removeAllChildren(),
      (node) => Object.assign(node, { zIndex: pick([-1, 0, 0, 1]), globalZ: pick([-1, 0, 0, 0, 2]) }),
      (node) => Object.assign(node, { visible: pick([true, true, true, false]) }),
      (node) => Object.assign(node, { x: director.random() * 9, rotation: pick([0, 30]), opacity: pick([1, 0.5]) }),
      (node) => node instanceof Sprite && Object.assign(node, { texture: pick(textures) }),
      (node) => (pick([true, false, false]) ? node.pause() : node.resume()),
      () => {
        throw new Error('planted');
      },
    ];
    const change = () => budget-- > 0 && pick(changes)(pick(nodes));
    const tolerating = (work) => {
      try {
        work();
      } catch (error) {
        if (!REFUSALS.test(error.message)) throw error;
      }
    };
    const listening = nodes.slice(0, 10);
    for (const node of listening) {
      node.on('enter', () => (entered.has(node) ? faults.push('entered twice') : entered.add(node)));
      node.on('exit', () => entered.delete(node) || faults.push('exit without enter'));
      node.on('update', () =>
        updated.has(node) || !entered.has(node) ? faults.push('stray update') : updated.add(node),
      );
      node.on('keyDown', () => keysHeard.push(node));
      for (const type of ['enter', 'enterFinished', 'exitStarting', 'exit', 'cleanup', 'update']) node.on(type, change);
    }

    const renderer = new PaperRenderer(director);
    const isPaused = (node) => node !== null && (node.paused || isPaused(node.parent));
    for (let round = 0; round < 40; round++) {
      budget = 12;
      updated.clear();
      for (const work of [change, change, change, () => director.step(FRAME)]) tolerating(work);

      const running = subtree(scene);
      expect(faults).toEqual([]);
      expect(nodes.map((node) => node.director !== null)).toEqual(nodes.map((node) => running.includes(node)));
      expect(listening.map((node) => entered.has(node))).toEqual(listening.map((node) => running.includes(node)));
      expectRecordsMatch(director, scene, renderer);

      budget = keysHeard.length = 0;
      updated.clear();
      director.input.push({ type: 'keyDown', code: `Key${round}` });
      director.step(FRAME);
      const awake = listening.filter((node) => running.includes(node) && !isPaused(node));
      expect([updated.size, keysHeard.length]).toEqual([awake.length, awake.length]);
      const frontFirst = expectedOrder(scene)
        .reverse()
        .filter((node) => awake.includes(node) && !(node instanceof Scene));
      const indices = (some) => some.map((node) => nodes.indexOf(node));
      expect(indices(keysHeard.filter((node) => frontFirst.includes(node)))).toEqual(indices(frontFirst));
    }
    budget = 12;
    tolerating(() => director.end());
    expect([entered.size, director.$stage.followers.size]).toEqual([0, 0]);
    expect(director.$stage.records.textures.byId.filter(Boolean)).toEqual([]);
  };
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed: 1, numRuns: 200 });
});
