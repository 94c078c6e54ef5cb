// The few ways in which the inspector makes elements. Strings always become text.

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(text: string, hint: string, onClick: () => void): HTMLButtonElement {
  const made = element('button', { type: 'button', title: hint }, text);
  made.addEventListener('click', onClick);
  return made;
}

export function closeButton(name: string, onClick: () => void): HTMLButtonElement {
  return Object.assign(button('×', name, onClick), { ariaLabel: name, className: 'close' });
}

/** Sets the text only if it differs: writing the same text again would cost a layout and lose the user's selection. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** An element whose inside neither takes styles from the page nor gives it any. */
export function shadowHost(name: string, css: string, ...children: Node[]): HTMLElement {
  const host = element('div', { 'data-cacao2d-devtools': name });
  const root = host.attachShadow({ mode: 'open' });
  // A page's content security policy may forbid a style element.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [sheet];
  root.append(...children);
  return host;
}

export const hasFocus = (target: Element): boolean => (target.getRootNode() as ShadowRoot).activeElement === target;

/** Gives an empty canvas, as sharp as the screen, that is drawn on in CSS pixels. */
export function freshContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth + 1, canvas.clientHeight + 1);
  return context;
}
