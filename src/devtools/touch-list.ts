import type { Node2D } from '../core/tree/node.js';
import { button, element } from './dom.js';
import type { Claim, LoggedTouch } from './touch-log.js';
import { nameOf, rounded } from './words.js';

/** The most claims listed for one touch, which thousands of nodes may claim. */
const MOST_CLAIMS = 8;

const isSame = (a: Claim, b: Claim | undefined): boolean =>
  a.node === b?.node && a.manner === b.manner && a.priority === b.priority;

/** Shows a touch log. */
export class TouchList {
  readonly element = element('ol', { class: 'touches', 'aria-label': 'Touches', tabindex: '0' });
  #shown: readonly LoggedTouch[] | null = null;
  readonly #choose: (node: Node2D) => void;

  constructor(choose: (node: Node2D) => void) {
    this.#choose = choose;
  }

  update(entries: readonly LoggedTouch[]): void {
    if (entries === this.#shown) return;
    this.#shown = entries;
    const hint = element('li', { class: 'dim' }, 'Touch the game to see who claims each touch.');
    this.element.replaceChildren(...(entries.length === 0 ? [hint] : entries.map((entry) => this.#describe(entry))));
  }

  #describe({ id, frame, start, claims }: LoggedTouch): HTMLElement {
    const place = `${rounded(start.x, 0)}, ${rounded(start.y, 0)}`;
    // Each gesture of a node is a separate listener, so drop repeated claims.
    const distinct = claims.filter((claim, index) => !isSame(claim, claims[index - 1]));
    const lines = distinct.slice(0, MOST_CLAIMS).map((claim) => this.#describeClaim(claim));
    if (claims.length === 0) lines.push(element('div', {}, 'nobody claimed it'));
    if (distinct.length > MOST_CLAIMS) lines.push(element('div', {}, `and ${distinct.length - MOST_CLAIMS} more`));
    return element('li', {}, element('div', { class: 'dim' }, `Touch ${id} at ${place} in frame ${frame}`), ...lines);
  }

  #describeClaim({ node, priority, manner }: Claim): HTMLElement {
    const who = node === null ? 'director.input' : button(nameOf(node), 'Select it', () => this.#choose(node));
    return element('div', { class: 'links' }, `${manner} by `, who, priority === 0 ? '' : ` at priority ${priority}`);
  }
}
