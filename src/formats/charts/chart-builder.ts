import { FormatError } from '../format-error.js';
import { type Chart, type ChartOptions, createChart, LATEST_TIME, MAX_NOTES, type NoteOptions } from './chart.js';
import { Omissions } from './omissions.js';

/** A file's name, without its folders and its extension. */
export const stemOf = (file: string): string => (file.split(/[\\/]/).at(-1) as string).replace(/\.[^.]*$/, '');

/** Collects one chart's notes from a file. */
export class ChartBuilder {
  readonly notes: NoteOptions[] = [];
  readonly omissions = new Omissions();

  constructor(readonly file: string) {}

  /** Adds a note. A hold of no length becomes a tap. `fault` makes an error that names the note's place in the file. */
  add(note: NoteOptions, fault: (reason: string) => FormatError): void {
    const { time, endTime = time } = note;
    if (this.notes.length === MAX_NOTES) throw fault(`the chart has more than the limit of ${MAX_NOTES} notes`);
    for (const each of [time, endTime])
      if (!(Math.abs(each) <= LATEST_TIME)) throw fault(`a note is at ${each} seconds`);
    if (endTime < time) throw fault(`a hold ends at ${endTime} seconds, before it starts at ${time}`);
    this.notes.push(endTime === time ? { ...note, endTime: undefined } : note);
  }

  faultAt(line: number): (reason: string) => FormatError {
    return (reason) => new FormatError(reason, { file: this.file, line });
  }

  build(details: Omit<ChartOptions, 'notes'>): Chart {
    const { file, notes } = this;
    const title = details.title || (details.format === 'cacao2d' ? '' : stemOf(file));
    const audioFile = details.audioFile || null;
    return createChart({ ...details, title, audioFile, file, notes, dropped: this.omissions.list });
  }
}
