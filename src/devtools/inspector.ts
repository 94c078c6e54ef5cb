import { checkFunction, checkObject, wrongValue } from '../base/checks.js';
import type { Director, Game } from '../core/director/director.js';
import { checkNode, type Node2D } from '../core/tree/node.js';
import { describeNode } from '../core/tree/node-state.js';
import { canvasOf } from '../hosts/browser/start-game.js';
import type { Recorder } from '../replay/recorder.js';
import { Panel } from './panel.js';

export interface InspectorOptions {
  /** The game's function. With it, recordings can be loaded and replayed. */
  readonly game?: Game;
  /** The result of `record(director)`. It lets the inspector save the recording and, given `game` too, replay it. */
  readonly recorder?: Recorder;
  /** The element that the panel fills. Default: it floats at the edge of the window. */
  readonly parent?: HTMLElement;
  /** Called once when the inspector closes: by its button, by `close`, or because the game ended. */
  readonly onClose?: () => void;
}

/** A panel that looks into a running game. `openInspector` makes one. */
export class Inspector {
  #panel: Panel | null;
  readonly #release: () => void;

  /** @internal */
  constructor(director: Director, { game, recorder, parent = document.body, onClose }: InspectorOptions) {
    const { services } = director.$stage;
    const panel = new Panel(director, game, recorder, () => this.close());
    const stopListening = director.on('end', () => this.close());
    this.#panel = panel;
    this.#release = () => {
      services.delete(Inspector);
      stopListening();
      panel.dispose();
      onClose?.();
    };
    services.set(Inspector, this);
    panel.element.classList.toggle('floating', parent === document.body);
    parent.append(panel.element);
    panel.refresh();
  }

  get closed(): boolean {
    return this.#panel === null;
  }

  /** The node whose properties are shown, or null. During a replay it is one of the replay's. */
  get selected(): Node2D | null {
    return this.#panel?.selected ?? null;
  }

  /** Shows a running node in the tree, with its properties. Null selects none. */
  select(node: Node2D | null): void {
    const panel = this.#panel;
    if (panel === null) throw new Error('The inspector is closed');
    if (node !== null && checkNode('node', node).director !== panel.shown) {
      throw new Error(`Cannot select ${describeNode(node.$state)}: it is not running in the game that is shown`);
    }
    panel.select(node);
  }

  /**
   * Removes the inspector from the page, and resumes the game if the inspector paused it. A second call does nothing.
   */
  close(): void {
    if (this.#panel === null) return;
    this.#panel = null;
    this.#release();
  }
}

/** Opens the inspector on a game that draws in this page. Looking changes nothing, so a recording stays exact. */
export function openInspector(director: Director, options: InspectorOptions = {}): Inspector {
  const { game, recorder, parent, onClose } = checkObject('options', options);
  if (director?.$stage === undefined) throw wrongValue('director', 'a Director', director);
  director.$checkNotEnded();
  if (canvasOf(director) === null) throw new Error('The inspector needs a director that draws: use startGame');
  if (director.$stage.services.has(Inspector)) throw new Error('The game has an inspector already: close it first');
  if (game !== undefined) checkFunction('game', game);
  if (onClose !== undefined) checkFunction('onClose', onClose);
  if (recorder !== undefined && !recorder?.save) throw wrongValue('recorder', 'what record(director) gave', recorder);
  if (parent !== undefined && !(parent instanceof HTMLElement)) {
    throw wrongValue('parent', 'an element of the page', parent);
  }
  return new Inspector(director, options);
}
