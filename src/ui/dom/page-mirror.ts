import type { Director } from '../../core/director/director.js';
import type { WidgetRequest } from '../../core/input/game-input.js';
import { coverCanvas, OVERLAY_STYLE } from '../../devices/css-geometry.js';
import { encloses, focusedNear, keyTargetOf } from '../../devices/dom-tree.js';
import type { Page } from '../../devices/page.js';
import type { Focus } from '../focus.js';
import { COMMAND_KEYS } from '../focus-input.js';
import type { WidgetDescription } from '../widget-hooks.js';
import type { Focusable } from '../widget-registry.js';

/** Positions and values may be this many frames old. A screen reader cannot tell, and the page is spared a layout each frame. */
const FRAMES_BETWEEN_UPDATES = 15;
/** Touches pass through to the canvas, but a screen reader finds each element where its widget is. */
const STYLE = 'position:fixed;opacity:0;pointer-events:none;overflow:hidden;white-space:pre;outline:none';
/** Its transform makes it the frame of the fixed elements inside it, and gives them the axes of the canvas. */
const ROOT_STYLE = 'position:fixed;pointer-events:none';

function setAttribute(element: HTMLElement, name: string, value: string | null): void {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** Sets the element's own text, and leaves the elements of the widgets inside it alone. */
function setText(element: HTMLElement, text: string): void {
  const node = element.firstChild;
  if (node?.nodeType === Node.TEXT_NODE) {
    if (node.nodeValue !== text) node.nodeValue = text;
  } else if (text !== '') element.prepend(text);
}

function setAriaAttributes(element: HTMLElement, { name, states }: WidgetDescription): void {
  const values = Object.entries({ label: name || undefined, ...states }).filter(([, value]) => value !== undefined);
  const wanted = new Map(values.map(([key, value]) => [`aria-${key}`, String(value)]));
  for (const attribute of element.getAttributeNames())
    if (attribute.startsWith('aria-') && !wanted.has(attribute)) element.removeAttribute(attribute);
  for (const [attribute, value] of wanted) setAttribute(element, attribute, value);
}

/** An unseen element for each widget that can be reached, which gives it a role, a name and a place in the Tab order. */
export class PageMirror {
  readonly #root: HTMLElement;
  readonly #elements = new Map<Focusable, HTMLElement>();
  readonly #ids = new WeakMap<EventTarget, number>();
  readonly #styles = new WeakMap<HTMLElement, string>();
  #shownVersion = -1;
  #shownFocus: Focusable | null = null;
  #updating = false;
  readonly #director: Director;
  readonly #page: Page;
  readonly #focus: Focus;

  constructor(director: Director, page: Page, focus: Focus) {
    this.#director = director;
    this.#page = page;
    this.#focus = focus;
    const { signal, window } = page;
    const root = window.document.createElement('div');
    this.#root = root;
    root.style.cssText = `${ROOT_STYLE};${OVERLAY_STYLE}`;
    page.addBesideCanvas(root);
    root.addEventListener('focusin', (event) => this.#send('focus', event), { signal });
    root.addEventListener('click', (event) => this.#send('activate', event), { signal });
    root.addEventListener('focusout', (event) => this.#onFocusOut(event), { signal });
    root.addEventListener('keydown', (event) => this.#onOwnKey(event), { signal });
    window.addEventListener('keydown', (event) => event.code === 'Tab' && this.#onTab(event), {
      signal,
      capture: true,
    });
  }

  /** Call it at the end of each frame. */
  update(): void {
    const { registry } = this.#focus;
    const isDue =
      this.#director.frameCount % FRAMES_BETWEEN_UPDATES === 0 && this.#elements.size + registry.ids.size > 0;
    if (registry.version === this.#shownVersion && !isDue) return;
    this.#shownVersion = registry.version;
    this.#updating = true;
    try {
      this.#updateElements();
    } finally {
      // A game's `describe` hook may throw, and the mirror must go on hearing the page.
      this.#updating = false;
    }
  }

  #updateElements(): void {
    const { registry, current } = this.#focus;
    const widgets = [...new Set([...registry.reachable(), ...registry.announcements()])];
    const kept = new Set(widgets);
    for (const [widget, element] of this.#elements) {
      if (!kept.has(widget) && this.#elements.delete(widget)) element.remove();
    }
    const { canvas } = this.#page;
    const { frameSize } = this.#director.viewport;
    const zoom = (coverCanvas(this.#root, canvas) ?? frameSize).width / frameSize.width;
    const lastIn = new Map<HTMLElement, HTMLElement>();
    for (const widget of widgets) {
      const element = this.#describe(widget, zoom);
      const parent = this.#elements.get(registry.ancestorsOf(widget)[0]) ?? this.#root;
      const next = lastIn.has(parent) ? lastIn.get(parent)?.nextElementSibling : parent.firstElementChild;
      if (element !== next) parent.insertBefore(element, next ?? null);
      lastIn.set(parent, element);
    }
    if (current !== this.#shownFocus) this.#moveFocus(current);
  }

  /** `zoom` is CSS pixels for each screen point. It is 1 unless a resize is waiting in the input queue. */
  #describe(widget: Focusable, zoom: number): HTMLElement {
    const element = this.#elements.get(widget) ?? this.#root.ownerDocument.createElement('div');
    this.#elements.set(widget, element);
    this.#ids.set(element, this.#focus.registry.ids.get(widget) as number);
    const description = widget.$describe();
    const { role, text = '' } = description;
    setAttribute(element, 'role', role);
    setAttribute(
      element,
      'tabindex',
      widget.$takesFocus() ? (this.#focus.registry.isTabStop(widget) ? '0' : '-1') : null,
    );
    setAriaAttributes(element, description);
    setText(element, text);

    const { viewport } = this.#director;
    const box = widget.worldBounds();
    const { x, y } = viewport.toScreen({ x: box.x, y: box.y + box.height });
    const place = {
      left: x * zoom,
      top: y * zoom,
      width: box.width * viewport.scaleX * zoom,
      height: box.height * viewport.scaleY * zoom,
    };
    const css = Object.entries(place).reduce((all, [side, pixels]) => `${all};${side}:${Math.round(pixels)}px`, STYLE);
    if (this.#styles.get(element) !== css) element.style.cssText = css;
    this.#styles.set(element, css);
    return element;
  }

  #moveFocus(widget: Focusable | null): void {
    const old = this.#shownFocus && this.#elements.get(this.#shownFocus);
    this.#shownFocus = widget;
    if (widget === null) old?.blur();
    else if (this.#mayTakeFocus()) this.#elements.get(widget)?.focus({ preventScroll: true });
  }

  /** The mirror never takes the page's focus from the hidden text field, or from one of the page's own controls. */
  #mayTakeFocus(): boolean {
    const { canvas } = this.#page;
    const active = focusedNear(canvas);
    return active === null || encloses(active, canvas) || this.#root.contains(active);
  }

  #send(action: WidgetRequest, { target, timeStamp }: Event): void {
    const id = target === null ? undefined : this.#ids.get(target);
    if (id !== undefined && !this.#updating) this.#page.send({ type: 'widget', action, id }, timeStamp);
  }

  #onFocusOut(event: FocusEvent): void {
    const staysInGame = event.relatedTarget !== null && event.relatedTarget === this.#page.textField;
    // When the whole window loses focus, the element gets it back by itself.
    if (!staysInGame && focusedNear(this.#root) !== event.target) this.#send('blur', event);
  }

  #onOwnKey(event: KeyboardEvent): void {
    if (COMMAND_KEYS.has(event.code) && !(event.metaKey || event.ctrlKey || event.altKey)) event.preventDefault();
  }

  /** The page moves the focus itself, so Tab leads into the game and out again as anywhere else, except from a dialog. */
  #onTab(event: KeyboardEvent): void {
    const { current, registry } = this.#focus;
    const isInGame = this.#mayTakeFocus() || keyTargetOf(event, this.#root) === this.#page.textField;
    const isPlain = !(event.metaKey || event.ctrlKey || event.altKey);
    if (current !== null && isInGame && isPlain && registry.hasModal()) {
      event.preventDefault();
      return;
    }
    this.#page.send({ type: 'widget', action: 'tab', id: 0 }, event.timeStamp);
    if (current === null || keyTargetOf(event, this.#root) !== this.#page.textField) return;
    // The hidden text field is not in the Tab order, so the move starts from its widget's element.
    this.#updating = true;
    this.#elements.get(current)?.focus({ preventScroll: true });
    this.#updating = false;
  }
}
