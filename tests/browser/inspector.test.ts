import { readFileSync } from 'node:fs';
import * as cacao from 'cacao2d';
import { loadPhysics } from 'cacao2d/physics';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { expect, inject, test } from 'vitest';
import { packageAliases } from '../../vite.config.js';
import { listenersOn, useBrowser } from '../support/browser.js';
import { replayRun } from '../support/replay.js';

const open = useBrowser(['--autoplay-policy=no-user-gesture-required']);

/** The canvas is this large, at the window's top left, and a design point is a CSS pixel. */
const SIDE = 200;

/** Games are made from the engine's exports, so that the page and Node can both run them. */
const toys = (engine) => async (director) => {
  const scene = new engine.Scene();
  const box = (name, x, y, color) =>
    scene.addChild(new engine.LayerColor({ name, x, y, color, width: 20, height: 20 }));
  const [runner, ball, balloon] = [
    box('runner', 0, 170, 0xffffff),
    box('ball', 90, 90, 0xff),
    box('balloon', 150, 20, 0xff),
  ];
  runner.on('update', () => {
    runner.x = director.frameCount % 180;
    runner.opacity = 0.5 + director.random() / 2;
  });
  const world = (await engine.loadPhysics()).createWorld(scene);
  world.addBody(null, { type: 'static', shapes: [{ type: 'circle', radius: 15, center: { x: 30, y: 60 } }] });
  world.addBody(box('crate', 25, 120, 0xff0000), { shapes: [{ type: 'box' }] });
  director.heard = [];
  for (const type of ['keyDown', 'back', 'menu']) scene.on(type, () => director.heard.push(type));
  director.input.onTouch({ priority: -1, began: () => director.heard.push('touch') });
  ball.on('accelerate', ({ x }) => {
    ball.rotation = 90 * x;
  });
  const pop = () => {
    balloon.removeFromParent();
    return true;
  };
  balloon.onTouch({ hitTest: true, swallow: true, began: pop });
  scene.onTouches({});
  director.runScene(scene);
};

const empty = (engine) => async (director) => director.runScene(new engine.Scene());

async function inspect(makeGame, { autoStart = true, withRecorder = true } = {}) {
  const page = await open({ width: 720, height: 640 });
  page.button = (name) => page.getByRole('button', { name, exact: true });
  page.field = (name) => page.getByLabel(name, { exact: true });
  page.read = (expression) => expect.poll(() => page.evaluate(expression));
  page.clickAt = (x, y) => page.mouse.click(x, SIDE - y);
  await page.evaluate(`(async () => {
    Object.assign(window, await importDevtools(), await importPhysics());
    const parent = document.body.appendChild(document.createElement('div'));
    parent.style.cssText = 'position:fixed;left:0;top:0;width:${SIDE}px;height:${SIDE}px';
    window.director = await startGame({ parent, designSize: { width: ${SIDE}, height: ${SIDE} }, autoStart: ${autoStart} });
    const [recorder, game] = [${withRecorder} ? record(director) : undefined, (${makeGame})(window)];
    await game(director);
    Object.assign(window, { recorder, scene: director.scene });
    window.inspector = openInspector(director, recorder && { game, recorder });
  })()`);
  return page;
}

const textOf = (locator) => expect.poll(() => locator.innerText());

async function photograph(page) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: SIDE, height: SIDE } }));
  return (x, y) => [...data.subarray(4 * ((SIDE - 1 - y) * SIDE + x)).subarray(0, 3)];
}

test('a run that is picked, paused, stepped, tilted and drawn over replays exactly in Node', async () => {
  const page = await inspect(toys);
  await page.field('Bounds').check();
  await page.field('Physics').check();
  await page.button('Pick').click();
  await page.clickAt(100, 100);
  expect(await page.evaluate('inspector.selected.name')).toBe('ball');
  await page.field('Search nodes').pressSequentially('ba');
  await page.field('Nodes').last().press('ArrowDown');
  await page.keyboard.press('Escape');

  await page.button('Pause').click();
  const held = await page.evaluate('director.frameCount');
  await page.clickAt(160, 30);
  await page.evaluate('settle()');
  expect(await page.evaluate('[director.frameCount, director.paused, director.heard]')).toEqual([held, false, []]);
  await page.button('Step').click();
  await page.evaluate('settle()');
  expect(await page.evaluate('[director.frameCount, director.heard]')).toEqual([held + 1, ['touch']]);

  await page.getByRole('tab', { name: 'Input' }).click();
  await page.button('Play').click();
  await page.clickAt(100, 20);
  await textOf(page.getByRole('list', { name: 'Touches' })).toMatch(
    /at 100, 20.*priority -1\s+heard by Scene\s+Touch 0 at 160, 30.*by director.input at priority -1\s+swallowed by balloon$/s,
  );
  await page.button('Back').click();
  await page.button('Menu').click();
  await page.field('Tilt pad').click({ position: { x: 89, y: 59 } });
  await page.read('scene.findChild("ball").rotation').toBeCloseTo(45, -1);
  await page.button('Level').click();
  await page.read('director.input.tiltStatus').toBe('unavailable');
  expect(await page.evaluate('[scene.findChild("ball").rotation, director.heard.slice(2)]')).toEqual([
    0,
    ['back', 'menu'],
  ]);
  await textOf(page.locator('.legend')).toMatch(/ms a frame.*1 draw call/s);

  await page.button('Pause').click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.button('Save').click()]);
  expect(download.suggestedFilename()).toMatch(/\.c2dr$/);
  const result = await replayRun(readFileSync(await download.path()), toys({ ...cacao, loadPhysics }));
  const frames = await page.evaluate('director.frameCount');
  expect(result).toMatchObject({ frames, divergedAt: null, hashesChecked: frames });
  expect(result.director.heard).toEqual(['touch', 'touch', 'back', 'menu']);
});

