import type { Topics } from '../site/manual-files.js';

/** Returns the function that shows the manual's pages which link to an example. Without the manual it shows none. */
export function createTopicLinks(paragraph: HTMLElement): (id: string) => Promise<void> {
  const topics: Promise<Topics> = fetch('manual/topics.json')
    .then((response) => response.json())
    .catch(() => ({}));
  return async (id) => {
    const links = ((await topics)[id] ?? []).map(({ label, href }) =>
      Object.assign(document.createElement('a'), { href, textContent: label }),
    );
    paragraph.replaceChildren(
      'In the manual: ',
      ...links.flatMap((link, index) => (index === 0 ? [link] : [', ', link])),
    );
    paragraph.hidden = links.length === 0;
  };
}
