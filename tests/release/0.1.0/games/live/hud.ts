import {
  DrawNode,
  delay,
  fadeOut,
  Layer,
  ProgressBar,
  pin,
  sequence,
} from 'cacao2d';
import type { RhythmStage, Scorecard } from 'cacao2d/rhythm';
import {
  button,
  CYAN,
  FAINT,
  GOLD,
  keyName,
  PINK,
  shortened,
  text,
} from './look.js';
import type { Session } from './play-scene.js';

const LOW_STAMINA = 0.25;

/** The score, the stamina, how far the song has come, and the pause button. */
export class Hud extends Layer {
  readonly #lap = text('', 26, {
    name: 'lap',
    x: 480,
    y: 550,
    textColor: GOLD,
    fontWeight: 'bold',
  });

  constructor(stage: RhythmStage, { chart, mode }: Session, pause: () => void) {
    super();
    const progress = this.addChild(
      new ProgressBar({ height: 5, color: PINK, progress: 0 }),
    );
    const score = this.addChild(
      text('0', 40, { name: 'score', fontWeight: 'bold' }),
    );
    const track = new DrawNode().drawRect(
      { x: 0, y: 0, width: 190, height: 10 },
      { opacity: 0.18 },
    );
    const stamina = track.addChild(
      new ProgressBar({ width: 190, height: 10, anchorX: 0, anchorY: 0 }),
    );
    const kind =
      mode.kind === 'practice'
        ? `Practice at ${Math.round(mode.rate * 100)}%`
        : { autoplay: 'Autoplay', replay: 'Replay', play: chart.difficulty }[
            mode.kind
          ];
    const caption = text(
      `${shortened(chart.title, 22)}\n${shortened(kind, 22)}`,
      17,
      { textColor: FAINT },
    );
    const icon = new DrawNode();
    for (const x of [0, 12])
      icon.drawRect({ x, y: 0, width: 7, height: 22 }, { radius: 2 });
    const pauseButton = button('', pause, {
      name: 'Pause',
      label: 'Pause',
      icon,
      focusable: false,
    });
    pin(progress, { left: 0, right: 0, top: 0 });
    pin(score, { centerX: 0, top: 14 });
    pin(this.addChild(caption), { left: 20, top: 18 });
    pin(this.addChild(track), { right: 92, top: 38 });
    pin(this.addChild(pauseButton), { right: 20, top: 18 });
    this.addChild(this.#lap);

    const hints = stage.keys.map((code, lane) =>
      stage.targets[lane].addChild(
        text(keyName(code), 24, {
          x: 64,
          y: 64,
          textColor: FAINT,
          opacity: 0.7,
        }),
      ),
    );
    const hideHints = (): void => {
      for (const hint of hints) hint.visible = false;
    };
    if (mode.kind === 'autoplay' || mode.kind === 'replay') hideHints();
    this.onTouch({
      began: ({ pointerType }) => {
        if (pointerType === 'touch') hideHints();
        return false;
      },
    });

    const [from, to] =
      mode.kind === 'practice' ? [mode.from, mode.to] : [0, chart.duration];
    this.on('update', () => {
      const { scorecard } = stage.judge;
      score.text = `${scorecard.score}`;
      progress.progress = (stage.clock.time - from) / (to - from || 1);
      stamina.progress = scorecard.stamina / scorecard.maxStamina;
      stamina.color = stamina.progress > LOW_STAMINA ? CYAN : 0xff5555;
    });
  }

  showLap({ score, maxScore, counts }: Scorecard): void {
    if (maxScore === 0) this.#lap.text = 'There are no notes in this section';
    else
      this.#lap.text = `${Math.floor((100 * score) / maxScore)}%  ·  ${counts.miss} missed`;
    this.#lap.stopAllActions();
    this.#lap.opacity = 1;
    this.#lap.runAction(sequence(delay(2), fadeOut(0.5)));
  }
}
