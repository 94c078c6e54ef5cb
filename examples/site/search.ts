import MiniSearch from 'minisearch';
import type { SearchEntry } from './manual-files.js';

const MOST_SECTIONS = 12;
const COMMON_WORDS = /^(a|an|and|the|to|of|in|how|do|i|is|my|with)$/i;
const MOST_API_NAMES = 4;
/** Characters of a section that are shown before its first match, and in all. */
const EXCERPT = { lead: 40, length: 150 };

interface Result {
  readonly href: string;
  readonly title: string;
  readonly detail: string;
}

async function loadIndex(): Promise<MiniSearch<SearchEntry>> {
  const index = new MiniSearch<SearchEntry>({
    fields: ['page', 'heading', 'text'],
    storeFields: ['page', 'heading', 'text'],
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    processTerm: (term) => (COMMON_WORDS.test(term) ? null : term.toLowerCase()),
    searchOptions: { boost: { heading: 4, page: 2 }, prefix: true, fuzzy: 0.15 },
  });
  index.addAll(await (await fetch('search.json')).json());
  return index;
}

/** Sections with every word come first. A question in a whole sentence still finds those with some. */
function findSections(index: MiniSearch<SearchEntry>, query: string): Result[] {
  const withAll = index.search(query, { combineWith: 'AND' });
  return (withAll.length > 0 ? withAll : index.search(query))
    .slice(0, MOST_SECTIONS)
    .map(({ id, page, heading, text, terms }) => {
      const start = Math.max(0, text.toLowerCase().indexOf(terms[0]) - EXCERPT.lead);
      const detail = `${start > 0 ? '…' : ''}${text.slice(start, start + EXCERPT.length)}…`;
      return { href: id, title: page === heading ? page : `${page} › ${heading}`, detail };
    });
}

function findApiNames(names: Readonly<Record<string, string>>, query: string): Result[] {
  const wanted = query.toLowerCase();
  // A member is listed as `Class.member`, and is found by its own name too.
  return Object.keys(names)
    .filter((name) => name.toLowerCase().startsWith(wanted) || name.toLowerCase().endsWith(`.${wanted}`))
    .sort((a, b) => a.length - b.length)
    .slice(0, MOST_API_NAMES)
    .map((name) => ({ href: names[name], title: name, detail: 'API reference' }));
}

function itemFor({ href, title, detail }: Result): HTMLElement {
  const item = document.createElement('li');
  const link = item.appendChild(Object.assign(document.createElement('a'), { href, textContent: title }));
  link.append(Object.assign(document.createElement('small'), { textContent: detail }));
  return item;
}

/** The slash key leads to the field, the arrows go through the results, Enter opens one and Escape closes them. */
export function enableSearch(box: HTMLElement, apiNames: Promise<Record<string, string>>): void {
  const field = box.querySelector('input') as HTMLInputElement;
  const panel = box.querySelector('div') as HTMLElement;
  const [status, list] = panel.children;
  let index: Promise<MiniSearch<SearchEntry>> | undefined;
  let names: Record<string, string> = {};

  async function show(): Promise<void> {
    try {
      index ??= loadIndex();
      const loaded = await index;
      const query = field.value.trim();
      const [best, ...others] = findSections(loaded, query);
      const results = [...(best ? [best] : []), ...findApiNames(names, query), ...others];
      status.textContent = results.length > 0 ? `Results for “${query}”` : `Nothing was found for “${query}”`;
      list.replaceChildren(...results.map(itemFor));
    } catch {
      index = undefined;
      status.textContent = 'The search could not be loaded. Check the connection, and type again.';
    }
    panel.hidden = field.value.trim() === '' || !box.contains(document.activeElement);
  }

  apiNames.then((loaded) => {
    names = loaded;
    if (document.activeElement === field) show();
  });
  for (const type of ['input', 'focus']) field.addEventListener(type, show);
  box.addEventListener('keydown', (event) => {
    const stops = [field, ...list.querySelectorAll('a')];
    const at = stops.indexOf(document.activeElement as HTMLInputElement);
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (event.key === 'Enter' && at === 0) stops[1]?.click();
    else if (event.key === 'Escape') {
      field.value = '';
      field.focus();
      panel.hidden = true;
    } else return;
    event.preventDefault();
  });
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === field) return;
    event.preventDefault();
    field.focus();
  });
  const closeUnlessInside = (target: EventTarget | null, inside: HTMLElement): void => {
    if (!inside.contains(target as Node)) panel.hidden = true;
  };
  addEventListener('click', ({ target }) => closeUnlessInside(target, field));
  addEventListener('focusin', ({ target }) => closeUnlessInside(target, box));
}
