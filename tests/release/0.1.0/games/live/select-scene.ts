import {
  audioOf,
  type Button,
  Column,
  Node2D,
  onFiles,
  pickFiles,
  Row,
  ScrollView,
  type Sound,
} from 'cacao2d';
import type { Chart } from 'cacao2d/rhythm';
import { chartId } from './chart-id.js';
import type { Game } from './game.js';
import { messageOf } from './library.js';
import {
  backdrop,
  button,
  CYAN,
  clockText,
  FAINT,
  fitted,
  GOLD,
  panel,
  QUIET,
  shortened,
  THEME,
  text,
} from './look.js';
import { OptionsScene } from './options-scene.js';
import { type Mode, PlayScene } from './play-scene.js';
import { practiceDialog } from './practice-dialog.js';
import { Screen } from './screen.js';

const HINT =
  'Drop your own chart and audio here: osu!mania, StepMania, SIF, or a zip of them';
const CHOSEN = { ...THEME, accentColor: CYAN };

/** The songs on the left, and the chosen one's charts on the right. */
export class SelectScene extends Screen {
  #starting = false;
  readonly #game: Game;
  readonly #songs = new Column({
    gap: 10,
    padding: 10,
    anchorX: 0,
    anchorY: 0,
  });
  readonly #charts = new Row({ gap: 10, padding: 10, anchorX: 0, anchorY: 0 });
  readonly #heading = new Node2D({ x: 400 });
  readonly #facts = new Node2D({ x: 400 });
  readonly #message = text(HINT, 21, {
    name: 'message',
    x: 480,
    y: 44,
    maxWidth: 870,
    align: 'center',
  });

  constructor(game: Game) {
    super('select');
    const { director, library } = game;
    this.#game = game;
    const play = button('Play', () => this.#start({ kind: 'play' }), {
      theme: { ...THEME, fontSize: 28 },
      width: 190,
    });
    const practise = (): unknown =>
      this.addChild(practiceDialog(library.chart, (mode) => this.#start(mode)));
    const options = (): void => this.visit(new OptionsScene(game));
    const turn = text('Turn your phone sideways', 36, {
      name: 'turn',
      x: 490,
      y: 574,
      textColor: GOLD,
      fontWeight: 'bold',
    });
    turn.on('update', () => {
      const { width, height } = director.viewport.frameSize;
      turn.visible = height > width;
    });
    const corner = { anchorX: 0, anchorY: 0 };
    for (const child of [
      backdrop(game, 0.5),
      text('LIVE', 68, {
        x: 34,
        y: 574,
        anchorX: 0,
        fontWeight: 'bold',
        italic: true,
        shadow: { color: 0xff2f8a, blur: 18 },
      }),
      button('Options', options, { x: 930, y: 574, anchorX: 1 }),
      panel({ x: 30, y: 90, width: 330, height: 430 }),
      panel({ x: 376, y: 90, width: 554, height: 430 }),
      new ScrollView({
        label: 'Songs',
        x: 40,
        y: 176,
        width: 310,
        height: 334,
        ...corner,
        children: [this.#songs],
      }),
      button('Add songs…', () => pickFiles(director), {
        x: 195,
        y: 136,
        width: 290,
      }),
      this.#heading,
      new ScrollView({
        label: 'Charts',
        direction: 'horizontal',
        x: 390,
        y: 320,
        width: 526,
        height: 78,
        ...corner,
        children: [this.#charts],
      }),
      this.#facts,
      new Row({
        x: 653,
        y: 146,
        children: [
          play,
          button('Practice', practise),
          button('Autoplay', () => this.#start({ kind: 'autoplay' })),
        ],
      }),
      panel({ x: 30, y: 10, width: 900, height: 68 }, 0.92),
      this.#message,
      turn,
    ]) {
      this.addChild(child);
    }
    this.#listSongs();
    this.on('enter', () => {
      this.#starting = false;
      this.#describeChart();
      this.#preview();
    });
    this.on('enterFinished', () => play.focus());
    onFiles(this, ({ files, problems }) => {
      const messages = [...problems, ...library.add(files)];
      this.findChild('dialog')?.removeFromParent();
      this.#listSongs();
      this.#tell(messages);
      this.#preview(messages.length > 0);
    });
  }

  #tell(messages: readonly string[]): void {
    const more =
      messages.length > 1 ? ` (and ${messages.length - 1} more)` : '';
    this.#message.text =
      messages.length === 0 ? HINT : shortened(messages[0], 140) + more;
    this.#message.textColor = messages.length === 0 ? 0xffffff : GOLD;
  }

  /** Makes one button for each item, of which the chosen one is lit. */
  #list<T>(
    holder: Node2D,
    items: readonly T[],
    chosen: T,
    make: (item: T) => Button,
    choose: (item: T) => void,
  ): void {
    holder.removeAllChildren();
    const buttons = items.map((item) => holder.addChild(make(item)));
    const light = (lit: T): void => {
      for (const [index, each] of buttons.entries())
        each.theme = items[index] === lit ? CHOSEN : QUIET;
    };
    for (const [index, each] of buttons.entries()) {
      each.on('press', () => {
        light(items[index]);
        choose(items[index]);
      });
    }
    light(chosen);
  }

  #listSongs(): void {
    const { library } = this.#game;
    const make = ({ title }: { title: string }): Button =>
      button(
        shortened(title, /[\u3000-\uffef]/.test(title) ? 11 : 20),
        () => {},
        { width: 290, label: title },
      );
    this.#list(this.#songs, library.songs, library.song, make, (song) => {
      library.choose(song);
      this.#describeSong();
      this.#tell([]);
      this.#preview();
    });
    this.#describeSong();
  }

  #describeSong(): void {
    const { library } = this.#game;
    const { title, charts } = library.song;
    this.#heading.removeAllChildren();
    this.#heading.addChild(
      fitted(
        text(shortened(title, 60), 42, {
          y: 472,
          anchorX: 0,
          fontWeight: 'bold',
        }),
        506,
      ),
    );
    this.#heading.addChild(
      fitted(
        text(shortened(charts[0].artist, 60), 20, {
          y: 426,
          anchorX: 0,
          textColor: FAINT,
        }),
        506,
      ),
    );
    const make = ({ difficulty, lanes }: Chart): Button => {
      const mixed = charts.some((other) => other.lanes !== lanes);
      return button(
        shortened(difficulty || 'Chart', 16) + (mixed ? ` ${lanes}K` : ''),
        () => {},
      );
    };
    this.#list(this.#charts, charts, library.chart, make, (chart) => {
      library.chart = chart;
      this.#describeChart();
    });
    this.#describeChart();
  }

  #describeChart(): void {
    const { chart } = this.#game.library;
    const best = this.#game.settings.get('best')[chartId(chart)];
    const record = best
      ? `Best ${best.score}  ·  Rank ${best.rank}${best.fullCombo ? '  ·  Full combo' : ''}`
      : 'Not played yet';
    const size = `${chart.notes.length} notes  ·  ${chart.lanes} lanes  ·  ${clockText(chart.duration)}`;
    const dropped = chart.dropped
      .map(({ reason, count }) => `${reason} (${count})`)
      .join(', ');
    const left = { anchorX: 0, textColor: FAINT };
    this.#facts.removeAllChildren();
    this.#facts.addChild(text(size, 22, { y: 296, ...left }));
    this.#facts.addChild(
      text(record, 24, {
        name: 'best',
        y: 258,
        ...left,
        textColor: GOLD,
        fontWeight: 'bold',
      }),
    );
    if (dropped !== '')
      this.#facts.addChild(
        text(shortened(`Left out: ${dropped}`, 130), 15, {
          y: 214,
          maxWidth: 506,
          ...left,
        }),
      );
  }

  /** Null if there is none, or it cannot be played. The player is then told why. */
  async #music(quietly = false): Promise<Sound | null> {
    const { library } = this.#game;
    const { song } = library;
    let problem = `No audio came with ${song.title}. Add a file, or play to the hit sounds alone`;
    try {
      const sound = await library.soundOf(song);
      if (sound !== null) return sound;
    } catch (error) {
      problem = messageOf(error);
      quietly = false;
    }
    if (song === library.song && !quietly) this.#tell([problem]);
    return null;
  }

  async #preview(quietly = false): Promise<void> {
    const { director, library } = this.#game;
    const { song } = library;
    const sound = await this.#music(quietly);
    if (song !== library.song || this.#starting || this.director === null)
      return;
    if (sound === null) audioOf(director).stopMusic({ fadeOut: 0.5 });
    else
      audioOf(director).playMusic(sound, {
        volume: 0.5,
        fadeIn: 1,
        position: sound.duration * 0.397,
      });
  }

  async #start(mode: Mode): Promise<void> {
    const { director, library } = this.#game;
    const { chart, song } = library;
    if (this.#starting) return;
    this.#starting = true;
    audioOf(director).stopMusic({ fadeOut: 0.3 });
    const sound = await this.#music();
    if (this.director === null) return;
    this.visit(
      new PlayScene(this.#game, { chart, sound, mode, isOwn: song.isOwn }),
    );
  }
}
