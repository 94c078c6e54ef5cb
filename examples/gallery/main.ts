import type { Director } from 'cacao2d';
import { startGame } from 'cacao2d/browser';
import { type Recorder, record } from 'cacao2d/replay';
import { startWallpaper } from 'cacao2d/wallpaper';
import highlighter from 'highlight.js/lib/core';
import typescript from 'highlight.js/lib/languages/typescript';
import { EXAMPLES, type Example, type GameModule, loadExample, type SourceFile } from './catalog.js';
import { enterFullScreen, leaveFullScreen } from './full-screen.js';
import { createHomeScreen } from './home-screen.js';
import { InspectButton } from './inspect.js';

declare global {
  /** The running example's director, to explore from the console. */
  var director: Director | undefined;
  /** Has recorded that example from its start. */
  var recorder: Recorder | undefined;
}

highlighter.registerLanguage('typescript', typescript);

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

function create<K extends keyof HTMLElementTagNameMap>(tag: K, text: string): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), { textContent: text });
}

const links = EXAMPLES.map(({ id, title, topic }) => {
  const link = Object.assign(create('a', ''), { href: `#${id}` });
  link.append(create('strong', title), create('small', topic));
  return link;
});
find('nav').append(...links);

function showError(error: unknown): void {
  Object.assign(find('#error'), { hidden: false, textContent: String(error) });
  console.error(error);
}

/** From the start of a file to the end of its last import. */
const IMPORTS = /^.*^import [^;]*;/ms;

function showSource({ text }: SourceFile): void {
  const [imports] = IMPORTS.exec(text) ?? [''];
  const parts = { '#imports': imports, code: text.slice(imports.length).trimStart() };
  for (const [selector, part] of Object.entries(parts)) {
    // The highlighter escapes the source.
    find(selector).innerHTML = highlighter.highlight(part, { language: 'typescript' }).value;
  }
  find('details').hidden = imports === '';
  find('#source').scrollTo(0, 0);
}

function describe(example: Example, files: readonly SourceFile[]): void {
  document.title = `${example.title} · Cacao2D`;
  for (const [index, link] of links.entries()) link.ariaCurrent = EXAMPLES[index] === example ? 'page' : null;
  find('[aria-current]').scrollIntoView({ block: 'nearest', inline: 'center' });
  find('h1').textContent = example.title;
  find('#summary').textContent = example.summary;
  find('#controls').textContent = example.controls;
  const picker = find('#file') as HTMLSelectElement;
  picker.replaceChildren(...files.map(({ path }) => create('option', path)));
  picker.disabled = files.length === 1;
  picker.onchange = () => showSource(files[picker.selectedIndex]);
  showSource(files[0]);
  find('#error').hidden = true;
}

async function start({ id, fitsAnyShape = false }: Example, game: GameModule): Promise<Director> {
  const { wallpaperOptions } = game;
  const parent = find('#stage');
  parent.replaceChildren();
  parent.classList.toggle('phone', wallpaperOptions !== undefined);
  parent.classList.toggle('any-shape', fitsAnyShape);
  // Keys are for the game now, not for the link that led here.
  (document.activeElement as HTMLElement | null)?.blur();
  const options = { parent, background: 0x241812, onError: showError };
  if (wallpaperOptions === undefined) {
    const antialias = ['vertex-sprite', 'touch', 'slingshot', 'car', 'live', 'beat-column'].includes(id);
    return startGame({ ...options, designSize: { width: 960, height: 640 }, antialias, ...game.options });
  }
  const started = await startWallpaper({ ...options, ...wallpaperOptions });
  parent.append(createHomeScreen(started));
  return started;
}

/** As in the style sheet. There the stage is as tall as the window. */
const SHORT_SCREEN = '(max-height: 500px)';

const inspectButton = new InspectButton(find('#inspect'), showError);
let latestVisit = 0;

async function visit(): Promise<void> {
  const thisVisit = ++latestVisit;
  const example = EXAMPLES.find(({ id }) => location.hash === `#${id}`) ?? EXAMPLES[0];
  try {
    const { game, files } = await loadExample(example);
    if (thisVisit !== latestVisit) return;
    describe(example, files);
    inspectButton.letGo();
    globalThis.director?.end();
    globalThis.director = await start(example, game);
    globalThis.recorder = record(globalThis.director);
    inspectButton.follow(globalThis.director, { game: game.default, recorder, parent: find('#inspector') });
    if (matchMedia(SHORT_SCREEN).matches) find('#stage').scrollIntoView({ block: 'center' });
    await game.default(globalThis.director);
  } catch (error) {
    // Moving on to another example aborts this one's loads.
    if (thisVisit === latestVisit) showError(error);
  }
}

addEventListener('hashchange', visit);
find('#restart').addEventListener('click', visit);
find('#full-screen').addEventListener('click', () => enterFullScreen(find('#stage')));
find('#leave-full-screen').addEventListener('click', () => leaveFullScreen(find('#stage')));
document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? leaveFullScreen(find('#stage')));
await visit();
