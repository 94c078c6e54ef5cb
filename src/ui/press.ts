import { checkFunction, checkObject } from '../base/checks.js';
import { ErrorBoundary } from '../core/director/error-boundary.js';
import { HitTest } from '../core/input/hit-test.js';
import type { TouchPoint } from '../core/input/touch-types.js';
import { checkWidget, type Widget } from './widget.js';

export interface PressListener {
  /** A touch that began on the widget has ended on it. */
  readonly pressed?: () => void;
  /** `held` is true while a finger is down on the widget and lifting it would press. */
  readonly heldChanged?: (held: boolean) => void;
}

/**
 * Follows one finger or mouse button as a `Button` does: it may slide off the widget and back on, and a scroll cancels it.
 * A disabled widget is not pressed, but still swallows its touches. Returns the function that unsubscribes.
 */
export function onPress(widget: Widget, listener: PressListener): () => void {
  checkWidget(widget);
  for (const name of ['pressed', 'heldChanged'] as const) {
    if (checkObject('listener', listener)[name] !== undefined) checkFunction(name, listener[name]);
  }
  let finger: number | null = null;
  let held = false;
  const isOnWidget = (touch: TouchPoint): boolean => new HitTest(touch).hits(widget.$state);
  const setHeld = (value: boolean): void => {
    if (value === held) return;
    held = value;
    // An error that escaped from `began` would lose the touch, and the widget would stay held.
    const errorBoundary = widget.$state.stage?.errorBoundary ?? new ErrorBoundary();
    errorBoundary.run(() => listener.heldChanged?.(value));
  };
  const letGo = (): void => {
    finger = null;
    setHeld(false);
  };
  return widget.onTouch({
    hitTest: true,
    swallow: true,
    began: ({ id }) => {
      if (finger === null && widget.enabled) {
        finger = id;
        setHeld(true);
      }
      return true;
    },
    moved: (touch) => touch.id === finger && setHeld(isOnWidget(touch)),
    ended: (touch) => {
      if (touch.id !== finger) return;
      letGo();
      if (widget.enabled && isOnWidget(touch)) listener.pressed?.();
    },
    cancelled: ({ id }) => id === finger && letGo(),
  });
}
