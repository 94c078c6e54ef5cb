import { nextTask } from '../base/platform/next-task.js';
import type { Director } from '../core/director/director.js';
import type { HostInterceptor, ProgressListener } from '../core/director/host.js';
import { PendingWork } from '../core/director/outside.js';
import { serviceOf } from '../core/director/service.js';
import type { Outcome, Step } from '../formats/recording/entries.js';
import type { EntryLog } from './entry-log.js';
import { outcomeOfError, outcomeOfValue, outcomeOfWork } from './outcomes.js';

/** Lets everything through, and notes it. */
export class RecordingInterceptor implements HostInterceptor {
  #nextId = 0;
  #arrivals = Promise.resolve();
  readonly #pendingWork: PendingWork;
  readonly #log: EntryLog;

  constructor(director: Director, log: EntryLog) {
    this.#pendingWork = serviceOf(director, PendingWork);
    this.#log = log;
  }

  ask<T>(topic: string, ask: () => T): T {
    let answer: T;
    let outcome: Outcome | null;
    try {
      answer = ask();
      outcome = answer instanceof Promise ? null : outcomeOfValue(answer);
    } catch (error) {
      this.#log.write({ kind: 'request', topic, outcome: outcomeOfError(error) });
      throw error;
    }
    if (answer instanceof Promise) return this.#await(this.#open(topic), answer, outcomeOfValue) as T;
    this.#log.write({ kind: 'request', topic, outcome });
    return answer;
  }

  wait<T>(topic: string, start: (report: ProgressListener) => Promise<T>, onProgress?: ProgressListener): Promise<T> {
    const id = this.#open(topic);
    const work = start((loaded, total) =>
      this.#admit({ kind: 'progress', id, loaded, total }, () => onProgress?.(loaded, total)),
    );
    return this.#await(id, work, outcomeOfWork);
  }

  #open(topic: string): number {
    this.#log.write({ kind: 'request', topic, outcome: null });
    return this.#nextId++;
  }

  #await<T>(id: number, work: Promise<T>, outcomeOf: (value: T) => Outcome): Promise<T> {
    return new Promise((resolve, reject) => {
      work
        .then((value) => this.#admit({ kind: 'settle', id, outcome: outcomeOf(value) }, () => resolve(value)))
        .catch((error) => this.#admit({ kind: 'settle', id, outcome: outcomeOfError(error) }, () => reject(error)));
    });
  }

  /** Each in a task of its own, as in a replay, so that what continues from one never mingles with the next. */
  #admit(step: Step, deliver: () => void): void {
    const arrival = this.#arrivals.then(nextTask).then(() => {
      this.#log.write(step);
      deliver();
    });
    this.#arrivals = this.#pendingWork.track(arrival);
  }
}
