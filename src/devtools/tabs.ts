import { button, element } from './dom.js';

/** Shows one of its pages at a time. */
export class Tabs<Name extends string> {
  readonly list = element('div', { class: 'tabs', role: 'tablist' });
  readonly #entries: { readonly name: Name; readonly tab: HTMLElement; readonly page: HTMLElement }[];

  constructor(pages: Readonly<Record<Name, HTMLElement>>) {
    const names = Object.keys(pages) as Name[];
    this.#entries = names.map((name, index) => {
      const tab = Object.assign(
        button(name, '', () => this.show(name)),
        { role: 'tab' },
      );
      tab.addEventListener('keydown', ({ key }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        const next = step && this.#entries.at((index + step) % names.length)?.tab;
        if (!next) return;
        next.click();
        next.focus();
      });
      return { name, tab, page: Object.assign(pages[name], { role: 'tabpanel', ariaLabel: name }) };
    });
    this.list.append(...this.#entries.map(({ tab }) => tab));
    this.show(names[0]);
  }

  show(wanted: Name): void {
    for (const { name, tab, page } of this.#entries) {
      Object.assign(tab, { ariaSelected: String(name === wanted), tabIndex: name === wanted ? 0 : -1 });
      page.hidden = name !== wanted;
    }
  }
}
