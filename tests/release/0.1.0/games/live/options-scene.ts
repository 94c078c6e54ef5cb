import { Column, Row, type Slider, Toggle } from 'cacao2d';
import { CalibrationScene } from './calibration-scene.js';
import { applyVolumes, type Game, keysFor } from './game.js';
import {
  backdrop,
  button,
  dialog,
  FAINT,
  keyName,
  millisecondsText,
  panel,
  sliderRow,
  THEME,
  text,
} from './look.js';
import { Screen } from './screen.js';

type SliderKey =
  'noteSpeed' | 'audioOffset' | 'visualOffset' | 'musicVolume' | 'hitVolume';

export class OptionsScene extends Screen {
  readonly #game: Game;

  constructor(game: Game) {
    super('options');
    const { settings } = game;
    this.#game = game;
    const percent = (value: number): string => `${value}%`;
    const offsets = { min: -500, max: 500, step: 1 };
    const calibrate = (kind: 'audio' | 'visual') => (): void =>
      this.visit(new CalibrationScene(game, kind));
    const leave = (): void => this.goBack();
    const children = [
      this.#slider(
        'noteSpeed',
        'Note speed',
        (value) => (value === 0 ? 'By chart' : `${value}`),
        { max: 11, step: 1 },
      ),
      this.#slider('audioOffset', 'Audio offset', millisecondsText, offsets),
      this.#slider('visualOffset', 'Visual offset', millisecondsText, offsets),
      this.#slider('musicVolume', 'Music', percent, { max: 100, step: 5 }),
      this.#slider('hitVolume', 'Hit sounds', percent, { max: 100, step: 5 }),
      new Toggle({
        text: 'End the song when stamina runs out',
        theme: THEME,
        checked: settings.get('canFail'),
        onChange: (checked) => settings.set('canFail', checked),
      }),
      new Row({
        children: [
          button('Calibrate audio', calibrate('audio')),
          button('Calibrate picture', calibrate('visual')),
          button('Set keys', () => this.#askForKeys()),
        ],
      }),
    ];
    this.addChild(backdrop(game, 0.5));
    this.addChild(text('Options', 42, { x: 480, y: 584, fontWeight: 'bold' }));
    this.addChild(panel({ x: 110, y: 106, width: 740, height: 430 }));
    this.addChild(new Column({ x: 480, y: 321, gap: 14, children }));
    this.addChild(button('Done', leave, { x: 480, y: 56, theme: THEME }));
    this.on('back', leave);
  }

  #slider(
    key: SliderKey,
    name: string,
    inWords: (value: number) => string,
    range: object,
  ): Row {
    const { settings, hits } = this.#game;
    const onChange = (value: number): void => {
      settings.set(key, value);
      applyVolumes(this.#game);
      if (key === 'hitVolume') hits.crisp.play();
    };
    const row = sliderRow(name, inWords, {
      ...range,
      value: settings.get(key),
      onChange,
    });
    // A calibration may have changed it.
    row.on('enter', () => {
      (row.children[1] as Slider).value = settings.get(key);
    });
    return row;
  }

  /** For as many lanes as the chosen chart has. */
  #askForKeys(): void {
    const { settings, library } = this.#game;
    const { lanes } = library.chart;
    const keys: string[] = [];
    const prompt = text(
      `Press ${lanes} keys, from the left lane to the right`,
      22,
      { textColor: FAINT },
    );
    const shown = text(
      keysFor(this.#game, lanes).map(keyName).join('   '),
      26,
      { opacity: 0.5 },
    );
    const close = (): void => node.removeFromParent();
    const node = this.addChild(
      dialog(
        'Set keys',
        [prompt, shown],
        [button('Cancel', close, { focusable: false })],
      ),
    );
    node.on('keyDown', ({ code }) => {
      if (code === 'Escape' || keys.includes(code)) return;
      Object.assign(shown, {
        text: [...keys, code].map(keyName).join('   '),
        opacity: 1,
      });
      if (keys.push(code) < lanes) return;
      settings.set('keys', { ...settings.get('keys'), [lanes]: keys });
      close();
    });
    node.on('back', (event) => {
      event.stopPropagation();
      close();
    });
  }
}
