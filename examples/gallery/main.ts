import type { Director } from 'cacao2d';
import { startGame } from 'cacao2d/browser';
import { type Recorder, record } from 'cacao2d/replay';
import { startWallpaper } from 'cacao2d/wallpaper';
import { EXAMPLES, type Example, type GameModule, loadExample } from './catalog.js';
import { enterFullScreen, leaveFullScreen } from './full-screen.js';
import { createHomeScreen } from './home-screen.js';
import { InspectButton } from './inspect.js';
import { SourcePane } from './source-pane.js';
import { createTopicLinks } from './topics.js';

declare global {
  /** The running example's director, to explore from the console. */
  var director: Director | undefined;
  /** Has recorded that example from its start. */
  var recorder: Recorder | undefined;
}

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

/** Takes the place of an example that could not start. */
function showFailure({ title }: Example, error: unknown): void {
  const stage = find('#stage');
  stage.replaceChildren((find('#failure') as HTMLTemplateElement).content.cloneNode(true));
  find('.failure strong').textContent = `${title} could not be loaded`;
  find('.failure p').textContent = error instanceof Error ? error.message : String(error);
  // A browser does not ask again for a script that it failed to fetch, until the page is loaded again.
  find('.failure button').addEventListener('click', () => location.reload());
  console.error(error);
}

/** `scrollIntoView` would also scroll the page, so only the list is moved. */
function showCurrentLink(): void {
  const [link, list] = [find('[aria-current]'), find('nav')].map((each) => each.getBoundingClientRect());
  const across = link.left + link.width / 2 - (list.left + list.width / 2);
  find('nav').scrollBy(across, Math.min(0, link.top - list.top) + Math.max(0, link.bottom - list.bottom));
}

const showTopics = createTopicLinks(find('#topics'));

function describe(example: Example): void {
  document.title = `${example.title} · Cacao2D`;
  for (const [index, link] of links.entries()) link.ariaCurrent = EXAMPLES[index] === example ? 'page' : null;
  scrollTo(0, 0);
  showCurrentLink();
  find('h1').textContent = example.title;
  find('#summary').textContent = example.summary;
  find('#instructions').textContent = example.controls;
  showTopics(example.id);
  Object.assign(find('#own-page'), { hidden: example.ownPage === undefined, href: example.ownPage ?? './' });
  find('#stage').classList.toggle('any-shape', example.fitsAnyShape === true || example.isUpright === true);
  find('#stage').classList.toggle('upright', example.isUpright === true);
  find('#error').hidden = true;
}

async function start({ id }: Example, game: GameModule): Promise<Director> {
  const { wallpaperOptions } = game;
  const parent = find('#stage');
  parent.replaceChildren();
  parent.classList.toggle('phone', wallpaperOptions !== undefined);
  const policy = (wallpaperOptions ?? game.options)?.policy;
  parent.classList.toggle('has-bars', policy === undefined);
  if (policy === 'matchScreen') parent.classList.add('any-shape');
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

const sourcePane = new SourcePane(find('aside'));
const inspectButton = new InspectButton(find('#inspect'), showError);
let latestVisit = 0;

async function visit(): Promise<void> {
  const thisVisit = ++latestVisit;
  const example = EXAMPLES.find(({ id }) => location.hash === `#${id}`) ?? EXAMPLES[0];
  inspectButton.letGo();
  globalThis.director?.end();
  describe(example);
  sourcePane.show([]);
  find('#stage').replaceChildren();
  find('#stage').classList.remove('phone', 'has-bars');
  try {
    const { game, files } = await loadExample(example);
    if (thisVisit !== latestVisit) return;
    sourcePane.show(files);
    globalThis.director = await start(example, game);
    globalThis.recorder = record(globalThis.director);
    inspectButton.follow(globalThis.director, { game: game.default, recorder, parent: find('#inspector') });
    await game.default(globalThis.director);
  } catch (error) {
    // Moving on to another example aborts this one's loads.
    if (thisVisit !== latestVisit) return;
    inspectButton.close();
    globalThis.director?.end();
    showFailure(example, error);
  }
}

/** Small screens have the stage at the top of the page. Someone who is reading the source further down stays there. */
function keepStageInView(): void {
  if (find('#stage').getBoundingClientRect().bottom > 0) scrollTo(0, 0);
  showCurrentLink();
}

addEventListener('hashchange', visit);
matchMedia('(orientation: landscape)').addEventListener('change', keepStageInView);
find('#restart').addEventListener('click', visit);
find('#full-screen').addEventListener('click', () => enterFullScreen(find('#stage')));
find('#leave-full-screen').addEventListener('click', () => leaveFullScreen(find('#stage')));
document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? leaveFullScreen(find('#stage')));
await visit();
