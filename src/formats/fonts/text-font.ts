// BMFont's text form: a tag on each line, with attributes such as x=1 or file="a.png".
import { DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { forEachLine } from '../text.js';
import type { FontBuilder } from './font-builder.js';

interface TextTag {
  readonly name: string;
  readonly attributes: readonly (readonly [key: string, value: string])[];
  readonly line: number;
  /** Whether the tag was free of faults. */
  readonly wasRead: boolean;
}

const ATTRIBUTE = /\s(\w+)=(?:"([^"]*)"|(\S*))/g;
/** Several generators add an attribute that holds the character itself, unescaped, which would break the parse. */
export const LETTER = /\s(?:letter|char)="(?:.|[^"\n]{0,16})"/gu;

/**
 * Whether a last line that has no line break was cut short. Counts go stale when people delete lines, so a count alone
 * proves nothing: the line must also be faulty, or shorter than the line before it.
 */
function isCutShort({ name, attributes, wasRead }: TextTag, before: TextTag | null, font: FontBuilder): boolean {
  if (attributes.length === 0) return 'chars'.startsWith(name) || 'kernings'.startsWith(name);
  if (name !== 'char' && name !== 'kerning') return name === 'kernings' && font.expectsMore('kerning');
  if (!wasRead) return true;
  if (!font.expectsMore(name) || before?.name !== name) return false;
  const [[key, value], [, valueBefore]] = [attributes, before.attributes].map((each) => each.at(-1) ?? ['', '']);
  return attributes.length < before.attributes.length || (key === 'chnl' && value.length < valueBefore.length);
}

export function readTextFont(text: string, file: string, font: FontBuilder): void {
  const lastTwo: TextTag[] = [];
  forEachLine(text, (content, line) => {
    const name = /^\w+/.exec(content)?.[0];
    if (name === undefined) return;
    const matches = content.replace(LETTER, '').matchAll(ATTRIBUTE);
    const attributes = Array.from(matches, ([, key, quoted, bare]) => [key, quoted ?? bare] as const);
    const wasRead = font.add(name, new DataValue(Object.fromEntries(attributes), { file, lineOf: () => line }));
    if (lastTwo.unshift({ name, attributes, line, wasRead }) > 2) lastTwo.pop();
  });
  const [last, before = null] = lastTwo;
  const endsInTag = /^\s*\w/.test(text.slice(text.lastIndexOf('\n') + 1));
  if (endsInTag && isCutShort(last, before, font))
    throw new FormatError('the last line is incomplete: the file may be cut off', { file, line: last.line });
}
