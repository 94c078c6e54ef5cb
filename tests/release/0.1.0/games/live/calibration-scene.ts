import { audioOf, ProgressBar, soundFromSamples } from 'cacao2d';
import {
  createChart,
  Playfield,
  SongClock,
  suggestOffset,
} from 'cacao2d/rhythm';
import type { Game } from './game.js';
import { SAMPLE_RATE, tick } from './instruments.js';
import {
  backdrop,
  button,
  dialog,
  FAINT,
  millisecondsText,
  PINK,
  THEME,
  text,
} from './look.js';
import { Screen } from './screen.js';

/** Seconds. A tap counts for the nearest beat, so this allows for a delay of up to 0.4. */
const BEAT = 0.8;
const BEATS = 60;
const TAPS = 20;

const PROMPTS = {
  audio: 'Listen, and tap or press any key on each tick',
  visual: 'Tap or press any key as each note meets its ring',
};

/** Taps measure the delay of the sound, or of the picture, each together with that of the input. */
export class CalibrationScene extends Screen {
  readonly #errors: number[] = [];
  readonly #game: Game;
  readonly #kind: 'audio' | 'visual';

  constructor(game: Game, kind: 'audio' | 'visual') {
    super('calibration');
    const { director, skin } = game;
    this.#game = game;
    this.#kind = kind;
    const samples = new Float32Array(BEATS * BEAT * SAMPLE_RATE);
    const click = tick(0.6);
    const notes = Array.from({ length: BEATS }, (_, beat) => ({
      time: beat * BEAT,
      lane: 0,
    }));
    for (const { time } of notes)
      samples.set(click, Math.round(time * SAMPLE_RATE));
    const sound =
      kind === 'audio'
        ? soundFromSamples(director, {
            channels: [samples],
            sampleRate: SAMPLE_RATE,
          })
        : null;
    const clock = new SongClock(director, {
      sound,
      time: -2,
      group: 'calibration',
    });
    const field = new Playfield({
      chart: createChart({ lanes: 1, notes }),
      skin,
    });
    const progress = new ProgressBar({
      x: 480,
      y: 530,
      width: 400,
      height: 8,
      color: PINK,
      progress: 0,
    });
    const leave = (): void => this.goBack();
    this.addChild(backdrop(game, 0));
    this.addChild(field);
    this.addChild(text(PROMPTS[kind], 28, { x: 480, y: 580 }));
    this.addChild(progress);
    this.addChild(
      button('Cancel', leave, { x: 930, y: 56, anchorX: 1, focusable: false }),
    );

    const tap = (eventTime: number): void => {
      const time = clock.timeAt(eventTime);
      if (clock.paused || time < -BEAT / 2) return;
      progress.progress =
        this.#errors.push(time - Math.round(time / BEAT) * BEAT) / TAPS;
      if (this.#errors.length < TAPS) return;
      clock.pause();
      this.#offer(leave);
    };
    this.onTouches({ began: (_, { time }) => tap(time) });
    this.on('keyDown', ({ code, time }) => code !== 'Escape' && tap(time));
    this.on('update', () => {
      if (clock.time > (BEATS - 0.5) * BEAT) clock.seek(-BEAT / 2);
      if (kind === 'visual') field.show(clock.time);
    });
    this.on('enterFinished', () => {
      audioOf(director).stopMusic({ fadeOut: 0.3 });
      clock.play();
    });
    this.on('exit', () => clock.pause());
    this.on('back', leave);
  }

  #offer(leave: () => void): void {
    const { settings } = this.#game;
    const delay = Math.round((suggestOffset(this.#errors) ?? 0) * 1000);
    const key = this.#kind === 'audio' ? 'audioOffset' : 'visualOffset';
    const use = (): void => {
      settings.set(key, delay);
      leave();
    };
    const before = text(`It was ${millisecondsText(settings.get(key))}`, 22, {
      textColor: FAINT,
    });
    // After a moment, so that the next tap in time does not press a button.
    this.after(2 * BEAT, () =>
      this.addChild(
        dialog(
          millisecondsText(delay),
          [before],
          [button('Use it', use, { theme: THEME }), button('Discard', leave)],
        ),
      ),
    );
  }
}
