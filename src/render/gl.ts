import type { TextureFilter } from '../core/draw/texture.js';

/** Acts on the bound texture. */
export function setFilter(gl: WebGL2RenderingContext, filter: TextureFilter): void {
  const enlarging = filter === 'nearest' ? gl.NEAREST : gl.LINEAR;
  if (filter === 'mipmap') gl.generateMipmap(gl.TEXTURE_2D);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter === 'mipmap' ? gl.LINEAR_MIPMAP_LINEAR : enlarging);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, enlarging);
}

export function linkProgram(gl: WebGL2RenderingContext, vertexSource: string, fragmentSource: string): WebGLProgram {
  const program = gl.createProgram();
  const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].flatMap((type) => {
    const shader = gl.createShader(type);
    // There is none if the context has just been lost.
    if (shader === null) return [];
    gl.shaderSource(shader, type === gl.VERTEX_SHADER ? vertexSource : fragmentSource);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return [shader];
  });
  gl.linkProgram(program);
  const failed = !gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost();
  const log = failed ? [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)] : [];
  for (const shader of shaders) gl.deleteShader(shader);
  if (!failed) return program;
  gl.deleteProgram(program);
  throw new Error(`A shader did not compile:\n${log.join('\n').trim()}`);
}
