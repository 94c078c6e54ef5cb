import { describe } from '../../base/checks.js';
import { FormatError } from '../format-error.js';
import { decimalOf, forEachLine } from '../text.js';
import { MAX_NOTES } from './chart.js';
import type { Omissions } from './omissions.js';

const HEADER = /^\s*osu file format v(\d+)/;
const HIT_OBJECTS_HEADING = /^[ \t]*\[HitObjects\]/m;
/** The version of a file with no header. */
const LATEST_VERSION = 14;
/** osu! takes no number that would not fit in 32 bits. */
const LARGEST_NUMBER = 0x7fff_ffff;
const MOST_FIELDS = 11;
const SETTING_SECTIONS = ['general', 'metadata', 'difficulty'];
const NUMERIC_SETTINGS = ['general.mode', 'difficulty.circlesize', 'difficulty.slidermultiplier'];
/** An event that plays a sound file. */
const SAMPLE_EVENT = /^(Sample|5),/;

export const isOsuText = (text: string): boolean => HEADER.test(text) || HIT_OBJECTS_HEADING.test(text);

/** A line of fields between commas. Like osu!, it notes the first fault, and the whole line is then skipped. */
export class OsuLine {
  readonly fields: readonly string[];
  fault: { readonly reason: string; readonly field: number } | null = null;

  constructor(
    text: string,
    readonly number: number,
  ) {
    this.fields = text.split(',', MOST_FIELDS);
  }

  reject(field: number, reason: string): void {
    this.fault ??= { field, reason };
  }

  /** Reads the field as a number. `text` is for a number that is only a part of the field. */
  decimal(field: number, name: string, limit = LARGEST_NUMBER, text: string | undefined = this.fields[field]): number {
    const value = decimalOf(text);
    if (Math.abs(value) <= limit) return value;
    const wanted = Number.isNaN(value) ? 'a number' : `within ±${limit}`;
    this.reject(field, `${name} must be ${wanted}, but is ${text === undefined ? 'missing' : describe(text)}`);
    return Number.NaN;
  }

  integer(field: number, name: string, text: string | undefined = this.fields[field]): number {
    const value = this.decimal(field, name, LARGEST_NUMBER, text);
    if (/[.e]/i.test(text ?? '')) this.reject(field, `${name} must be a whole number, but is ${describe(text)}`);
    return value;
  }
}

/** The sections of an .osu file that a chart needs. */
export class OsuFile {
  readonly version: number;
  /** The number of the line on which the file ends. That line is empty if the file ends with a newline. */
  readonly lastLine: number;
  /** The lines of `hitobjects` and `timingpoints`. A section that the file lacks has no entry. */
  readonly lists = new Map<string, OsuLine[]>();
  /** By section and key, in lower case: `general.mode`. */
  readonly #settings = new Map<string, { readonly text: string; readonly line: number }>();

  constructor(
    text: string,
    readonly file: string,
    readonly omissions: Omissions,
  ) {
    this.version = Number(HEADER.exec(text)?.[1] ?? LATEST_VERSION);
    let section = 'general';
    let lastLine = 1;
    forEachLine(text, (whole, number) => {
      // A title may have two slashes in it.
      const line = section === 'metadata' ? whole : whole.split('//', 1)[0].trimEnd();
      const list = this.lists.get(section);
      lastLine = number;
      if (line === '') return;
      if (line.startsWith('[') && line.endsWith(']')) {
        section = line.slice(1, -1).toLowerCase();
        if (section === 'hitobjects' || section === 'timingpoints')
          this.lists.set(section, this.lists.get(section) ?? []);
      } else if (list !== undefined) {
        if (list.push(new OsuLine(line, number)) > MAX_NOTES)
          throw this.fault(`there are more than the limit of ${MAX_NOTES} notes or timing points`, number);
      } else if (SETTING_SECTIONS.includes(section)) {
        this.#addSetting(section, line, number);
      } else if (section === 'events' && SAMPLE_EVENT.test(line)) {
        omissions.add('keysound');
      }
    });
    this.lastLine = lastLine + Number(text.endsWith('\n'));
  }

  fault(reason: string, line: number, options?: { readonly cause: unknown }): FormatError {
    return new FormatError(reason, { file: this.file, line }, options);
  }

  /** Records a line that was skipped or corrected. */
  report(reason: string, line: number): void {
    this.omissions.addBadLine(() => this.fault(reason, line));
  }

  /** Returns whether the line had no fault, and reports the fault if it had one. */
  accepts({ fault, number }: OsuLine): boolean {
    if (fault !== null) this.report(`${fault.reason}, so the line is skipped`, number);
    return fault === null;
  }

  text(key: string): string {
    return this.#settings.get(key.toLowerCase())?.text ?? '';
  }

  lineOf(key: string): number {
    return this.#settings.get(key.toLowerCase())?.line ?? 1;
  }

  number(key: string, fallback: number): number {
    return this.text(key) === '' ? fallback : Number(this.text(key));
  }

  #addSetting(section: string, line: string, number: number): void {
    const colon = line.indexOf(':');
    if (colon <= 0) return;
    const [name, text] = [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
    const key = `${section}.${name.toLowerCase()}`;
    if (NUMERIC_SETTINGS.includes(key) && Number.isNaN(decimalOf(text)))
      this.report(`${name} must be a number, but is ${describe(text)}, so the line is skipped`, number);
    else this.#settings.set(key, { text, line: number });
  }
}
