import { wrongValue } from '../base/checks.js';
import { awaitOutside } from '../core/director/outside.js';
import { decodeFont } from '../devices/font-face.js';
import { FormatError } from '../formats/format-error.js';
import { checkIsRealFile, headOf } from '../formats/sniff.js';
import { checkTextStyle, DEFAULT_TEXT_STYLE, type FontWeight } from '../nodes/text/text-style.js';
import { type AssetLoader, customLoader } from './custom-loader.js';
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
export const loadFont: AssetLoader<string, LoadFontOptions> = /* @__PURE__ */ customLoader({
  settings({ fontFamily, fontWeight = 'normal', italic = false }: LoadFontOptions) {
    checkTextStyle({ ...DEFAULT_TEXT_STYLE, fontFamily, fontWeight, italic });
    if (!/^[^,"']+$/.test(fontFamily)) throw wrongValue('fontFamily', 'one name, without quotes', fontFamily);
    return { family: fontFamily, weight: String(fontWeight), style: italic ? 'italic' : 'normal' };
  },
  async decode(bytes, { director, file, onRelease }, description) {
    checkIsRealFile(bytes, file, 'a font');
    if (!FONT_SIGNATURES.includes(headOf(bytes).slice(0, 4))) {
      throw new FormatError('this is not a TTF, OTF, WOFF or WOFF2 font', { file, offset: 0 });
    }
    const face = await awaitOutside(director, decodeFont(bytes, file, description));
    if (face === null) return description.family;
    face.install();
    director.input.push({ type: 'fontsChanged' });
    onRelease(() => {
      face.uninstall();
      director.input.push({ type: 'fontsChanged' });
    });
    return description.family;
  },
});
