import {
  Button,
  Camera,
  type Director,
  DrawNode,
  ease,
  easings,
  FixedLayer,
  Label,
  loadTexture,
  moveTo,
  pin,
  Row,
  rotateTo,
  Scene,
  Sprite,
  tweenTo,
} from 'cacao2d';

const FIELD = { x: 0, y: 0, width: 2400, height: 1600 };
const TILE = 200;

function drawMeadow(random: () => number): DrawNode {
  const meadow = new DrawNode().drawRect(FIELD, { fill: 0x3f7d4e });
  for (let x = 0; x < FIELD.width; x += TILE) {
    for (let y = x % (2 * TILE); y < FIELD.height; y += 2 * TILE) {
      meadow.drawRect({ x, y, width: TILE, height: TILE }, { fill: 0x468756 });
    }
  }
  const anywhere = (): { x: number; y: number } => ({
    x: random() * FIELD.width,
    y: random() * FIELD.height,
  });
  for (let count = 0; count < 500; count++) {
    meadow.drawCircle(anywhere(), 3, {
      fill: 0xffc83d,
      stroke: count % 3 ? 0xffffff : 0xffa3c0,
      strokeWidth: 3.5,
    });
  }
  for (let count = 0; count < 60; count++) {
    const { x, y } = anywhere();
    const radius = 34 + 26 * random();
    meadow
      .drawCircle({ x: x + 10, y: y - 12 }, radius, { fill: 0, opacity: 0.2 })
      .drawCircle({ x, y }, radius, { fill: 0x24593a })
      .drawCircle({ x: x - 6, y: y + 7 }, radius * 0.7, { fill: 0x2f7048 });
  }
  return meadow.drawRect(FIELD, { stroke: 0x4a2a19, strokeWidth: 40 });
}

export default async function meadow(director: Director): Promise<void> {
  const texture = await loadTexture(director, 'ball.png', {
    density: 3,
    filter: 'mipmap',
  });
  const scene = new Scene();
  scene.addChild(drawMeadow(director.random));
  const ball = scene.addChild(
    new Sprite({ name: 'ball', texture, x: 1200, y: 800 }),
  );
  const camera = scene.addChild(new Camera({ name: 'camera', limits: FIELD }));
  camera.follow(ball, { lag: 0.25 });

  // A touch is in world space, so toLocal is right under any camera.
  const ground = scene.children[0];
  ground.on('tap', (tap) => {
    ball.stopAllActions();
    ball.runAction(ease(moveTo(0.8, ground.toLocal(tap)), easings.quadInOut));
  });

  const presses: Record<string, () => void> = {
    Zoom: () =>
      camera.runAction(
        ease(
          tweenTo(0.6, { zoom: camera.zoom > 1 ? 0.6 : 1.8 }),
          easings.cubicOut,
        ),
      ),
    Turn: () =>
      camera.runAction(
        ease(rotateTo(0.6, camera.rotation === 0 ? 25 : 0), easings.backOut),
      ),
    Shake: () => camera.shake({ strength: 18 }),
  };
  const children = Object.entries(presses).map(
    ([text, onPress]) => new Button({ name: text, text, onPress }),
  );
  const hud = scene.addChild(new FixedLayer());
  pin(hud.addChild(new Row({ children })), { centerX: 0, bottom: 20 });
  const hint = new Label({
    text: 'Tap where the ball should go',
    fontWeight: 'bold',
    outline: { width: 4, color: 0x1c4029 },
  });
  pin(hud.addChild(hint), { left: 20, top: 16 });
  director.runScene(scene);
}
