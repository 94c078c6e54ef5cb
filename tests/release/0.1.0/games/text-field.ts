import {
  type Director,
  Label,
  LayerColor,
  LayerGradient,
  type Node2D,
  Scene,
  TextInput,
  type TextInputOptions,
} from 'cacao2d';

const WIDTH = 640;
const LINE = 40;
const STYLE = { fontSize: 28, lineHeight: LINE, anchorX: 0, anchorY: 1 };

function addField(
  scene: Node2D,
  top: number,
  rows: number,
  options: TextInputOptions,
): TextInput {
  const { label: name = '' } = options;
  const height = rows * LINE + 24;
  scene.addChild(
    new Label({
      text: name,
      x: 160,
      y: top + 22,
      anchorX: 0,
      fontSize: 22,
      opacity: 0.75,
    }),
  );
  const box = scene.addChild(
    new LayerColor({ name, x: 160, y: top - height, width: WIDTH, height }),
  );
  const shown = box.addChild(
    new Label({
      ...STYLE,
      name: 'shown',
      x: 16,
      y: height - 12,
      maxWidth: WIDTH - 36,
      textColor: 0x22252e,
    }),
  );
  // Hidden, and used only to measure the last line.
  const ruler = box.addChild(new Label({ ...STYLE, visible: false }));
  const caret = box.addChild(
    new LayerColor({ color: 0xd9531e, width: 3, height: 32 }),
  );

  const show = ({ text, composition, focused }: TextInput): void => {
    shown.text = text + (composition && `[${composition}]`);
    shown.text = shown.lines.slice(-rows).join('\n');
    ruler.text = shown.lines.at(-1) ?? '';
    caret.setPosition(17 + ruler.width, shown.y - shown.height + 4);
    caret.visible = focused;
    box.color = focused ? 0xffffff : 0xc5cad8;
  };
  const input = new TextInput(box, { ...options, onChange: show });
  box.on('enter', () => show(input));
  caret.every(0.5, () => {
    caret.opacity = 1 - caret.opacity;
  });
  return input;
}

export default async function textField(director: Director): Promise<void> {
  const scene = new Scene();
  scene.addChild(
    new LayerGradient({ startColor: 0x2b3a67, endColor: 0x141a2e }),
  );
  scene.addChild(
    new Label({
      text: 'Sign the guest book',
      x: 480,
      y: 570,
      fontSize: 44,
      fontWeight: 'bold',
    }),
  );

  const name = addField(scene, 470, 1, {
    label: 'Name',
    maxLength: 20,
    onSubmit: () => message.focus(),
  });
  const message = addField(scene, 330, 5, {
    label: 'Message',
    text: 'Any language will do: こんにちは, 你好 👋🏽',
  });

  director.runScene(scene);
  name.focus();
}
