// Puts a game's GLSL together with the engine's, and explains the compiler's errors in it.

import type { ShaderExtension } from '../../core/draw/shader-extension.js';
import { MESHED, PARTICLE } from '../../core/draw/styles.js';
import { preamble, type ShaderVariant, spliced, vertexShader } from '../shaders.js';

export interface ProgramSource {
  readonly vertex: string;
  readonly fragment: string;
  /** The game's name for a uniform, or null for one of the engine's. */
  ownName(name: string): string | null;
}

/** A prefix for the game's identifiers that the engine also uses, so that a game may call a uniform `tint`. */
const RENAMED = 'cacao2dRenamed_';
const DECLARATION = /\b(?:VARYING|uniform|in|out) (?:\w+p )?\w+ ([\w ,[\]]+);/g;

export function assemble(vertex: string, engineFragment: string, gameFragment: string): ProgramSource {
  const declared = [...`${vertex}${engineFragment}`.matchAll(DECLARATION)].flatMap(
    ([, names]) => names.match(/[a-z]\w*/gi) ?? [],
  );
  const taken = new Set([...declared, 'cross2']);
  const renames = [...taken].map((name) => `#define ${name} ${RENAMED}${name}\n`).join('');
  return {
    vertex,
    fragment: `${engineFragment}\n${renames}#line 1\n${gameFragment}\n`,
    ownName: (name) => (taken.has(name) ? null : name.replace(RENAMED, '')),
  };
}

/** Passes the fragment stage the mapping from picture coordinates to texture coordinates. */
const PICTURE_AXES: ShaderExtension = {
  style: 0,
  varyings: `
flat VARYING vec4 pictureAxes, pictureOriginAndSize;`,
  vertex: `
  vec2 pictureOrigin = toTexture(vec2(0), style, region);
  vec4 bottomEdge = fetchFloats(shapes, slot * 4u), topEdge = fetchFloats(shapes, slot * 4u + 1u);
  pictureAxes = vec4(toTexture(vec2(1, 0), style, region), toTexture(vec2(0, 1), style, region)) - pictureOrigin.xyxy;
  pictureOriginAndSize = vec4(pictureOrigin, distance(bottomEdge.xy, bottomEdge.zw), distance(bottomEdge.xy, topEdge.zw));
  if ((style & ${MESHED}u) != 0u) pictureOriginAndSize.zw = topEdge.zw;
  if ((style & ${PARTICLE}u) != 0u) pictureOriginAndSize.zw = (topEdge.zw - topEdge.xy) * bottomEdge.x;`,
  fragment: '',
};

/**
 * 1 inside the picture and 0 outside. `grace` is a tolerance that keeps the edge pixels of a multisampled quad, whose
 * centres may lie just outside it.
 */
export const WITHIN_PICTURE = 'float(all(lessThanEqual(abs(uv - 0.5), grace + 0.5)))';
export const SHARED = `
vec2 pictureSize;
vec4 shade(vec2 uv);`;

export function spriteSource(batchVariant: ShaderVariant, gameFragment: string): ProgramSource {
  const variant = { ...batchVariant, extensions: [...batchVariant.extensions, PICTURE_AXES] };
  const engineFragment = `${preamble('in', variant)}
uniform mediump sampler2D pictures[1];
out vec4 color;${SHARED}
vec2 edgeGrace_, pictureStart_;
mat2 pictureToTexture_;
vec4 pictureColor_;
vec4 picture(vec2 uv) {
  vec2 at = pictureStart_ + pictureToTexture_ * uv, grace = edgeGrace_;
  return texture(pictures[0], min(max(at, uvBounds.xy), uvBounds.zw)) * pictureColor_ * ${WITHIN_PICTURE};
}
void main() {
  vec2 at = uv, wrap = vec2(0);
  float coverage = 1.0;
  ${spliced(variant, 'fragment')}
  pictureStart_ = pictureOriginAndSize.xy;
  pictureToTexture_ = mat2(pictureAxes);
  pictureColor_ = vec4(1);
  vec2 place = inverse(pictureToTexture_) * (at + wrap - pictureStart_);
  edgeGrace_ = max(abs(place - 0.5) - 0.5, 0.0) + 1e-5;
  pictureSize = pictureOriginAndSize.zw;${spliced(variant, 'shading')}
  vec4 texel = shade(place);
  color = texel * tint * coverage;${spliced(variant, 'finish')}
}`;
  return assemble(vertexShader(variant), engineFragment, gameFragment);
}

/** Gives each compiler error the number and the text of its line in the game's source. */
export function explainFailure(error: unknown, gameFragment: string): Error {
  const log = (error as Error).message.replaceAll(RENAMED, '').replaceAll('\0', '');
  const lines = gameFragment.split(/\r\n|[\r\n]/);
  const complaints = [...log.matchAll(/^ERROR: \d+:(\d+): (.*)/gm)].map(([, reported, complaint]) => {
    // A missing brace is noticed only after the end.
    const line = Math.min(Number(reported), lines.length);
    return `line ${line}: ${complaint}\n    ${lines[line - 1]?.trim()}`;
  });
  return new Error(complaints.length === 0 ? log : `A shader did not compile:\n${complaints.join('\n')}`);
}
