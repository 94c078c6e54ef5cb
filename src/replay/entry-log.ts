import type { Entry } from '../formats/recording/entries.js';
import { RecordingWriter } from '../formats/recording/write-recording.js';

/** The entries of one recording. It does not hold the director, so labels may keep it. */
export class EntryLog {
  isOpen = true;
  readonly writer = new RecordingWriter();

  write(entry: Entry): void {
    if (this.isOpen) this.writer.write(entry);
  }
}
