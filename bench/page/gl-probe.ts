// Wraps WebGL in the same way for every engine.

type Gl = WebGLRenderingContext | WebGL2RenderingContext;
type Method = (this: unknown, ...args: never[]) => unknown;

const TRIANGLE = 3;

/** While `cutDraws` is on, each draw call draws one triangle, so that the software rasteriser stays out of the way. */
export const probe = { cutDraws: false, drawCalls: 0 };

for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const { drawElements, drawArrays } = prototype;
  prototype.drawElements = function (this: Gl, mode, count, type, offset) {
    probe.drawCalls++;
    drawElements.call(this, mode, probe.cutDraws ? TRIANGLE : count, type, offset);
  };
  prototype.drawArrays = function (this: Gl, mode, first, count) {
    probe.drawCalls++;
    drawArrays.call(this, mode, first, probe.cutDraws ? TRIANGLE : count);
  };
}

// Phaser's GPU sprite layer draws instances through an extension of WebGL 1.
const extensible: { getExtension(name: string): unknown } = WebGLRenderingContext.prototype;
const { getExtension } = extensible;
extensible.getExtension = function (this: Gl, name: string) {
  const extension = getExtension.call(this, name) as ANGLE_instanced_arrays;
  if (name !== 'ANGLE_instanced_arrays') return extension;
  const { drawArraysInstancedANGLE: draw } = Object.getPrototypeOf(extension) as ANGLE_instanced_arrays;
  extension.drawArraysInstancedANGLE = (mode: number, first: number, count: number, instances: number): void => {
    probe.drawCalls++;
    draw.call(extension, mode, first, probe.cutDraws ? TRIANGLE : count, probe.cutDraws ? 1 : instances);
  };
  return extension;
};

function bytesOf(data: unknown, offset = 0, length = 0): number {
  if (!ArrayBuffer.isView(data)) return data instanceof ArrayBuffer ? data.byteLength : 0;
  const each = (data as Uint8Array).BYTES_PER_ELEMENT;
  return length > 0 ? length * each : data.byteLength - offset * each;
}

/** Counts uploads for the length of `work`. It is slow, so nothing is timed meanwhile. */
export function countUploads(gl: Gl, work: () => void): number {
  const counters: Record<string, (args: number[]) => number> = {
    bufferData: ([, data, , offset, length]) => bytesOf(data, offset, length),
    bufferSubData: ([, , data, offset, length]) => bytesOf(data, offset, length),
    texSubImage2D: ([, , , , width, height, , type]) => width * height * (type === gl.UNSIGNED_BYTE ? 4 : 16),
  };
  const prototype: Record<string, Method> = Object.getPrototypeOf(gl);
  const originals = Object.keys(counters).map((name) => [name, prototype[name]] as const);
  let bytes = 0;
  for (const [name, original] of originals) {
    prototype[name] = function (...args) {
      bytes += counters[name](args);
      return original.apply(this, args);
    };
  }
  work();
  Object.assign(prototype, Object.fromEntries(originals));
  return bytes;
}
