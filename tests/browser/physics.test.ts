import { expect, inject, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { runningScene } from '../support/game.js';

const open = useBrowser();

/** It runs in Node and in the page, so it takes all that it uses. */
async function tumble({ loadPhysics }, { Node2D }, { director, scene }) {
  const world = (await loadPhysics()).createWorld(scene);
  world.addBounds({ x: 0, y: 0, width: 300, height: 900 });
  const bodies = Array.from({ length: 60 }, (_, index) => {
    const node = new Node2D({ x: 100 + index, y: 20 + 14 * index, width: 30, height: 12, rotation: 7 * index });
    return world.addBody(scene.addChild(node), { shapes: [{ type: index % 3 ? 'box' : 'circle' }], restitution: 0.4 });
  });
  world.addJoint({ type: 'spring', body: bodies[0], base: bodies[59] });
  for (let frame = 0; frame < 300; frame++) director.step(1 / 60);
  return bodies.map(({ position, rotation }) => [position.x, position.y, rotation]);
}

test('Chromium and Node agree to the bit, and loading fetches no binary', async () => {
  const page = await open({ url: inject('built') });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const inPage = await page.evaluate(`(async () => {
    const director = new Director();
    const scene = new Scene();
    director.runScene(scene);
    return (${tumble})(await importPhysics(), window, { director, scene });
  })()`);
  expect(inPage).toEqual(await tumble(await import('cacao2d/physics'), await import('cacao2d'), runningScene()));
  expect(requests.filter((url) => url.includes('.wasm'))).toEqual([]);
});

test('a sprite is drawn where its body is, and the overlay shows shapes by their state', async () => {
  const result = await (await open()).evaluate(async () => {
    const { loadPhysics, PhysicsSprite, PhysicsOverlay } = await importPhysics();
    await start();
    const world = (await loadPhysics()).createWorld(scene);
    world.addBody(null, { type: 'static', shapes: [{ type: 'box', width: 128, height: 20 }] });
    const texture = textureOf([[0x0000ff]]);
    const sprite = scene.addChild(new PhysicsSprite({ texture, x: 32, y: 50, width: 20, height: 20 }));
    for (let frame = 0; frame < 90; frame++) director.step(1 / 60);
    const box = draw().boxOf();
    scene.addChild(new PhysicsOverlay());
    sprite.visible = false;
    const asleep = draw();
    sprite.body.awake = true;
    const awake = draw().at(32, 20);
    sprite.body.destroy();
    return [box, asleep.at(5, 4), asleep.at(32, 20), asleep.at(22, 10), awake, draw().at(32, 20)];
  });
  expect(result).toEqual([[22, 10, 42, 30], '1c3a22', '2a2a2c', 'ffe14d', '402429', '000000']);
});

test('Slingshot is played with a real mouse', async () => {
  const page = await open({ url: `${inject('gallery')}#slingshot`, width: 1100, height: 600 });
  await page.waitForFunction('globalThis.director?.scene && director.frameCount > 5');
  const { x, y, width } = await page.locator('canvas').boundingBox();
  const scale = width / 960;
  await page.mouse.move(x + 300 * scale, y + 300 * scale);
  await page.mouse.down();
  await page.mouse.move(x + 212 * scale, y + 320 * scale, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => page.evaluate('director.scene.score')).toBeGreaterThan(0);
});
