import { FormatError } from '../format-error.js';
import type { Chart, Omission, OmissionCode } from './chart.js';

const REASONS: Readonly<Record<OmissionCode, string>> = {
  mine: 'mines',
  unjudged: 'unjudged notes',
  keysound: 'keysounds',
  attack: 'attacks',
  roll: 'rolls, which are played as holds',
  lift: 'lifts, which are played as taps',
  holdWithoutStart: 'ends of holds with no start',
  holdWithoutEnd: 'holds with no end',
  unknownNote: 'notes of unknown kinds',
  overlap: 'notes that overlap another in their lane',
  badLine: 'more lines that were skipped or corrected',
  noteSpeed: 'speeds of single notes',
  vanish: 'vanishing effects',
  scrollSpeed: 'changes of scroll speed',
  otherMode: 'charts of other game modes',
  notAChart: 'files that are not charts',
  innerArchive: 'archives inside it, which must be unpacked first',
  brokenChart: 'more broken charts',
};
/** Every chart of a file gets the list, so it must not grow with the file. */
const MOST_MESSAGES = 10;

/** Counts what a file has and its charts leave out. */
export class Omissions {
  /** The first error that was about a broken chart. */
  firstFault: FormatError | null = null;
  #messages = 0;
  #badLines = 0;
  readonly #byReason = new Map<string, Omission>();

  get list(): Omission[] {
    return [...this.#byReason.values()];
  }

  add(code: OmissionCode, count = 1, reason = REASONS[code]): void {
    this.#byReason.set(reason, { code, reason, count: count + (this.#byReason.get(reason)?.count ?? 0) });
  }

  addAll(other: Omissions): void {
    for (const { code, count, reason } of other.list) this.add(code, count, reason);
    this.#badLines += other.#badLines;
  }

  /** Records a line that was skipped or corrected. Only the first few get a message, so `explain` is seldom called. */
  addBadLine(explain: () => FormatError): void {
    this.add('badLine', 1, this.#badLines++ < MOST_MESSAGES ? explain().message : undefined);
  }

  /** Records the error that reading a chart threw. A `cause` of `otherMode` or `notAChart` says that nothing is broken. */
  addFault(error: unknown): void {
    if (!(error instanceof FormatError)) throw error;
    if (error.cause === 'otherMode' || error.cause === 'notAChart') {
      this.add(error.cause);
      return;
    }
    this.firstFault ??= error;
    const keepsMessage = this.#byReason.has(error.message) || this.#messages++ < MOST_MESSAGES;
    this.add('brokenChart', 1, keepsMessage ? error.message : undefined);
  }

  /** Returns copies of the charts, with these omissions appended to each chart's own. */
  addTo(charts: readonly Chart[]): Chart[] {
    const { list } = this;
    return charts.map((chart) => Object.freeze({ ...chart, dropped: [...chart.dropped, ...list] }));
  }
}
