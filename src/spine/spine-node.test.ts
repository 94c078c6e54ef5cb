import { Camera, ClippingNode, mountFiles, Node2D, PaintedMesh, Scene, SpatialIndex, seededRandom } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { stateHash } from 'cacao2d/replay';
import { loadSpine, SpineNode } from 'cacao2d/spine';
import { afterEach, expect, test, vi } from 'vitest';
import { steps, touch } from '../../tests/support/game.js';
import { recordRun, replayRun } from '../../tests/support/replay.js';
import { inVersion, RIG, rigFiles } from '../../tests/support/spine.js';
import { editNode } from '../replay/node-edits.js';

const VERSION = process.env.SPINE_VERSION ?? '4.2';
afterEach(() => vi.restoreAllMocks());

/** The rig, with an animation of no length too. */
const WITH_POSE = { ...RIG, animations: { ...RIG.animations, aim: { bones: { arm: { rotate: [{ value: 10 }] } } } } };
const FILES = rigFiles(VERSION, { 'rig.json': JSON.stringify(inVersion(WITH_POSE, VERSION)) });
const loadRig = (director) => loadSpine(director, mountFiles(director, FILES).urlOf('rig.json'));

async function start(options = {}) {
  const director = await startHeadless();
  const [data, scene] = [await loadRig(director), new Scene()];
  const rig = scene.addChild(new SpineNode({ data, ...options }));
  director.runScene(scene);
  return { director, scene, data, rig, arm: () => Math.round(-rig.boneTransform('arm').rotation) + 0 };
}

test('it plays in game time, loops, and pauses with its node and its director', async () => {
  const { director, scene, rig, arm } = await start({ animation: 'swing' });
  steps(director, 80);
  expect(arm()).toBe(30);
  for (const pausable of [scene, director]) {
    pausable.pause();
    steps(director, 10);
    pausable.resume();
  }
  rig.animation = 'swing';
  expect(arm()).toBe(30);
  rig.timeScale = 2;
  steps(director, 10);
  expect(arm()).toBe(60);
});

test('tracks mix, layer, queue and stop', async () => {
  const { director, rig, arm } = await start();
  const height = () => rig.boneTransform('root').y;
  rig.play('swing', { time: 0.5 });
  expect(arm()).toBe(45);
  rig.play('lift', { track: 1, loop: true, mixDuration: 0.5 });
  steps(director, 15);
  expect(height()).toBeCloseTo(10, 0);
  steps(director, 45);
  expect([arm(), height()]).toEqual([90, 20]);
  rig.stop({ track: 1 });
  steps(director, 2);
  expect(height()).toBe(0);
  rig.play('swing');
  rig.queue('lift', { mixDuration: 0.5 });
  steps(director, 28);
  expect(rig.animation).toBe('swing');
  steps(director, 18);
  expect([rig.animation, height() > 5 && height() < 15]).toEqual(['lift', true]);
  rig.animation = null;
  expect([rig.animation, height()]).toEqual([null, 0]);
});

test.each([false, true])('each event comes once, after its pose, with sharesPoses %s', async (sharesPoses) => {
  const { director, rig, arm } = await start({ animation: 'swing', sharesPoses });
  const log = [];
  rig.on('event', (event) => {
    log.push([event.name, event.int, event.float, event.string, event.animation, arm()]);
    rig.skin = 'green';
  });
  rig.on('complete', (event) => log.push(event));
  steps(director, 6, 0.25);
  const beat = ['beat', 3, 1.5, 'drum', 'swing', expect.closeTo(22.5, -0.5)];
  expect(log).toEqual([beat, { animation: 'swing', track: 0 }, beat]);
});

test('a listener may play, remove the node or throw', async () => {
  const { director, rig } = await start({ animation: 'swing' });
  rig.on('event', () => {
    rig.play('lift');
    throw new Error('from the listener');
  });
  rig.on('complete', () => rig.removeFromParent());
  expect(() => steps(director, 20)).toThrow('from the listener');
  steps(director, 40);
  expect([rig.animation, rig.parent]).toEqual(['lift', null]);
});

test('an animation of no length completes once, and playing it again from the listener waits a frame', async () => {
  const { director, rig } = await start({ animation: 'swing' });
  let count = 0;
  rig.on('complete', () => count++);
  rig.play('aim', { track: 1, loop: true });
  steps(director, 5);
  expect(count).toBe(1);
  rig.on('complete', () => count < 100 && rig.play('aim', { track: 2 }));
  rig.play('aim', { track: 2 });
  steps(director, 5);
  expect(count).toBe(6);
});

test('a loop that starts beyond its end does not complete at once', async () => {
  const { director, rig, arm } = await start();
  const onComplete = vi.fn();
  rig.on('complete', onComplete);
  rig.play('swing', { loop: true, time: 2.5 });
  steps(director, 10);
  expect([arm(), onComplete.mock.calls]).toEqual([60, []]);
});

