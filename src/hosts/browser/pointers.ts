import type { TouchInput } from '../../core/input/game-input.js';
import { HitTest } from '../../core/input/hit-test.js';
import type { TouchPhase } from '../../core/input/touch-types.js';
import type { BrowserPage } from './browser-page.js';

const PRIMARY_BUTTON = 1;
/** Screen points for each unit of a wheel event, by its `deltaMode`: pixels, lines, pages. */
const WHEEL_UNITS = [1, 16, 400];

/** Fingers, the mouse's main button and a pen's tip all become touches. */
export function listenToPointers(page: BrowserPage): void {
  const { canvas, signal } = page;
  /** The touches that are down, as they were last sent, by the DOM's pointer id. */
  const down = new Map<number, TouchInput>();

  const send = (phase: TouchPhase, pointerId: number, touch: TouchInput, { timeStamp }: Event): void => {
    if (phase === 'began' || phase === 'moved') down.set(pointerId, touch);
    else down.delete(pointerId);
    page.sendTouch(phase, touch, timeStamp);
  };

  // A `pointercancel` may have the coordinates 0, 0, so the touch keeps its last position.
  const cancel = (event: PointerEvent): void => {
    const touch = down.get(event.pointerId);
    if (touch !== undefined) send('cancelled', event.pointerId, touch, event);
  };

  const begin = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    cancel(event);
    const ids = [...down.values()].map((touch) => touch.id);
    let id = 0;
    while (ids.includes(id)) id++;
    const pointerType = event.pointerType === 'mouse' || event.pointerType === 'pen' ? event.pointerType : 'touch';
    send('began', event.pointerId, { id, pointerType, ...page.toDesign(event) }, event);
    // An event made by a script has no pointer to capture.
    if (event.isTrusted && !canvas.ownerDocument.pointerLockElement) canvas.setPointerCapture(event.pointerId);
  };

  const end = (event: PointerEvent): void => {
    const touch = down.get(event.pointerId);
    if (touch !== undefined) send('ended', event.pointerId, { ...touch, ...page.toDesign(event) }, event);
  };

  const move = (event: PointerEvent): void => {
    // While another button is held, the main one's press and release arrive as moves.
    if (event.button === 0 && event.pointerType === 'mouse' && event.isTrusted) {
      (event.buttons & PRIMARY_BUTTON ? begin : end)(event);
      return;
    }
    const toClient = page.screenToClient();
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const sample of merged.length > 0 ? merged : [event]) {
      const touch = down.get(event.pointerId);
      if (touch === undefined) break;
      const { x, y } = page.toDesign(sample, toClient);
      if (x !== touch.x || y !== touch.y) send('moved', event.pointerId, { ...touch, x, y }, sample);
    }
    if (event.pointerType !== 'touch') page.send({ type: 'hover', ...page.toDesign(event, toClient) }, event.timeStamp);
  };

  const listen = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => canvas.addEventListener(type, listener, { signal, passive: false });
  listen('pointerdown', begin);
  listen('pointermove', move);
  listen('pointerup', end);
  listen('pointercancel', cancel);
  listen('lostpointercapture', cancel);
  listen('pointerleave', (event) => event.pointerType === 'touch' || page.send({ type: 'hoverEnd' }, event.timeStamp));
  // A long press would open the browser's context menu, which cancels the touch.
  listen('contextmenu', (event) => down.size > 0 && canvas.style.touchAction === 'none' && event.preventDefault());
  listen('wheel', (event) => {
    if (!page.wants('wheel')) return;
    const point = page.toDesign(event);
    const hitTest = new HitTest(point);
    if (
      page.director.$stage
        .list('wheel')
        .snapshot()
        .some(({ owner }) => hitTest.hits(owner))
    )
      event.preventDefault();
    const unit = WHEEL_UNITS[event.deltaMode];
    page.send(
      { type: 'wheel', ...point, deltaX: event.deltaX * unit, deltaY: 0 - event.deltaY * unit },
      event.timeStamp,
    );
  });

  // A game that has no use for touches lets a finger scroll the page.
  const { touchAction, userSelect, webkitUserSelect } = canvas.style;
  page.watchDemand(['touch', 'touches'], () => {
    const taken = { touchAction: 'none', userSelect: 'none', webkitUserSelect: 'none' };
    Object.assign(
      canvas.style,
      page.wants('touch') || page.wants('touches') ? taken : { touchAction, userSelect, webkitUserSelect },
    );
  });
}
