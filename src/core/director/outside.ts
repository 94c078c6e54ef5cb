// How a game, or an optional part of the engine, reaches past the host in a way that a recording can repeat.

import { checkFunction, checkString, wrongValue } from '../../base/checks.js';
import { checkSettingValue } from '../../formats/settings/setting-value.js';
import type { Director } from './director.js';
import { serviceOf } from './service.js';

/** @internal What is still on its way from outside. A test lets it arrive before the next frame. */
export class PendingWork {
  readonly promises = new Set<Promise<unknown>>();

  track<T>(promise: Promise<T>): Promise<T> {
    // A promise of its own, so that a rejection which the game ignores is still reported.
    const tracked = promise.finally(() => this.promises.delete(promise));
    this.promises.add(promise);
    return tracked;
  }
}

/** Also with no recorder, so that a game does not first fail when it is recorded. The copy is what a replay will give. */
function checkAnswer<T>(answer: T): T {
  if (answer instanceof Promise) return answer.then(checkAnswer) as T;
  return answer === undefined
    ? answer
    : JSON.parse(JSON.stringify(checkSettingValue('The answer from outside', answer)));
}

/** @internal For the engine's own questions. docs/recording-format.md lists the topics. */
export function askOutside<T>(director: Director, topic: string, ask: () => T): T {
  const pendingWork = serviceOf(director, PendingWork);
  const { interceptor } = director.$host;
  const answer = interceptor === null ? ask() : interceptor.ask(topic, ask);
  return answer instanceof Promise ? (pendingWork.track(answer) as T) : answer;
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