test('what is queued on an empty higher track mixes in', async () => {
  const { director, rig } = await start({ animation: 'swing', mixDuration: 0.5 });
  rig.queue('lift', { track: 1, loop: true });
  steps(director, 15);
  expect(rig.boneTransform('root').y).toBeCloseTo(10, 0);
});

test('a shared pose leaves the bones alone until they are asked for, and gives what the node’s own would', async () => {
  const { director, scene, data, rig } = await start({ animation: 'swing', sharesPoses: true });
  const own = scene.addChild(new SpineNode({ data, animation: 'swing' }));
  const posing = vi.spyOn(rig.skeleton, 'updateWorldTransform');
  steps(director, 30);
  expect(posing).not.toHaveBeenCalled();
  expect([rig.boneTransform('hand'), rig.bounds()]).toEqual([own.boneTransform('hand'), own.bounds()]);
  for (const each of [rig, own]) each.play('lift', { loop: true, mixDuration: 0.3 });
  for (let frame = 0; frame < 40; frame++) {
    steps(director, 1);
    expect(rig.boneTransform('hand')).toEqual(own.boneTransform('hand'));
  }
});

test('the pose event changes bones before they are placed', async () => {
  const { director, rig, arm } = await start({ animation: 'swing', sharesPoses: true });
  const stop = rig.on('pose', (skeleton) => {
    const bone = skeleton.findBone('arm');
    (bone.pose ?? bone).rotation = 170;
  });
  steps(director, 10);
  expect(arm()).toBe(170);
  stop();
  steps(director, 10);
  expect(arm()).toBe(30);
});

test('a rider follows its bone through mirroring and shear, in the same frame, until it is removed', async () => {
  const { director, rig } = await start({ animation: 'swing', x: 100, y: 50 });
  const [onBone, inSlot] = [rig.addToBone('hand', new Node2D({ name: 'sword' })), rig.addToSlot('faint', new Node2D())];
  steps(director, 15);
  const bone = rig.skeleton.findBone('hand');
  const { x, y } = (bone.appliedPose ?? bone).localToWorld({ x: 10, y: 20 });
  expect(onBone.toWorld({ x: 10, y: 20 })).toEqual({ x: expect.closeTo(100 + x, 1), y: expect.closeTo(50 + y, 1) });
  expect([rig.findChild('sword'), inSlot.displayedOpacity]).toEqual([onBone, 0.75]);
  for (const rider of [onBone, inSlot]) rider.removeFromParent();
  steps(director, 1);
  expect(rig.childCount).toBe(0);
});

test('riders that went with removeAllChildren stay away, and can ride again', async () => {
  const { rig } = await start();
  const [sword, shield] = [rig.addToSlot('faint', new Node2D()), rig.addToBone('hand', new Node2D())];
  rig.removeAllChildren();
  rig.addToSlot('faint', shield);
  expect([sword.parent, shield.parent.children]).toEqual([null, [shield]]);
});

test.each([false, true])('the part behind a rider looks as the paused rest does, cascading %s', async (cascades) => {
  const { director, rig } = await start({ cascadeColor: cascades, cascadeOpacity: cascades });
  const rider = rig.addToSlot('turned', new Node2D());
  rig.pause();
  Object.assign(rig, { flash: 1, color: 0x804020, opacity: 0.5, globalZ: 2 });
  steps(director, 1);
  const slice = rider.parent.parent.$state.firstChild.node;
  expect(slice).toBeInstanceOf(PaintedMesh);
  expect([slice.flash, slice.displayedColor, slice.displayedOpacity, slice.globalZ]).toEqual([1, 0x804020, 0.5, 2]);
  expect([rider.displayedColor, rider.displayedOpacity]).toEqual(cascades ? [0x804020, 0.5] : [0xffffff, 1]);
});

test('bounds, touches and bounding boxes follow the pose', async () => {
  const { director, scene, rig } = await start({ x: 300, y: 300, scale: 2 });
  const taps = [];
  rig.on('tap', (tap) => taps.push(rig.boundingBoxAt(tap)));
  const tapAt = (x, y) => ['began', 'ended'].map((phase) => touch(director, phase, [300 + 2 * x, 300 + 2 * y]));
  expect(rig.worldBounds()).toEqual({ x: 148, y: 168, width: 336, height: 252 });
  const index = new SpatialIndex(scene);
  index.add(rig);
  expect(index.inRect({ x: 150, y: 300, width: 1, height: 1 })).toEqual([rig]);
  for (const [x, y] of [
    [44, 0],
    [-60, 0],
    [-30, 0],
    [2, 44],
  ])
    tapAt(x, y);
  expect(taps).toEqual(['box', null]);
  rig.play('swing', { time: 1 });
  tapAt(2, 44);
  expect(taps).toEqual(['box', null, 'box']);
});

