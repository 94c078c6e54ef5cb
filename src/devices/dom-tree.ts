// Finds elements' windows and ancestors in ways that hold in iframes, popups and shadow roots.

export type PageWindow = Window & typeof globalThis;

const HTML_NAMESPACE = 'http://www.w3.org/1999/xhtml';

/** The window that shows the node. A copy of a template has none until it is inserted, and gets the script's own. */
export function windowOf(node: Node): PageWindow {
  return node.ownerDocument?.defaultView ?? window;
}

/** `instanceof HTMLElement` is false for the elements of another window. */
export function isHtmlElement(value: unknown): value is HTMLElement {
  return (value as Partial<Element> | null | undefined)?.namespaceURI === HTML_NAMESPACE;
}

function shadowRootOf(node: Node): ShadowRoot | null {
  const root = node.getRootNode();
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && 'host' in root ? (root as ShadowRoot) : null;
}

/** The element and then its ancestors as they are laid out, through slots and out of shadow roots. */
export function* layoutChainOf(element: Element): Generator<Element> {
  for (let each: Element | undefined = element; each !== undefined; ) {
    yield each;
    each = each.assignedSlot ?? each.parentElement ?? shadowRootOf(each)?.host;
  }
}

/** Whether `outer` is `inner` or is laid out around it. Unlike `contains`, this crosses shadow roots. */
export function encloses(outer: Element, inner: Element): boolean {
  return [...layoutChainOf(inner)].includes(outer);
}

/** The shadow roots that hold the element, from the inside out, and then its document. */
export function rootsOf(element: Element): (ShadowRoot | Document)[] {
  const root = shadowRootOf(element);
  return root === null ? [element.ownerDocument] : [root, ...rootsOf(root.host)];
}

/** The focused element, found even inside the closed shadow roots that hold `insider`. */
export function focusedNear(insider: Element): Element | null {
  let focused = rootsOf(insider).find((root) => root.activeElement !== null)?.activeElement ?? null;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** The element that a key event is for. A listener on the window sees only the host of a closed shadow root. */
export function keyTargetOf(event: KeyboardEvent, insider: Element): EventTarget | undefined {
  const [target] = event.composedPath();
  const isHost = rootsOf(insider).some((root) => 'host' in root && root.host === target);
  return (isHost ? focusedNear(insider) : null) ?? target;
}
