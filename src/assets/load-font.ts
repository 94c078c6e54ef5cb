import { checkObject, wrongValue } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { awaitOutside } from '../core/director/outside.js';
import { decodeFont } from '../devices/font-face.js';
import { FormatError } from '../formats/format-error.js';
import { checkIsRealFile, headOf } from '../formats/sniff.js';
import { checkTextStyle, DEFAULT_TEXT_STYLE, type FontWeight } from '../nodes/text/text-style.js';
import { cacheOf } from './asset-cache.js';
import type { LoadOptions } from './load-options.js';

export interface LoadFontOptions extends LoadOptions {
  /** The name that labels give as their `fontFamily`. */
  readonly fontFamily: string;
  /** Which member of the family this file is. Default `normal`. */
  readonly fontWeight?: FontWeight;
  readonly italic?: boolean;
}

const FONT_SIGNATURES = ['\0\x01\0\0', 'true', 'OTTO', 'ttcf', 'wOFF', 'wOF2'];

/** Loads a TTF, OTF, WOFF or WOFF2 font, and resolves to its family. Labels that already name it are laid out again. */
export async function loadFont(director: Director, url: string, options: LoadFontOptions): Promise<string> {
  const { fontFamily, fontWeight = 'normal', italic = false } = checkObject('options', options);
  checkTextStyle({ ...DEFAULT_TEXT_STYLE, fontFamily, fontWeight, italic });
  if (!/^[^,"']+$/.test(fontFamily)) throw wrongValue('fontFamily', 'one name, without quotes', fontFamily);

  return cacheOf(director).load(url, `font ${fontFamily} ${fontWeight} ${italic}`, options, async (bytes, file) => {
    checkIsRealFile(bytes, file, 'a font');
    if (!FONT_SIGNATURES.includes(headOf(bytes).slice(0, 4))) {
      throw new FormatError('this is not a TTF, OTF, WOFF or WOFF2 font', { file, offset: 0 });
    }
    const description = { family: fontFamily, weight: String(fontWeight), style: italic ? 'italic' : 'normal' };
    const face = await awaitOutside(director, decodeFont(bytes, file, description));
    if (face === null) return { value: fontFamily };
    face.install();
    director.input.push({ type: 'fontsChanged' });
    const release = (): void => {
      face.uninstall();
      director.input.push({ type: 'fontsChanged' });
    };
    return { value: fontFamily, release };
  });
}
