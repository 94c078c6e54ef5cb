import { HitTest } from '../core/input/hit-test.js';
import type { Node2D } from '../core/tree/node.js';

/** @internal */
export interface Pressing {
  /** A finger is down on it, and letting go would press it. */
  down: boolean;
}

/** @internal Presses when a touch that began on the widget ends on it. Sliding off and back on is allowed. */
export function watchPresses(widget: Node2D & { readonly enabled: boolean }, press: () => void): Pressing {
  const pressing = { down: false };
  let finger: number | null = null;
  const letGo = (id: number): boolean => {
    if (id !== finger) return false;
    finger = null;
    pressing.down = false;
    return true;
  };
  widget.onTouch({
    hitTest: true,
    swallow: true,
    began: ({ id }) => {
      if (finger === null && widget.enabled) [finger, pressing.down] = [id, true];
      return true;
    },
    moved: (touch) => {
      if (touch.id === finger) pressing.down = new HitTest(touch).hits(widget.$state);
    },
    ended: (touch) => letGo(touch.id) && widget.enabled && new HitTest(touch).hits(widget.$state) && press(),
    cancelled: ({ id }) => letGo(id),
  });
  return pressing;
}
