import { Camera, Node2D, ParticleSystem, particlePresets } from 'cacao2d';
import { expect, test } from 'vitest';
import { runningScene, steps } from '../../../tests/support/game.js';

const ONE = { emitting: false, lifespan: 10, speed: 0 };
const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });

/** Where the live particles are drawn, in the scene's space. */
function placesOf(emitter) {
  const { records } = emitter.director.$stage;
  emitter.$quads.invalidate();
  records.refresh();
  const poses = emitter.$quads.slots.map((slot) => records.poses.floats.subarray(slot * 4));
  return poses
    .filter((pose) => pose[2] < 0.999)
    .map(([x, y]) => emitter.director.scene.toLocal(emitter.toWorld({ x, y })));
}

test.each([20, 60, 144])('flight and circling follow their closed forms at %i frames a second', (rate) => {
  const { director, scene } = runningScene();
  const thrown = scene.addChild(new ParticleSystem({ ...ONE, speed: 100, direction: 90, gravity: { x: 0, y: -50 } }));
  const circling = scene.addChild(
    new ParticleSystem({ ...ONE, mode: 'radius', startRadius: 100, endRadius: 0, orbitSpeed: 45 }),
  );
  const steady = scene.addChild(new ParticleSystem({ maxParticles: 1000, emissionRate: 2, lifespan: 1.2, speed: 10 }));
  thrown.burst(1);
  circling.burst(1);
  steps(director, 2 * rate, 1 / rate);
  expect([placesOf(thrown), placesOf(circling)]).toEqual([[near(200, -100)], [near(80, 0)]]);
  expect(placesOf(steady).sort((a, b) => a.y - b.y)).toEqual([near(0, 0), near(0, 5), near(0, 10)]);
});

test('radial acceleration points away from the emitter, and tangential clockwise', () => {
  const { director, scene } = runningScene();
  const [radial, tangential] = [{ radialAcceleration: 20 }, { tangentialAcceleration: 20 }].map((pull) =>
    scene.addChild(new ParticleSystem({ ...ONE, speed: 100, ...pull })),
  );
  radial.burst(1);
  tangential.burst(1);
  steps(director, 60);
  expect([placesOf(radial)[0].y, placesOf(tangential)[0].x].map(Math.round)).toEqual([110, 10]);
});

test.each([
  ['free', 110, 0],
  ['relative', 0, -10],
  ['grouped', 0, -30],
])('a %s particle follows only what it should, and never the camera', (positionType, x, y) => {
  const { director, scene } = runningScene();
  const camera = scene.addChild(new Camera());
  const ship = scene.addChild(new Node2D({ x: 100 }));
  const emitter = ship.addChild(new ParticleSystem({ ...ONE, x: 10, positionType }));
  emitter.burst(1);
  Object.assign(ship, { x: 0, rotation: 90 });
  emitter.x = 30;
  camera.x += 50;
  steps(director, 1);
  expect(placesOf(emitter)).toEqual([near(x, y)]);
});

test('it keeps to maxParticles, stops after its duration, and can remove itself', () => {
  const { director, scene } = runningScene();
  const emitter = scene.addChild(
    new ParticleSystem({ maxParticles: 30, emissionRate: 600, duration: 0.5, autoRemove: true }),
  );
  steps(director, 29);
  expect([emitter.particleCount, emitter.emitting]).toEqual([30, true]);
  steps(director, 1);
  expect([emitter.emitting, emitter.parent]).toEqual([false, scene]);
  steps(director, 34);
  expect([emitter.particleCount, emitter.parent]).toEqual([0, null]);
});

test('200,000 may live at once, and no more may be asked for', () => {
  const emitter = runningScene().scene.addChild(new ParticleSystem({ maxParticles: 200_000 }));
  emitter.burst(300_000);
  expect(emitter.particleCount).toBe(200_000);
  expect(() => Object.assign(emitter, { maxParticles: 200_001 })).toThrow('maxParticles must be at most 200000');
  expect(() => new ParticleSystem({ speed: Number.NaN })).toThrow('speed must be a finite number');
});

test.each(Object.keys(particlePresets))("%s is fixed by the seed, and leaves the game's own numbers alone", (name) => {
  const run = (seed) => {
    const { director, scene } = runningScene({ seed });
    const emitter = new ParticleSystem(particlePresets[name]);
    emitter.prewarm(0.2);
    scene.addChild(emitter);
    steps(director, 3);
    expect(director.random()).toBe(runningScene({ seed }).director.random());
    return placesOf(emitter);
  };
  expect(run(1)).toEqual(run(1));
  expect(run(1)).not.toEqual(run(2));
});
