// How a game, or an optional part of the engine, reaches past the host in a way that a recording can repeat.

import { checkFunction, checkString, wrongValue } from '../../base/checks.js';
import { checkSettingValue } from '../../formats/settings/setting-value.js';
import type { Director } from './director.js';
import { type AbortSource, listenToAbort } from './host.js';
import { serviceOf } from './service.js';

/** @internal The answers that are still on their way from outside. A test lets them arrive before the next frame. */
export class PendingWork {
  readonly promises = new Set<Promise<unknown>>();

  track<T>(promise: Promise<T>): Promise<T> {
    // The caller gets a new promise, so that a rejection which the game ignores is still reported.
    const tracked = promise.finally(() => this.promises.delete(promise));
    this.promises.add(promise);
    return tracked;
  }
}

/** Answers are checked with no recorder too, so that a game does not first fail when it is recorded. Returns a copy, as a replay would. */
function checkAnswer<T>(answer: T): T {
  if (answer instanceof Promise) return answer.then(checkAnswer) as T;
  return answer === undefined
    ? answer
    : JSON.parse(JSON.stringify(checkSettingValue('The answer from outside', answer)));
}

/** @internal Does for the engine's own questions what `fromOutside` does for a game's. docs/recording-format.md lists the topics. */
export function askOutside<T>(director: Director, topic: string, ask: () => T): T {
  const pendingWork = serviceOf(director, PendingWork);
  const { interceptor } = director.$host;
  const answer = interceptor === null ? ask() : interceptor.ask(topic, ask);
  return answer instanceof Promise ? (pendingWork.track(answer) as T) : answer;
}

/**
 * @internal Throws the signal's reason if it has aborted already, and otherwise calls back when it aborts. A time-out is
 * news from outside, so its moment is recorded. Returns the function that stops listening.
 */
export function watchAbort(director: Director, signal: AbortSource, onAbort: (reason: unknown) => void): () => void {
  return director.$host.interceptor?.watchAbort(signal, onAbort) ?? listenToAbort(signal, onAbort);
}

/**
 * @internal The URL by which the game should know a file, in its cache and in its errors. A bundler gives a file another
 * URL in a browser than it has in Node, and one URL to two files with the same bytes, so a replay uses the recorded one.
 */
export function identifyUrl(director: Director, url: string): string {
  return director.$host.interceptor?.identifyUrl(url) ?? url;
}

/**
 * Asks for something that the game cannot work out by itself, such as the date or a server's answer. A recording keeps
 * the result under `name`, and a replay gives it back without calling `ask`. It must be plain data that JSON can hold,
 * or a promise of that, which then settles on the same frame. `ask` must not use the engine, or change the game.
 */
export function fromOutside<T>(director: Director, name: string, ask: () => T): T {
  checkString('name', name);
  checkFunction('ask', ask);
  return askOutside(director, `value ${name}`, () => checkAnswer(ask()));
}

/**
 * Waits for work whose result cannot be stored, such as an `import()`. A replay does the work again, and goes on at the
 * frame at which the recorded game did.
 */
export function awaitOutside<T>(director: Director, work: Promise<T>): Promise<T> {
  const pendingWork = serviceOf(director, PendingWork);
  if (typeof work?.then !== 'function') throw wrongValue('work', 'a promise', work);
  const promise = Promise.resolve(work);
  return pendingWork.track(director.$host.interceptor?.wait('work', () => promise) ?? promise);
}
