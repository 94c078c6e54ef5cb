import * as cacao from 'cacao2d';
import { enableDragging, PhysicsSprite } from 'cacao2d/physics';
import type { Assets } from '../../examples/games/platformer/assets.js';

const INVERT = 'vec4 shade(vec2 uv) { vec4 own = picture(uv); return vec4(own.a - own.rgb, own.a); }';
const SAMPLE_RATE = 8000;

/** A scene with one of each kind of thing that holds something outside itself. Its text is new in each round. */
export function busyScene(director: cacao.Director, assets: Assets, round: number): cacao.Scene {
  const scene = new cacao.Scene();
  const frame = assets.sprites.frame('coin.png');
  const text = `Round ${round}`;
  const world = assets.physics.createWorld(scene);
  world.addBounds(director.viewport.visibleRect);
  enableDragging(world);
  const [base, body] = [100, 105].map((x) => scene.addChild(new PhysicsSprite({ frame, x, y: 9 })).body);
  world.addJoint({ type: 'revolute', body, base });
  world.on('beginContact', () => {});

  const stencil = new cacao.Sprite({ frame });
  const clip = scene.addChild(new cacao.ClippingNode({ stencil, x: 50, y: 50 }));
  clip.addChild(new cacao.Label({ text }));
  const shader = new cacao.Shader({ fragment: INVERT });
  scene.addChild(new cacao.ShaderNode({ shader })).addChild(new cacao.BitmapLabel({ font: assets.font, text }));
  scene.addChild(new cacao.RenderTexture(director, { width: 16, height: 16 })).draw(new cacao.Sprite({ frame }));
  scene.addChild(new cacao.LayerGradient({ startColor: round, width: 50, height: 50 }));
  scene.addChild(new cacao.TileMap({ map: assets.map }));
  scene.addChild(new cacao.ParticleSystem(assets.sparkle));
  scene.addChild(new cacao.DrawNode()).drawCircle({ x: 20, y: 20 }, 10, { fill: 0xffffff });
  scene.addChild(new cacao.Camera()).follow(clip);
  clip.runAction(cacao.repeatForever(cacao.rotateBy(1, 90)));

  const list = scene.addChild(new cacao.ScrollView({ width: 100, height: 100 }));
  list.content.addChild(new cacao.Button({ label: text }));
  cacao.pin(scene.addChild(new cacao.Slider()), { top: 0 });
  const field = scene.addChild(new cacao.TextField({ text }));
  scene.after(0, () => field.focus());

  for (const type of ['accelerate', 'back', 'keyDown', 'tap', 'wheel', 'resize'] as const) scene.on(type, () => {});
  cacao.onFiles(scene, () => {});
  cacao.onHover(clip, { began: () => {} });
  scene.every(0.01, () => {});
  const sound = cacao.soundFromSamples(director, { channels: [new Float32Array(80)], sampleRate: SAMPLE_RATE });
  sound.play();
  return scene;
}
