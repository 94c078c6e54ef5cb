import type { Game } from '../core/director/director.js';
import { checkFileSize } from '../core/director/host.js';
import type { Node2D } from '../core/tree/node.js';
import type { Recorder } from '../replay/recorder.js';
import { parseRecording } from '../replay/recording.js';
import { button, element, setText } from './dom.js';
import type { LiveGame } from './live-game.js';
import type { Notices } from './notices.js';
import { displayOptionsOf, ReplayedGame } from './replayed-game.js';
import { nodeAt, type Route } from './route.js';
import { Timeline } from './timeline.js';
import { counted, messageOf } from './words.js';

const EXTENSION = '.c2dr';
/** Milliseconds for which a browser may still be reading a download. */
const DOWNLOAD_TIME = 60_000;

export interface RecordingsOptions {
  readonly live: LiveGame;
  readonly game: Game | undefined;
  readonly recorder: Recorder | undefined;
  /** Where replays are shown. */
  readonly screen: HTMLElement;
  readonly notices: Notices;
  readonly choose: (node: Node2D) => void;
}

function download(bytes: Uint8Array, file: string): void {
  const href = URL.createObjectURL(new Blob([bytes as BlobPart]));
  element('a', { href, download: file }).click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_TIME, href);
}

/** Saves and loads recordings, and pauses the live game while one is replayed. */
export class Recordings {
  readonly element: HTMLElement;
  replay: ReplayedGame | null = null;
  #timeline: Timeline | null = null;
  #wasPaused = false;
  readonly #status = element('span', { class: 'status' });
  readonly #toggle = button('Replay', 'Go between the live game and its recording', () => this.#switch());
  readonly #options: RecordingsOptions;

  constructor(options: RecordingsOptions) {
    this.#options = options;
    const { game, recorder } = options;
    const chooser = element('input', { type: 'file', accept: EXTENSION, hidden: '' });
    chooser.addEventListener('change', () => {
      const file = chooser.files?.[0];
      // Clear the choice, or choosing the same file again would fire no `change` event.
      chooser.value = '';
      if (file !== undefined) this.#attempt(() => this.#load(file));
    });
    const save = button('Save', `Download all that has been played as a ${EXTENSION} file`, () => this.#save());
    const load = button('Load', `Replay a ${EXTENSION} file`, () => chooser.click());
    save.hidden = recorder === undefined;
    load.hidden = game === undefined;
    const bar = element('div', { class: 'bar' }, this.#status, this.#toggle, save, load, chooser);
    this.element = element('section', { class: 'recordings', 'aria-label': 'Recording' }, bar);
    this.element.hidden = save.hidden && load.hidden;
  }

  update(): void {
    const { game, recorder } = this.#options;
    const { replay } = this;
    const recorded = recorder && `${recorder.stopped ? 'Recorded' : 'Recording'} ${counted(recorder.frames, 'frame')}`;
    setText(this.#status, replay === null ? (recorded ?? 'Not recording') : `Replay of ${replay.source.file}`);
    this.#status.classList.toggle('recording', replay === null && recorder?.stopped === false);
    setText(this.#toggle, replay === null ? 'Replay' : 'Back to live');
    this.#toggle.hidden = replay === null && (game === undefined || recorder === undefined);
    this.#timeline?.update();
  }

  backToLive(): void {
    if (this.replay === null) return;
    this.#drop();
    this.#options.live.setPaused(this.#wasPaused);
  }

  #switch(): void {
    const { recorder } = this.#options;
    if (this.replay !== null) this.backToLive();
    else if (recorder !== undefined) this.#attempt(() => this.#open(recorder.save(), 'this run'));
  }

  #save(): void {
    const { recorder, live } = this.#options;
    const file = `recording-${live.director.seed}-${recorder?.frames}${EXTENSION}`;
    if (recorder !== undefined) this.#attempt(() => download(recorder.save(), file));
  }

  async #load(file: File): Promise<void> {
    checkFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (this.#options.screen.isConnected) this.#open(bytes, file.name);
  }

  /** A bad file throws before anything has changed. */
  #open(bytes: Uint8Array, file: string): void {
    const { live, game, screen, notices } = this.#options;
    const source = { bytes, file, recording: parseRecording(bytes, file), game: game as Game };
    const replay = new ReplayedGame(source, screen, displayOptionsOf(live.director), notices);
    if (this.replay === null) this.#wasPaused = live.paused;
    this.#drop();
    live.setPaused(true);
    replay.setPaused(false);
    this.replay = replay;
    this.#timeline = new Timeline(replay, (route, path) => this.#follow(replay, route, path));
    this.element.append(this.#timeline.element);
  }

  #follow({ director }: ReplayedGame, route: Route, path: string): void {
    const node = nodeAt(director, route);
    if (node === null) this.#options.notices.warning.show(`In this frame there is no ${path}.`);
    else this.#options.choose(node);
  }

  #drop(): void {
    this.replay?.dispose();
    this.#timeline?.element.remove();
    this.replay = this.#timeline = null;
  }

  async #attempt(work: () => unknown): Promise<void> {
    const { error: notice } = this.#options.notices;
    notice.hide();
    try {
      await work();
    } catch (error) {
      notice.show(messageOf(error));
    }
  }
}
