import {
  DrawNode,
  ease,
  easings,
  Menu,
  type Node2D,
  type Scene,
  scaleTo,
} from 'cacao2d';
import {
  type Grade,
  Judge,
  type Scorecard,
  suggestOffset,
} from 'cacao2d/rhythm';
import { chartId } from './chart-id.js';
import type { Game } from './game.js';
import {
  backdrop,
  button,
  CYAN,
  FAINT,
  fitted,
  GOLD,
  GRADE_COLORS,
  millisecondsText,
  PINK,
  panel,
  shortened,
  THEME,
  text,
} from './look.js';
import type { Session } from './play-scene.js';
import { Screen } from './screen.js';

export interface Result {
  readonly scorecard: Scorecard;
  /** Seconds by which each press was late. Only a song at full speed has results, so they are real ones too. */
  readonly errors: readonly number[];
  readonly failed: boolean;
  /** Makes the scene for another try. */
  again(): Scene;
  /** Makes the scene that shows this play again. Autoplay has none. */
  readonly watch: (() => Scene) | null;
}

/** Seconds on either side, in bars of 10 ms. */
const SPAN = 0.15;
const BARS = 31;
const PLOT = { x: 500, y: 300, width: 400, height: 160 };
/** Milliseconds. */
const SMALLEST_SUGGESTION = 5;

function histogram(errors: readonly number[], { windows }: Judge): Node2D {
  const counts = new Array<number>(BARS).fill(0);
  for (const error of errors) {
    const bar = Math.round(((error + SPAN) / (2 * SPAN)) * (BARS - 1));
    counts[Math.max(0, Math.min(bar, BARS - 1))]++;
  }
  const plot = new DrawNode({ name: 'histogram', x: PLOT.x, y: PLOT.y });
  const width = PLOT.width / BARS;
  const middle = PLOT.width / 2;
  plot.drawLine(
    { x: middle, y: -6 },
    { x: middle, y: PLOT.height },
    { opacity: 0.3 },
  );
  for (const [bar, count] of counts.entries()) {
    const error = Math.abs((2 * SPAN * bar) / (BARS - 1) - SPAN);
    const grade =
      (['perfect', 'great', 'good'] as const).find(
        (each) => error <= windows[each],
      ) ?? 'bad';
    const height = 2 + ((PLOT.height - 2) * count) / Math.max(1, ...counts);
    plot.drawRect(
      { x: bar * width + 1, y: 0, width: width - 2, height },
      { fill: GRADE_COLORS[grade], radius: 2 },
    );
  }
  const style = { y: -20, textColor: FAINT };
  plot.addChild(text(`${SPAN * 1000} ms early`, 16, { ...style, anchorX: 0 }));
  plot.addChild(
    text(`${SPAN * 1000} ms late`, 16, { ...style, x: PLOT.width, anchorX: 1 }),
  );
  return plot;
}

export class ResultScene extends Screen {
  readonly #game: Game;
  readonly #session: Session;

  constructor(game: Game, session: Session, result: Result) {
    super('result');
    this.#game = game;
    this.#session = session;
    const { chart } = session;
    const leave = (): void => this.goBack();
    const items = [
      button('Songs', leave, { theme: THEME }),
      button('Retry', () => this.giveWayTo(result.again())),
    ];
    const { watch } = result;
    if (watch)
      items.push(button('Watch replay', () => this.giveWayTo(watch())));
    const menu = new Menu({ x: 480, y: 56, direction: 'row', items });
    const title = `${shortened(chart.title, 50)}   ${shortened(chart.difficulty, 20)}`;
    for (const child of [
      backdrop(game, 0.5),
      fitted(text(title, 36, { x: 480, y: 584, fontWeight: 'bold' }), 880),
      panel({ x: 30, y: 106, width: 424, height: 430 }),
      panel({ x: 470, y: 106, width: 460, height: 430 }),
      text('Timing', 24, { x: PLOT.x, y: 500, anchorX: 0, fontWeight: 'bold' }),
      histogram(result.errors, new Judge(chart)),
      menu,
    ]) {
      this.addChild(child);
    }
    this.#showScore(result);
    this.#suggest(result.errors);
    // Not at once: Space is a lane's key, and may still be being pressed.
    this.after(1, () => menu.focus());
    this.on('back', leave);
  }

