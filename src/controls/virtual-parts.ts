// What the on-screen controls share.
import { wrongValue } from '../base/checks.js';
import type { Node2D } from '../core/tree/node.js';
import type { DrawNode } from '../nodes/shapes/draw-node.js';
import type { Widget } from '../ui/widget.js';
import type { Controls } from './controls.js';

/** The `controls` and `control` options, which go together. */
export interface ControlTarget {
  readonly controls: Controls;
  readonly control: string;
}

export function checkTarget({ controls, control }: Partial<ControlTarget>): ControlTarget | null {
  if (controls === undefined && control === undefined) return null;
  if (typeof controls?.drive !== 'function') throw wrongValue('controls', 'the result of createControls', controls);
  if (typeof control !== 'string') throw wrongValue('control', "a control's name", control);
  return { controls, control };
}

const isShown = (node: Node2D | null): boolean => node === null || (node.visible && isShown(node.parent));

/** Whether a finger that is down may go on holding the widget. */
export const isUsable = (widget: Widget): boolean => widget.enabled && widget.director !== null && isShown(widget);

/** A see-through disc with a rim, which shows on any background and hides little of the game. */
export function drawDisc(drawing: DrawNode, radius: number, fill: number, opacity: number, rim: number): void {
  const centre = { x: 0, y: 0 };
  drawing
    .clear()
    .drawCircle(centre, radius, { fill, opacity })
    .drawCircle(centre, radius, { stroke: rim, strokeWidth: 3, opacity: 0.7 });
}
