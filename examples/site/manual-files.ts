// Every file under `manual/` except its script. All addresses are relative, so the site works from any folder.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeHtml } from './markdown.js';
import type { Page } from './pages.js';

export interface SearchEntry {
  /** Its address, relative to the manual. */
  readonly id: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
}

/** For each example's id, the pages that link to it. */
export type Topics = Record<string, { readonly label: string; readonly href: string }[]>;

const link = (href: string, text: string, more = ''): string => `<a href="${href}"${more}>${escapeHtml(text)}</a>`;

function contentsFor(current: Page, pages: readonly Page[]): string {
  const item = (page: Page): string => {
    if (page !== current) return `<li>${link(`${page.name}.html`, page.label)}</li>`;
    const parts = page.sections
      .filter(({ depth }) => depth === 2)
      .map(({ anchor, heading }) => `<li>${link(`#${anchor}`, heading)}</li>`);
    return `<li>${link(`${page.name}.html`, page.label, ' aria-current="page"')}<ul>${parts.join('')}</ul></li>`;
  };
  return [...new Set(pages.map(({ group }) => group))]
    .map(
      (group) =>
        `<p>${escapeHtml(group)}</p><ul>${pages
          .filter((page) => page.group === group)
          .map(item)
          .join('')}</ul>`,
    )
    .join('');
}

function htmlOf(template: string, page: Page, pages: readonly Page[]): string {
  const [before, after] = [-1, 1].map((step): Page | undefined => pages[pages.indexOf(page) + step]);
  const fields: Record<string, string> = {
    name: page.name,
    title: escapeHtml(page.label),
    contents: contentsFor(page, pages),
    body: page.html,
    neighbours:
      (before ? link(`${before.name}.html`, `← ${before.label}`, ' rel="prev"') : '') +
      (after ? link(`${after.name}.html`, `${after.label} →`, ' rel="next"') : ''),
  };
  return template.replace(/%(\w+)%/g, (_, field) => fields[field]);
}

/** `root` is the repository's folder. */
export function manualFiles(root: string, pages: readonly Page[]): Map<string, string | Uint8Array> {
  const read = (path: string): string => readFileSync(join(root, 'examples', path), 'utf8');
  const template = read('site/page.html');
  const entries: SearchEntry[] = pages.flatMap(({ name, label, sections }) =>
    sections.map(({ anchor, heading, text }) => ({ id: `${name}.html#${anchor}`, page: label, heading, text })),
  );
  const topics: Topics = {};
  for (const { name, label, examples } of pages) {
    for (const id of examples) topics[id] = [...(topics[id] ?? []), { label, href: `manual/${name}.html` }];
  }
  const pictures = readdirSync(join(root, 'docs')).filter((file) => !file.endsWith('.md'));
  return new Map<string, string | Uint8Array>([
    ...pages.map((page) => [`${page.name}.html`, htmlOf(template, page, pages)] as const),
    ...pictures.map((file) => [file, readFileSync(join(root, 'docs', file))] as const),
    ['manual.css', read('gallery/colors.css') + read('site/manual.css')],
    ['search.json', JSON.stringify(entries)],
    ['topics.json', JSON.stringify(topics)],
  ]);
}
