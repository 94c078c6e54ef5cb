import highlighter from 'highlight.js/lib/common';
import MarkdownIt from 'markdown-it';

/** The text under one heading, for the search. */
export interface Section {
  readonly heading: string;
  readonly anchor: string;
  readonly depth: number;
  text: string;
}

export interface RenderedPage {
  readonly html: string;
  /** The first has the page's title. */
  readonly sections: readonly Section[];
  /** The samples that are whole games, which the page can run. */
  readonly samples: readonly string[];
}

export const { escapeHtml } = new MarkdownIt().utils;

/** As GitHub makes it, so one link serves both. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

/** A sample that needs no other module of the game's. */
const isWholeGame = (code: string): boolean =>
  code.includes('export default async function') && !code.includes("from './");

/** `addressOf` turns the target of a link or an image into its address on the site. */
export function renderMarkdown(source: string, addressOf: (link: string) => string): RenderedPage {
  const markdown = new MarkdownIt();
  const [sections, samples]: [Section[], string[]] = [[], []];
  const { rules } = markdown.renderer;
  rules.table_open = () => '<div class="table" tabindex="0"><table>';
  rules.table_close = () => '</table></div>';
  rules.fence = (tokens, index) => {
    const { content, info } = tokens[index];
    const code = highlighter.highlight(content, { language: info || 'text' }).value;
    const sample = isWholeGame(content) ? ` data-sample="${samples.push(content) - 1}"` : '';
    return `<figure${sample}><pre tabindex="0"><code>${code}</code></pre></figure>`;
  };

  const tokens = markdown.parse(source, {});
  for (const [index, token] of tokens.entries()) {
    const text =
      token.type === 'fence'
        ? token.content
        : (token.children ?? []).map((child) => (child.type === 'softbreak' ? ' ' : child.content)).join('');
    const opening = tokens[index - 1];
    if (opening?.type === 'heading_open') {
      sections.push({ heading: text, anchor: anchorOf(text), depth: Number(opening.tag[1]), text: '' });
      opening.attrSet('id', anchorOf(text));
    } else if (text !== '') sections[sections.length - 1].text += `${text} `;
    for (const child of token.children ?? []) {
      const attribute = child.type === 'image' ? 'src' : 'href';
      const link = child.attrGet(attribute);
      if (link !== null) child.attrSet(attribute, addressOf(String(link)));
    }
  }
  return { html: markdown.renderer.render(tokens, markdown.options, {}), sections, samples };
}
