import {
  BlurFilter,
  Camera,
  ConeLight,
  DisplacementFilter,
  Filter,
  FilterNode,
  GlowFilter,
  Label,
  Lighting,
  Node2D,
  RenderTexture,
  ShaderNode,
  Sprite,
  Trail,
  tweenColorTo,
  tweenTo,
} from 'cacao2d';
import { expect, test } from 'vitest';
import { blankTexture, runningScene, steps, touch } from '../../../tests/support/game.js';

test('a filter’s numbers and colours can be tweened, and its padding follows', () => {
  const { director, scene } = runningScene();
  const [glow, lighting] = [new GlowFilter({ radius: 0 }), new Lighting({ ambientColor: 0x000040 })];
  scene.runAction(tweenTo(1, { radius: 16 }, glow));
  scene.runAction(tweenColorTo(1, lighting, 'ambientColor', 0x8000c0));
  steps(director, 3, 0.25);
  expect([glow.radius, glow.padding, lighting.ambientColor]).toEqual([8, 10, 0x400080]);
});

test.each([
  [() => new BlurFilter({ radius: -1 }), 'radius must be a finite number, 0 or more, but is -1'],
  [() => new DisplacementFilter({}), 'map must be a Texture, but is undefined'],
  [() => new FilterNode({ filters: new BlurFilter() }), 'filters must be an array'],
  [() => new Camera({ filters: [{}] }), 'filters[0] must be a Filter'],
  [() => new Filter({ passes: ['vec4 shade'] }), 'passes[0] must be an object'],
  [() => new Filter({ passes: [{ shader: {}, resolution: 2 }] }), 'passes[0].resolution must be at most 1'],
  [() => new ConeLight({ spread: 400 }), 'spread must be from 0 to 360, but is 400'],
  [() => new Trail({ duration: 0 }), 'duration must be a finite number above 0'],
  [() => new Label({ shader: 'grey' }), 'shader must be a Shader'],
  [() => new FilterNode().filters.push(new BlurFilter()), 'not extensible'],
  [() => tweenColorTo(1, new BlurFilter(), 'color', 0), 'target.color must be a number 0xRRGGBB'],
])('a wrong call throws at once: %s', (call, message) => {
  expect(call).toThrow(message);
});

test('lateUpdate comes after the camera has followed, and not while the director is paused', () => {
  const { director, scene } = runningScene();
  const hero = scene.addChild(new Node2D());
  scene.addChild(new Camera()).follow(hero);
  const log = [];
  const note = (name) => log.push(`${name} ${hero.toWorld({ x: 0, y: 0 }).x}`);
  hero.on('lateUpdate', (dt) => note(`late ${dt}`));
  hero.on('update', () => note(`update ${hero.setPosition(10, 0).x}`));
  director.step(0.5);
  director.pause();
  director.step(0.5);
  expect(log).toEqual(['update 10 490', 'late 0.5 480']);
});

test.each([ShaderNode, FilterNode])('what a camera shows in a %o can be touched', (Kind) => {
  const { director, scene } = runningScene();
  const far = scene.addChild(new Kind()).addChild(new Sprite({ texture: blankTexture(), x: 5000, y: 5000 }));
  scene.addChild(new Camera({ x: 5000, y: 5000 }));
  let taps = 0;
  far.on('tap', () => taps++);
  for (const phase of ['began', 'ended']) touch(director, phase, [480, 320]);
  expect(taps).toBe(1);
});

test('a camera in a filter node with no size fills the screen', () => {
  const { scene } = runningScene();
  const camera = scene.addChild(new FilterNode()).addChild(new Camera({ x: 0, y: 0 }));
  expect(camera.visibleRect).toEqual({ x: -480, y: -320, width: 960, height: 640 });
});

test('a render texture is redrawn once at its new size, and a wrong size changes nothing', () => {
  const { director, scene } = runningScene();
  const sizes = [];
  const redraw = ({ texture }) => sizes.push(texture.width);
  const picture = scene.addChild(new RenderTexture(director, { width: 10, height: 10, density: 2, redraw }));
  expect(() => picture.resize(0, 5)).toThrow('width must be a finite number above 0');
  picture.resize(30, 20);
  director.input.push({ type: 'contextRestored' });
  steps(director, 1);
  expect([sizes, picture.width, picture.height]).toEqual([[20, 60, 60], 30, 20]);
});
