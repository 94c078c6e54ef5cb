// Android's back button. It is caught only while the game listens, so otherwise it leaves the page as usual.
import { intentOf } from '../../core/input/keyboard.js';
import { encloses, rootsOf } from '../../devices/dom-tree.js';
import type { BrowserPage } from './browser-page.js';

interface Watcher {
  onclose: ((event: Event) => void) | null;
  destroy(): void;
}

/** The game's side of catching the browser's back. */
interface BackListener {
  isWanted(): boolean;
  hear(timestamp: number): void;
}

/** One way to catch the browser's back. */
interface BackCatcher {
  /** Starts or stops catching, to match `isWanted`. */
  sync(): void;
  /** Goes to the page before the game's. The catcher must have been stopped. */
  goBack(): void;
}

/** Marks, in `history.state`, the extra entry that is pushed so that going back stays on the page. */
const HISTORY_MARK = 'cacao2dBack';
/** While a game removes its extra entry, this is the mark's value, and the event that tells the page's other games. */
const UNMARKING = 'cacao2dUnmarking';

function catchWithWatcher(page: BrowserPage, listener: BackListener, CloseWatcher: new () => Watcher): BackCatcher {
  const { window, canvas, signal } = page;
  let watcher: Watcher | null = null;
  // Escape closes a watcher too, but makes no back here: the game has had the key, or a field of the page owns it.
  let escapeIsDown = false;
  const noteKey = ({ type, key }: Partial<KeyboardEvent>): void => {
    escapeIsDown = type === 'keydown' && key === 'Escape';
  };
  for (const type of ['keydown', 'keyup', 'blur'])
    window.addEventListener(type, noteKey, { signal, capture: type !== 'blur' });

  const sync = (): void => {
    if (!listener.isWanted()) {
      watcher?.destroy();
      watcher = null;
    } else if (watcher === null) {
      watcher = new CloseWatcher();
      watcher.onclose = ({ timeStamp }) => {
        watcher = null;
        // The browser gives the request to the newest watcher, but a modal dialog of the page should close first.
        const dialog = rootsOf(canvas)
          .flatMap((root) => [...root.querySelectorAll<HTMLDialogElement>('dialog:modal')])
          .find((each) => !encloses(each, canvas));
        if (dialog !== undefined) dialog.requestClose?.();
        else if (!escapeIsDown) listener.hear(timeStamp);
        sync();
      };
    }
  };
  return { sync, goBack: () => window.history.back() };
}

function catchWithHistory({ window, signal }: BrowserPage, listener: BackListener): BackCatcher {
  const { history, location } = window;
  const isOnMark = (): boolean => history.state?.[HISTORY_MARK] === true;
  /** The address of the extra entry while that entry is the current one, and otherwise null. */
  let markedAt: string | null = null;
  let isUnmarking = history.state?.[HISTORY_MARK] === UNMARKING;

  const sync = (): void => {
    if (isUnmarking) return;
    if (listener.isWanted()) {
      if (!isOnMark()) history.pushState({ ...history.state, [HISTORY_MARK]: true }, '');
      markedAt = location.href;
    } else if (markedAt !== null) {
      markedAt = null;
      if (!isOnMark()) return;
      history.replaceState({ ...history.state, [HISTORY_MARK]: UNMARKING }, '');
      window.dispatchEvent(new Event(UNMARKING));
      history.back();
    }
  };
  const onPop = ({ timeStamp }: Event): void => {
    // Following a link to another fragment fires `popstate` too, but changes the address.
    if (markedAt === location.href && !isOnMark()) listener.hear(timeStamp);
    const wentElsewhere = markedAt !== null && markedAt !== location.href;
    markedAt = null;
    isUnmarking = false;
    // Marking at once would put an entry on top of the page that the link led to, before the game can end.
    if (wentElsewhere) setTimeout(sync);
    else sync();
  };
  const onUnmarking = (): void => {
    isUnmarking = true;
    markedAt = null;
  };
  window.addEventListener(UNMARKING, onUnmarking, { signal });
  window.addEventListener('popstate', onPop, { signal });

  const goBack = (): void => {
    // The extra entry must go first. The game may end meanwhile, so this listener does not end with it.
    if (isUnmarking) window.addEventListener('popstate', () => history.back(), { once: true });
    else history.back();
  };
  return { sync, goBack };
}

export function listenToBackButton(page: BrowserPage): void {
  const { window, signal } = page;
  /** Whether the latest back request came from the browser, and the game has not declined it yet. */
  let isBrowsersRequest = false;
  /** A script cannot leave the first page of a tab or an app, so after a declined back the next one is not caught. */
  let isStandingAside = false;
  const listener: BackListener = {
    isWanted: () => !isStandingAside && page.wants('back'),
    hear: (timestamp) => {
      isBrowsersRequest = true;
      page.send({ type: 'back' }, timestamp);
    },
  };
  const { CloseWatcher } = window as { CloseWatcher?: new () => Watcher };
  const catcher =
    CloseWatcher === undefined ? catchWithHistory(page, listener) : catchWithWatcher(page, listener, CloseWatcher);
  page.watchDemand(['back'], catcher.sync);

  page.director.input.$router.backDeclinedObservers.add(() => {
    if (!isBrowsersRequest || signal.aborted) return;
    isBrowsersRequest = false;
    isStandingAside = true;
    catcher.sync();
    catcher.goBack();
  });
  const catchAgain = (): void => {
    if (!isStandingAside) return;
    isStandingAside = false;
    catcher.sync();
  };
  // The player is playing on. Android's back gesture may begin with a `pointerdown`, but never ends in a `pointerup`.
  for (const type of ['pointerup', 'keydown', 'pageshow']) window.addEventListener(type, catchAgain, { signal });
  const onKey = ({ code, key, shiftKey }: KeyboardEvent): void => {
    if (intentOf(code, key, shiftKey) === 'back') isBrowsersRequest = false;
  };
  window.addEventListener('keydown', onKey, { signal, capture: true });
}
