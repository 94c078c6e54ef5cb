import { closeButton, element, setText } from './dom.js';
import { messageOf } from './words.js';

class Notice {
  readonly #text = element('span');
  readonly element: HTMLElement;

  constructor(role: 'alert' | 'status') {
    const dismiss = closeButton('Dismiss', () => this.hide());
    this.element = element('div', { class: 'notice', role, hidden: '' }, this.#text, dismiss);
  }

  show(text: string): void {
    this.element.hidden = false;
    setText(this.#text, text);
  }

  hide(): void {
    this.element.hidden = true;
  }
}

/** The latest warning and the latest error. */
export class Notices {
  readonly warning = new Notice('status');
  readonly error = new Notice('alert');

  /** Shows an error that the game threw, and logs it so that its stack is in the console. */
  readonly reportThrow = (error: unknown, frame: number): void => {
    this.error.show(`The game threw in frame ${frame}: ${messageOf(error)}`);
    console.error(error);
  };
}
