import { IndexPool } from './record-table.js';
import type { Texture } from './texture.js';

/** Numbers the textures that running nodes use, so that batching reads only typed arrays. */
export class TextureTable {
  readonly byId: (Texture | null)[] = [];
  /** Rises when the renderer may be holding a texture that nothing needs. */
  dropVersion = 0;
  readonly #ids = new Map<Texture, number>();
  readonly #users: number[] = [];
  readonly #pool = new IndexPool();

  acquire(texture: Texture): number {
    let id = this.#ids.get(texture);
    if (id === undefined) {
      id = this.#pool.take();
      this.#ids.set(texture, id);
      this.byId[id] = texture;
      this.#users[id] = 0;
    }
    this.#users[id]++;
    return id;
  }

  release(id: number): void {
    if (--this.#users[id] > 0) return;
    this.#ids.delete(this.byId[id] as Texture);
    this.byId[id] = null;
    this.#pool.give(id);
    this.dropVersion++;
  }

  isUsed(texture: Texture): boolean {
    return this.#ids.has(texture);
  }
}
