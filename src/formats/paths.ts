// Paths by which one file names another. They may come from any operating system, and are disk paths rather than URLs.

const ABSOLUTE = /^(\/|[a-z][a-z\d+.-]*:)/i;

export const isDataUrl = (path: string): boolean => /^data:/i.test(path);
export const baseNameOf = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

/** Takes out `.`, and each `..` that has a folder before it. */
export function tidyPath(path: string): string {
  const kept: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && !['..', '', undefined].includes(kept.at(-1))) kept.pop();
    else if (part !== '.') kept.push(part);
  }
  return kept.join('/');
}

/**
 * Resolves a path that is named in the file at `holder`. An absolute path points into the artist's disk or at another
 * site, so only its file name is kept.
 */
export function joinPath(holder: string, named: string): string {
  if (isDataUrl(named)) return named;
  const path = named.trim().replaceAll('\\', '/');
  return tidyPath(holder.slice(0, holder.lastIndexOf('/') + 1) + (ABSOLUTE.test(path) ? baseNameOf(path) : path));
}
