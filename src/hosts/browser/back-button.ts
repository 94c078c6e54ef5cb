// Android's back button. It is caught only while the game listens, so otherwise it leaves the page as usual.
import type { BrowserPage } from './browser-page.js';

interface Watcher {
  onclose: ((event: Event) => void) | null;
  destroy(): void;
}

/** Marks, in `history.state`, the extra entry that is pushed so that going back stays on the page. */
const HISTORY_MARK = 'cacao2dBack';
/** While a game removes its extra entry, this is the mark's value, and the event that tells the page's other games. */
const UNMARKING = 'cacao2dUnmarking';

function useCloseWatcher(page: BrowserPage, CloseWatcher: new () => Watcher): void {
  let watcher: Watcher | null = null;
  // Escape closes a watcher too, but makes no back here: the game has had the key, or a field of the page owns it.
  let escapeIsDown = false;
  const noteKey = ({ type, key }: Partial<KeyboardEvent>): void => {
    escapeIsDown = type === 'keydown' && key === 'Escape';
  };
  for (const type of ['keydown', 'keyup', 'blur'])
    addEventListener(type, noteKey, { signal: page.signal, capture: type !== 'blur' });

  const sync = (): void => {
    if (!page.wants('back')) {
      watcher?.destroy();
      watcher = null;
    } else if (watcher === null) {
      watcher = new CloseWatcher();
      watcher.onclose = ({ timeStamp }) => {
        watcher = null;
        // The browser gives the request to the newest watcher, but a modal dialog of the page should close first.
        const dialog = document.querySelector<HTMLDialogElement>('dialog:modal');
        if (dialog?.contains(page.canvas) === false) dialog.requestClose?.();
        else if (!escapeIsDown) page.send({ type: 'back' }, timeStamp);
        sync();
      };
    }
  };
  page.watchDemand(['back'], sync);
}

function useHistory(page: BrowserPage): void {
  const isOnMark = (): boolean => history.state?.[HISTORY_MARK] === true;
  /** The address of the extra entry while that entry is the current one, and otherwise null. */
  let markedAt: string | null = null;
  let isUnmarking = history.state?.[HISTORY_MARK] === UNMARKING;

  const sync = (): void => {
    if (isUnmarking) return;
    if (page.wants('back')) {
      if (!isOnMark()) history.pushState({ ...history.state, [HISTORY_MARK]: true }, '');
      markedAt = location.href;
    } else if (markedAt !== null) {
      markedAt = null;
      if (!isOnMark()) return;
      history.replaceState({ ...history.state, [HISTORY_MARK]: UNMARKING }, '');
      dispatchEvent(new Event(UNMARKING));
      history.back();
    }
  };
  const onPop = ({ timeStamp }: Event): void => {
    // Following a link to another fragment fires `popstate` too, but changes the address.
    if (markedAt === location.href && !isOnMark()) page.send({ type: 'back' }, timeStamp);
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
  addEventListener(UNMARKING, onUnmarking, { signal: page.signal });
  addEventListener('popstate', onPop, { signal: page.signal });
  page.watchDemand(['back'], sync);
}

export function listenToBackButton(page: BrowserPage): void {
  const { CloseWatcher } = globalThis as { CloseWatcher?: new () => Watcher };
  if (CloseWatcher === undefined) useHistory(page);
  else useCloseWatcher(page, CloseWatcher);
}
