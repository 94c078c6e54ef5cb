// This example runs on Spine's own runtime, which has a licence of its own.
// To use it in a game you need a licence for the Spine editor.
import {
  Button,
  clamp,
  type Director,
  DrawNode,
  fadeOut,
  Label,
  LayerGradient,
  loadAssets,
  Node2D,
  pick,
  pin,
  Row,
  randomBetween,
  removeSelf,
  Scene,
  scaleTo,
  sequence,
  spawn,
} from 'cacao2d';
import { loadSpine, type SpineData, SpineNode } from 'cacao2d/spine';

const GROUND = 130;
const SPEED = 240;
const HUSKS = ['default', 'lime', 'plum', 'gold'];

/** All the pods of one skin show the same painted poses. */
function makeCrowd(data: SpineData, random: () => number): Node2D {
  const crowd = new Node2D({ name: 'crowd', sortByY: true });
  for (let count = 0; count < 60; count++) {
    const y = randomBetween(random, 290, 390);
    const scale = 0.5 - (y - 290) / 450;
    const way = pick(random, [-1, 1]);
    const pod = crowd.addChild(
      new SpineNode({
        data,
        skin: pick(random, HUSKS),
        sharesPoses: true,
        x: random() * 1040 - 40,
        y,
        scaleX: way * scale,
        scaleY: scale,
      }),
    );
    pod.play('walk', { loop: true, time: random() });
    pod.on('update', (dt) => {
      pod.x = ((pod.x + way * 120 * scale * dt + 1080) % 1040) - 40;
    });
  }
  return crowd;
}

function drawPennant(): DrawNode {
  const cloth = [
    { x: 0, y: 96 },
    { x: 44, y: 82 },
    { x: 0, y: 68 },
  ];
  return new DrawNode({ rotation: 50 })
    .drawPolygon(cloth, { fill: 0xfff3e4, stroke: 0x3a2318 })
    .drawLine(
      { x: 0, y: -14 },
      { x: 0, y: 98 },
      { stroke: 0x6b3d22, strokeWidth: 4 },
    );
}

export default async function skeletons(director: Director): Promise<void> {
  const { data } = await loadAssets(director, {
    data: { type: loadSpine, url: 'pod.json', filter: 'mipmap' },
  });
  const scene = new Scene();
  scene.addChild(
    new LayerGradient({ startColor: 0x4f9be0, endColor: 0xffedc2 }),
  );
  scene
    .addChild(new DrawNode())
    .drawCircle({ x: 220, y: -240 }, 740, { fill: 0x8fc48a })
    .drawCircle({ x: 820, y: -330 }, 800, { fill: 0x7db87a })
    .drawRect({ x: 0, y: 0, width: 960, height: 400 }, { fill: 0x6bab63 })
    .drawRect({ x: 0, y: 96, width: 960, height: 84 }, { fill: 0xd9b07a });
  scene.addChild(makeCrowd(data, director.random));

  // The scarf is a weighted mesh on physics constraints, so it feels each move.
  const hero = scene.addChild(
    new SpineNode({
      name: 'hero',
      data,
      skin: ['default', 'scarf'],
      animation: 'idle',
      mixDuration: 0.15,
      x: 480,
      y: GROUND,
      scale: 1.5,
    }),
  );
  hero.addToSlot('far-forearm', drawPennant()).setPosition(22, 0).rotation =
    -25;

  let goal = hero.x;
  scene.on('tap', ({ x }) => {
    goal = x;
  });
  hero.on('update', (dt) => {
    const { input } = director;
    const push =
      Number(input.isDown('ArrowRight')) - Number(input.isDown('ArrowLeft'));
    if (push !== 0) goal = clamp(hero.x + 10 * push, 60, 900);
    const step = clamp(goal - hero.x, -SPEED * dt, SPEED * dt);
    hero.x += step;
    if (step !== 0) hero.scaleX = Math.sign(step) * hero.scaleY;
    if (hero.animation !== 'jump')
      hero.animation = step === 0 ? 'idle' : 'walk';
  });
  hero.on('complete', ({ animation, track }) => {
    if (animation === 'jump') hero.animation = 'idle';
    if (animation === 'wave') hero.stop({ track });
  });
  hero.on('event', ({ string: foot }) => {
    const { x } = hero.toWorld(hero.boneTransform(foot));
    scene
      .addChild(new DrawNode({ name: 'dust', x, y: GROUND }))
      .drawCircle({ x: 0, y: 0 }, 10, { fill: 0xfff3e4, opacity: 0.8 })
      .runAction(
        sequence(spawn(scaleTo(0.4, 2.4), fadeOut(0.4)), removeSelf()),
      );
  });

  let husk = 0;
  const presses: Record<string, () => void> = {
    Jump: () => hero.animation === 'jump' || hero.play('jump'),
    Wave: () => hero.play('wave', { track: 1 }),
    Skin: () => {
      hero.skin = [HUSKS[++husk % HUSKS.length], 'scarf'];
    },
  };
  hero.on('tap', (tap) => {
    tap.stopPropagation();
    presses[hero.boundingBoxAt(tap) === 'head' ? 'Wave' : 'Jump']();
  });
  hero.on('keyDown', presses.Jump, { keys: ['ArrowUp'] });
  const children = Object.entries(presses).map(
    ([text, onPress]) => new Button({ name: text, text, onPress }),
  );
  pin(scene.addChild(new Row({ children })), { centerX: 0, bottom: 18 });
  const hint = new Label({
    text: 'Tap where to walk, or tap the pod’s head or legs',
    fontWeight: 'bold',
    outline: { width: 4, color: 0x24507e },
  });
  pin(scene.addChild(hint), { centerX: 0, top: 20 });
  director.runScene(scene);
}
