import {
  type Director,
  Label,
  LayerColor,
  LayerGradient,
  type Node2D,
  Scene,
} from 'cacao2d';

const COLORS = [0x2f6f8f, 0x3c8a63, 0xa8702a, 0x9a4468, 0x6650a8];

function addButton(
  parent: Node2D,
  text: string,
  x: number,
  y: number,
  press: () => void,
): void {
  const button = parent.addChild(
    new LayerColor({
      name: text,
      color: 0xfff3df,
      x: x - 100,
      y,
      width: 200,
      height: 56,
    }),
  );
  button.addChild(
    new Label({ text, x: 100, y: 28, fontWeight: 'bold', textColor: 0x2a1d14 }),
  );
  button.on('tap', press);
}

export default async function backKey(director: Director): Promise<void> {
  const scene = new Scene();
  scene.addChild(
    new LayerGradient({ startColor: 0x34404f, endColor: 0x151a21 }),
  );
  scene.addChild(
    new Label({
      text: 'The scene',
      x: 480,
      y: 570,
      fontSize: 48,
      fontWeight: 'bold',
    }),
  );
  const status = scene.addChild(
    new Label({
      name: 'status',
      text: 'Back closes the front dialog',
      x: 480,
      y: 44,
      globalZ: 1,
    }),
  );

  let depth = 0;
  const openDialog = (): void => {
    if (depth === COLORS.length) return;
    const title = `Dialog ${++depth}`;
    const shade = scene.addChild(
      new LayerColor({
        name: title,
        color: 0,
        opacity: 0.35,
        cascadeOpacity: false,
      }),
    );
    // Nothing behind the shade can be touched.
    shade.onTouch({ swallow: true });
    const box = shade.addChild(
      new LayerColor({
        color: COLORS[depth - 1],
        x: 110 + depth * 44,
        y: 290 - depth * 40,
        width: 480,
        height: 260,
      }),
    );
    box.addChild(
      new Label({
        text: title,
        x: 20,
        y: 238,
        anchorX: 0,
        fontSize: 26,
        fontWeight: 'bold',
      }),
    );
    box.addChild(
      new Label({
        text: 'I hear back before anything behind me.',
        x: 240,
        y: 150,
        fontSize: 22,
      }),
    );

    const close = (): void => {
      depth--;
      shade.removeFromParent();
      status.text = `${title} closed`;
    };
    addButton(box, 'One more', 130, 30, openDialog);
    addButton(box, 'Close', 350, 30, close);
    shade.on('back', (event) => {
      event.stopPropagation();
      close();
    });
  };

  addButton(scene, 'Open a dialog', 480, 290, openDialog);
  scene.on('menu', openDialog);
  scene.on('back', () => {
    status.text = 'No dialog was open, so the scene heard back';
    // With nothing left to close, the player wants to leave.
    director.input.declineBack();
  });
  openDialog();
  openDialog();

  director.runScene(scene);
}
