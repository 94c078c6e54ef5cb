import { button, element, setText } from './dom.js';
import type { Divergence, ReplayedGame } from './replayed-game.js';
import type { Route } from './route.js';

/** A replay's slider, and a line that says whether the replay still matches the recording. */
export class Timeline {
  readonly element: HTMLElement;
  #described: Divergence | null = null;
  readonly #slider: HTMLInputElement;
  readonly #track: HTMLElement;
  readonly #time = element('span', { class: 'dim' });
  readonly #verdict = element('div', { class: 'verdict links', role: 'status' });
  readonly #replay: ReplayedGame;
  readonly #follow: (route: Route, path: string) => void;

  constructor(replay: ReplayedGame, follow: (route: Route, path: string) => void) {
    this.#replay = replay;
    this.#follow = follow;
    const max = String(replay.source.recording.frames);
    const slider = element('input', { type: 'range', min: '0', max, 'aria-label': 'Frame of the replay' });
    slider.addEventListener('input', () => replay.seek(slider.valueAsNumber));
    this.#slider = slider;
    this.#track = element('div', { class: 'track' }, slider);
    this.element = element('div', {}, element('div', { class: 'scrubber' }, this.#track, this.#time), this.#verdict);
  }

  update(): void {
    const { player, goal, divergence, paused, isSeeking } = this.#replay;
    this.#slider.valueAsNumber = goal;
    this.#slider.ariaBusy = String(isSeeking);
    setText(this.#time, `${player.elapsed.toFixed(1)} / ${player.recording.duration.toFixed(1)} s`);
    if (divergence === null) {
      const exact = player.done ? 'Exact to the end.' : 'Exact so far.';
      setText(this.#verdict, isSeeking && paused ? 'Seeking…' : exact);
    } else if (divergence !== this.#described) {
      this.#describe(divergence);
    }
  }

  #describe(divergence: Divergence): void {
    const { frame, reason, suspects } = divergence;
    const replay = this.#replay;
    this.#described = divergence;
    this.#track.classList.add('diverged');
    this.#track.style.setProperty('--share', String(frame / Math.max(1, replay.source.recording.frames)));
    const links = suspects.map(({ path, route }) => button(path, 'Select it', () => this.#follow(route, path)));
    this.#verdict.classList.add('diverged');
    this.#verdict.replaceChildren(
      'Diverged at ',
      button(`frame ${frame}`, 'Go there', () => replay.seek(frame)),
      `: ${reason}.${links.length > 0 ? ' Suspects:' : ''}`,
      element('ul', { 'aria-label': 'Suspects' }, ...links.map((link) => element('li', {}, link))),
    );
  }
}
