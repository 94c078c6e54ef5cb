// Reads the manual's pages. The README is its first page, and its last table is the table of contents.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type RenderedPage, renderMarkdown } from './markdown.js';

export interface Page extends RenderedPage {
  /** Its file is `manual/NAME.html`. */
  readonly name: string;
  /** What the table of contents calls it. */
  readonly label: string;
  readonly group: string;
  /** The gallery's examples to which it links. */
  readonly examples: readonly string[];
}

const README = 'README.md';
const EXAMPLE = /^examples\/games\/([\w-]+)(\.ts$|\/)/;

const nameOf = (path: string): string => (path === README ? 'index' : posix.basename(path, '.md').toLowerCase());

/** In the repository a link leads to a Markdown file or to an example's source. On the site it leads to the page or the running example. */
function readPage(root: string, path: string, label: string, group: string): Page {
  const examples = new Set<string>();
  const addressOf = (link: string): string => {
    if (/^(https?:|#)/.test(link)) return link;
    const [file, anchor] = link.split('#');
    const target = posix.join(posix.dirname(path), file);
    const example = EXAMPLE.exec(target)?.[1];
    if (example !== undefined) {
      examples.add(example);
      return `../#${example}`;
    }
    if (target.endsWith('.md')) return `${nameOf(target)}.html${anchor === undefined ? '' : `#${anchor}`}`;
    return posix.basename(target);
  };
  const rendered = renderMarkdown(readFileSync(join(root, path), 'utf8'), addressOf);
  return { ...rendered, name: nameOf(path), label, group, examples: [...examples] };
}

/** `root` is the repository's folder. */
export function readPages(root: string): Page[] {
  const contents = readFileSync(join(root, README), 'utf8').split('## Manual')[1];
  const listed = [...contents.matchAll(/^\| (.*?) \|(.*)/gm)].flatMap(([, group, links]) =>
    [...links.matchAll(/\[(.*?)\]\((.*?)\)/g)].map(([, label, path]) => readPage(root, path, label, group)),
  );
  return [readPage(root, README, 'Overview', listed[0].group), ...listed];
}
