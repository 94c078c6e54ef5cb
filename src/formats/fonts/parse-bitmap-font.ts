import { DataValue } from '../data-value.js';
import { checkIsRealData } from '../sniff.js';
import { checkFileData, type FileData, type ParseOptions } from '../text.js';
import { childElements, looksLikeXml, markupOf, readXml, type XmlElement } from '../xml/read-xml.js';
import { isBinaryFont, readBinaryFont } from './binary-font.js';
import { FontBuilder } from './font-builder.js';
import type { BitmapFontData } from './font-data.js';
import { LETTER, readTextFont } from './text-font.js';

function readMarkup(text: string, file: string, font: FontBuilder): void {
  const xml = readXml(text.replace(LETTER, ''), file);
  if (xml.root.name !== 'font')
    throw xml.fault(`this is not a BMFont file: it starts with <${xml.root.name}>`, xml.root);
  const visit = (element: XmlElement): void => {
    const tag = new DataValue(element.attributes, { file, lineOf: () => xml.lineOf(element) });
    font.add(element.name, font.warnings.watch(tag));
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
    (looksLikeXml(text) ? readMarkup : readTextFont)(text, file, font);
  }
  return font.finish(file);
}
