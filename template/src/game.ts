import {
  clamp,
  type Director,
  type DirectorOptions,
  ease,
  easings,
  Label,
  loadTexture,
  randomBetween,
  repeatForever,
  rotateBy,
  Scene,
  Sprite,
  scaleTo,
  type Texture,
  transitions,
} from 'cacao2d';
import { drawBackdrop, drawCup } from './art.js';

/** The game is laid out in these points, with y up, and is scaled to fit the window. */
const designSize = { width: 960, height: 640 };

/** The page, the tests and `cacao2d explore` all start the game with these. `policy` and `pixelArt` go here too. */
export const options: DirectorOptions = { designSize };

const { width, height } = designSize;
const LIVES = 3;
const SECONDS_BETWEEN_BEANS = 1;
/** In points. */
const CUP = { rim: 110, reach: 70 };
/** In points a second. */
const SPEED = { cup: 900, bean: 220, moreForEachCatch: 10 };

function createLevel(director: Director, texture: Texture): Scene {
  const scene = new Scene();
  scene.addChild(drawBackdrop(designSize));
  const text = { y: height - 48, fontSize: 32, fontWeight: 'bold', zIndex: 2 } as const;
  const scoreLabel = scene.addChild(new Label({ ...text, text: 'Beans: 0', x: 32, anchorX: 0 }));
  const livesLabel = scene.addChild(new Label({ ...text, text: `Lives: ${LIVES}`, x: width - 32, anchorX: 1 }));
  const message = scene.addChild(
    new Label({ text: 'Drag, or hold the arrow keys', fontSize: 32, x: width / 2, y: 400, zIndex: 2 }),
  );
  let score = 0;
  let lives = LIVES;

  const cup = scene.addChild(drawCup().setPosition(width / 2, CUP.rim));
  cup.name = 'cup';
  cup.zIndex = 1;
  const moveCup = (x: number): void => {
    cup.x = clamp(x, CUP.reach, width - CUP.reach);
  };
  cup.onTouch({
    began: ({ x }) => {
      moveCup(x);
      return true; // Claims the touch, so that its moves come here too.
    },
    moved: ({ x }) => moveCup(x),
  });
  cup.on('update', (dt) => {
    if (director.input.isDown('ArrowLeft')) moveCup(cup.x - SPEED.cup * dt);
    if (director.input.isDown('ArrowRight')) moveCup(cup.x + SPEED.cup * dt);
  });

  const onCatch = (): void => {
    scoreLabel.text = `Beans: ${++score}`;
    message.text = '';
    cup.setScale(1.2).runAction(ease(scaleTo(0.3, 1), easings.backOut));
  };

  const onMiss = (): void => {
    livesLabel.text = `Lives: ${--lives}`;
    if (lives > 0) return;
    stopDropping();
    message.text = 'Tap or press Space to play again';
    const restart = (): void => director.replaceScene(createLevel(director, texture), transitions.fade(0.4));
    scene.on('tap', restart);
    scene.on('keyDown', restart, { keys: ['Space'] });
  };

  const stopDropping = scene.every(SECONDS_BETWEEN_BEANS, () => {
    // Not Math.random: the director's numbers are the same in a test and in a replay.
    const x = randomBetween(director, CUP.reach, width - CUP.reach);
    const bean = scene.addChild(new Sprite({ name: 'bean', texture, x, y: height + texture.height }));
    bean.runAction(repeatForever(rotateBy(2, 360)));
    bean.on('update', (dt) => {
      const wasAbove = bean.y > CUP.rim;
      bean.y -= (SPEED.bean + score * SPEED.moreForEachCatch) * dt;
      const isCaught = wasAbove && bean.y <= CUP.rim && Math.abs(bean.x - cup.x) < CUP.reach;
      if (!isCaught && bean.y > -bean.height) return;
      bean.removeFromParent();
      if (lives === 0) return;
      if (isCaught) onCatch();
      else onMiss();
    });
  });

  return scene;
}

export default async function game(director: Director): Promise<void> {
  const texture = await loadTexture(director, 'bean.png', { density: 2 });
  director.runScene(createLevel(director, texture));
}
