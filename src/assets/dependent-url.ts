import { isDataUrl, joinPath, tidyPath } from '../formats/paths.js';

/** The scheme and host, if any; the folder; and the query. */
const URL_PARTS = /^((?:[a-z][a-z\d+.-]+:)?(?:\/\/[^/?#]*)?)([^?#]*\/|)[^?#]*(\?[^#]*|)/i;
/** A query follows the file's ending, as in "hero.png?v=7". In "what?.png" and "v1.0?final.png" the mark is part of the name. */
const QUERY = /(?<=\.\w+)\?[^/#]*(?<!\.[a-z]\w{1,3})$/i;
/** These have a meaning in a URL, or are dropped from it, and would then join what is on either side. */
const SPECIAL_IN_URL = /[%?#\p{Cc}]/gu;

export const escapePath = (path: string): string => path.replace(SPECIAL_IN_URL, encodeURIComponent);

/**
 * The URL of a path that the file at `url` names. It always has the scheme and host of `url`, and takes the query of
 * `url` unless the path has its own.
 */
export function urlBeside(url: string, path: string): string {
  if (isDataUrl(path)) return path;
  const base = /^(data|blob):/i.test(url) ? '' : url.replace(/^[^?#]*/, (start) => start.replaceAll('\\', '/'));
  const [, site, folder, query] = URL_PARTS.exec(base) as RegExpExecArray;
  const ownQuery = QUERY.exec(path.trim())?.[0] ?? '';
  const name = path.trim().slice(0, path.trim().length - ownQuery.length);
  const steps = joinPath('', name.replace(/[/\\]+/g, '/'));
  const resolved = tidyPath((site !== '' && folder === '' ? '/' : folder) + escapePath(steps));
  // Taking out "." and ".." can leave something at the start that reads as a scheme or a host.
  const guard = site !== '' ? '' : /^( |[^/]*:)/.test(resolved) ? './' : resolved.startsWith('//') ? '/.' : '';
  return site + guard + resolved + (ownQuery || query);
}
