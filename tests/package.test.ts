// These use the built package, as its users do. `npm test` builds it first.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import ts from 'typescript';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { scratchFolder, succeedIn, writeFiles } from './support/projects.js';

const { exports: entries } = JSON.parse(readFileSync('package.json', 'utf8'));
const typeEntries = Object.values(entries).flatMap((entry) => entry.types ?? []);

test('a one-sprite game is at most 52 kB gzip, and holds nothing that it does not import', async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input: 'tests/support/one-sprite-game.js' } },
  });
  const code = output.map((chunk) => chunk.code).join('');
  const size = gzipSync(code).length;
  console.log(`A one-sprite game is ${(size / 1000).toFixed(1)} kB gzip`);
  expect(code).toContain('gl_VertexID');
  expect(size).toBeLessThanOrEqual(52_000);
  for (const foreign of [
    'verticalAlign',
    'startOpacity',
    'bottomRight',
    'Segmenter',
    'repeatForever',
    'inFigure',
    'vertexColor',
    'placeInCell',
    'createFramebuffer',
    'focusColor',
    'WebAssembly',
  ])
    expect(code).not.toContain(foreign);
});

test('a game with a camera, a shader node and a label carries no filter, light, trail or skeleton', async () => {
  const codeOf = async (names) => {
    const folder = scratchFolder();
    writeFiles(folder, {
      'game.js': `import { ${names} } from ${JSON.stringify(resolve('dist/index.js'))}; console.log(${names});`,
    });
    const rolldownOptions = { input: join(folder, 'game.js') };
    const { output } = await build({ configFile: false, logLevel: 'error', build: { write: false, rolldownOptions } });
    return output.map((chunk) => chunk.code).join('');
  };
  const marks = ['originalPixels', 'weightAt', 'hasNormals', 'endThickness'];
  const found = async (names) => {
    const code = await codeOf(names);
    return [...marks, 'updateWorldTransform'].filter((mark) => code.includes(mark));
  };
  expect(await found('Camera, ShaderNode, Label')).toEqual([]);
  expect(await found('VignetteFilter')).toEqual(['originalPixels']);
  expect(await found('BlurFilter, Lighting, Trail')).toEqual(marks);
});

test('none of Spine’s runtime is in the package, whose standalone build imports it by name', () => {
  const scripts = readdirSync('dist', { recursive: true }).filter((file) => file.endsWith('.js'));
  const holdsRuntime = (path) => readFileSync(path, 'utf8').includes('sortPathConstraintAttachment');
  expect(holdsRuntime('node_modules/@esotericsoftware/spine-core/dist/Skeleton.js')).toBe(true);
  expect(scripts.filter((file) => holdsRuntime(join('dist', file)))).toEqual([]);
  expect(readFileSync('dist/standalone/cacao2d-spine.js', 'utf8')).toMatch(/from ?["']@esotericsoftware\/spine-core/);
});

test('Tilt ball runs in plain Node, with no DOM', () => {
  const game = ts.transpile(readFileSync('examples/games/tilt-ball.ts', 'utf8'), {
    target: 'es2022',
    module: 'es2022',
  });
  const program = `${game}
    import { startHeadless } from 'cacao2d/node';
    const director = await startHeadless({ assetRoot: 'examples/public' });
    await tiltBall(director);
    director.input.push({ type: 'keyDown', code: 'ArrowRight' });
    await director.advance(2);
    console.log(typeof window, typeof document, director.scene.findChild('ball').x);`;
  expect(execFileSync(process.execPath, ['--input-type=module'], { input: program }).toString()).toBe(
    'undefined undefined 912\n',
  );
});

test('the published types take and refuse what they should, with no any and no internals', () => {
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [], lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'] };
  const program = ts.createProgram([...typeEntries, 'tests/types/api.ts'], options);
  const ours = program.getSourceFiles().filter((file) => !file.fileName.includes('node_modules'));
  const problems = ours.flatMap((file) =>
    program
      .getSemanticDiagnostics(file)
      .map((each) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(each.messageText, ' ')}`),
  );
  expect(problems).toEqual([]);
  const withoutComments = ours.map((file) => file.text.replace(/\/\*.*?\*\//gs, '')).join('');
  expect(withoutComments).toContain('class Node2D');
  expect(withoutComments.match(/\bany\b|(?<!private readonly )\$\w+/g)).toBe(null);
});

test('physics runs in plain Node, and leaves no handlers on the process', () => {
  const program = `
    import { Director, Scene } from 'cacao2d';
    const handlers = () => process.eventNames().map((name) => String(name) + process.listenerCount(name)).join();
    const before = handlers();
    const { loadPhysics } = await import('cacao2d/physics');
    const [director, scene] = [new Director(), new Scene()];
    const body = (await loadPhysics()).createWorld(scene).addBody(null, { shapes: [{ type: 'circle', radius: 9 }] });
    const untouched = handlers() === before;
    director.runScene(scene);
    await director.advance(1);
    console.log(untouched, Math.round(body.velocity.y));`;
  expect(execFileSync(process.execPath, ['--input-type=module'], { input: program }).toString()).toBe('true -320\n');
});

test('a program that is bundled for Node, libraries and all, runs away from its packages', async () => {
  const folder = scratchFolder();
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, resolve: { mainFields: ['main', 'module'] } },
    build: {
      ssr: 'tests/support/node-program.js',
      outDir: folder,
      rolldownOptions: { output: { entryFileNames: 'main.mjs' } },
    },
  });
  writeFiles(folder, {
    'package.json': '{ "type": "module" }',
    'old.txt': Buffer.from([0x80, 0xe9]),
    'bad.json': '[\n1,,]',
  });
  expect(succeedIn(folder, process.execPath, 'main.mjs')).toBe('€é 2\n');
});
