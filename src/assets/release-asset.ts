import { checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { identifyUrl } from '../core/director/outside.js';
import { cacheOf } from './asset-cache.js';

/**
 * Takes a file out of the cache, or stops its loading. A texture goes on working for the sprites that have it, and
 * leaves the GPU after the last of them. Returns whether there was such a file.
 */
export function releaseAsset(director: Director, url: string): boolean {
  const cache = cacheOf(director);
  const known = identifyUrl(director, checkString('url', url));
  return cache.releaseWhere((cached) => cached === known, 'it was released');
}
