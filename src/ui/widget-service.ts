import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import type { Node2D } from '../core/tree/node.js';
import { Subscription, subscribeStage } from '../core/tree/subscription.js';
import { pageOf } from '../devices/page.js';
import { PageMirror } from './dom/page-mirror.js';
import { Focus } from './focus.js';
import { FocusInput } from './focus-input.js';
import type { Focusable } from './widget-registry.js';

/** A `beforeDraw` priority that comes after those of layouts, widgets and pins. */
const LAST = 2;

/** What the widgets of one director share. The first widget that runs installs this service. */
class WidgetService {
  readonly focus: Focus;
  readonly input: FocusInput;

  constructor(director: Director) {
    const focus = serviceOf(director, Focus);
    this.focus = focus;
    this.input = new FocusInput(director);
    const page = pageOf(director);
    const mirror = page === null ? null : new PageMirror(director, page, focus);
    const endFrame = (): void => {
      focus.settle();
      mirror?.update();
    };
    subscribeStage(director.$stage, new Subscription('beforeDraw', null, endFrame, LAST));
  }
}

/** The focus of the node's director, or null if the node is not running. */
export function focusOf({ director }: Node2D): Focus | null {
  return director === null ? null : serviceOf(director, WidgetService).focus;
}

/** Keeps a node in its director's widget registry for as long as the node runs. */
export function registerFocusable(widget: Focusable): void {
  const serviceFor = (): WidgetService => serviceOf(widget.director as Director, WidgetService);
  widget.on('enter', () => {
    const { focus, input } = serviceFor();
    focus.registry.add(widget);
    input.refresh();
  });
  widget.on('exit', () => {
    const { focus, input } = serviceFor();
    focus.registry.remove(widget);
    focus.validate();
    input.refresh();
  });
}
