import { strToU8 } from 'fflate';
import { crc32 } from '../formats/compression/crc32.js';

/** Characters of a data URL that are kept. Errors show fewer. */
const DATA_URL_START = 100;

/** Whether the URL may have come from `new URL(path, import.meta.url)`, which gives another in each host. */
export const mayBeFromBundler = (url: string): boolean => /^(?!files:|blob:)[a-z][a-z\d+.-]+:/i.test(url);

/** What a recording keeps of a URL. A data URL holds a whole file, so a checksum stands for most of it. */
export function recordedUrlOf(url: string): string {
  if (!url.startsWith('data:') || url.length <= DATA_URL_START) return url;
  return `${url.slice(0, DATA_URL_START)}…${url.length} ${crc32(strToU8(url))}`;
}
