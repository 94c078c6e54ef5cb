import { easings } from 'cacao2d';
import { expect, test } from 'vitest';
import { send, touch } from '../../tests/support/game.js';
import { startExample } from '../../tests/support/start-example.js';
import { press, tap } from '../../tests/support/widgets.js';
import actions from './actions.js';
import backKey from './back-key.js';
import meadow from './camera.js';
import drawing from './drawing.js';
import easingPlots from './easings.js';
import gamepad from './gamepad.js';
import shaders from './shaders.js';
import spriteStress from './sprite-stress.js';
import textField from './text-field.js';
import tiltBall from './tilt-ball.js';
import playground from './touch.js';
import sceneChanges from './transitions.js';
import vertexSprite from './vertex-sprite.js';
import wallpaper, { wallpaperOptions } from './wallpaper.js';
import widgets from './widgets.js';

test('Tilt ball moves 9.81 points each 1/60 s for each g', async () => {
  const director = await startExample(tiltBall);
  director.input.push({ type: 'accelerate', x: 1, y: -0.5, z: 0 });
  director.step(1 / 60);
  expect(director.scene.findChild('ball')).toMatchObject({
    x: expect.closeTo(489.81, 9),
    y: expect.closeTo(315.095, 9),
  });
});

test('Tilt ball stays wholly inside the visible rectangle', async () => {
  const director = await startExample(tiltBall, {
    policy: 'noBorder',
    frameSize: { width: 640, height: 640 },
  });
  const ball = director.scene.findChild('ball');
  director.input.push({ type: 'keyDown', code: 'ArrowLeft' });
  director.input.push({ type: 'keyDown', code: 'ArrowUp' });
  await director.advance(2);
  expect(ball.worldBounds()).toEqual({ x: 160, y: 544, width: 96, height: 96 });
  director.input.push({ type: 'blur' });
  director.input.push({ type: 'resize', width: 320, height: 640 });
  await director.advance(0.1);
  expect(ball.worldBounds().x).toBe(320);
});

test("the VertexSprite's corners can be dragged", async () => {
  const director = await startExample(vertexSprite);
  await director.advance(1);
  const bar = director.scene.findChild('bar');
  const { x, y } = bar.toWorld(bar.vertices.topLeft);
  touch(director, 'began', [x, y]);
  touch(director, 'moved', [100, 600]);
  await director.advance(1);
  expect(bar.toWorld(bar.vertices.topLeft)).toEqual({
    x: expect.closeTo(100),
    y: expect.closeTo(600),
  });
});

test('the stress scene doubles its sprites', async () => {
  const director = await startExample(spriteStress);
  director.input.push({ type: 'keyDown', code: 'ArrowUp' });
  await director.advance(1);
  expect(director.scene.findChild('field').childCount).toBe(8000);
});

test('the playground lets touches through a card after a long press', async () => {
  const director = await startExample(playground);
  touch(director, 'began', [400, 280]);
  await director.advance(0.6);
  touch(director, 'ended', [400, 280]);
  touch(director, 'began', [400, 280]);
  const heard = director.scene
    .findChild('log')
    .lines.map((line) => line.trim());
  expect(heard.slice(1)).toEqual([
    'Violet, swallowed',
    'Finger 0: priority −1',
    'Violet',
    'Teal, swallowed',
  ]);
});

test('back closes the dialogs one by one, and then reaches the scene', async () => {
  const director = await startExample(backKey);
  const afterBack = () =>
    send(director, { type: 'back' }) ?? director.scene.findChild('status').text;
  expect([afterBack(), afterBack(), afterBack()]).toEqual([
    'Dialog 2 closed',
    'Dialog 1 closed',
    expect.stringContaining('the scene'),
  ]);
});

test('the text field shows what is typed, and Enter moves on', async () => {
  const director = await startExample(textField);
  send(director, ...['Ada', '\n', '!'].map((text) => ({ type: 'text', text })));
  const shown = ['Name', 'Message'].map(
    (name) => director.scene.findChild(name).findChild('shown').text,
  );
  expect(shown).toEqual(['Ada', expect.stringMatching(/!$/)]);
});

test('the gamepad example follows a stick', async () => {
  const director = await startExample(gamepad);
  send(director, { type: 'gamepad', index: 0, name: 'Pad', axes: [1, 0] });
  expect([
    director.scene.findChild('status').text,
    director.scene.findChild('leftStick').x,
  ]).toEqual(['Pad', 410]);
});

test("the wallpaper's near hills slide faster than its far ones", async () => {
  const director = await startExample(wallpaper, wallpaperOptions);
  send(director, { type: 'slide', xOffset: 1, xStep: 0.5 });
  expect(
    ['hills-1.png', 'hills-4.png'].map(
      (name) => director.scene.findChild(name).worldBounds().x,
    ),
  ).toEqual([-140, -700]);
});

test('Actions brings each ball back to where it began', async () => {
  const director = await startExample(actions);
  const ball = director.scene.findChild('jumpBy');
  director.step(0);
  director.step(1.3);
  expect(ball.x).toBe(173);
  director.step(1.4);
  expect([ball.x, ball.y]).toEqual([43, 108]);
});

test('Easings plots every easing', async () => {
  const director = await startExample(easingPlots);
  expect(
    Object.keys(easings).filter(
      (name) => director.scene.findChild(name) === null,
    ),
  ).toEqual([]);
});

test('Transitions goes round its scenes, by touch and by keys', async () => {
  const director = await startExample(sceneChanges);
  tap(director, director.scene.findChild('Flip'));
  await director.advance(1.1);
  press(director, 'ArrowDown', 'Enter');
  expect(director.scene.name).toBe('Night');
});

test('Camera sends the ball to where the turned meadow is tapped', async () => {
  const director = await startExample(meadow);
  const { scene } = director;
  tap(director, scene.findChild('Turn'));
  await director.advance(1);
  const { x, y } = scene.children[0].toWorld({ x: 1300, y: 900 });
  tap(director, [x, y]);
  await director.advance(5);
  const there = { x: expect.closeTo(1300, 3), y: expect.closeTo(900, 3) };
  expect([scene.findChild('ball'), scene.findChild('camera')]).toMatchObject([
    there,
    there,
  ]);
});

test('Drawing and Shaders run with no renderer', async () => {
  const pad = await startExample(drawing);
  for (const phase of ['began', 'moved', 'ended'])
    touch(pad, phase, [794, 182]);
  expect(pad.scene.findChild('pad').contains({ x: 794, y: 182 })).toBe(true);
  const director = await startExample(shaders);
  press(director, 'Tab', 'End');
  expect(director.scene.findChild('lake').shader.uniforms.ripple).toBe(0.2);
});

test('Widgets saves its options, and resets them after asking', async () => {
  const director = await startExample(widgets);
  const music = () => director.scene.findChild('music');
  tap(director, music());
  await widgets(director);
  director.step(0);
  expect(music().checked).toBe(false);
  tap(director, director.scene.findChild('reset'));
  press(director, 'ArrowRight', 'Enter');
  expect(music().checked).toBe(true);
});
