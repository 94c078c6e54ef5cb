/** Five seconds at 60 frames a second: long enough to keep what an effect needs only now and then. */
const IDLE_FRAMES = 300;

/** GL objects by key. Each is freed when it has not been asked for in a while. */
export class AgingCache<T extends { dispose(): void }> {
  readonly #entries = new Map<string, { readonly value: T; idle: number }>();

  /** The key must tell which kind of object `create` makes. */
  get<Kind extends T>(key: string, create: () => Kind): Kind {
    const entry = this.#entries.get(key) ?? { value: create(), idle: 0 };
    entry.idle = 0;
    this.#entries.set(key, entry);
    return entry.value as Kind;
  }

  endFrame(): void {
    for (const [key, entry] of this.#entries) {
      if (++entry.idle <= IDLE_FRAMES) continue;
      entry.value.dispose();
      this.#entries.delete(key);
    }
  }

  dispose(): void {
    for (const { value } of this.#entries.values()) value.dispose();
    this.#entries.clear();
  }
}
