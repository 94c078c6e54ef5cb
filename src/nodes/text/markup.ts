// Turns the markup of a `RichText` into spans.
import { checkString } from '../../base/checks.js';
import type { FontWeight, TextOutline } from './text-style.js';

/** How a part of a `RichText` differs from the rest. */
export interface SpanStyle {
  /** 0xRRGGBB, for the letters and their underline. */
  readonly color?: number;
  readonly fontSize?: number;
  readonly fontWeight?: FontWeight;
  readonly italic?: boolean;
  readonly underline?: boolean;
  readonly outline?: TextOutline | null;
  /** What `onLink` hears when the part is tapped. */
  readonly link?: string;
}

/** Text, which is never read as markup, or the name of one of the node's `icons`. */
export type TextSpan = SpanStyle & ({ readonly text: string } | { readonly icon: string });

/** Makes any text safe to put into markup, such as a player's name. */
export const escapeRichText = (text: string): string => checkString('text', text).replaceAll('[', '[[');

const TOKEN = /\[\[|\[([^[\]\n]*)\]|\[/g;
const NUMBER = /^\d+(\.\d+)?$/;

interface Tag {
  /** How the tag is written, for a message. */
  readonly example: string;
  /** Null if the value is wrong. */
  readonly styleOf: (value: string | undefined) => SpanStyle | null;
}

function colorOf(value = ''): number | null {
  const [, digits] = /^#([\da-f]{6}|[\da-f]{3})$/i.exec(value) ?? [];
  return digits === undefined ? null : Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
}

const numberIn = (least: number, most: number, value = ''): number | null =>
  NUMBER.test(value) && Number(value) >= least && Number(value) <= most ? Number(value) : null;

const bare = (name: string, style: SpanStyle): Tag => ({
  example: `[${name}]`,
  styleOf: (value) => (value === undefined ? style : null),
});

const valued = (example: string, key: keyof SpanStyle, read: (value: string) => unknown): Tag => ({
  example,
  styleOf: (value = '') => (read(value) === null ? null : { [key]: read(value) }),
});

function outlineOf(value: string): TextOutline | null {
  const [widthText, colorText = '#000', ...rest] = value.split(/ +/);
  const [width, color] = [numberIn(0, 1000, widthText), colorOf(colorText)];
  return width === null || color === null || rest.length > 0 ? null : { width, color };
}

const TAGS: ReadonlyMap<string, Tag> = /* @__PURE__ */ new Map([
  ['b', /* @__PURE__ */ bare('b', { fontWeight: 'bold' })],
  ['i', /* @__PURE__ */ bare('i', { italic: true })],
  ['u', /* @__PURE__ */ bare('u', { underline: true })],
  ['color', /* @__PURE__ */ valued('[color=#ff8000]', 'color', colorOf)],
  ['size', /* @__PURE__ */ valued('[size=32]', 'fontSize', (value) => numberIn(Number.MIN_VALUE, 10_000, value))],
  ['weight', /* @__PURE__ */ valued('[weight=300]', 'fontWeight', (value) => numberIn(1, 1000, value))],
  ['outline', /* @__PURE__ */ valued('[outline=2 #000000]', 'outline', outlineOf)],
  ['link', /* @__PURE__ */ valued('[link=shop]', 'link', (value) => value || null)],
]);

function errorAt(markup: string, offset: number, problem: string): SyntaxError {
  const lines = markup.slice(0, offset).split(/\r\n|[\r\n]/);
  const column = [...lines[lines.length - 1]].length + 1;
  return new SyntaxError(`Bad markup at line ${lines.length}, column ${column}: ${problem}`);
}

/** Every tag but `icon` must be closed, and the innermost first. */
export function parseMarkup(markup: string, iconNames: readonly string[]): TextSpan[] {
  const spans: TextSpan[] = [];
  const open: { name: string; offset: number; style: SpanStyle }[] = [];
  let text = '';
  let read = 0;
  const endSpan = (): void => {
    if (text !== '') spans.push({ ...open.at(-1)?.style, text });
    text = '';
  };
  for (const { 0: token, 1: inside, index: offset = 0 } of markup.matchAll(TOKEN)) {
    const refuse = (problem: string): SyntaxError => errorAt(markup, offset, problem);
    text += markup.slice(read, offset) + (token === '[[' ? '[' : '');
    read = offset + token.length;
    if (token === '[[') continue;
    if (inside === undefined) throw refuse('this [ has no ]. For a bracket itself, write [[');
    endSpan();
    const [name, value] = inside.split(/=(.*)/s) as [string, string | undefined];
    const innermost = open.at(-1);
    if (name.startsWith('/')) {
      if (innermost === undefined) throw refuse(`${token} closes nothing`);
      if (inside !== `/${innermost.name}`) throw refuse(`${token} comes where [/${innermost.name}] is due`);
      open.pop();
    } else if (name === 'icon') {
      if (!iconNames.includes(value ?? ''))
        throw refuse(`${token} is not in icons, which has ${iconNames.join(', ') || 'nothing'}`);
      spans.push({ ...innermost?.style, icon: value as string });
    } else {
      const tag = TAGS.get(name);
      if (tag === undefined) {
        throw refuse(
          `${token} is no tag. There are ${[...TAGS.keys()].join(', ')} and icon. For a bracket itself, write [[`,
        );
      }
      const style = tag.styleOf(value);
      if (style === null) throw refuse(`${token} must be written like ${tag.example}`);
      open.push({ name, offset, style: { ...innermost?.style, ...style } });
    }
  }
  const unclosed = open.at(-1);
  if (unclosed !== undefined) throw errorAt(markup, unclosed.offset, `this tag has no [/${unclosed.name}]`);
  text += markup.slice(read);
  endSpan();
  return spans;
}
