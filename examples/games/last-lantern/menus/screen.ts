import {
  Button,
  carryFocus,
  DrawNode,
  LayerGradient,
  Node2D,
  ParticleSystem,
  pin,
  Row,
  randomBetween,
  Scene,
  Sprite,
  seededRandom,
  setTheme,
} from 'cacao2d';
import type { Game } from '../game.js';
import {
  COLUMN,
  GOLD,
  heading,
  icon,
  plate,
  quiet,
  row,
  themeOf,
} from '../look.js';

/** Points to each side of the middle that the landscape covers. */
const REACH = 1300;

/** Stars, hills and trees. Its origin is the middle of its bottom edge. */
function drawLandscape({ sheet }: Game): Node2D {
  const random = seededRandom(4);
  const land = new DrawNode();
  for (let count = 0; count < 260; count++) {
    const place = {
      x: randomBetween(random, -REACH, REACH),
      y: randomBetween(random, 480, 1300),
    };
    land.drawCircle(place, 0.6 + random(), { opacity: 0.3 + 0.6 * random() });
  }
  for (const [y, fill, scale, color] of [
    [430, 0x2c2c5e, 0.7, 0x6a5aa8],
    [340, 0x1d2a4c, 1.25, 0x54649a],
  ]) {
    const hill = land.addChild(new DrawNode());
    hill.drawRect({ x: -REACH, y: 0, width: 2 * REACH, height: y }, { fill });
    for (let x = -REACH; x < REACH; x += 110 * scale + 60 * random()) {
      if (Math.abs(x) < 130 * scale) continue;
      const frame = sheet.frame('grove-tree');
      hill.addChild(
        new Sprite({
          frame,
          x,
          y: y - 24 * random(),
          scale: scale * (0.85 + 0.3 * random()),
          color,
        }),
      );
    }
  }
  land
    .addChild(
      new ParticleSystem({
        y: 420,
        positionVariance: { x: 700, y: 320 },
        maxParticles: 70,
        lifespan: 5,
        speed: 14,
        directionVariance: 180,
        startSize: 16,
        endSize: 4,
        startColor: 0xe6ff8a,
        blendMode: 'add',
      }),
    )
    .prewarm(5);
  return land;
}

/** A menu's scene, with the night behind it. */
export function createScreen(game: Game, name: string): Scene {
  const scene = setTheme(new Scene({ name }), themeOf(game));
  scene.addChild(
    new LayerGradient({ startColor: 0x0e0c30, endColor: 0xb4548a }),
  );
  const anchor = scene.addChild(new Node2D());
  anchor.addChild(drawLandscape(game));
  pin(anchor, { centerX: 0, bottom: 0, to: 'visible' });
  carryFocus(scene);
  game.playMusic('camp');
  return scene;
}

/** Adds a title, the purse and a way back. Add it last, so that the focus starts on the screen's own widgets. */
export function addFrame(
  game: Game,
  scene: Scene,
  title: string,
  goBack: () => void,
): void {
  const { words, save } = game;
  const coins = heading('', 26, { name: 'coins', textColor: GOLD });
  const showCoins = (): void => {
    coins.text = String(save.get('purse').coins);
  };
  showCoins();
  scene.on(save.changed, showCoins);
  const purse = plate(
    game,
    'well',
    150,
    56,
    row(game, [icon(game, 'coin', 36), coins], 4),
  );
  const bar = new Row({
    children: [heading(title, 38), purse],
    width: COLUMN,
    justify: 'spaceBetween',
    rightToLeft: words.rightToLeft,
  });
  pin(scene.addChild(bar), { centerX: 0, top: 24 });
  const back = new Button({
    text: words.back,
    width: 240,
    height: 68,
    theme: quiet(game),
    onPress: goBack,
  });
  pin(scene.addChild(back), { centerX: 0, bottom: 28 });
  scene.on('back', goBack);
  scene.on('buttonDown', ({ button }) => button === 'east' && goBack());
}