test('picking and the overlay are right under a camera, a clip, a turn and a scaled page', async () => {
  const page = await inspect(toys, { autoStart: false, withRecorder: false });
  await page.evaluate(() => {
    // The camera doubles everything about (50, 50), which it puts in the middle.
    scene.addChild(new Camera({ x: 50, y: 50, zoom: 2 }));
    const clip = scene.addChild(new ClippingNode({ name: 'clip', x: 60, y: 10, width: 20, height: 20 }));
    clip.addChild(new LayerColor({ name: 'clipped', width: 40, height: 20 }));
    const bar = { x: 70, y: 70, width: 40, height: 6, anchorX: 0.5, anchorY: 0.5, ignoreAnchor: false };
    scene.addChild(new LayerColor({ ...bar, name: 'turned', rotation: 45, globalZ: 1, color: 0 }));
    scene.addChild(new LayerColor({ ...bar, name: 'behind', color: 0 }));
    scene.addChild(new LayerColor({ name: 'hidden', visible: false, globalZ: 2 }));
    director.step(0);
  });
  expect([await page.button('Pause').isDisabled(), await page.button('Save').count()]).toEqual([true, 0]);
  await page.button('Pick').click();
  const pick = async (x, y) => {
    await page.clickAt(x, y);
    return page.evaluate('inspector.selected.name || "scene"');
  };
  const picks = [];
  for (const place of [
    [140, 40],
    [180, 40],
    [140, 140],
    [140, 140],
    [160, 160],
    [160, 120],
  ])
    picks.push(await pick(...place));
  expect(picks).toEqual(['clipped', 'scene', 'turned', 'behind', 'scene', 'turned']);

  await page.field('Physics').check();
  await page.evaluate('settle()');
  let at = await photograph(page);
  const [[red, , blue], [, green]] = [at(158, 121), at(55, 110)];
  expect([red > blue + 20, green > 50, at(160, 160), at(20, 110)]).toEqual([true, true, [0, 0, 0], [0, 0, 0]]);

  await page.evaluate('canvasOf(director).parentNode.style.scale = 0.5');
  await page.evaluate('settle()');
  expect(await pick(120, 70)).toBe('clipped');
  await page.evaluate('inspector.select(null)');
  await page.field('Physics').uncheck();
  await page.field('Bounds').check();
  await page.evaluate('settle()');
  at = await photograph(page);
  // The clipped node's box reaches past its clip, where nothing is drawn.
  expect([at(140, 60)[1] + at(140, 59)[1] > 40, at(140, 70)]).toEqual([true, [0, 0, 0]]);

  // A skeleton has no size, and measures itself.
  await page.evaluate(() => {
    const paint = () => ({ pieces: [], positions: new Float32Array() });
    const measure = () => ({ x: 70, y: 30, width: 20, height: 10 });
    inspector.select(scene.addChild(new PaintedMesh({ paint, measure })));
  });
  await page.evaluate('settle()');
  expect((await photograph(page))(170, 70)).not.toEqual([0, 0, 0]);
});

