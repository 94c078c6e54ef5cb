import type { Director } from '../core/director/director.js';
import { serviceOf } from '../core/director/service.js';
import { Subscription, subscribeStage } from '../core/tree/subscription.js';
import { pageOf } from '../devices/page.js';
import { PageMirror } from './dom/page-mirror.js';
import { Focus } from './focus.js';
import { FocusInput } from './focus-input.js';
import type { Focusable } from './widget-registry.js';

/** After layouts, widgets and pins. */
const LAST = 2;

/** All that widgets share. The first one that runs installs it. */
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
      focus.validate();
      mirror?.update();
    };
    subscribeStage(director.$stage, new Subscription('beforeDraw', null, endFrame, LAST));
  }
}

/** Null unless the node is running. */
export function focusOf({ director }: Focusable): Focus | null {
  return director === null ? null : serviceOf(director, WidgetService).focus;
}

/** Puts a node on its director's roster for as long as it runs. */
export function enlist(member: Focusable): void {
  const serviceFor = (): WidgetService => serviceOf(member.director as Director, WidgetService);
  member.on('enter', () => {
    const { focus, input } = serviceFor();
    focus.registry.add(member);
    input.refresh();
  });
  member.on('exit', () => {
    const { focus, input } = serviceFor();
    focus.registry.remove(member);
    focus.validate();
    input.refresh();
  });
}
