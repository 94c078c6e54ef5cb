// The workers run the built engine, so these use the built package. `npm test` builds it first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { explore } from '../dist/hosts/node/index.js';
import { runIn, scratchFolder, writeFiles } from './support/projects.js';

const COMMAND = resolve('dist/cli/main.js');
const cacao2d = (folder, ...args) => runIn(folder, process.execPath, COMMAND, ...args);

/** A game whose `body` starts on line 11. `menu` makes a scene of buttons, from their texts and what they do. */
const moduleWith = (body, top = '') => `import * as c from 'cacao2d'; ${top}
export default async (director) => {
const menu = (name, presses) => {
  const scene = new c.Scene({ name });
  const children = Object.entries(presses).map(([text, onPress]) => new c.Button({ text, onPress: () => onPress(scene) }));
  scene.addChild(new c.Column({ x: 200, y: 200, children }));
  return scene;
};
const open = (name, presses) => director.pushScene(menu(name, { ...presses, Back: () => director.popScene() }));
const start = (presses) => { const scene = menu('Title', presses); director.runScene(scene); return scene; };
${body}
};`;

function projectWith(body, top) {
  const folder = scratchFolder();
  writeFiles(folder, { 'game.mjs': moduleWith(body, top) });
  return folder;
}

const exploreGame = (body, options, top) =>
  explore(join(projectWith(body, top), 'game.mjs'), { workers: 1, ...options });
const atLine = (line) => expect.stringMatching(new RegExp(`game\\.mjs:${line}:\\d+$`));

const THREE_FAULTS = `let coins = 2;
const wipe = () => coins.profile.name;
const sync = async () => { await null; throw new Error('No account'); };
const scene = start({
  Shop: () => open('Shop', { Buy: () => { coins--; director.popScene(); } }),
  Options: () => open('Options', { Sync: sync, Sound: () => {}, Advanced: () => open('Advanced', { Wipe: wipe }) }),
});
c.invariant(scene, 'No debts', () => coins >= 0);`;