test('properties are edited, wrong values get the engine’s error, and names stay text', async () => {
  const page = await inspect(empty);
  await page.button('Pause').click();
  const markup = '<img src=x onerror=alert(1)>';
  await page.evaluate((name) => {
    window.label = scene.addChild(new Label({ name, text: `${name}\nmore` }));
    window.box = scene.addChild(new LayerColor({ width: 50, height: 50 }));
    inspector.select(label);
  }, markup);
  await textOf(page.getByRole('treeitem', { selected: true })).toContain(markup);
  expect([await page.field('text').inputValue(), await page.locator('img').count()]).toEqual([`${markup}\nmore`, 0]);
  const enter = async (name, text) => {
    await page.field(name).fill(text);
    await page.keyboard.press('Enter');
  };
  await enter('width', '-4');
  await enter('y', 'far');
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([
    'y must be a finite number, but is "far"',
    'width must be a finite number, 0 or more, but is -4',
  ]);
  await page.keyboard.press('Escape');
  expect([await page.field('y').inputValue(), await page.getByRole('status').count()]).toEqual(['0', 0]);
  await enter('fontSize', '31');
  await page.keyboard.press('ArrowUp');
  await page.field('visible').uncheck();
  expect(await page.evaluate('[label.fontSize, label.visible, label.y]')).toEqual([32, false, 0]);
  expect(await page.getByRole('status').count()).toBe(0);

  await page.evaluate('inspector.select(box)');
  await enter('color', '#00ff00');
  await page.evaluate('inspector.select(null), settle()');
  expect((await photograph(page))(25, 25)).toEqual([0, 255, 0]);
});

test('a recording is scrubbed both ways, and a divergence names its suspects', async () => {
  const page = await inspect(toys, { autoStart: false });
  await page.evaluate('director.advance(1)');
  const exact = Buffer.from(await page.evaluate('[...recorder.save()]'));
  await page.evaluate('inspector.select(scene.findChild("runner"))');
  await page.button('Replay').click();
  const verdict = page.locator('.verdict');
  await textOf(verdict).toBe('Exact to the end.');
  const slider = page.field('Frame of the replay');
  for (const frame of [20, 50, 10]) {
    await slider.fill(String(frame));
    await page.read('inspector.selected?.x').toBe(frame);
  }
  await page.button('Step').click();
  await expect.poll(() => page.field('x').inputValue()).toBe('11');
  await page.evaluate('inspector.select(null), settle()');
  const at = await photograph(page);
  expect([at(21, 180)[0] > 100, at(70, 180), await page.locator('.replay').count()]).toEqual([true, [0, 0, 0], 1]);
  await page.button('Back to live').click();
  expect([await page.evaluate('director.frameCount'), await page.locator('.replay').count()]).toEqual([60, 0]);

  await page.evaluate('scene.findChild("ball").y = 5, director.advance(0.1)');
  await page.button('Replay').click();
  await slider.fill('66');
  await textOf(verdict).toMatch(/^Diverged at frame 61: .*Suspects:\s+Scene > ball$/s);
  await page.button('Scene > ball').click();
  expect(await page.evaluate('[inspector.selected.name, inspector.selected.y]')).toEqual(['ball', 90]);

  const load = (buffer) => page.locator('[type=file]').setInputFiles({ name: 'bug.c2dr', mimeType: '', buffer });
  await load(exact.subarray(0, 40));
  await textOf(page.getByRole('alert')).toContain('bug.c2dr');
  expect(await slider.getAttribute('max')).toBe('66');
  await load(exact);
  await textOf(verdict).toBe('Exact to the end.');
  expect(await slider.getAttribute('max')).toBe('60');
});

test('20,000 siblings that come and go can be scrolled, searched, picked and walked by keyboard', async () => {
  const page = await inspect(empty, { withRecorder: false });
  await page.evaluate(() => {
    const crowd = [];
    const add = () => crowd.push(scene.addChild(new Node2D({ name: `n${crowd.length}`, width: 5, height: 5 })));
    while (crowd.length < 20_000) add();
    crowd[15_000].setPosition(100, 100);
    let oldest = 0;
    scene.on('update', () => {
      if (oldest === 10_000) return;
      crowd[oldest++].removeFromParent();
      add();
    });
  });
  await textOf(page.locator('.outline .bar')).toBe('20,001 nodes');
  await page.button('Pick').click();
  await page.clickAt(102, 102);
  const row = page.getByRole('treeitem', { selected: true });
  await textOf(row).toContain('n15000');
  const [place, id] = [await row.boundingBox(), await row.getAttribute('id')];
  await expect.poll(() => row.getAttribute('id')).not.toBe(id);
  expect(await row.boundingBox()).toEqual(place);
  expect(await page.getByRole('treeitem').count()).toBeLessThan(30);

  const selectedAfter = async (key) => {
    await page.getByRole('tree').press(key);
    return page.evaluate('inspector.selected.name');
  };
  expect([await selectedAfter('ArrowDown'), await selectedAfter('ArrowLeft')]).toEqual(['n15001', '']);
  await selectedAfter('ArrowLeft');
  expect(await page.getByRole('treeitem').count()).toBe(1);
  await page.field('Search nodes').fill('N1234');
  await page.field('Search nodes').fill('N12345');
  await textOf(page.locator('.outline .bar')).toBe('1 of 20,001 nodes');
  await page.keyboard.press('Enter');
  expect(await page.evaluate('inspector.selected.name')).toBe('n12345');
  await page.field('Search nodes').fill('');
  await textOf(row).toContain('n12345');
  await page.evaluate('inspector.selected.removeFromParent()');
  await textOf(page.field('Properties')).toContain('no longer in the running scene');
  expect(Number((await selectedAfter('End')).slice(1))).toBeGreaterThan(20_000);
});

