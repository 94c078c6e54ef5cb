// Builds the samples of docs/extending.md on the built package, which `npm test` builds first. The docs test checks their types.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';

test('a game with every kind of extension runs in plain Node on the public API, and replays exactly', () => {
  // Inside the package's folder, `cacao2d` resolves to `dist`.
  mkdirSync('.scratch', { recursive: true });
  const folder = mkdtempSync('.scratch/extending-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const page = readFileSync('docs/extending.md', 'utf8').replaceAll('\r\n', '\n');
  const samples = [...page.matchAll(/^```ts\n\/\/ (\S+)\.ts\n(.*?)^```/gms)];
  expect(samples.map(([, name]) => name)).toEqual(['orbit', 'blinds', 'health-bar', 'dialogue', 'knob', 'game']);
  for (const [, name, code] of samples) {
    expect(code).not.toMatch(/\$\w|\bas (never|unknown|any)\b|from '(?!cacao2d'|\.\/)/);
    writeFileSync(`${folder}/${name}.js`, ts.transpile(code, { target: 'es2022', module: 'es2022' }));
  }
  mkdirSync(`${folder}/story`);
  writeFileSync(`${folder}/story/intro.txt`, 'face.png: Well done, {player}.\n');
  copyFileSync('examples/public/ball.png', `${folder}/story/face.png`);

  expect(JSON.parse(execFileSync(process.execPath, ['tests/extensions/play.js', folder]))).toEqual({
    afterOrbit: [480, 520],
    afterReverse: [600, 400],
    bar: [0.9, 120, 12, 0],
    halfway: true,
    texts: ['Well done, Ada. You earned 30 coins.'],
    replay: { reason: null, everyFrameChecked: true, sameEnd: true },
  });
});