describe('the function', () => {
  test('finds each fault once, behind menus, with only the steps that matter, and alike with any number of workers', {
    timeout: 180_000,
  }, async () => {
    const game = join(projectWith(THREE_FAULTS), 'game.mjs');
    const { random } = Math;
    const progress = [];
    const result = await explore(game, { runs: 24, workers: 1, onProgress: (each) => progress.push(each) });
    const tap = (text) => `Tap the button "${text}"`;
    expect(result.findings.toSorted((a, b) => a.kind.localeCompare(b.kind))).toMatchObject([
      {
        kind: 'error',
        message: expect.stringMatching(/reading 'name'/),
        place: atLine(12),
        steps: ['Options', 'Advanced', 'Wipe'].map(tap),
      },
      { kind: 'invariant', place: atLine(18), steps: ['Shop', 'Buy', 'Shop', 'Buy', 'Shop', 'Buy'].map(tap) },
      { kind: 'rejection', message: 'Error: No account', place: atLine(13), steps: ['Options', 'Sync'].map(tap) },
    ]);
    expect(result.scenes).toEqual(['Advanced', 'Options', 'Shop', 'Title']);
    expect(result.widgets).toContain('button "Sound"');
    expect(progress.at(-1)).toMatchObject({ phase: 'shrinking', runs: 24, scenes: 4, findings: 3 });
    expect(Math.random).toBe(random);

    const again = await explore(game, { runs: 24, workers: 3 });
    expect(again).toEqual(result);
    expect(again.findings.map(({ recording }) => recording)).toEqual(result.findings.map(({ recording }) => recording));
  });

  test('tries keys, back, resizing, blur, typing and nodes that are no widgets', async () => {
    const { findings } = await exploreGame(
      `const scene = start({}), fail = (what) => { throw new Error(what); };
      scene.on('update', () => director.input.isDown('KeyQ') && fail('polled'));
      scene.on('keyDown', () => fail('named'), { keys: ['F7'] });
      scene.on('back', () => fail('back'));
      scene.on('resize', () => fail('resize'));
      scene.on('windowBlur', () => fail('blur'));
      scene.addChild(new c.TextField({ label: 'Name', x: 600, y: 500, onChange: () => fail('typed') }));
      scene.addChild(new c.Node2D({ name: 'speck', x: 900, y: 9, width: 2, height: 2 })).on('tap', () => fail('speck'));`,
      { runs: 50 },
    );
    expect(Object.fromEntries(findings.map(({ message, steps }) => [message, steps]))).toEqual({
      'Error: polled': ['Press KeyQ'],
      'Error: named': ['Press F7'],
      'Error: back': ['Go back'],
      'Error: resize': [expect.stringMatching(/^Resize the window/)],
      'Error: blur': ['Leave the window'],
      'Error: typed': [expect.stringMatching(/^(Tap the textbox "Name"|Press)/), 'Type "a"'],
      'Error: speck': ['Tap the Node2D "speck"'],
    });
  });

  test('says when haste is part of a fault, and when a wait is', async () => {
    const { findings } = await exploreGame(
      `let last = -9;
      start({ Jump: () => { if (director.time - last < 0.2) throw new Error('haste'); last = director.time; },
        Fuse: (scene) => scene.after(2, () => { throw new Error('bang'); }) });`,
      { runs: 8 },
    );
    expect(Object.fromEntries(findings.map(({ message, steps }) => [message, steps]))).toEqual({
      'Error: haste': ['Tap the button "Jump"', 'Tap the button "Jump", straight away'],
      'Error: bang': ['Tap the button "Fuse"', expect.stringMatching(/^Wait 2(\.0\d)? s$/)],
    });
  });

  test('finds a frame that never ends', async () => {
    const body = 'start({ Other: () => {},\nSpin: () => { for (;;); } });';
    expect((await exploreGame(body, { runs: 1, maxFrameTime: 1 })).findings).toMatchObject([
      { kind: 'hang', place: atLine(12), steps: ['Tap the button "Spin"'] },
    ]);
  });

  test('finds nodes and scenes that pile up', async () => {
    const { findings } = await exploreGame(
      `const again = () => director.pushScene(menu('Level', { Again: again }));
      start({ Fire: (scene) => scene.addChild(new c.Node2D({ name: 'shot' })), Play: again });`,
      { runs: 30, maxGrowth: 200 },
    );
    const repeat = 'Repeat the rest over and over';
    expect(findings.toSorted((a, b) => a.message.localeCompare(b.message))).toMatchObject([
      {
        kind: 'growth',
        message: expect.stringMatching(/^Nodes pile up: Title > shot/),
        place: atLine(12),
        steps: [repeat, 'Tap the button "Fire"'],
      },
      { kind: 'growth', message: expect.stringMatching(/^Scenes pile up/) },
    ]);
  });

  test('names each line that makes a replay differ, and no other', async () => {
    const { findings } = await exploreGame(
      `start({ Log: () => console.log(Math.random(), Date.now()),
      Dice: (scene) => { scene.x = Math.random(); },
      Clock: (scene) => { scene.y = Date.now() % 7; },
      Calendar: (scene) => { scene.rotation = new Date().getDay(); },
      Timer: (scene) => setTimeout(() => { scene.skewX++; }, 100),
      Asked: (scene) => { scene.scaleY = c.fromOutside(director, 'luck', () => Math.random()); },
      Early: (scene) => { scene.skewY = EARLY; } });`,
      { runs: 10 },
      'const EARLY = Math.random();',
    );
    expect(
      findings.map(({ message, place }) => `${/on ([\w. ]+),/.exec(message)?.[1]} ${place.split(':').at(-2)}`).sort(),
    ).toEqual(['Date.now 13', 'Math.random 1', 'Math.random 12', 'new Date 14', 'setTimeout 15']);
    expect(findings.find(({ message }) => message.includes('Date.now')).steps).toEqual(['Tap the button "Clock"']);
  });

  test("finds a module's variable that outlasts a run", async () => {
    const { findings } = await exploreGame('start({}).x = starts++;', { runs: 1 }, 'let starts = 0;');
    expect(findings).toMatchObject([
      { kind: 'nondeterminism', message: expect.stringMatching(/in Title\. Does a module keep a variable/) },
    ]);
  });

  test('raises no alarm for a sound game, which neither saves nor reaches a server', { timeout: 180_000 }, async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1');
    onTestFinished(() => server.close());
    await once(server, 'listening');
    const saves = join(scratchFolder(), 'saves');
    const result = await exploreGame(
      `const settings = c.openSettings(director, { name: 'sound', defaults: { best: 0 } }), marks = [];
      const post = () => fetch('http://127.0.0.1:${server.address().port}/').then(() => 1, () => 0);
      start({
        Save: () => settings.update('best', (best) => best + 1),
        Post: async (scene) => { scene.x = await c.fromOutside(director, 'post', post); },
        Date: (scene) => { scene.y = c.fromOutside(director, 'day', () => new Date().getDay() + Math.random()); },
        Toast: (scene) => c.showToast(scene, 'They queue up'),
        Spark: (scene) => { const spark = scene.addChild(new c.Node2D({ name: 'spark' })); spark.after(15, () => spark.removeFromParent()); },
        Mark: (scene) => marks.push(scene.addChild(new c.Node2D({ name: 'mark' }))) > 300 && marks.shift().removeFromParent(),
        Quit: () => settings.get('best') > 20 && director.end(),
      });`,
      { runs: 30 },
      `export const options = { settingsFolder: ${JSON.stringify(saves)} };`,
    );
    expect(result).toMatchObject({ findings: [], runs: 30, untried: [] });
    expect(result.widgets).toHaveLength(7);
    expect([requests, existsSync(saves)]).toEqual([0, false]);
  });

  test('gives each run an empty data store, and counts the widgets in the steps of a finding as used', async () => {
    const { findings, widgets, untried } = await exploreGame(
      `const store = c.openDataStore(director, { name: 'saves' });
      const load = async () => { if (await store.get('slot')) throw new Error('Bad save'); };
      const scene = new c.Scene();
      scene.addChild(new c.Button({ text: 'Save', x: 200, y: 200, onPress: () => store.set('slot', new Uint8Array(3)) }));
      scene.addChild(new c.Button({ text: 'Load', x: 400, y: 200, onPress: load }));
      director.runScene(scene);`,
      { runs: 2 },
    );
    expect(findings).toMatchObject([{ steps: ['Tap the button "Save"', 'Tap the button "Load"'] }]);
    expect({ widgets, untried }).toEqual({ widgets: ['button "Load"', 'button "Save"'], untried: [] });
  });

  test.each([
    ["throw new Error('No levels');", /Could not load .*: No levels\n +at .*game\.mjs:1:\d+$/],
    ["Promise.reject(new Error('No levels'));", /nothing handles: Error: No levels\n +at .*game\.mjs:1:\d+$/],
  ])('names the line of a module that fails as it is imported: %s', async (top, message) => {
    await expect(exploreGame('start({});', { runs: 1 }, top)).rejects.toThrow(message);
  });

  test('gives up on a module that awaits for ever', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const result = exploreGame('', { runs: 1 }, 'await new Promise(() => {});');
    vi.runOnlyPendingTimers();
    await expect(result).rejects.toThrow(/Importing .*game\.mjs has not ended after 120 s/);
  });

  test('refuses what it cannot play', async () => {
    await expect(explore(() => {})).rejects.toThrow("the path of the game's module");
    await expect(exploreGame('', { runs: 0 })).rejects.toThrow(/runs.*0/);
    await expect(exploreGame('', { runs: 1 })).rejects.toThrow('ran no scene');
    await expect(exploreGame('(', { runs: 1 })).rejects.toThrow('Could not load');
    await expect(exploreGame('process.exit(7);', { runs: 1 })).rejects.toThrow('ended with code 7');
  });
});

