import { DataValue } from '../data-value.js';
import { FormatError } from '../format-error.js';
import { lineAt } from '../text.js';
import { scanJson } from './scan-json.js';

const SHOWN_CHARACTERS = 20;

export function parseJson(text: string, file: string): DataValue {
  try {
    return new DataValue(JSON.parse(text), { file, lineOf: (path) => lineAt(text, scanJson(text, path)) });
  } catch (cause) {
    const at = scanJson(text, null);
    const found = JSON.stringify(text.slice(at, at + SHOWN_CHARACTERS));
    const isCutOff = !/[\]}]/.test(text.slice(at));
    const reason =
      isCutOff && !/[\]}]\s*$/.test(text)
        ? 'the JSON ends too soon: the file may be cut off'
        : `this is not JSON: ${found}`;
    throw new FormatError(reason, { file, line: lineAt(text, at) }, { cause });
  }
}
