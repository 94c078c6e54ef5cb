import { strToU8 } from 'fflate';
import { withTimeLimit } from '../base/platform/time-limit.js';
import {
  type AbortSource,
  type HostInterceptor,
  listenToAbort,
  type ProgressListener,
  type TextStore,
  type WorkNotes,
} from '../core/director/host.js';
import type { Outcome, RecordedError, Request, Step } from '../formats/recording/entries.js';
import { errorFrom, kindOf, PAGE } from './outcomes.js';
import type { OpenRecording } from './recording.js';
import { type AbortContext, ReplayedAborts } from './replayed-aborts.js';
import type { SpareAnswers } from './spare-answers.js';
import { mayBeFromBundler } from './url-identity.js';

/** Something that the game is waiting for. */
interface Waiter {
  readonly topic: string;
  /** Does the work itself, or gives it if it is under way. */
  readonly work: () => Promise<unknown>;
  /** The recording holds its value, so the work is not needed. */
  readonly isAnswered: boolean;
  readonly onProgress?: ProgressListener;
  readonly notes?: WorkNotes<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

type Expected = Request & { readonly id: number };

/** Milliseconds of real time. In a changed game, awaited work may need frames that come later. */
const LONGEST_WORK = 10_000;
const UNFINISHED = /* @__PURE__ */ Symbol();

const unlessTooLong = (work: Promise<unknown>): Promise<unknown> => withTimeLimit(work, LONGEST_WORK, UNFINISHED);

/**
 * A replay need not make these requests. The page around a game may read its frame times too, and the game may name a file
 * by a relative URL in one host and by an absolute one in another. A number may be in doubt in only one of the two runs.
 */
const isOptional = (topic: string): boolean => ['stats', 'url', 'round'].includes(kindOf(topic));

function describe(topic: string): string {
  const [kind, name] = [kindOf(topic), topic.slice(kindOf(topic).length + 1)];
  if (kind === 'file' || kind === 'image') return `the ${kind} ${name}`;
  if (kind === 'get' || kind === 'set' || kind === 'store') return 'its saved settings';
  return kind === 'value' ? `${JSON.stringify(name)} from outside` : 'something from outside';
}

export interface PlayerHooks extends Omit<AbortContext, 'abortedAtStart'> {
  /** Hears, in words, how the game's requests differ from the recorded ones. */
  readonly onMismatch: (what: string) => void;
}

/**
 * Answers a game's requests from a recording. A file that the recording does not know is read for real, but a replay
 * never touches the player's settings, or calls the function of a `fromOutside`.
 */
export class ReplayingInterceptor implements HostInterceptor {
  /** What the game has been told of its settings, and has saved since. The player's own are never touched. */
  readonly store: TextStore = {
    getItem: (name) => this.#settings.get(name) ?? this.#spareAnswers.setting(name),
    setItem: (name, text) => void this.#settings.set(name, text),
  };
  /** Work that the recording does not know of, which should arrive before the next frame. */
  readonly unrecordedWork: Promise<unknown>[] = [];
  /** Null for version 1, which has no aborts. The game's real signals are then obeyed. */
  readonly aborts: ReplayedAborts | null;
  readonly #settings = new Map<string, string>();
  readonly #waiters = new Map<number, Waiter>();
  #expected: Expected[] = [];
  #nextId = 0;
  #isOver = false;
  readonly #spareAnswers: SpareAnswers;
  readonly #onMismatch: (what: string) => void;

  constructor({ spareAnswers, formatVersion }: OpenRecording, player: PlayerHooks) {
    this.#spareAnswers = spareAnswers;
    this.#onMismatch = player.onMismatch;
    const abortedAtStart = (id: number): RecordedError | undefined => this.#takeIfRecorded(`aborted ${id}`)?.error;
    this.aborts = formatVersion === 1 ? null : new ReplayedAborts({ ...player, abortedAtStart });
  }

  /** Takes the requests of the next step. Any that are left from the last one were never made. */
  expect(requests: readonly Request[]): void {
    const missed = this.#expected.find(({ topic }) => !isOptional(topic));
    if (missed !== undefined)
      this.#onMismatch(`the recorded game asked for ${describe(missed.topic)}, and this one did not`);
    this.#expected = requests.map((request) => ({ ...request, id: request.outcome === null ? this.#nextId++ : -1 }));
  }

