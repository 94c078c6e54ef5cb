import { checkInteger, checkObject } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import type { Host } from '../core/director/host.js';
import type { LiveViewport } from '../core/director/viewport.js';
import type { GameInput } from '../core/input/game-input.js';
import type { Scene } from '../core/tree/scene.js';
import { MAX_ENTRIES, type RecordingEnd, type RecordingStart } from '../formats/recording/entries.js';
import { ENGINE_VERSION } from './engine-version.js';
import { EntryLog } from './entry-log.js';
import { checkFresh, standAtDoor } from './intercepting-host.js';
import { RecordingInterceptor } from './recording-interceptor.js';
import { StateHasher } from './state-hash.js';

export interface RecordOptions {
  /** Frames from one state hash to the next. Default: one for each whole 16 nodes in the scene, and at least one. */
  readonly hashEvery?: number;
}

/** More would add over 5% to a light game's frame. */
const NODES_HASHED_FOR_EACH_FRAME = 16;
const FRAMES_BETWEEN_CHECKSUMS = 120;
/** Both leave room below the format's limits for the frame that is under way. */
const MOST_BYTES = 100 * 1024 * 1024;
const MOST_ENTRIES = MAX_ENTRIES - 1_000_000;
const FRAMES_BETWEEN_WEIGHINGS = 60;
const MOST_REMEMBERED_WIDTHS = 10_000;

const byteCountOf = (event: GameInput): number =>
  event.type === 'files' ? event.files.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0) : 0;

/** Labels keep this function, so it must not hold the director. */
function noteWidths(measure: NonNullable<Host['measureText']>, log: EntryLog): Host['measureText'] {
  const known = new Map<string, number | undefined>();
  return (text, font) => {
    const [key, width] = [`${font}\n${text}`, measure(text, font)];
    if (width !== undefined && known.get(key) !== width) log.note({ kind: 'width', font, text, width });
    if (known.size === MOST_REMEMBERED_WIDTHS) known.clear();
    known.set(key, width);
    return width;
  };
}

/** Keeps all that reaches a game from outside. `record` makes one. */
export class Recorder {
  #frames = 0;
  #nextHash = 1;
  #lastHash = 0;
  #hashedScene: Scene | null = null;
  #nextChecksums = FRAMES_BETWEEN_CHECKSUMS;
  readonly #log = new EntryLog();
  readonly #director: Director;
  readonly #hasher: StateHasher;
  readonly #hashEvery: number | undefined;
  readonly #start: RecordingStart;

  /** @internal */
  constructor(director: Director, hashEvery: number | undefined) {
    this.#director = director;
    this.#hasher = new StateHasher(director);
    this.#hashEvery = hashEvery;
    const router = director.input.$router;
    const { wantedSize: designSize, frameSize, policy } = director.viewport as LiveViewport;
    this.#start = { seed: director.seed, designSize, frameSize, policy, endOnBack: router.endOnBack };

    const log = this.#log;
    const store = director.$host.store.bind(director.$host);
    const host = standAtDoor(director, new RecordingInterceptor(director, log.note), store);
    if (host.measureText !== null) host.measureText = noteWidths(host.measureText, log);
    const deliver = router.deliver.bind(router);
    router.deliver = (dt, time) => {
      const { queue } = router;
      for (let index = 0; index < queue.length; index++) log.note({ kind: 'event', event: queue[index] });
      deliver(dt, time);
    };
    const step = director.$stepAt.bind(director);
    director.$stepAt = (dt, time) => (this.#admitsFrame() ? this.#recordFrame(step, dt, time) : step(dt, time));
    director.on('end', () => this.stop());
  }

  /** How many frames it holds. */
  get frames(): number {
    return this.#frames;
  }

  /** After `stop`, the game's end, or the limit of 100 MiB. What it holds can still be saved. */
  get stopped(): boolean {
    return !this.#log.isOpen;
  }

  /** The file of all that has happened so far. Recording goes on. */
  save(): Uint8Array<ArrayBuffer> {
    return this.#log.flush().save(ENGINE_VERSION, this.#start, this.#end());
  }

  stop(): void {
    this.#log.isOpen = false;
    this.#hashedScene = null;
  }

  #admitsFrame(): boolean {
    if (this.stopped || this.#director.$stage.errorBoundary.busy) return false;
    let coming = 0;
    const { queue } = this.#director.input.$router;
    for (let index = 0; index < queue.length; index++) coming += byteCountOf(queue[index]);
    if (this.#log.entryCount > MOST_ENTRIES) this.stop();
    const isWeighed = coming > 0 || this.#frames % FRAMES_BETWEEN_WEIGHINGS === 0;
    if (isWeighed && this.#log.flush().byteCount + coming > MOST_BYTES) this.stop();
    return !this.stopped;
  }

  #recordFrame(step: Director['$stepAt'], dt: number, time: number): void {
    const log = this.#log;
    log.note({ kind: 'frame', dt, time, atOnce: !log.hasYielded });
    this.#frames++;
    try {
      step(dt, time);
    } finally {
      if (this.#frames >= this.#nextHash || this.#director.scene !== this.#hashedScene) this.#noteHash();
      log.watchForYield();
    }
  }

  #noteHash(): void {
    const [hasher, log] = [this.#hasher, this.#log];
    if (!log.isOpen) return;
    log.note({ kind: 'hash', hash: hasher.shortHash() });
    this.#lastHash = this.#frames;
    this.#hashedScene = this.#director.scene;
    this.#nextHash = this.#frames + (this.#hashEvery ?? Math.floor(hasher.nodeCount / NODES_HASHED_FOR_EACH_FRAME));
    if (this.#frames < this.#nextChecksums) return;
    log.note({ kind: 'checksums', ...hasher.checksums() });
    this.#nextChecksums = this.#frames + FRAMES_BETWEEN_CHECKSUMS;
  }

  /** Null where a replay would not end in this very state. */
  #end(): RecordingEnd | null {
    if (this.stopped || !this.#log.hasYielded || this.#director.$stage.errorBoundary.busy) return null;
    const hash = this.#hasher.shortHash();
    return { hash: this.#lastHash === this.#frames ? null : hash, ...this.#hasher.checksums() };
  }
}

/** Starts to record. Call it straight after the director has started, and then the game's function. */
export function record(director: Director, options: RecordOptions = {}): Recorder {
  const { hashEvery } = checkObject('options', options);
  if (hashEvery !== undefined) checkInteger('hashEvery', hashEvery, 1);
  checkFresh(director, 'Recording');
  return new Recorder(director, hashEvery);
}
