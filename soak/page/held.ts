// Counts what the page holds outside the JS heap.
import type { Physics } from 'cacao2d/physics';

const GL_KINDS = ['Buffer', 'Framebuffer', 'Program', 'Renderbuffer', 'Sampler', 'Shader', 'Texture', 'VertexArray'];
/** Larger than any gap between blocks, so that it lands above all that is in use. */
const PROBE_BYTES = 4_000_000;

const glObjects = new Set<unknown>();
let memories: WeakRef<WebAssembly.Memory>[] = [];
let longLived: Physics | null = null;

/** Call it before any game starts. */
export function watchResources(): void {
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...values: unknown[]) => unknown>;
  for (const kind of GL_KINDS) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function (...values) {
      const object = create.apply(this, values);
      glObjects.add(object);
      return object;
    };
    gl[`delete${kind}`] = function (object) {
      glObjects.delete(object);
      remove.call(this, object);
    };
  }
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, [module, imports]) => {
      const instance = new Instance(module, imports);
      const own = Object.values(instance.exports).filter((each) => each instanceof WebAssembly.Memory);
      memories.push(...own.map((memory) => new WeakRef(memory)));
      return instance;
    },
  });
}

/** Its heap is reserved in large steps, so what is in use there is counted too. */
export function watchPhysics(physics: Physics): void {
  longLived = physics;
}

function bytesInUse({ $box2d: { call } }: Physics): number {
  const probe = call.malloc(PROBE_BYTES);
  call.free(probe);
  return probe;
}

/** Call it straight after a garbage collection. */
export function countHeld(): { glObjects: number; wasmBytes: number } {
  memories = memories.filter((memory) => memory.deref() !== undefined);
  const reserved = memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0);
  return { glObjects: glObjects.size, wasmBytes: reserved + (longLived === null ? 0 : bytesInUse(longLived)) };
}
