import { bodyOf } from 'cacao2d/physics';
import { describe, expect, test } from 'vitest';
import { send, touch } from '../../tests/support/game.js';
import { startExample } from '../../tests/support/start-example.js';
import { press, tap } from '../../tests/support/widgets.js';
import boxes from './boxes.js';
import car from './car.js';
import platforms from './platforms.js';
import slingshot from './slingshot.js';

const all = (director, name) =>
  director.scene.children.filter((node) => node.name === name);

describe('Slingshot', () => {
  const WINNING = [
    [[-88, -20]],
    [
      [-88, -40],
      [-88, -15],
    ],
    [
      [-80, -65],
      [-80, -55],
    ],
  ];

  async function shoot(director, [x, y], seconds = 5) {
    touch(director, 'began', [300, 300]);
    touch(director, 'moved', [300 + x, 300 + y]);
    touch(director, 'ended', [300 + x, 300 + y]);
    await director.advance(seconds);
  }

  async function choose(director, name) {
    tap(director, director.scene.findChild(name));
    await director.advance(2);
  }

  async function reach(level) {
    const director = await startExample(slingshot);
    await director.advance(2);
    for (const shots of WINNING.slice(0, level - 1)) {
      for (const pull of shots) await shoot(director, pull);
      await choose(director, 'Next level');
    }
    expect([director.scene.name[0], director.scene.score]).toEqual([
      `${level}`,
      0,
    ]);
    return director;
  }

  test('all three levels can be won', async () => {
    const director = await reach(3);
    for (const pull of WINNING[2]) await shoot(director, pull);
    await director.advance(2);
    expect(director.scene.findChild('title').text).toBe('All clear!');
    expect(director.scene.score).toBeGreaterThan(14_000);
  });

  test('glass bears a load and shatters from a blow, and a restart brings it back', async () => {
    const director = await reach(1);
    await shoot(director, [-88, -10]);
    expect(all(director, 'glass').length).toBeLessThan(5);
    press(director, 'KeyR');
    await director.advance(5);
    expect([all(director, 'glass').length, director.scene.score]).toEqual([
      5, 0,
    ]);
  });

  test('missing with every shot loses, and keys can play', async () => {
    const director = await reach(1);
    for (let shot = 0; shot < 3; shot++) {
      send(director, { type: 'keyDown', code: 'ArrowRight' });
      await director.advance(0.5);
      send(director, { type: 'keyUp', code: 'ArrowRight' });
      press(director, 'Space');
      await director.advance(2);
    }
    await director.advance(5);
    expect(director.scene.findChild('title').text).toBe('Out of shots');
  });

  test('a plain shot only marks ice, and a blue one pierces it', async () => {
    const director = await reach(2);
    await shoot(director, [-88, -15]);
    expect(all(director, 'ice').length).toBe(10);
    expect(all(director, 'ice').some(({ color }) => color < 0xffffff)).toBe(
      true,
    );
    await shoot(director, [-88, -15], 1.2);
    expect(all(director, 'ice').length).toBeLessThan(9);
  });

  test('a black shot explodes on contact, and the sponge soaks, sinks and crushes', async () => {
    const director = await reach(3);
    const sponge = bodyOf(director.scene.findChild('sponge'));
    const dry = sponge.mass;
    await shoot(director, [-88, -15], 0.7);
    expect([
      all(director, 'black').length,
      all(director, 'glass').length,
    ]).toEqual([1, 0]);
    expect(all(director, 'pest').length).toBe(4);
    await director.advance(6);
    expect(sponge.mass / dry).toBeGreaterThan(20);
    expect(all(director, 'pest').length).toBe(3);
  });
});

test('Boxes: a tap drops a toy, and they slide the way that the device tilts', async () => {
  const director = await startExample(boxes);
  const toys = () => director.scene.children.filter(bodyOf);
  tap(director, [50, 500]);
  send(director, { type: 'accelerate', x: 1, y: 0, z: 0 });
  await director.advance(5);
  expect(toys().length).toBe(31);
  expect(Math.min(...toys().map(({ x }) => x))).toBeGreaterThan(480);
});

test('One-way platforms: the hero jumps up through a ledge, stands on it, and takes its star', async () => {
  const director = await startExample(platforms);
  await director.advance(0.5);
  send(director, { type: 'keyDown', code: 'ArrowUp' });
  send(director, { type: 'keyUp', code: 'ArrowUp' });
  await director.advance(2);
  expect(director.scene.findChild('hero').y).toBeCloseTo(231, -0.5);
  expect(all(director, 'star').length).toBe(3);
});

test('One-way platforms: a jump is the same to the bit on a slow and on a fast machine', async () => {
  const jumpAt = async (rate) => {
    const director = await startExample(platforms);
    await director.advance(0.5, { dt: 1 / rate });
    send(director, { type: 'keyDown', code: 'ArrowUp' });
    const path = [];
    const { body } = director.scene.findChild('hero');
    director.scene.on('fixedUpdate', () => path.push(body.position.y));
    await director.advance(1, { dt: 1 / rate });
    return path;
  };
  const usual = await jumpAt(60);
  expect(Math.max(...usual) - usual[0]).toBeGreaterThan(100);
  expect([await jumpAt(20), await jumpAt(144)]).toEqual([usual, usual]);
});

test('Car: it drives over the hills and the bridge, to the end', async () => {
  const director = await startExample(car);
  send(director, { type: 'keyDown', code: 'ArrowRight' });
  await director.advance(60);
  const { x, y } = director.scene.findChild('car');
  expect([x > 5500, y > 50]).toEqual([true, true]);
});

test('One-way platforms: a wall gives no foothold', async () => {
  const director = await startExample(platforms);
  touch(director, 'began', [-50, 102]);
  await director.advance(2);
  touch(director, 'moved', [-50, 2000]);
  await director.advance(5);
  expect(director.scene.findChild('hero').y).toBeLessThan(280);
});
