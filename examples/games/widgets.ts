import {
  addWidgetEvents,
  Button,
  Column,
  clamp,
  type Director,
  DrawNode,
  defineWidget,
  Label,
  LayerColor,
  LayerGradient,
  Menu,
  makeModal,
  type Node2D,
  openSettings,
  pin,
  Row,
  Scene,
  ScrollView,
  Slider,
  setNaturalSize,
  TextField,
  Toggle,
  Widget,
  type WidgetEvents,
  type WidgetOptions,
  widgetBody,
} from 'cacao2d';

const WIDTH = 380;
const PIPS = [1, 2, 3, 4, 5];
const PIP_PITCH = 44;

interface RatingEvents extends WidgetEvents {
  change: number;
}

/** A widget of the game's own: one to five pips, set by a tap or the arrows. */
class Rating extends Widget<RatingEvents> {
  readonly #emit = addWidgetEvents<RatingEvents>(this, ['change']);
  readonly #pips = PIPS.map((pip) =>
    widgetBody(this)
      .addChild(new DrawNode({ x: (pip - 0.5) * PIP_PITCH, y: PIP_PITCH / 2 }))
      .drawCircle({ x: 0, y: 0 }, 14, { fill: 0xffffff }),
  );
  #value: number;

  constructor(value: number, options: WidgetOptions) {
    super(options);
    this.#value = value;
    setNaturalSize(this, PIPS.length * PIP_PITCH, PIP_PITCH);
    this.on('tap', (tap) =>
      this.#choose(Math.ceil(this.toLocal(tap).x / PIP_PITCH)),
    );
    defineWidget(this, {
      describe: () => ({
        role: 'slider',
        states: { valuemin: 1, valuemax: PIPS.length, valuenow: this.#value },
      }),
      command: (command, repeated) =>
        (command === 'left' || command === 'right') &&
        (this.#choose(this.#value + (command === 'left' ? -1 : 1)) || repeated),
      refresh: () => {
        const { accentColor, surfaceColor } = this.theme;
        for (const [index, pip] of this.#pips.entries()) {
          pip.color = index < this.#value ? accentColor : surfaceColor;
        }
      },
    });
  }

  /** Returns whether the value changed. */
  #choose(wanted: number): boolean {
    const value = clamp(wanted, 1, PIPS.length);
    if (value === this.#value) return false;
    this.#value = value;
    this.#emit('change', value);
    return true;
  }
}

function card(title: string, children: Node2D[]): Node2D {
  const heading = new Label({ text: title, fontSize: 32, fontWeight: 'bold' });
  const column = new Column({
    width: WIDTH + 56,
    height: 510,
    padding: 28,
    align: 'start',
    children: [heading, ...children],
  });
  const backing = new DrawNode().drawRect(
    { x: 0, y: 0, width: column.width, height: column.height },
    { fill: 0x2b2733, radius: 20 },
  );
  backing.addChild(column).setPosition(column.width / 2, column.height / 2);
  return backing;
}

function confirm(scene: Scene, text: string, onYes: () => void): void {
  const shade = scene.addChild(
    new LayerColor({
      name: 'dialog',
      color: 0x0d0b12,
      opacity: 0.75,
      cascadeOpacity: false,
    }),
  );
  makeModal(shade);
  const close = (): void => shade.removeFromParent();
  shade.on('back', close);
  const menu = new Menu({
    direction: 'row',
    items: [
      { text: 'Cancel', onPress: close },
      { name: 'yes', text: 'Reset', onPress: onYes },
    ],
  });
  shade
    .addChild(new DrawNode())
    .drawRect(
      { x: 260, y: 220, width: 440, height: 220 },
      { fill: 0x3a3445, radius: 20 },
    );
  shade.addChild(
    new Column({
      x: 480,
      y: 330,
      gap: 32,
      children: [new Label({ text, fontSize: 36 }), menu],
    }),
  );
  menu.focus();
}

export default async function widgets(director: Director): Promise<void> {
  const settings = openSettings(director, {
    name: 'cacao2d-gallery',
    defaults: {
      player: '',
      volume: 70,
      music: true,
      hints: false,
      difficulty: 2,
    },
  });
  const scene = new Scene();
  scene.addChild(
    new LayerGradient({ startColor: 0x1f1b29, endColor: 0x120f18 }),
  );
  const status = scene.addChild(
    new Label({
      name: 'status',
      text: 'Options are saved as you change them',
      opacity: 0.75,
    }),
  );
  pin(status, { centerX: 0, bottom: 30 });

  const volumeText = new Label({
    text: `Volume ${settings.get('volume')}`,
    width: 140,
  });
  const volume = new Slider({
    name: 'volume',
    label: 'Volume',
    width: WIDTH - 140,
    max: 100,
    step: 5,
    value: settings.get('volume'),
  });
  volume.on('change', (value) => {
    settings.set('volume', value);
    volumeText.text = `Volume ${value}`;
  });
  const difficulty = new Rating(settings.get('difficulty'), {
    name: 'difficulty',
    label: 'Difficulty',
  });
  difficulty.on('change', (value) => settings.set('difficulty', value));
  const toggle = (key: 'music' | 'hints', text: string): Toggle =>
    new Toggle({
      name: key,
      text,
      width: WIDTH,
      checked: settings.get(key),
      onChange: (checked) => settings.set(key, checked),
    });
  const reset = (): void => {
    settings.reset();
    void widgets(director);
  };
  const options = card('Options', [
    new TextField({
      name: 'player',
      placeholder: 'Your name',
      width: WIDTH,
      maxLength: 40,
      text: settings.get('player'),
      onChange: (text) => settings.set('player', text),
    }),
    new Row({
      gap: 0,
      padding: { left: 8 },
      children: [volumeText, volume],
    }),
    new Row({
      gap: 0,
      padding: { left: 8 },
      children: [new Label({ text: 'Difficulty', width: 152 }), difficulty],
    }),
    toggle('music', 'Music'),
    toggle('hints', 'Hints'),
    new Row({
      children: [
        new Button({
          name: 'reset',
          text: 'Reset…',
          width: 182,
          onPress: () => confirm(scene, 'Reset all options?', reset),
        }),
        new Button({ text: 'Locked', width: 182, enabled: false }),
      ],
    }),
  ]);

  const items = Array.from({ length: 24 }, (_, index) => ({
    name: `level ${index + 1}`,
    text: `Level ${index + 1}`,
    width: WIDTH - 36,
    onPress: () => {
      status.text = `Level ${index + 1} it is`;
    },
  }));
  const theme = { accentColor: 0x6650a8, accentTextColor: 0xffffff };
  const list = new Menu({
    items,
    theme,
    gap: 12,
    padding: 8,
    anchorX: 0,
    anchorY: 0,
  });
  const levels = card('Levels', [
    new ScrollView({
      name: 'levels',
      label: 'Levels',
      width: WIDTH,
      height: 398,
      children: [list],
    }),
  ]);

  pin(scene.addChild(new Row({ gap: 28, children: [options, levels] })), {
    centerX: 0,
    top: 32,
  });
  director.runScene(scene);
}
