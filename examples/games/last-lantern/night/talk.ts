import {
  Button,
  carryFocus,
  DrawNode,
  jumpBy,
  LayerColor,
  makeModal,
  NineSlice,
  type Node2D,
  pin,
  RichText,
  repeatForever,
  revealText,
  Sprite,
} from 'cacao2d';
import type { Game } from '../game.js';
import { COLUMN, CREAM, GOLD, heading, quiet } from '../look.js';
import type { Speech } from '../words/en.js';

const HEIGHT = 250;
const MARGIN = 30;
const LETTERS_A_SECOND = 45;

/** A conversation over the whole screen. It removes itself at its end. */
export function createTalk(game: Game, speeches: readonly Speech[]): Node2D {
  const { sheet, words } = game;
  const shade = new LayerColor({
    name: 'talk',
    color: 0x0a0618,
    opacity: 0.5,
    cascadeOpacity: false,
    zIndex: 2,
  });
  const close = (): void => shade.removeFromParent();
  // The whole box is a button, so a tap, Enter, a gamepad and a screen reader all go on.
  const box = new Button({
    name: 'speech',
    width: COLUMN,
    height: HEIGHT,
    background: new NineSlice({ frame: sheet.frame('panel'), insets: 32 }),
    theme: { skin: { button: null }, radius: 22 },
  });
  const fromStart = (x: number): number => (words.rightToLeft ? COLUMN - x : x);
  const portrait = box.addChild(
    new Sprite({ x: fromStart(86), y: HEIGHT + 16 }),
  );
  const speaker = box.addChild(
    heading('', 28, {
      textColor: GOLD,
      x: fromStart(162),
      y: HEIGHT - 34,
      anchorX: words.rightToLeft ? 1 : 0,
    }),
  );
  const speech = box.addChild(
    new RichText({
      icons: {
        ember: sheet.frame('ember-small'),
        coin: sheet.frame('icon-coin'),
      },
      x: COLUMN / 2,
      y: HEIGHT - 68,
      anchorY: 1,
      width: COLUMN - 2 * MARGIN,
      height: HEIGHT - 68 - MARGIN,
      fontSize: 26,
      lineHeight: 36,
      overflow: 'shrink',
      textColor: CREAM,
    }),
  );

  const more = box.addChild(new DrawNode({ x: fromStart(COLUMN - 52), y: 34 }));
  more.drawPolygon(
    [
      { x: -10, y: 6 },
      { x: 10, y: 6 },
      { x: 0, y: -6 },
    ],
    { fill: GOLD },
  );
  more.runAction(repeatForever(jumpBy(0.7, { x: 0, y: 0 }, { height: 6 })));

  let index = 0;
  const speak = (): void => {
    const [who, markup] = speeches[index];
    portrait.frame = sheet.frame(`portrait-${who}`);
    speaker.text = words.speakers[who];
    speech.text = markup;
    speech.reveal = 0;
    speech.runAction(revealText(speech.plainText.length / LETTERS_A_SECOND));
    box.label = `${speaker.text}: ${speech.plainText}`;
  };
  box.on('press', () => {
    speech.stopAllActions();
    if (speech.reveal !== Number.POSITIVE_INFINITY)
      speech.reveal = Number.POSITIVE_INFINITY;
    else if (++index < speeches.length) speak();
    else close();
  });
  speak();

  pin(shade.addChild(box), { centerX: 0, bottom: 120 });
  const skip = new Button({
    name: 'skip',
    text: words.skip,
    width: 170,
    height: 60,
    theme: { ...quiet(game), fontSize: 22 },
    onPress: close,
  });
  pin(shade.addChild(skip), {
    centerX: fromStart(COLUMN - 85) - COLUMN / 2,
    bottom: 44,
  });
  shade.on('back', (event) => {
    event.stopPropagation();
    close();
  });
  makeModal(shade);
  carryFocus(shade);
  return shade;
}
