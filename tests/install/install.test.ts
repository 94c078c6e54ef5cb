// Installs the engine outside the checkout as users do. It needs the network, so only `npm run check:install` runs it.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { editFile, startDevServer } from '../support/new-game.js';
import { scratchFolder, succeedIn, writeFiles } from '../support/projects.js';

const open = useBrowser();
const { exports: entries, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The ball rests on the floor only if Box2D has run. */
const PHYSICS_GAME = `import { type Director, Scene, Sprite, loadTexture } from 'cacao2d';
import { loadPhysics } from 'cacao2d/physics';
export const options = { designSize: { width: 960, height: 640 } };
export default async function game(director: Director): Promise<void> {
  const scene = new Scene();
  const ball = scene.addChild(new Sprite({ texture: await loadTexture(director, 'bean.png'), x: 480, y: 200 }));
  const world = (await loadPhysics()).createWorld(scene);
  world.addBounds(director.viewport.visibleRect);
  world.addBody(ball, { shapes: [{ type: 'circle', radius: 40 }] });
  ball.on('update', () => Object.assign(globalThis, { ballHeight: Math.round(ball.y) }));
  director.runScene(scene);
}
`;

async function serveUnderSubPath(outDir) {
  const address = { host: '127.0.0.1', port: 0 };
  const server = await preview({ configFile: false, base: '/some/place/', build: { outDir }, preview: address });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

async function countColors(page) {
  const { data } = PNG.sync.read(await page.screenshot());
  return new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;
}

const SPINE = '@esotericsoftware/spine-core';

function checkTypesOfEveryEntry(project) {
  // The types of cacao2d/spine name its optional peer, which a game that uses it installs.
  succeedIn(project, 'npm', 'install', `${SPINE}@${devDependencies[SPINE]}`);
  const names = Object.keys(entries).filter((path) => entries[path].types !== undefined);
  const lines = names.map((path, index) => `export * as entry${index} from 'cacao2d${path.slice(1)}';`);
  writeFiles(project, { 'entries.ts': lines.join('\n') });
  for (const [module, resolution] of [
    ['esnext', 'bundler'],
    ['nodenext', 'nodenext'],
  ]) {
    const options = ['--ignoreConfig', '--strict', '--noEmit', '--module', module, '--moduleResolution', resolution];
    succeedIn(project, 'npx', 'tsc', ...options, 'entries.ts');
  }
}

const SOURCES = {
  'npm pack': (folder) => {
    succeedIn('.', 'npm', 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  'a git URL, which gives what is committed': () => `git+${pathToFileURL(resolve('.'))}`,
};

test.each(Object.keys(SOURCES))('from %s, a new game is tested, served, edited, replayed and built', async (source) => {
  const folder = scratchFolder();
  const engine = SOURCES[source](folder);
  writeFiles(folder, { 'tools/package.json': '{}' });
  succeedIn(join(folder, 'tools'), 'npm', 'install', engine);
  succeedIn(join(folder, 'tools'), 'npx', '--no', 'cacao2d', 'new', '../game');
  const project = join(folder, 'game');
  succeedIn(project, 'npm', 'install');
  expect(succeedIn(project, 'npm', 'test')).toContain('3 passed');
  checkTypesOfEveryEntry(project);

  writeFiles(project, { 'src/game.ts': PHYSICS_GAME });
  const page = await open({ url: await startDevServer(project), width: 960, height: 640 });
  await expect.poll(() => page.evaluate('globalThis.ballHeight')).toBe(40);
  editFile(project, 'src/game.ts', 'x: 480', 'x: 480, color: 0xff0000');
  await page.getByText(/^Back at/).waitFor();
  expect(await page.evaluate('globalThis.ballHeight')).toBe(40);
  await page.keyboard.press('F2');
  const save = page.getByRole('button', { name: 'Save', exact: true });
  const [download] = await Promise.all([page.waitForEvent('download'), save.click()]);
  await download.saveAs(join(project, 'run.c2dr'));
  await page.keyboard.press('F2');
  await expect.poll(() => save.count()).toBe(0);
  expect(succeedIn(project, 'npm', 'run', 'replay', 'run.c2dr', 'src/game.ts')).toContain('The replay is exact');

  succeedIn(project, 'npm', 'run', 'build');
  const scripts = readdirSync(join(project, 'dist/assets')).map((name) => join(project, 'dist/assets', name));
  expect(scripts.filter((path) => readFileSync(path, 'utf8').includes('c2dr'))).toEqual([]);
  await page.goto(await serveUnderSubPath(join(project, 'dist')));
  await expect.poll(() => page.evaluate('globalThis.ballHeight')).toBe(40);
});

test('the page in the docs runs with no bundler, and so does physics', async () => {
  const folder = scratchFolder();
  cpSync('dist/standalone', join(folder, 'cacao2d'), { recursive: true });
  writeFiles(folder, { 'index.html': /```html\r?\n(.*?)```/s.exec(readFileSync('docs/installing.md', 'utf8'))[1] });
  const page = await open({ url: await serveUnderSubPath(folder), width: 480, height: 320 });
  await expect.poll(() => countColors(page)).toBeGreaterThan(20);
  const speed = await page.evaluate(`(async () => {
    const [{ Director, Scene }, { loadPhysics }] = await Promise.all([import('cacao2d'), import('cacao2d/physics')]);
    const [director, scene] = [new Director(), new Scene()];
    const body = (await loadPhysics()).createWorld(scene).addBody(null, { shapes: [{ type: 'circle', radius: 9 }] });
    director.runScene(scene);
    await director.advance(1);
    return Math.round(body.velocity.y);
  })()`);
  expect(speed).toBe(-320);
});
