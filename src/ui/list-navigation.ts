import { clamp } from '../math/geometry.js';
import type { ListLayout } from './list-layout.js';
import { PAGE_SHARE } from './scroller.js';
import type { WidgetCommand } from './widget-hooks.js';

/** How many items one command binds, at most, in its search for one that can take the focus. */
const LONGEST_SEARCH = 200;

/** The indices from `first` to `last`, both included, up or down. */
function span(first: number, last: number): number[] {
  const length = Math.min(LONGEST_SEARCH, Math.abs(last - first) + 1);
  return Array.from({ length }, (_, step) => first + step * Math.sign(last - first));
}

/** The items to which a command may move the focus from the one at `from`, best first. `viewLength` is in points. */
export function searchesFor(command: WidgetCommand, from: number, layout: ListLayout, viewLength: number): number[] {
  const { metrics, isLevel } = layout;
  const { columns, lineCount } = metrics;
  const [line, last] = [metrics.lineOf(from), metrics.count - 1];
  const onLine = (other: number): number => clamp(from + (other - line) * columns, 0, last);
  const pageAway = (sign: number): number[] => {
    const reached = metrics.lineAt(metrics.startOf(line) + metrics.sizeOf(line) / 2 + sign * PAGE_SHARE * viewLength);
    const index = onLine(reached === line ? line + sign : reached);
    return index === from ? [] : [...span(index, from + sign), ...span(index, sign > 0 ? last : 0)];
  };
  switch (command) {
    case 'home':
      return span(0, from);
    case 'end':
      return span(last, from);
    case 'pageUp':
      return pageAway(-1);
    case 'pageDown':
      return pageAway(1);
    case isLevel ? 'left' : 'up':
      return line === 0 ? [] : span(onLine(line - 1), 0);
    case isLevel ? 'right' : 'down':
      return line === lineCount - 1 ? [] : span(onLine(line + 1), last);
    default:
      return [];
  }
}
