import {
  addPart,
  audioOf,
  Button,
  Column,
  Dialog,
  type Director,
  type DirectorOptions,
  flex,
  Label,
  LayerGradient,
  NineSlice,
  pin,
  RadioGroup,
  Row,
  Scene,
  Slider,
  Sprite,
  setTheme,
  TextField,
  Toggle,
} from 'cacao2d';
import { CORNERS, CREAM, loadArt, themeOf } from './shop/art.js';
import { bagScreen } from './shop/bag.js';
import { levelsScreen } from './shop/levels.js';
import { Store } from './shop/store.js';
import { waresScreen } from './shop/wares.js';

// A square that fills the screen gives its longer side 1,060 points, whichever way it is held.
export const options: DirectorOptions = {
  designSize: { width: 1060, height: 1060 },
  policy: 'noBorder',
};

function optionsDialog(director: Director, title: Label): Dialog {
  const audio = audioOf(director);
  const controls = [
    new TextField({
      label: 'Name of the shop',
      text: title.text,
      maxLength: 24,
      onChange: (text) => (title.text = text),
    }),
    new Toggle({
      text: 'Sound',
      checked: !audio.muted,
      onChange: (on) => (audio.muted = !on),
    }),
    new Slider({
      label: 'Volume',
      step: 0.05,
      value: audio.volume,
      showValue: (value) => `${Math.round(100 * value)}%`,
      onChange: (value) => (audio.volume = value),
    }),
    new RadioGroup({
      label: 'Difficulty',
      items: ['Easy', 'Fair', 'Hard'],
      direction: 'row',
    }),
  ];
  const children = controls.map((control) => flex(control, { stretch: true }));
  const content = flex(new Column({ gap: 10, children }), { stretch: true });
  return new Dialog({
    title: 'Options',
    content,
    buttons: ['Done'],
    defaultButton: 0,
  });
}

export default async function shop(director: Director): Promise<void> {
  const art = await loadArt(director);
  const scene = setTheme(new Scene(), themeOf(director, art));
  const store = new Store(scene, art);
  scene.addChild(
    new LayerGradient({ startColor: 0x2f5d62, endColor: 0x16282f }),
  );

  const heading = {
    fontSize: 32,
    fontWeight: 'bold',
    textColor: CREAM,
  } as const;
  const title = new Label({
    ...heading,
    text: 'Bean & Barrel',
    align: 'center',
    overflow: 'ellipsis',
  });
  const coins = new Label({
    ...heading,
    name: 'coins',
    text: String(store.coins),
  });
  coins.on(store.coinsChanged, (count) => (coins.text = String(count)));
  const optionsButton = new Button({
    label: 'Options',
    icon: new Sprite({ frame: art.options }),
    onPress: () => scene.addChild(optionsDialog(director, title)),
  });
  const purse = new Row({
    gap: 10,
    children: [
      flex(title, { grow: 1 }),
      new Sprite({ frame: art.coin }),
      coins,
      optionsButton,
    ],
  });

  const screens = [waresScreen(store), bagScreen(store), levelsScreen(store)];
  const show = (shown: number): void => {
    for (const [index, screen] of screens.entries())
      screen.visible = index === shown;
  };
  show(0);
  const tabs = new RadioGroup({
    label: 'Screen',
    appearance: 'tabs',
    items: ['Shop', 'Bag', 'Levels'],
    onChange: show,
  });

  // Side by side where there is room for both, and else one above the other.
  const header = new Row({
    wrap: true,
    gap: 14,
    children: [purse, tabs].map((part) =>
      flex(part, { grow: 1, minWidth: 400 }),
    ),
  });
  const filling = { grow: 1, stretch: true };
  const panel = new Column({
    padding: 20,
    children: screens.map((screen) => flex(screen, filling)),
  });
  const frame = new NineSlice({
    frame: art.panel,
    insets: CORNERS,
    zIndex: -1,
  });
  pin(addPart(panel, frame), {
    to: 'parent',
    left: 0,
    right: 0,
    top: 0,
    bottom: 0,
  });
  const page = new Column({
    gap: 12,
    children: [flex(header, { stretch: true }), flex(panel, filling)],
  });
  pin(scene.addChild(page), { left: 12, right: 12, top: 12, bottom: 12 });
  director.runScene(scene);
}
