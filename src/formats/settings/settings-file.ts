import { FormatError } from '../format-error.js';

/** What JSON can hold. */
export type SettingValue =
  string | number | boolean | null | readonly SettingValue[] | { readonly [key: string]: SettingValue };

/** @internal */
export interface SettingsFile {
  /** The game's own version of its values. */
  readonly gameVersion: number;
  readonly values: ReadonlyMap<string, SettingValue>;
}

/** @internal A store puts this before bytes that are not text, and gives each of them as one character. */
export const RAW_BYTES = '\0';

const FORMAT = 'cacao2d-settings';
const VERSION = 1;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isVersion = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 1;

/** @internal Returns null for a file of a later format. */
export function parseSettings(text: string, file: string): SettingsFile | null {
  if (text.startsWith(RAW_BYTES)) throw new FormatError('it is not text in UTF-8 or UTF-16', { file });
  let data: unknown;
  try {
    // An editor may have added a byte order mark.
    data = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (cause) {
    throw new FormatError(`it is not JSON (${(cause as Error).message})`, { file }, { cause });
  }
  if (!isRecord(data) || data.format !== FORMAT) throw new FormatError(`its "format" is not "${FORMAT}"`, { file });
  const { version, gameVersion, values } = data;
  if (isVersion(version) && version > VERSION) return null;
  if (version !== VERSION || !isVersion(gameVersion)) {
    throw new FormatError('its "version" and "gameVersion" must be whole numbers, 1 or more', { file });
  }
  if (!isRecord(values)) throw new FormatError('its "values" are not an object', { file });
  return { gameVersion, values: new Map(Object.entries(values as Record<string, SettingValue>)) };
}

/** @internal */
export function writeSettings({ gameVersion, values }: SettingsFile): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, gameVersion, values: Object.fromEntries(values) });
}
