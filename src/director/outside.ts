// How a game, or an optional part of the engine, reaches past the host in a way that a recording can repeat.
import { checkSettingValue } from '../formats/settings/setting-value.js';
import { checkFunction, wrongValue } from '../math/checks.js';
import { serviceOf } from '../scene/service.js';
import type { Director } from './director.js';

/** @internal What is still on its way from outside. A test lets it arrive before the next frame. */
export class Underway {
  readonly promises = new Set<Promise<unknown>>();

  track<T>(promise: Promise<T>): Promise<T> {
    // A promise of its own, so that a rejection which the game ignores is still reported.
    const tracked = promise.finally(() => this.promises.delete(promise));
    this.promises.add(promise);
    return tracked;
  }
}

/** Also with no recorder, so that a game does not first fail when it is recorded. */
function checkAnswer<T>(answer: T): T {
  if (answer instanceof Promise) return answer.then(checkAnswer) as T;
  if (answer !== undefined) checkSettingValue('The answer from outside', answer);
  return answer;
}

/**
 * Asks for something that the game cannot work out by itself, such as the date or a server's answer. A recording keeps
 * the result, and a replay gives it back without calling `ask`. It must be plain data that JSON can hold, or a promise
 * of that, which then settles on the same frame.
 */
export function fromOutside<T>(director: Director, ask: () => T): T {
  const underway = serviceOf(director, Underway);
  checkFunction('ask', ask);
  const { door } = director.$host;
  const checked = (): T => checkAnswer(ask());
  const answer = door === undefined ? checked() : door.ask('value', checked);
  return answer instanceof Promise ? (underway.track(answer) as T) : answer;
}

/**
 * Waits for work whose result cannot be stored, such as an `import()`. A replay does the work again, and goes on at the
 * frame at which the recorded game did.
 */
export function awaitOutside<T>(director: Director, work: Promise<T>): Promise<T> {
  const underway = serviceOf(director, Underway);
  if (typeof work?.then !== 'function') throw wrongValue('work', 'a promise', work);
  const promise = Promise.resolve(work);
  return underway.track(director.$host.door?.wait('work', () => promise) ?? promise);
}
