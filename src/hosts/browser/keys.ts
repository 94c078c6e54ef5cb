import { intentOf } from '../../core/input/keyboard.js';
import { encloses, isHtmlElement, keyTargetOf, layoutChainOf } from '../../devices/dom-tree.js';
import type { BrowserPage } from './browser-page.js';

/** A key's value is a name such as `Shift`, or else the text that it types. */
const KEY_NAME = /^[A-Z][A-Za-z0-9]+$/;

/** Whether the key belongs to a field, button or dialog of the page itself. */
function isForPage(target: unknown, key: string, canvas: HTMLCanvasElement): boolean {
  if (!isHtmlElement(target)) return false;
  if (target.isContentEditable || target.matches('input, textarea, select')) return true;
  const dialog = [...layoutChainOf(target)].find(({ localName }) => localName === 'dialog');
  if (dialog !== undefined && !encloses(dialog, canvas)) return true;
  return (
    (key === 'Enter' && target.matches('a[href]')) ||
    ((key === 'Enter' || key === ' ') && target.matches('button, summary'))
  );
}

export function listenToKeys(page: BrowserPage): void {
  const { signal, canvas, window } = page;
  const { document } = window;
  const { keyboard, accelerometer } = page.director.input.$router;
  /** The codes of the keys that the game holds, each with whether Command was down when the key was pressed. */
  const sent = new Map<string, boolean>();
  let menuKeyWasLast = false;

  /** Without a `TextInput`, plain keys still type. Returns whether this key typed or deleted something. */
  const type = ({ key, timeStamp }: KeyboardEvent): boolean => {
    const text = key === 'Enter' ? '\n' : KEY_NAME.test(key) ? '' : key;
    if (key === 'Backspace' && page.wants('deleteBackward')) page.send({ type: 'deleteBackward' }, timeStamp);
    else if (text !== '' && page.wants('text')) page.send({ type: 'text', text }, timeStamp);
    else return false;
    return true;
  };

  const onDown = (event: KeyboardEvent): void => {
    const { code, key = '', timeStamp } = event;
    const target = keyTargetOf(event, canvas);
    const typing = target === page.textField;
    const edits = key === 'Enter' || key === 'Backspace' || key === 'Dead' || key === 'Process' || !KEY_NAME.test(key);
    if (event.isComposing || page.editingKeys.has(event) || (typing ? edits : isForPage(target, key, canvas))) return;
    if (code && !event.repeat) {
      sent.set(code, event.metaKey);
      page.send({ type: 'keyDown', code, key }, timeStamp);
    }
    const intent = intentOf(code, key, event.shiftKey);
    menuKeyWasLast = intent === 'menu';
    if (event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'))) return;
    const typed = !typing && type(event);
    if (typed || keyboard.uses(code) || accelerometer.usesKey(code) || (intent !== null && page.wants(intent))) {
      event.preventDefault();
    }
  };

  const onUp = ({ code, key, timeStamp }: KeyboardEvent): void => {
    for (const [held, withCommand] of sent) {
      // macOS reports no release for a key that goes up while Command is down.
      if (held !== code && !(key === 'Meta' && withCommand)) continue;
      sent.delete(held);
      page.send({ type: 'keyUp', code: held }, timeStamp);
    }
  };

  const onContextMenu = (event: Event): void => {
    if (menuKeyWasLast && page.wants('menu')) event.preventDefault();
    menuKeyWasLast = false;
  };
  const onPointerDown = (): void => {
    menuKeyWasLast = false;
  };
  const onBlur = ({ timeStamp }: Event): void => {
    sent.clear();
    page.send({ type: 'blur' }, timeStamp);
  };

  window.addEventListener('keydown', onDown, { signal });
  window.addEventListener('keyup', onUp, { signal, capture: true });
  window.addEventListener('contextmenu', onContextMenu, { signal });
  window.addEventListener('pointerdown', onPointerDown, { signal });
  window.addEventListener('blur', onBlur, { signal });
  document.addEventListener('visibilitychange', (event) => document.hidden && onBlur(event), { signal });
}
