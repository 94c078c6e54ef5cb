// Turns box2d-wasm's binary into a module. The package's own loader needs bundler settings (it requires `fs`), cannot
// find its binary in Node, and adds handlers to the process. A module needs none of that, and no request.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** `src/physics/box2d/instance.ts` supplies the imports of just this build. */
const VERSION = '7.0.0';
const OUTPUT = 'src/physics/box2d/binary.ts';
/** Parts of the library that the engine does not call. */
const UNUSED = /^(b2(Rope|Gear|Pulley|Friction|Mat|Color|Vec3|Profile|Clip|Draw|Collide|Rot)|JS(Draw|Destruction))/;

/** @returns {void} */
export function embedBox2d() {
  const { resolve } = createRequire(import.meta.url);
  const read = (/** @type {string} */ file) => readFileSync(resolve(`box2d-wasm/${file}`));
  const { version } = JSON.parse(read('package.json').toString());
  if (version !== VERSION) throw new Error(`box2d-wasm is ${version}, but the engine is written for ${VERSION}`);
  const loader = read('dist/es/Box2D.js').toString();
  const names = [...loader.matchAll(/a\._(?:emscripten_bind_)?(\w+)=\s*a\.asm\.([\w$]+)/g)]
    .filter(([, name]) => !UNUSED.test(name) && !name.startsWith('_') && !name.startsWith('emscripten'))
    .map(([, name, exported]) => `  ${name}: '${exported}',\n`);
  const text = `/*! Made by scripts/embed-box2d.js from box2d-wasm ${VERSION}, and altered only in its packaging.
Box2D is Copyright (c) 2019 Erin Catto, under the MIT licence, whose terms are in this package's LICENSE.
box2d-wasm is under this licence:

${read('LICENSE.zlib.txt')}*/

/** The names of the binary's exports, by Box2D's class, method and count of arguments. */
export const EXPORTS = {
${names.join('')}};

export const BASE64: string = '${read('dist/es/Box2D.wasm').toString('base64')}';
`;
  if (!existsSync(OUTPUT) || readFileSync(OUTPUT, 'utf8') !== text) writeFileSync(OUTPUT, text);
}