describe('the command', () => {
  test('saves a recording of each finding, which replay opens', () => {
    const folder = projectWith(
      "start({ Fine: () => {},\nBad: () => { throw new Error('Oh \\x1b[2J ' + director.viewport.designSize.width); } });",
      'export const designSize = { width: 500, height: 400 };',
    );
    const { status, stdout } = cacao2d(folder, 'explore', 'game.mjs', '--runs', '2', '--workers', '1');
    expect(stdout).toMatch(
      /Error: Oh \ufffd\[2J 500\n +at Bad \(game\.mjs:12:\d+\)\n.*1\. Tap the button "Bad"\n.*Scenes reached \(1\): Title/s,
    );
    expect(status).toBe(4);
    const [file] = readdirSync(join(folder, 'found'));
    expect(stdout).toContain(`cacao2d replay ${join('found', file)} game.mjs`);
    expect(cacao2d(folder, 'replay', join('found', file), 'game.mjs')).toMatchObject({
      status: 4,
      stdout: expect.stringMatching(/Replayed 3 frames.*exact.*Error: Oh/s),
    });
  });

  test.skipIf(process.platform === 'win32')(
    'ends at Ctrl+C with its report, and writes nothing for a sound game',
    async () => {
      const signals = "import { writeFileSync } from 'node:fs'; writeFileSync('started', '');";
      const folder = projectWith('start({ Fine: () => {} });', signals);
      const child = spawn(process.execPath, [COMMAND, 'explore', 'game.mjs', '--seconds', '999', '--workers', '1'], {
        cwd: folder,
      });
      onTestFinished(() => child.kill());
      const [output, progress] = [child.stdout.toArray(), child.stderr.toArray()];
      await expect.poll(() => existsSync(join(folder, 'started')), { timeout: 30_000 }).toBe(true);
      child.kill('SIGINT');
      expect(await once(child, 'close')).toEqual([0, null]);
      expect((await output).join('')).toContain('Found nothing wrong');
      expect((await progress).join('')).toContain('Ctrl+C again quits');
      expect(readdirSync(folder)).toEqual(['game.mjs', 'started']);
    },
  );

  test('names what is wrong', () => {
    const folder = projectWith('');
    const failures = [
      [[], 2, 'takes one game module'],
      [['game.mjs', '--seconds', 'soon'], 2, '--seconds must be a number above 0, not "soon"'],
      [['gone.mjs'], 1, 'There is no file gone.mjs'],
      [['game.mjs', '--out', 'game.mjs/found'], 1, 'game.mjs is in the way'],
    ];
    for (const [args, status, text] of failures) {
      expect(cacao2d(folder, 'explore', ...args)).toMatchObject({ status, stderr: expect.stringContaining(text) });
    }
  });
});
