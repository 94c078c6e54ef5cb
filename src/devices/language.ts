import { checkArray, checkString } from '../base/checks.js';
import type { Director } from '../core/director/director.js';
import { hostPart } from '../core/director/host.js';
import { askOutside } from '../core/director/outside.js';
import { pageOf } from './page.js';

/** @internal The part of a host with no page that stands in for the browser's list of languages. */
export class GivenLanguages {
  constructor(readonly tags: readonly string[]) {}
}

/** A tag and its shorter forms, in lower case: `zh-Hant-TW` gives `zh-hant-tw`, `zh-hant` and `zh`. */
function formsOf(tag: string): string[] {
  const parts = tag.toLowerCase().split('-');
  return parts.map((_, cut) => parts.slice(0, parts.length - cut).join('-'));
}

/**
 * The language that suits the player best, out of the game's own tags, such as `['en', 'zh', 'pt-BR']`. It goes through the
 * browser's languages in the player's order, and takes another region's form of a language before the next language.
 * With no match, it is the first of the list. The browser's languages are recorded. In Node they are the option `languages`.
 */
export function preferredLanguage<const Tag extends string>(director: Director, available: readonly Tag[]): Tag {
  const offered = checkArray('available', available, 1).map((tag, index) =>
    formsOf(checkString(`available[${index}]`, tag)),
  );
  const wanted = askOutside(director, 'languages', () => [
    ...(pageOf(director)?.window.navigator.languages ?? hostPart(director, GivenLanguages)?.tags ?? []),
  ]);
  for (const form of wanted.flatMap(formsOf)) {
    const exact = offered.findIndex(([whole]) => whole === form);
    const found = exact >= 0 ? exact : offered.findIndex((forms) => forms.includes(form));
    if (found >= 0) return available[found];
  }
  return available[0];
}
