import { DataValue } from '../data-value.js';
import { checkIsRealData } from '../sniff.js';
import { checkFileData, type FileData, forEachLine, type ParseOptions } from '../text.js';
import { childElements, looksLikeXml, markupOf, readXml, type XmlElement } from '../xml/read-xml.js';
import { isBinaryFont, readBinaryFont } from './binary-font.js';
import { type BitmapFontData, FontBuilder } from './font-data.js';

const ATTRIBUTE = /\s(\w+)=(?:"([^"]*)"|(\S*))/g;
/** Several generators add an attribute that holds the character itself, unescaped, which would break the parse. */
const LETTER = /\s(?:letter|char)="(?:.|[^"\n]{0,16})"/gu;

function readText(text: string, file: string, font: FontBuilder): void {
  forEachLine(text, (line, number) => {
    const name = /^\w+/.exec(line)?.[0];
    if (name === undefined) return;
    const pairs = Array.from(line.replace(LETTER, '').matchAll(ATTRIBUTE), ([, key, quoted, bare]) => [
      key,
      quoted ?? bare,
    ]);
    font.add(name, new DataValue(Object.fromEntries(pairs), { file, lineOf: () => number }));
  });
}

function readMarkup(text: string, file: string, font: FontBuilder): void {
  const xml = readXml(text.replace(LETTER, ''), file);
  if (xml.root.name !== 'font')
    throw xml.fault(`this is not a BMFont file: it starts with <${xml.root.name}>`, xml.root);
  const visit = (element: XmlElement): void => {
    font.add(element.name, new DataValue(element.attributes, { file, lineOf: () => xml.lineOf(element) }));
    childElements(element).forEach(visit);
  };
  visit(xml.root);
}

/** Reads a BMFont file in text, XML or binary form. `file` is its name, for errors. */
export function parseBitmapFont(data: FileData, file = 'font', options: ParseOptions = {}): BitmapFontData {
  checkIsRealData(checkFileData(data, file, options), file, 'a bitmap font');
  const font = new FontBuilder();
  if (typeof data !== 'string' && isBinaryFont(data)) {
    readBinaryFont(data, file, options, font);
  } else {
    const text = markupOf(data, options);
    (looksLikeXml(text) ? readMarkup : readText)(text, file, font);
  }
  return font.finish(file);
}