test('physics feels the node and its parents move and turn, but not the camera or a reset jump', async () => {
  const swayAfter = async (move) => {
    const { director, scene, rig } = await start({ skin: ['green', 'tailed'], sharesPoses: true, animation: 'swing' });
    const parts = { rig, parent: scene.addChild(new Node2D()), camera: scene.addChild(new Camera()) };
    rig.reparent(parts.parent);
    steps(director, 5);
    move(parts);
    steps(director, 2);
    return Math.round(rig.boneTransform('tail').rotation - 90) + 0;
  };
  // The tail hangs down and lags behind: clockwise when the node goes right or turns anticlockwise.
  const lag = await swayAfter(({ rig }) => rig.setPosition(20, 0));
  expect(lag).toBeGreaterThan(5);
  expect(await swayAfter(({ parent }) => parent.setPosition(-20, 0))).toBe(-lag);
  expect(await swayAfter(({ rig }) => Object.assign(rig, { rotation: -30 }))).toBeGreaterThan(5);
  expect(await swayAfter(({ camera }) => camera.setPosition(20, 0))).toBe(0);
  expect(await swayAfter(({ rig }) => Object.assign(rig, { scaleX: -1 }))).toBe(0);
  expect(await swayAfter(({ rig }) => rig.setPosition(900, 0).resetPhysics())).toBe(0);
});

test('physics does not feel the camera of an inset view', async () => {
  const { director, scene, rig } = await start({ skin: 'tailed' });
  const camera = scene.addChild(new ClippingNode({ width: 200, height: 200 })).addChild(new Camera());
  rig.reparent(camera.parent);
  steps(director, 5);
  camera.x += 20;
  steps(director, 2);
  expect(rig.boneTransform('tail').rotation).toBeCloseTo(90, 1);
});

test('a wrong name or value throws, says what there is, and changes nothing', async () => {
  const { rig, data } = await start({ animation: 'swing', skin: 'green' });
  expect(() => rig.play('Lift')).toThrow(
    /rig\.json has no animation named "Lift"\. Use one of "lift", "swing", "aim"$/,
  );
  expect(() => Object.assign(rig, { skin: ['tailed', 'blue'] })).toThrow('no skin named "blue". Use one of "default"');
  expect(() => rig.addToBone('foot', new Node2D())).toThrow('no bone named "foot"');
  expect(() => rig.addToSlot('faint', rig)).toThrow('already has a parent');
  expect(() => rig.play('lift', true)).toThrow('options must be an object, such as { loop: true }, but is true');
  expect(() => rig.play('lift', { track: -1 })).toThrow('track must be a whole number from 0 to 255, but is -1');
  expect(() => new SpineNode({ data: Promise.resolve(data) })).toThrow('is an await missing?');
  expect([rig.animation, rig.skin, rig.childCount]).toEqual(['swing', 'green', 0]);
});

test('the inspector’s edits replay, and its own reading does no harm', async () => {
  const game = async (director) => {
    const scene = new Scene();
    scene
      .addChild(new SpineNode({ data: await loadRig(director), animation: 'swing' }))
      .addToSlot('turned', new Node2D());
    director.runScene(scene);
  };
  const { director, bytes } = await recordRun(game, async (director, started) => {
    await started;
    const [rig] = director.scene.children;
    const edits = { timeScale: 0.7123, skin: 'tailed', mixDuration: 0.2, animation: 'aim', sharesPoses: true };
    for (const [property, value] of Object.entries(edits)) {
      steps(director, 7);
      rig.worldBounds();
      editNode(rig, property, value);
    }
    steps(director, 7);
  });
  const replayed = await replayRun(bytes, game);
  expect([replayed.divergedAt, stateHash(replayed.director)]).toEqual([null, stateHash(director)]);
});

test('a game that reads bones replays exactly where sines differ, as they do between browsers', async () => {
  let raw = 0;
  const game = async (director) => {
    const scene = new Scene();
    const rig = scene.addChild(new SpineNode({ data: await loadRig(director), skin: 'tailed', animation: 'swing' }));
    for (const bone of ['hand', 'tail']) rig.addToBone(bone, new Node2D());
    const sum = scene.addChild(new Node2D());
    rig.timeScale = 0.7123;
    rig.on('update', () => {
      rig.x += 4 * director.random();
      sum.x += rig.boneTransform('hand').y + rig.bounds().height + Number(rig.contains({ x: rig.x + 20, y: 30 }));
      const hand = rig.skeleton.findBone('hand');
      raw += (hand.appliedPose ?? hand).worldX;
    });
    director.runScene(scene);
  };
  const play = async (director, started) => {
    await started;
    steps(director, 600);
  };
  const { director, bytes } = await recordRun(game, play);
  const recordedRaw = raw;
  const [random, { sin, cos }] = [seededRandom(1), Math];
  // This is ten million times what browsers really differ by.
  vi.spyOn(Math, 'sin').mockImplementation((angle) => sin(angle) + 2e-9 * random());
  vi.spyOn(Math, 'cos').mockImplementation((angle) => cos(angle) - 2e-9 * random());
  raw = 0;
  const replayed = await replayRun(bytes, game);
  expect(raw).not.toBe(recordedRaw);
  expect([replayed.divergedAt, stateHash(replayed.director)]).toEqual([null, stateHash(director)]);
});
