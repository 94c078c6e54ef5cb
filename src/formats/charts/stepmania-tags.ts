import { FormatError } from '../format-error.js';
import { forEachLine } from '../text.js';

/** One `#NAME:value;`. */
export interface Tag {
  readonly name: string;
  /** The text without comments and escapes. All newlines are kept, so that an offset in the text gives a line number. */
  readonly value: string;
  /** The offsets in `value` of the colons that were not escaped. */
  readonly colons: readonly number[];
  /** False if the file ended before the tag did. */
  readonly closed: boolean;
  /** Makes an error for the line that is `below` lines under the tag's first. */
  fault(reason: string, below?: number): FormatError;
}

export type Tags = Map<string, Tag>;

const MOST_TAGS = 100_000;
const MOST_COLONS = 16;

/** As in StepMania, a # at the start of a line also ends a tag that lacks its semicolon. */
export function tagsOf(text: string, file: string): Tag[] {
  const tags: Tag[] = [];
  let open: { text: string; colons: number[]; line: number; lastLine: number } | null = null;
  const close = (closed: boolean): void => {
    if (open === null) return;
    const {
      text: whole,
      colons: [first = whole.length, ...colons],
      line,
    } = open;
    const fault = (reason: string, below = 0): FormatError => new FormatError(reason, { file, line: line + below });
    const name = whole.slice(0, first).trim().toUpperCase();
    open = null;
    tags.push({ name, value: whole.slice(first + 1), colons: colons.map((at) => at - first - 1), closed, fault });
    if (tags.length > MOST_TAGS) throw fault(`there are more than the limit of ${MOST_TAGS} tags`);
  };
  forEachLine(text, (line, number) => {
    if (line.startsWith('#')) close(true);
    if (open !== null) {
      open.text += '\n'.repeat(number - open.lastLine);
      open.lastLine = number;
    }
    for (const [token] of line.matchAll(/\\.?|\/\/|[#:;/]|[^\\#:;/]+/g)) {
      if (token === '//') break;
      if (open === null) open = token === '#' ? { text: '', colons: [], line: number, lastLine: number } : null;
      else if (token === ';') close(true);
      else {
        if (token === ':' && open.colons.length < MOST_COLONS) open.colons.push(open.text.length);
        // A backslash before anything else is kept, since it is then part of a Windows path.
        open.text += /^\\[\\#:;/]$/.test(token) ? token[1] : token;
      }
    }
  });
  close(false);
  return tags;
}