  ask<T>(topic: string, ask: () => T): T {
    const request = this.#take((each) => each.topic === topic, topic);
    const kind = kindOf(topic);
    if (request === undefined) return kind === 'value' && !this.#isOver ? (this.#spareAnswers.give(topic) as T) : ask();
    const { outcome, id } = request;
    if (outcome === null) return this.#hold(id, { topic, work: async () => ask(), isAnswered: true }) as T;
    if (outcome.error !== undefined) throw errorFrom(outcome.error);
    if (kind === 'set') ask();
    if (kind === 'get' && typeof outcome.value === 'string')
      this.store.setItem(topic.slice('get '.length), outcome.value);
    return outcome.value as T;
  }

  wait<T>(
    topic: string,
    start: (report: ProgressListener) => Promise<T>,
    onProgress?: ProgressListener,
    notes?: WorkNotes<T>,
  ): Promise<T> {
    const work = start(() => {});
    // A bundler gives a file another URL in the browser than it has in Node.
    const isNamed = this.#expected.some((each) => each.topic === topic);
    const matches = (each: Request): boolean => (isNamed ? each.topic === topic : kindOf(each.topic) === kindOf(topic));
    const request = this.#take(matches, topic);
    const settled = work.catch(() => {});
    if (request !== undefined) {
      return this.#hold(request.id, { topic, work: () => work, isAnswered: false, onProgress, notes }) as Promise<T>;
    }
    if (!this.#isOver) this.unrecordedWork.push(topic === 'work' ? unlessTooLong(settled) : settled);
    return work;
  }

  watchAbort(signal: AbortSource, onAbort: (reason: unknown) => void): () => void {
    return this.aborts?.watch(signal, onAbort) ?? listenToAbort(signal, onAbort);
  }

  identifyUrl(url: string): string {
    const recorded = mayBeFromBundler(url) ? this.#takeIfRecorded('url')?.value : undefined;
    // A URL of any other scheme is the game's own choice, and a changed game may have chosen another file.
    const isSameFile = typeof recorded === 'string' && url.startsWith('file:') && !recorded.startsWith('file:');
    return isSameFile ? recorded : url;
  }

  agreeOn(topic: string, value: number, tolerance: number): number {
    const recorded = Number(this.#takeIfRecorded(topic)?.value);
    return Math.abs(recorded - value) <= tolerance ? recorded : value;
  }

  /** Waits for the real work, and gives the function that hands the step to the game. */
  async prepare(step: Extract<Step, { kind: 'settle' | 'progress' }>): Promise<() => void> {
    const waiter = this.#waiters.get(step.id);
    if (waiter === undefined) return () => {};
    if (step.kind === 'progress') return () => waiter.onProgress?.(step.loaded, step.total);
    this.#waiters.delete(step.id);
    const { error } = step.outcome;
    if (error !== undefined) return () => waiter.reject(errorFrom(error));
    const value = await this.#valueFor(waiter, step.outcome);
    if (value !== UNFINISHED) return () => waiter.resolve(value);
    this.#onMismatch('work that the recorded game had finished by now is still under way');
    return () => waiter.resolve(waiter.work());
  }

  /** Ends the replay. From now on, requests go to the real host. */
  finish(): void {
    this.#isOver = true;
    this.#expected = [];
    this.aborts?.finish();
    for (const waiter of this.#waiters.values()) {
      // A question from `fromOutside` is not asked now, because that could repeat a request to a server.
      if (kindOf(waiter.topic) !== 'value') waiter.work().then(waiter.resolve, waiter.reject);
    }
    this.#waiters.clear();
  }

  async #valueFor({ isAnswered, work, topic, notes }: Waiter, outcome: Outcome): Promise<unknown> {
    if (isAnswered) return outcome.value;
    const result = notes?.apply(outcome.value, work()) ?? work();
    return (topic === 'work' ? unlessTooLong(result) : result).catch((cause: unknown) => {
      if (outcome.value === PAGE) return strToU8('<!doctype html>');
      const why = cause instanceof Error ? cause.message : cause;
      throw new Error(`The recorded game got ${describe(topic)}, but the replay cannot: ${why}`, { cause });
    });
  }

  #take(matches: (request: Request) => boolean, topic: string): Expected | undefined {
    const index = this.#expected.findIndex(matches);
    if (index !== -1) return this.#expected.splice(index, 1)[0];
    if (!this.#isOver && !isOptional(topic))
      this.#onMismatch(`the game asked for ${describe(topic)}, and the recorded one did not`);
    return undefined;
  }

  #takeIfRecorded(topic: string): Outcome | undefined {
    const index = this.#expected.findIndex((each) => each.topic === topic);
    return index === -1 ? undefined : (this.#expected.splice(index, 1)[0].outcome ?? undefined);
  }

  #hold(id: number, waiter: Omit<Waiter, 'resolve' | 'reject'>): Promise<unknown> {
    return new Promise((resolve, reject) => this.#waiters.set(id, { ...waiter, resolve, reject }));
  }
}