test('a song is held with the game', async () => {
  const page = await inspect(empty);
  await page.evaluate(() => {
    window.audio = audioOf(director);
    audio.playMusic(soundFromSamples(director, { channels: [new Float32Array(8000)], sampleRate: 8000 }));
  });
  await page.read('audio.audible').toBe(true);
  await page.button('Pause').click();
  await page.waitForTimeout(700);
  await page.evaluate(() => {
    const lead = () => audio.time - played;
    let played = 0;
    const first = lead();
    window.leaps = [];
    scene.on('update', (dt) => {
      played += dt;
      leaps.push(lead() - first);
    });
  });
  await page.button('Play').click();
  await page.read('leaps.length > 2 && audio.audible').toBe(true);
  // The frame after a pause takes no time. With the device's old clock, the next would make up all of the pause.
  expect(await page.evaluate('leaps[0]')).toBeCloseTo(0);
  expect(await page.evaluate('leaps[1]')).toBeLessThan(0.6);
});

test('closing, or the game’s end, leaves nothing behind, and wrong calls are refused', async () => {
  const page = await inspect(toys);
  const traces = async () => [
    await page.locator('[data-cacao2d-devtools], canvas').count(),
    await listenersOn(page, 'window'),
  ];
  await page.evaluate('inspector.close(), inspector.close()');
  const clean = await traces();
  const refusals = await page.evaluate(() => {
    const refusal = (call) => {
      try {
        call();
      } catch ({ message }) {
        return message;
      }
    };
    const early = [
      () => inspector.select(scene),
      () => openInspector(new Director()),
      () => openInspector(director, { game: 1 }),
    ].map(refusal);
    window.closings = 0;
    window.reopen = () => openInspector(director, { game: () => {}, recorder, onClose: () => closings++ });
    window.inspector = reopen();
    return [...early, ...[reopen, () => inspector.select(new Node2D())].map(refusal)];
  });
  expect(refusals.join('\n')).toMatch(/is closed\n.*startGame\ngame must be.*\n.*inspector already.*\n.*not running/);
  await page.button('Replay').click();
  const held = await page.evaluate('director.frameCount');
  await page.button('Close the inspector').click();
  await page.read('director.frameCount').toBeGreaterThan(held);
  expect([clean[0], await traces()]).toEqual([1, clean]);

  await page.evaluate('window.inspector = reopen()');
  await page.button('Replay').click();
  await page.evaluate('director.end()');
  expect([(await traces())[0], await page.evaluate('[closings, inspector.closed]')]).toEqual([0, [2, true]]);
});

test('the gallery opens it on any example, and replays that', async () => {
  const page = await open({ url: `${inject('gallery')}#back-key`, width: 390, height: 700 });
  await page.waitForFunction('globalThis.director?.scene');
  await page.click('#inspect');
  await page.getByRole('tree').waitFor();
  await page.evaluate('location.hash = "tilt-ball"');
  await page.getByRole('treeitem', { name: 'ball Sprite' }).click();
  await page.getByRole('button', { name: 'Replay' }).click();
  await page.getByLabel('Frame of the replay').press('End');
  await textOf(page.locator('.verdict')).toBe('Exact to the end.');
  await page.getByRole('button', { name: 'Close the inspector' }).click();
  expect(await page.getAttribute('#inspect', 'aria-pressed')).toBe('false');
});

test('only a bundle that imports it holds it, and it brings no Box2D', async () => {
  const modulesOf = async (input) => {
    const options = { write: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } };
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      resolve: { alias: packageAliases },
      build: options,
    });
    return output.flatMap((chunk) => chunk.moduleIds).join('\n');
  };
  const devtools = await modulesOf('src/devtools/index.ts');
  expect(devtools).toContain('src/devtools/draw-physics');
  expect(devtools).not.toContain('src/physics/');
  const others = await modulesOf([
    'src/index.ts',
    'src/hosts/browser/index.ts',
    'src/replay/index.ts',
    'src/physics/index.ts',
  ]);
  expect(others).toContain('src/physics/box2d');
  expect(others).not.toContain('src/devtools/');
});
