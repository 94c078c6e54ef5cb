import {
  type BindingDevice,
  Button,
  Column,
  Label,
  LayerColor,
  makeModal,
  type Node2D,
  Row,
} from 'cacao2d';
import type { Name, RocketControls } from './scheme.js';

const TITLES: readonly (readonly [Name, string])[] = [
  ['fly.up', 'Up'],
  ['fly.down', 'Down'],
  ['fly.left', 'Left'],
  ['fly.right', 'Right'],
  ['fire', 'Fire'],
  ['boost', 'Boost'],
];
const DEVICES = ['keyboard', 'gamepad'] as const;
const ADVICE = 'Choose a binding to change it';
const CELL = { accentColor: 0x434b7c, accentTextColor: 0xffffff, fontSize: 24 };

/** A row for each control, with a button for each device. */
export function bindingsDialog(
  controls: RocketControls,
  onClose: () => void,
): Node2D {
  const dialog = new LayerColor({ name: 'dialog', color: 0x10142b });
  const status = new Label({ name: 'status', text: ADVICE, fontSize: 24 });

  const cell = (name: Name, title: string, device: BindingDevice): Button => {
    const button = new Button({ width: 270, height: 56, theme: CELL });
    const show = (): void => {
      const binding = controls.bindings(name, device).at(0);
      button.text = binding === undefined ? 'None' : controls.nameOf(binding);
      button.label = `${title}, ${device}: ${button.text}`;
    };
    button.on('press', async () => {
      const wanted = device === 'keyboard' ? 'a key' : 'a gamepad button';
      status.text = `Press ${wanted} for ${title}. Escape or a tap cancels`;
      button.text = '…';
      button.label = status.text;
      const result = await controls.rebind(name, { device });
      // A push of the left stick has moved the focus as well.
      if (result !== null) button.focus();
      const other = TITLES.find(([each]) => result?.conflicts.includes(each));
      status.text = other ? `Swapped with ${other[1]}` : ADVICE;
      show();
    });
    button.on(controls.bindingsChanged, show);
    show();
    return button;
  };
  const cells = TITLES.map(([name, title]) =>
    DEVICES.map((device) => cell(name, title, device)),
  );
  const rows = TITLES.map(([, text], index) => {
    const title = new Label({ text, width: 100 });
    return new Row({ children: [title, ...cells[index]], gap: 12 });
  });

  const close = (): void => {
    dialog.removeFromParent();
    onClose();
  };
  const footer = new Row({
    gap: 12,
    children: [
      new Button({ text: 'Reset', onPress: () => controls.reset() }),
      new Button({ text: 'Done', onPress: close }),
    ],
  });
  const children = [status, ...rows, footer];
  dialog.addChild(new Column({ children, gap: 14, x: 480, y: 320 }));
  dialog.on('back', close);
  dialog.on('buttonDown', ({ button }) => button === 'east' && close());
  makeModal(dialog);
  cells[0][0].focus();
  return dialog;
}