  #showScore(result: Result): void {
    const { score, rank, counts, maxCombo, fullCombo } = result.scorecard;
    const isRecord = this.#record(result);
    const remark = [
      isRecord && 'New best',
      fullCombo && 'Full combo',
      result.failed && 'Out of stamina',
    ];
    const letter = {
      name: 'rank',
      x: 124,
      y: 452,
      fontWeight: 'bold',
      italic: true,
      textColor: GOLD,
    } as const;
    this.addChild(
      text(result.failed ? '–' : rank, 130, {
        ...letter,
        shadow: { color: PINK, blur: 26 },
      }),
    )
      .setScale(0)
      .runAction(ease(scaleTo(0.7, 1), easings.backOut));
    this.addChild(
      text(`${score}`, 54, {
        name: 'score',
        x: 424,
        y: 470,
        anchorX: 1,
        fontWeight: 'bold',
      }),
    );
    this.addChild(
      text(remark.filter(Boolean).join('  ·  '), 20, {
        name: 'remark',
        x: 424,
        y: 420,
        anchorX: 1,
        textColor: CYAN,
      }),
    );
    for (const [row, [name, count]] of Object.entries({
      ...counts,
      'max combo': maxCombo,
    }).entries()) {
      const style = {
        y: 348 - row * 40,
        textColor: GRADE_COLORS[name as Grade] ?? 0xffffff,
      };
      this.addChild(
        text(name.toUpperCase(), 22, {
          ...style,
          x: 64,
          anchorX: 0,
          fontWeight: 'bold',
        }),
      );
      this.addChild(
        text(`${count}`, 24, { name, y: style.y, x: 424, anchorX: 1 }),
      );
    }
  }

  /** Returns whether the score is the best so far. */
  #record({ scorecard: { score, rank, fullCombo }, failed }: Result): boolean {
    const { settings } = this.#game;
    if (failed || score === 0 || this.#session.mode.kind !== 'play')
      return false;
    const id = chartId(this.#session.chart);
    const isRecord = !(score <= settings.get('best')[id]?.score);
    // An update starts from what is stored, which another tab may have raised.
    settings.update('best', (all) => {
      const old = all[id];
      const best = score <= old?.score ? old : { score, rank };
      return {
        ...all,
        [id]: { ...best, fullCombo: fullCombo || old?.fullCombo === true },
      };
    });
    return isRecord;
  }

  /** The game's own song is in step with its charts, so there an error lies with the device. */
  #suggest(errors: readonly number[]): void {
    const { settings } = this.#game;
    const { chart, isOwn } = this.#session;
    const offset = suggestOffset(errors);
    const change = Math.round((offset ?? 0) * 1000);
    const isSteady = Math.abs(change) < SMALLEST_SUGGESTION;
    const lean = `On average you are ${Math.abs(change)} ms ${change > 0 ? 'late' : 'early'}`;
    const verdict =
      offset === null
        ? 'Too few hits to suggest an offset'
        : isSteady
          ? 'Your timing is centred'
          : lean;
    this.addChild(text(verdict, 22, { name: 'verdict', x: 700, y: 224 }));
    // After a replay the offer may have been taken already.
    if (isSteady || this.#session.mode.kind === 'replay') return;
    const apply = (): void => {
      const offsets = settings.get('chartOffsets');
      const id = chartId(chart);
      if (isOwn)
        settings.set('audioOffset', settings.get('audioOffset') + change);
      else
        settings.set('chartOffsets', {
          ...offsets,
          [id]: (Number(offsets[id]) || 0) + change,
        });
      Object.assign(offer, { enabled: false, text: 'Done' });
    };
    const label = `Shift ${isOwn ? 'the audio offset' : 'this chart'} by ${millisecondsText(change)}`;
    const offer = this.addChild(
      button(label, apply, { name: 'offset', x: 700, y: 160 }),
    );
  }
}
