// A game from `cacao2d new`, under its own Vite, is played with real input while its files are edited.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { expectColor, useBrowser } from '../support/browser.js';
import { editFile, newGame, startDevServer } from '../support/new-game.js';
import { succeedIn, writeFiles } from '../support/projects.js';

const open = useBrowser();
const SIZE = { width: 480, height: 320, deviceScaleFactor: 0.5 };

/** Only for the test's eyes: notes what each frame ends with. The game's own code is left alone. */
const PROBE = `Object.assign(globalThis, { director, states: [], draws: 0 });
const gl = document.querySelector('canvas').getContext('webgl2');
const { clear } = gl;
gl.clear = (mask) => { draws++; clear.call(gl, mask); };
director.$frameObservers.add({ beforeFrame() {}, afterFrame() {
  states[director.frameCount] = director.scene?.children.map((node) => node.text ?? [node.x, node.y]).join(' ');
  globalThis.beanWidth ??= director.scene?.findChild('bean')?.width;
} });
await game(director);`;

async function openProject(project, options = {}) {
  editFile(project, 'src/main.ts', 'await game(director);', PROBE);
  const page = await open({ url: await startDevServer(project), ...SIZE, ...options });
  await page.waitForFunction('globalThis.director?.scene');
  const notice = page.getByRole('region', { name: 'Reload in place' });
  const expectNotice = (text) => expect.poll(() => notice.allInnerTexts().then(String, String)).toMatch(text);
  /** Resolves when the page has reloaded and its notice says that. */
  const after = async (change, text) => {
    await Promise.all([page.waitForEvent('domcontentloaded'), change()]);
    await expectNotice(text);
  };
  const edit = (path, before, replacement, text) => after(() => editFile(project, path, before, replacement), text);
  const now = () => page.evaluate('({ frame: director.frameCount, state: states.at(-1) })');
  const stateAt = (frame) => page.evaluate(`states[${frame}]`);
  const runFrames = async (count) => page.waitForFunction(`director.frameCount > ${(await now()).frame + count}`);
  return { page, notice, expectNotice, after, edit, now, stateAt, runFrames };
}

async function colorAt(page, x, y) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: { x, y, width: 2, height: 2 } }));
  return data.subarray(0, 3).toString('hex');
}

test('play, edit a colour, an asset and a rule, and go on from the same score and place', async () => {
  const project = newGame();
  const { page, notice, after, edit, now, stateAt, runFrames } = await openProject(project);
  await page.waitForFunction("director.scene.findChild('bean')");
  await page.mouse.click((await page.evaluate("director.scene.findChild('bean').x")) / 2, 200);
  await page.waitForFunction("states.at(-1).includes('Beans: 1')");
  await page.keyboard.down('ArrowLeft');
  await runFrames(1);
  const played = await now();

  await edit('src/art.ts', '{ fill: 0x1c1230 }', '{ fill: 0x00aa44 }', /Back at \d/);
  expect(await stateAt(played.frame)).toBe(played.state);
  expect(await notice.innerText()).not.toContain('another way');
  expect(await page.evaluate('director.frameCount - draws')).toBeGreaterThanOrEqual(played.frame);
  await runFrames(2);
  expect(await page.evaluate("director.input.isDown('ArrowLeft')")).toBe(false);
  expectColor(await colorAt(page, 440, 312), '00aa44');

  // The player has the controls, on a clock that runs, and what they do now is in the next catch-up.
  await page.keyboard.up('ArrowLeft');
  const cupX = await page.evaluate("director.scene.findChild('cup').x");
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(`director.scene.findChild('cup').x > ${Math.min(cupX + 20, 889)}`);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('F4');
  const playedOn = await page.evaluate('states.slice()');
  const atPin = /Back at the pin/;
  await edit('src/art.ts', 'STAR_COUNT = 50', 'STAR_COUNT = 80', atPin);
  const pinned = await now();
  expect(pinned.state).toBe(playedOn[pinned.frame]);
  const oldWidth = await page.evaluate('beanWidth');
  await after(() => copyFileSync('examples/public/toys.png', join(project, 'public/bean.png')), atPin);
  expect(await page.evaluate('beanWidth')).toBeGreaterThan(oldWidth);
  await edit('src/game.ts', 'bean: 220', 'bean: 230', /another way from [12]\.\d s/);
  expect((await now()).frame).toBe(pinned.frame);

  await page.keyboard.press('Space');
  await runFrames(2);
  await page.keyboard.press('F2');
  const save = page.getByRole('button', { name: 'Save', exact: true });
  const [download] = await Promise.all([page.waitForEvent('download'), save.click()]);
  await download.saveAs(join(project, 'run.c2dr'));
  await page.reload();
  await page.waitForFunction('globalThis.director?.scene');
  expect([(await now()).state, await notice.count()]).toEqual([expect.stringContaining('Beans: 0'), 0]);
  await page.close();

  const run = (script, ...words) => succeedIn(project, process.execPath, `node_modules/${script}`, ...words);
  expect(run('cacao2d/dist/cli/main.js', 'replay', 'run.c2dr', 'src/game.ts')).toContain('The replay is exact');
  run('vite/bin/vite.js', 'build');
  const built = readdirSync(join(project, 'dist'), { recursive: true }).filter((name) => /\.(js|html)$/.test(name));
  const code = built.map((name) => readFileSync(join(project, 'dist', name), 'utf8')).join('');
  expect(code).toContain('gl_VertexID');
  expect(code).not.toMatch(/cacao2d-reload|@cacao2d|Catching up|CACAO2DR/);
});

