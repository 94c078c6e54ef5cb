// The two promises. Each folder here holds what one release published and made, and never changes.
// The API's tests read the built package. `npm test` builds it first.
import { readdirSync, readFileSync } from 'node:fs';
import { startHeadless } from 'cacao2d/node';
import { parseRecording, replay } from 'cacao2d/replay';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { apiFacts } from '../../scripts/api-report.js';

const RELEASES = readdirSync('tests/release').filter((name) => /^\d/.test(name));

/** Types that a release named but did not export, so no program can have used these names. Each has its present name. */
const RENAMED = {
  Frozen: 'DeepReadonly',
  Loader: 'AssetFunction',
  Migration: 'SettingsMigration',
  Named: 'NamedNumbers',
  RunNodeOptions: 'MultiQuadNodeOptions',
  Settable: 'SettableUniforms',
};
const withPresentNames = (fact) => fact.replace(/\b[A-Z]\w+/g, (name) => RENAMED[name] ?? name);

test('there is a release to guard', () => expect(RELEASES).toContain('0.1.0'));

describe.each(RELEASES)('release %s', (release) => {
  const folder = `tests/release/${release}`;
  const games = readdirSync(`${folder}/recordings`).map((file) => file.replace('.c2dr', ''));

  test('all of its API is still published', () => {
    const today = new Set(apiFacts({ withImplied: true }));
    const released = readFileSync(`${folder}/api.txt`, 'utf8').trim().split(/\r?\n/).map(withPresentNames);
    expect(released.length).toBeGreaterThan(4000);
    expect(released.filter((fact) => !today.has(fact))).toEqual([]);
  });

  test('its games still compile', () => {
    const program = ts.createProgram(
      games.map((game) => `${folder}/games/${game}.ts`),
      { strict: true, noImplicitOverride: true, module: ts.ModuleKind.NodeNext, types: [], skipLibCheck: true },
    );
    const problems = ts
      .getPreEmitDiagnostics(program)
      .map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
    expect(problems).toEqual([]);
  });

  test.each(games)('its recording of %s replays exactly', async (name) => {
    const bytes = new Uint8Array(readFileSync(`${folder}/recordings/${name}.c2dr`));
    const { default: game } = await import(`./${release}/games/${name}.ts`);
    const director = await startHeadless({ assetRoot: `${folder}/assets` });
    const { frames, reason, hashesChecked } = await replay(bytes, director, game);
    director.end();
    expect(reason).toBe(null);
    expect(frames).toBe(parseRecording(bytes).frames);
    expect(hashesChecked).toBeGreaterThan(10);
  });
});
