// What dialogs, toasts and the lists of drop-downs share.
import { Scope } from '../core/draw/scope.js';
import type { GameEvent } from '../core/input/events.js';
import { FIXED } from '../core/tree/node-state.js';
import { DrawNode } from '../nodes/shapes/draw-node.js';
import { ChangeDetector } from './boxes.js';
import { widgetBody } from './custom-widgets.js';
import { makeModal } from './modal.js';
import { lookOf, type SkinLook, type WidgetSkin } from './skin.js';
import { SkinPicture } from './skin-picture.js';
import { mixColors } from './theme.js';
import type { Widget } from './widget.js';
import { isShown } from './widget-registry.js';

/** The default `zIndex` of a dialog and of a drop-down's list. */
export const OVERLAY_Z = 1_000_000;

const PANEL_SHADE = 0.35;
const BORDER_LIGHT = 0.12;
/** Points. */
const BORDER_WIDTH = 2;

/** Keeps a widget still under a camera, as a `FixedLayer` is. Call it before the widget runs. */
export function fixToScreen({ $state: state }: Widget): void {
  state.scope = new Scope();
  state.flags |= FIXED;
}

/** Makes a widget modal. Back, a gamepad's east button and a tap outside the widget call `dismiss`, and go no further. */
export function makeDismissible(widget: Widget, dismiss: () => void): void {
  const request = (event: GameEvent): void => {
    if (!isShown(widget.$state)) return;
    event.stopPropagation();
    dismiss();
  };
  widget.on('back', request);
  widget.on('buttonDown', (event) => event.button === 'east' && request(event));
  widget.onTouch({
    began: (touch) => isShown(widget.$state) && !widget.contains(touch),
    ended: (touch) => widget.contains(touch) || dismiss(),
  });
  makeModal(widget);
}

/** Fills a widget with a part of the skin, or else with a plain rounded box. */
export class Backing {
  readonly #widget: Widget;
  readonly #part: keyof WidgetSkin;
  readonly #plain: DrawNode;
  readonly #picture: SkinPicture;
  readonly #changeDetector = new ChangeDetector();

  constructor(widget: Widget, part: keyof WidgetSkin) {
    this.#widget = widget;
    this.#part = part;
    this.#plain = widgetBody(widget).addChild(new DrawNode());
    this.#picture = new SkinPicture(widgetBody(widget));
  }

  get look(): SkinLook {
    return lookOf(this.#widget.theme.skin?.[this.#part]);
  }

  draw(): void {
    const { width, height, theme } = this.#widget;
    if (!this.#changeDetector.hasChanged([width, height, theme])) return;
    const rect = { x: 0, y: 0, width, height };
    const { surfaceColor, textColor, radius } = theme;
    this.#plain.clear();
    if (this.#picture.show(this.look, rect)) return;
    const [fill, stroke] = [mixColors(surfaceColor, 0, PANEL_SHADE), mixColors(surfaceColor, textColor, BORDER_LIGHT)];
    this.#plain.drawRect(rect, { fill, stroke, strokeWidth: BORDER_WIDTH, radius });
  }
}
