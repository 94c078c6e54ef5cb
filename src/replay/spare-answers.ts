import type { Entry, Outcome } from '../formats/recording/entries.js';
import { errorFrom, kindOf } from './outcomes.js';

interface Answer {
  readonly outcome: Outcome;
  /** It came as a promise. */
  readonly isLate: boolean;
}

/** What a replayed game gets from `fromOutside` when the recording has no answer of that name. */
export class UnansweredError extends Error {}

/** The first answer to each of the game's questions, for a changed game that asks at another moment. */
export class SpareAnswers {
  readonly #answers = new Map<string, Answer>();
  /** By id. */
  readonly #openTopics = new Map<number, string>();
  #nextId = 0;

  /** Takes each of a recording's entries in turn. */
  learn(entry: Entry): void {
    if (entry.kind === 'request') {
      if (entry.outcome === null) this.#openTopics.set(this.#nextId++, entry.topic);
      else this.#keep(entry.topic, { outcome: entry.outcome, isLate: false });
    } else if (entry.kind === 'settle') {
      this.#keep(this.#openTopics.get(entry.id) ?? '', { outcome: entry.outcome, isLate: true });
      this.#openTopics.delete(entry.id);
    }
  }

  /** What the store held under that name when the recorded game first looked. */
  setting(name: string): string | null {
    const value = this.#answers.get(`get ${name}`)?.outcome.value;
    return typeof value === 'string' ? value : null;
  }

  /** Returns, or throws, as the recorded question did. */
  give(topic: string): unknown {
    const answer = this.#answers.get(topic);
    if (answer === undefined) {
      const name = JSON.stringify(topic.slice('value '.length));
      throw new UnansweredError(`The recording has no answer for ${name}, and a replay never asks the outside world`);
    }
    const { value, error } = answer.outcome;
    const read = (): unknown => {
      if (error !== undefined) throw errorFrom(error);
      return value === undefined ? value : JSON.parse(JSON.stringify(value));
    };
    return answer.isLate ? Promise.resolve().then(read) : read();
  }

  #keep(topic: string, answer: Answer): void {
    if (['value', 'get'].includes(kindOf(topic)) && !this.#answers.has(topic)) this.#answers.set(topic, answer);
  }
}