const BUSY_GAME = `import { audioOf, awaitOutside, fromOutside, Label, loadJson, openSettings, Scene, soundFromSamples } from 'cacao2d';
export const options = { designSize: { width: 960, height: 640 } };
export default async function game(director) {
  const { word } = await loadJson(director, new URL('./words.json', import.meta.url).href);
  const settings = openSettings(director, { name: 'busy', defaults: { presses: 0 } });
  const beep = soundFromSamples(director, { channels: [new Float32Array(400).fill(0.5)], sampleRate: 8000 });
  const scene = new Scene();
  const label = scene.addChild(new Label({ text: word, x: 480, y: 320 }));
  scene.on('keyDown', async () => {
    beep.play();
    settings.update('presses', (presses) => presses + 1);
    const answer = await fromOutside(director, 'post', async () => (await fetch('/post', { method: 'POST' })).text());
    label.text = word + ' ' + settings.get('presses') + ' ' + answer;
  }, { keys: ['KeyA'] });
  director.runScene(scene);
}`;

test('errors keep the run, Escape gives it up, and a catch-up makes no sound, write or request', async () => {
  const project = newGame();
  writeFiles(project, { 'src/game.ts': BUSY_GAME, 'src/words.json': '{ "word": "old" }' });
  let posts = 0;
  const before = async (page) => {
    await page.route('**/post', (route) => route.fulfill({ body: `answer${++posts}` }));
    await page.addInitScript(() => {
      const count = (prototype, name, isCounted) => {
        const real = prototype[name];
        globalThis[`${name}Count`] = 0;
        prototype[name] = function (...values) {
          if (isCounted(this)) globalThis[`${name}Count`]++;
          return real.apply(this, values);
        };
      };
      count(AudioBufferSourceNode.prototype, 'start', () => true);
      count(Storage.prototype, 'setItem', (storage) => storage === localStorage);
    });
  };
  const { page, notice, expectNotice, after, edit, now, runFrames } = await openProject(project, { before });
  const press = async (state) => {
    await page.keyboard.press('KeyA');
    await expect.poll(async () => (await now()).state).toBe(state);
  };
  await press('old 1 answer1');
  await page.waitForFunction('director.input.$router.devices.some((each) => each.timeline?.deviceOrigin != null)');
  await press('old 2 answer2');
  const expectQuietlyBack = async (state) => {
    await runFrames(10);
    expect([(await now()).state, await page.evaluate('[startCount, setItemCount]')]).toEqual([state, [0, 0]]);
  };

  await after(() => writeFileSync(join(project, 'src/words.json'), '{ "word": "new" }'), /Back at/);
  await expectQuietlyBack('new 2 answer2');
  await edit('src/game.ts', 'beep.play();', 'beep.play(;', /did not start.*run is kept/s);
  const crash = "throw new Error('<img src=x onerror=alert(1)> broke');";
  await edit('src/game.ts', 'beep.play(;', "scene.after(0, () => { 'CRASH' });", /Back at/);
  await edit('src/game.ts', "'CRASH'", crash, /threw an error at.*<img src=x onerror=alert\(1\)> broke.*run is kept/s);
  expect(await notice.locator('img').count()).toBe(0);
  await edit('src/game.ts', `scene.after(0, () => { ${crash} });`, 'beep.play();', /Back at/);
  await expectQuietlyBack('new 2 answer2');

  await page.waitForFunction('director.input.$router.devices.some((each) => each.timeline?.deviceOrigin != null)');
  await press('new 3 answer3');
  expect([posts, await page.evaluate('[startCount, setItemCount]')]).toEqual([3, [1, 1]]);

  // By keyboard alone: pin, go back to the pin, and unpin with the notice's button.
  await page.keyboard.press('F4');
  await press('new 4 answer4');
  await after(() => page.keyboard.press('Shift+F4'), /Back at the pin/);
  expect((await now()).state).toBe('new 3 answer3');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expectNotice(/Unpinned/);

  const stall = 'await awaitOutside(director, new Promise(() => {}));';
  await edit('src/game.ts', 'director.runScene', `${stall} director.runScene`, /Waiting for the first scene/);
  expect(await notice.getByRole('progressbar').count()).toBe(1);
  await Promise.all([page.waitForEvent('domcontentloaded'), page.keyboard.press('Escape')]);
  await page.waitForFunction('globalThis.director?.frameCount > 0');
  await edit('src/game.ts', stall, '', /Back at/);
  await expectQuietlyBack('new');
});
