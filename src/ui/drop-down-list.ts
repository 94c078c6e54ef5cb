import type { Director } from '../core/director/director.js';
import type { Node2D } from '../core/tree/node.js';
import { rootOf } from '../core/tree/siblings.js';
import { safeRect } from '../devices/safe-area.js';
import { clamp, cornersOf, enclose } from '../math/geometry.js';
import { CHOICE_HEIGHT, Choice } from './choice.js';
import { defineWidget } from './custom-widgets.js';
import { ListView } from './list-view.js';
import { Backing, fixToScreen, makeDismissible, OVERLAY_Z } from './overlay.js';
import { lookOf } from './skin.js';
import { pictureSizeOf } from './skin-picture.js';
import { setTheme } from './subtree-theme.js';
import { Widget } from './widget.js';
import { focusOf } from './widget-service.js';

/** A part of a row at the end shows that there are more. */
const MOST_ROWS = 7.5;
/** Points: from the drop-down to its list, from the list to the screen's edge, and from its border to its scrolling part. */
const GAP = 6;
const SCREEN_MARGIN = 8;
const BORDER = 6;
/** Points round the rows, in which a focus ring and the scroll bar show. */
const RING_ROOM = 6;
const BAR_ROOM = 12;

class Popup extends Widget {}

/** The child of the scene that holds the node. */
const branchOf = (node: Node2D): Node2D => (node.parent?.parent ? branchOf(node.parent) : node);

/**
 * Opens the options of a running drop-down in front of its scene, where no scroll view clips them: below it, or above it
 * if there is more room. `choose` gets null when the player dismisses the list.
 */
export function openDropDownList(
  owner: Widget,
  items: readonly string[],
  selectedIndex: number | null,
  choose: (index: number | null) => void,
): Widget {
  const { theme } = owner;
  const scene = rootOf(owner.$state).node;
  const screen = safeRect(owner.director as Director);
  const box = enclose(
    cornersOf({ x: 0, y: 0, width: owner.width, height: owner.height }).map((corner) => owner.toWorld(corner)),
  );
  const scale = box.width / owner.width || 1;
  const rowHeight = Math.ceil(
    Math.max(CHOICE_HEIGHT * theme.fontSize, pictureSizeOf(lookOf(theme.skin?.dropDownOption))?.height ?? 0),
  );
  const edges = 2 * (BORDER + RING_ROOM);
  const wanted = Math.min(items.length, MOST_ROWS) * rowHeight + edges;
  const [below, above] = [box.y - screen.y, screen.y + screen.height - box.y - box.height].map(
    (room) => (room - GAP - SCREEN_MARGIN) / scale,
  );
  const isBelow = below >= Math.min(wanted, above);
  const height = Math.min(wanted, Math.max(rowHeight + edges, isBelow ? below : above));
  const popup = new Popup({
    x: clamp(box.x, screen.x, Math.max(screen.x, screen.x + screen.width - box.width)),
    y: isBelow ? box.y - GAP - height * scale : box.y + box.height + GAP,
    width: owner.width,
    height,
    scale,
    anchorX: 0,
    anchorY: 0,
    zIndex: Math.max(OVERLAY_Z, branchOf(owner).zIndex),
  });
  setTheme(popup, theme);
  fixToScreen(popup);
  makeDismissible(popup, () => choose(null));
  const backing = new Backing(popup, 'dropDownList');
  defineWidget(popup, {
    refresh: () => backing.draw(),
    isIdle: () => true,
    describe: () => ({ role: 'none', states: { disabled: undefined } }),
    takesFocus: () => false,
  });

  const scrolls = items.length * rowHeight + edges > height;
  const list = new ListView({
    x: owner.width / 2,
    y: height / 2,
    width: Math.max(1, owner.width - 2 * BORDER),
    height: height - 2 * BORDER,
    label: owner.label,
    count: items.length,
    itemSize: rowHeight,
    padding: { top: RING_ROOM, bottom: RING_ROOM, left: RING_ROOM, right: RING_ROOM + (scrolls ? BAR_ROOM : 0) },
    create: () => new Choice('dropDownOption', choose),
    bind: (choice, index) => choice.show(items, index, selectedIndex),
  });
  list.$describeCell = () => ({ role: 'none' });
  defineWidget(list, { describe: () => ({ role: 'listbox' }) });
  list.scrollToIndex(selectedIndex ?? 0, { align: 'center' });
  popup.addChild(list);
  scene.addChild(popup);
  if (owner.focused || focusOf(owner)?.isWanted) list.focusIndex(selectedIndex ?? 0);
  return popup;
}
