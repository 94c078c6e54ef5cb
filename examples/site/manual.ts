// The script of the manual's pages. Without it they can still be read.
import { loadApiNames } from './api-names.js';
import { enableSearch } from './search.js';

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

function enableContents(): void {
  const [button, contents] = [find('#contents-button'), find('#table-of-contents')];
  const setOpen = (isOpen: boolean): void => {
    button.setAttribute('aria-expanded', String(contents.classList.toggle('open', isOpen)));
    contents.scrollTop = find('[aria-current=page]').offsetTop - contents.clientHeight / 3;
  };
  button.addEventListener('click', () => setOpen(!contents.classList.contains('open')));
  contents.addEventListener(
    'click',
    ({ target }) => target instanceof HTMLAnchorElement && contents.classList.contains('open') && setOpen(false),
  );
  setOpen(false);
}

/** A sample runs in a frame of its own, where it finds the gallery's files and gets the keys. */
function addRunButton(figure: HTMLElement): void {
  const button = figure.appendChild(Object.assign(document.createElement('button'), { textContent: 'Run' }));
  button.addEventListener('click', () => {
    const running = figure.querySelector('iframe');
    running?.remove();
    button.textContent = running === null ? 'Stop' : 'Run';
    if (running !== null) return;
    const src = `../sample.html#${document.body.dataset.page}-${figure.dataset.sample}`;
    const frame = figure.appendChild(
      Object.assign(document.createElement('iframe'), { src, title: 'The running sample' }),
    );
    frame.addEventListener('load', () => frame.contentWindow?.focus());
    frame.scrollIntoView({ block: 'nearest' });
  });
}

/** Plain words such as `show` or `speed` are options as often as exports, so only classes and compound names are linked. */
function linkToReference(names: Readonly<Record<string, string>>): void {
  for (const code of document.querySelectorAll('main :not(pre, a) > code')) {
    const name = /^(?:new |await )?([\w/]+)(?:\(.*\))?$/.exec(code.textContent ?? '')?.[1] ?? '';
    if (!/[A-Z\d]/.test(name) || !Object.hasOwn(names, name)) continue;
    const link = Object.assign(document.createElement('a'), { className: 'api', href: names[name] });
    code.replaceWith(link);
    link.append(code);
  }
}

enableContents();
document.querySelectorAll<HTMLElement>('[data-sample]').forEach(addRunButton);
const apiNames = loadApiNames();
enableSearch(find('search'), apiNames);
apiNames.then(linkToReference);
