import { isDataUrl, joinPath, tidyPath } from '../formats/paths.js';

/** The URL of a path that the file at `url` names. */
export function urlBeside(url: string, path: string): string {
  if (isDataUrl(path)) return path;
  const folder = /^(data|blob):/i.test(url)
    ? ''
    : url
        .replace(/[?#].*/s, '')
        .replaceAll('\\', '/')
        .replace(/[^/]*$/, '');
  const [, site, rest] = /^((?:[a-z][a-z\d+.-]*:)?\/\/[^/]*|)(.*)$/is.exec(folder) as RegExpExecArray;
  return site + tidyPath(rest + joinPath('', path).replace(/[%?#]/g, encodeURIComponent));
}
