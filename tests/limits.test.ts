// Limits that the tests beside their source do not try on both sides. The largest are in soak/large-limits.ts.
import { Label, parseParticles, parsePlist, parseTileMap, Shader, soundFromSamples } from 'cacao2d';
import { createChart, parseCharts } from 'cacao2d/rhythm';
import { expect, test } from 'vitest';
import { particlesFile } from './support/assets.js';
import { OSU } from './support/charts.js';
import { blankTexture, runningScene } from './support/game.js';
import { runningWorld } from './support/physics.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Arrays inside arrays, with references and offsets of two bytes. */
function nestedBinaryPlist(depth) {
  const short = (number) => [number >> 8, number & 255];
  const long = (number) => [0, 0, 0, 0, 0, 0, ...short(number)];
  const objects = times(depth, (index) => (index < depth - 1 ? [0xa1, ...short(index + 1)] : [0xa0])).flat();
  const offsets = times(depth, (index) => short(8 + 3 * index)).flat();
  const trailer = [0, 0, 0, 0, 0, 0, 2, 2, ...long(depth), ...long(0), ...long(8 + objects.length)];
  return Uint8Array.from([...Buffer.from('bplist00'), ...objects, ...offsets, ...trailer]);
}

const mapOf = (width, inside = '') =>
  `<map orientation="orthogonal" width="${width}" height="1" tilewidth="4" tileheight="4">${inside}</map>`;
const groups = (depth) => `${'<group>'.repeat(depth)}${'</group>'.repeat(depth)}`;
const osuWith = (count) =>
  `${OSU.slice(0, OSU.indexOf('[HitObjects]'))}[HitObjects]\n${times(count, (at) => `64,0,${at},1,0`).join('\n')}`;
const play = (options) =>
  soundFromSamples(runningScene().director, { channels: [new Float32Array(9)], sampleRate: 8000 }).play(options);

function shaderWith(count) {
  const names = times(count, (index) => `picture${index}`);
  const fragment = `uniform sampler2D ${names}; vec4 shade(vec2 uv) { return picture(uv); }`;
  return new Shader({ fragment, uniforms: Object.fromEntries(names.map((name) => [name, blankTexture()])) });
}

test.each([
  ['depth of a binary property list', 256, (depth) => parsePlist(nestedBinaryPlist(depth)), 'more than 256 deep'],
  ["depth of a map's XML", 256, (depth) => parseTileMap(mapOf(1, groups(depth - 1))), 'more than 256 deep'],
  ['cells in a row of a map', 16_777_216, (width) => parseTileMap(mapOf(width)), 'from 0 to 16777216'],
  ['particles in a file', 200_000, (maxParticles) => parseParticles(particlesFile({ maxParticles })), 'to 200000'],
  ['notes in an osu! file', 200_000, (count) => parseCharts(osuWith(count)), 'limit of 200000 notes'],
  [
    'notes in a new chart',
    200_000,
    (count) => createChart({ notes: times(count, (time) => ({ time, lane: 0 })) }),
    'at most 200000',
  ],
  ['lanes', 18, (lanes) => createChart({ lanes, notes: [] }), 'lanes must be at most 18'],
  ["a shader's textures", 15, shaderWith, 'at most 15 textures'],
  ['font size', 10_000, (fontSize) => new Label({ fontSize }), 'at most 10000'],
  ["a sound's rate", 16, (rate) => play({ rate }), 'at most 16'],
  ["a sound's volume", 100, (volume) => play({ volume }), 'at most 100'],
  ["the solver's iterations", 1000, (velocityIterations) => runningWorld({ velocityIterations }), 'at most 1000'],
  ['a number in physics', 1e12, (x) => runningWorld({ gravity: { x, y: 0 } }), 'between -1e12 and 1e12'],
])('%s: %d is taken, and one more is refused', (_, limit, attempt, message) => {
  expect(() => attempt(limit)).not.toThrow();
  expect(() => attempt(limit + 1)).toThrow(message);
});

test.each([
  [7, 7],
  [8, 8],
  [9, 8],
])('a frame of %i ticks takes %i steps of physics', (ticks, steps) => {
  const { director, add } = runningWorld({ gravity: { x: 0, y: 0 } });
  const body = add(0, 0, { velocity: { x: 60, y: 0 } });
  director.step(ticks / 60);
  expect(body.position.x).toBeCloseTo(steps);
});
